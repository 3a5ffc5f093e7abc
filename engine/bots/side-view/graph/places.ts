/** The places of a room at which the hero can stay, a cell apart, and the stretches that he can walk or climb along. */
import {
  cellAt,
  cellsOfDoor,
  fits,
  HURTS,
  LADDER,
  PLATFORM,
  SOLID,
  type Point,
  type RoomTerrain,
  type Size,
  type Thing,
} from '../../../sim/index.ts';
import { feetOf } from '../move.ts';
import { nearestStop, type Motion, type Support } from './supports.ts';

/** Its point is where his feet are. */
export interface Place extends Point {
  id: number;
  stretch: Stretch;
}

export interface Stretch {
  /** A `door` has one place, and no way leads on from it. A `sill` holds him in a door that he has jumped up through. */
  is: 'ground' | 'ladder' | 'support' | 'door' | 'sill';
  /** From left to right, or from the top down. */
  places: Place[];
  support?: Support;
  /** Whether a solid thing may stand in it. */
  isCovered?: boolean;
  /** The index of the support's stop, or of the door. */
  index: number;
}

/** How far to the side he looks for a place when he is at none, in cells. */
const LOOKS_ACROSS = 4;

export class Places {
  readonly all: Place[] = [];
  readonly stretches: Stretch[] = [];
  /** By the index of the door. */
  readonly doors: Place[] = [];
  readonly terrain: RoomTerrain;
  private readonly byCell = new Map<number, Place[]>();
  private readonly body: Size;

  constructor(terrain: RoomTerrain, body: Size, supports: readonly Support[]) {
    this.terrain = terrain;
    this.body = body;
    this.addGround(supports.filter(({ thing, stops }) => thing.solid && stops.length === 1));
    this.addLadders();
    for (const support of supports) this.addSupport(support);
    this.addDoors();
  }

  /** The places whose feet are in a cell, and the door that the cell is part of. */
  inCell(column: number, row: number): readonly Place[] {
    return (column >= 0 && column < this.terrain.width && this.byCell.get(row * this.terrain.width + column)) || [];
  }

  cellOf({ x, y }: Point): [column: number, row: number] {
    return [Math.floor(x / this.terrain.tileSize), Math.floor((y - 1) / this.terrain.tileSize)];
  }

  /** The place that a hero on his feet is at. `carrier` is what he stands on, if that is a support. */
  under(hero: Thing, carrier?: { support: Support; at: Motion }): Place | undefined {
    if (carrier) {
      const { support, at } = carrier;
      const index = nearestStop(support.stops, at);
      const x = hero.x - at.x + support.stops[index].x;
      const places = this.stretches.flatMap((one) =>
        one.support === support && one.index === index ? one.places : [],
      );
      return nearestTo(places, x);
    }
    const [column, row] = this.cellOf({ x: hero.x, y: feetOf(hero) });
    if (hero.motion.climbing)
      return [...this.inCell(column, row), ...this.inCell(column, row - 1)].find(
        ({ stretch }) => stretch.is === 'ladder',
      );
    const near = [column, column - 1, column + 1].flatMap((across) => this.inCell(across, row));
    return nearestTo(
      near.filter(({ stretch }) => stretch.is === 'ground' || stretch.is === 'sill'),
      hero.x,
    );
  }

  /** The first place at or below a point, or else one a little to its side. */
  below(point: Point): Place | undefined {
    const [column, top] = this.cellOf(point);
    for (let offset = 0; Math.abs(offset) <= LOOKS_ACROSS; offset = offset > 0 ? -offset : 1 - offset)
      for (let row = Math.max(0, top - Math.abs(offset)); row < this.terrain.height; row++) {
        const found = this.inCell(column + offset, row).find(({ stretch }) => stretch.is !== 'door');
        if (found) return found;
        if (row >= top && cellAt(this.terrain, column + offset, row) & SOLID) break;
      }
    return undefined;
  }

  holds({ x, y }: Point): boolean {
    return fits(this.terrain, x, y - this.body.height / 2, this.body, SOLID | HURTS);
  }

  private open(is: Stretch['is'], index: number = 0, support?: Support): Stretch {
    const stretch = { is, places: [], support, index };
    this.stretches.push(stretch);
    return stretch;
  }

  private add(stretch: Stretch, { x, y }: Point, cells: Iterable<readonly number[]> = [this.cellOf({ x, y })]): Place {
    const place = { id: this.all.length, x, y, stretch };
    this.all.push(place);
    stretch.places.push(place);
    for (const [column, row] of cells)
      this.byCell.set(row * this.terrain.width + column, [...this.inCell(column, row), place]);
    return place;
  }

  /** A stretch ends at a solid thing, so that there can be a way over it. */
  private addGround(solids: readonly Support[]): void {
    const { terrain, body } = this;
    for (let row = 0; row + 1 < terrain.height; row++) {
      let [stretch, wasCovered]: [Stretch | undefined, boolean] = [undefined, false];
      for (let column = 0; column < terrain.width; column++) {
        const at = { x: (column + 0.5) * terrain.tileSize, y: (row + 1) * terrain.tileSize };
        const floor = cellAt(terrain, column, row + 1);
        if (!(floor & (SOLID | PLATFORM)) || floor & HURTS || !this.holds(at)) {
          stretch = undefined;
          continue;
        }
        const isCovered = solids.some(
          ({ thing, stops: [stop] }) =>
            Math.abs(stop.x - at.x) * 2 < thing.width + body.width &&
            Math.abs(stop.y - at.y + body.height / 2) * 2 < thing.height + body.height,
        );
        if (!stretch || isCovered !== wasCovered) stretch = Object.assign(this.open('ground'), { isCovered });
        wasCovered = isCovered;
        this.add(stretch, at);
      }
    }
  }

  private addLadders(): void {
    const { terrain } = this;
    for (let column = 0; column < terrain.width; column++) {
      let stretch: Stretch | undefined;
      for (let row = 0; row < terrain.height; row++) {
        const at = { x: (column + 0.5) * terrain.tileSize, y: (row + 0.75) * terrain.tileSize };
        if (cellAt(terrain, column, row) & LADDER) this.add((stretch ??= this.open('ladder')), at);
        else stretch = undefined;
      }
    }
  }

  private addSupport(support: Support): void {
    const { width, height } = support.thing;
    const count = Math.max(1, Math.round(width / this.terrain.tileSize));
    support.stops.forEach((stop, index) => {
      let stretch: Stretch | undefined;
      for (let nth = 0; nth < count; nth++) {
        const at = { x: stop.x + ((nth + 0.5) / count - 0.5) * width, y: stop.y - height / 2 };
        if (this.holds(at)) this.add((stretch ??= this.open('support', index, support)), at);
      }
    });
  }

  private addDoors(): void {
    const { terrain } = this;
    terrain.doors.forEach((door, index) => {
      const cells = [...cellsOfDoor(door)];
      const points = cells.map(([column, row]) => ({
        x: (column + 0.5) * terrain.tileSize,
        y: row * terrain.tileSize,
      }));
      this.doors.push(this.add(this.open('door', index), points[0], cells));
      if (door.side !== 'south' || cells.some(([column, row]) => cellAt(terrain, column, row) & LADDER)) return;
      const sill = this.open('sill', index);
      for (const at of points) this.add(sill, at);
    });
  }
}

export function nearestTo(places: readonly Place[], x: number): Place | undefined {
  let best: Place | undefined;
  for (const place of places) if (!best || Math.abs(place.x - x) < Math.abs(best.x - x)) best = place;
  return best;
}
