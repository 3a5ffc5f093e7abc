/**
 * Where a hero can walk in one room of a top-down game. It errs in his favour, as a leap does. With `isSure` it errs
 * against him instead, so that he can really get to all that it finds.
 */
import {
  cellAt,
  cellsOfDoor,
  centreOf,
  clamp,
  fits,
  heading,
  HURTS,
  legendAt,
  PIT,
  SOLID,
  type Doorway,
  type Point,
} from '../../sim/index.ts';
import type { MappedRoom } from '../map/linked-rooms.ts';
import type { Area, Feature } from './room-features.ts';
import { around, wholeCellsIn, type Leap, type Ledge, type RoomReach } from './room-reach.ts';
import type { WalkLimits } from './walk-limits.ts';

/** He can't walk into a cell that is `TAKEN`, but can walk out of it if he is put there. A `BELT` outruns him. */
const [CLOSED, OPEN, TAKEN, BELT] = [0, 1, 2, 3];
const WAYS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

export class RoomWalks implements RoomReach {
  readonly room: MappedRoom;
  private readonly limits: WalkLimits;
  private readonly cells: Uint8Array;
  private readonly marks = new Map<number, (Feature | Doorway)[]>();
  private readonly everywhere: Feature[];
  private readonly ledges = new Map<number, Ledge>();
  private readonly cellsOfLedge = new Map<Ledge, number[]>();
  private readonly topSpeed: number;

  constructor(room: MappedRoom, features: readonly Feature[], shut: readonly Feature[], limits: WalkLimits) {
    const { width, height, doors, tileset } = room.terrain;
    [this.room, this.limits] = [room, limits];
    const quickest = Math.max(1, ...Object.values(tileset.legend).map(({ speed = 1 }) => speed));
    this.topSpeed = features.some(({ powers }) => powers.has('launches')) ? Infinity : limits.speed * quickest;
    this.cells = Uint8Array.from({ length: width * height }, (_, cell) => this.kindAt(...this.placeOf(cell)));
    // What can't be foreseen may have been set off before he came to this part of the room.
    this.everywhere = features.filter(({ placed, isLocal, keys, powers }) =>
      limits.isSure ? placed === null : !isLocal || keys.givesAfar || powers.has('anything'),
    );
    for (const feature of features)
      if (limits.isSure) this.addAgainstHim(feature, shut.includes(feature));
      else this.addInHisFavour(feature, shut.includes(feature));
    for (const door of doors) for (const [column, row] of cellsOfDoor(door)) this.mark(row * width + column, door);
  }

  private placeOf(cell: number): [column: number, row: number] {
    const { width } = this.room.terrain;
    return [cell % width, Math.floor(cell / width)];
  }

  private kindAt(column: number, row: number): number {
    const { terrain } = this.room;
    const { isSure, flies, body } = this.limits;
    const { becomes, kills, putsBack, carries, speed } = legendAt(terrain, column, row);
    const { x, y } = centreOf(terrain, column, row);
    if (isSure && (kills || putsBack || speed === 0 || !fits(terrain, x, y, body, SOLID | PIT))) return CLOSED;
    if (!isSure && becomes !== undefined) return OPEN;
    if (cellAt(terrain, column, row) & (flies ? SOLID : SOLID | PIT)) return CLOSED;
    return carries && !flies && carries.speed >= (isSure ? this.limits.leastSpeed : this.topSpeed) ? BELT : OPEN;
  }

  private addInHisFavour(feature: Feature, isShut: boolean): void {
    const { body } = this.limits;
    const near = around(feature.area, { width: body.width + 2, height: body.height + 2 });
    for (const cell of this.cellsIn(near)) this.mark(cell, feature);
    if (!isShut || !feature.keys.bars) return;
    const barred = wholeCellsIn(around(feature.box, body), this.room.terrain.tileSize);
    for (const cell of this.cellsIn(barred)) if (this.cells[cell] !== CLOSED) this.cells[cell] = TAKEN;
  }

  /** He keeps clear of whatever would act on him, and gets to it from the next cell. */
  private addAgainstHim(feature: Feature, isShut: boolean): void {
    const { powers, keys, leadsTo, box, actor } = feature;
    const [{ body }, size] = [this.limits, this.room.terrain.tileSize];
    const over = { width: Math.max(0, body.width - size) - 1, height: Math.max(0, body.height - size) - 1 };
    const isSolid = powers.has('carries') && (isShut || !keys.use?.opens);
    const movesHim = leadsTo.length > 0 || powers.has('leaves') || (powers.has('anything') && actor?.kind === 'props');
    const cells = this.cellsIn(around(box, over)).filter((cell) => this.cells[cell] !== CLOSED);
    for (const cell of cells) {
      if (isSolid || isShut || movesHim) this.cells[cell] = isSolid ? CLOSED : TAKEN;
      for (const near of [cell, ...WAYS.flatMap((way) => this.beside(cell, way))]) this.mark(near, feature);
    }
  }

  private mark(cell: number, what: Feature | Doorway): void {
    this.marks.set(cell, [...(this.marks.get(cell) ?? []), what]);
  }

  private cellsIn({ left, right, top, bottom }: Area): number[] {
    const { tileSize, width, height } = this.room.terrain;
    const cells: number[] = [];
    for (let row = Math.max(0, Math.floor(top / tileSize)); row < height && row * tileSize <= bottom; row++)
      for (
        let column = Math.max(0, Math.floor(left / tileSize));
        column < width && column * tileSize <= right;
        column++
      )
        cells.push(row * width + column);
    return cells;
  }

  private beside(cell: number, { x, y }: Point): number[] {
    const { width, height } = this.room.terrain;
    const [column, row] = this.placeOf(cell);
    return column + x < 0 || column + x >= width || row + y < 0 || row + y >= height ? [] : [cell + y * width + x];
  }

  private waysOutOf(cell: number): readonly Point[] {
    const { carries } = legendAt(this.room.terrain, ...this.placeOf(cell));
    if (this.cells[cell] !== BELT || !carries) return this.cells[cell] === CLOSED && this.limits.isSure ? [] : WAYS;
    const along = heading(carries.towardsDeg);
    const help = ({ x, y }: Point): number => x * along.x + y * along.y;
    return WAYS.filter((way) => (this.limits.isSure ? help(way) > 0.9 : help(way) * carries.speed > -this.topSpeed));
  }

  private ledgeOf(first: number): Ledge {
    const known = this.ledges.get(first);
    if (known) return known;
    const [column, row] = this.placeOf(first);
    const ledge = { leaps: this, row, first: column, last: column };
    const area = [first];
    this.ledges.set(first, ledge);
    for (const cell of this.cells[first] === OPEN ? area : []) {
      for (const next of WAYS.flatMap((way) => this.beside(cell, way)))
        if (this.cells[next] === OPEN && !this.ledges.has(next) && this.ledges.set(next, ledge)) area.push(next);
    }
    this.cellsOfLedge.set(ledge, area);
    return ledge;
  }

  ledgeAt({ x, y }: Point): Ledge {
    const { tileSize, width, height } = this.room.terrain;
    const row = clamp(Math.floor(y / tileSize), 0, height - 1);
    return this.ledgeOf(row * width + clamp(Math.floor(x / tileSize), 0, width - 1));
  }

  leapFrom(ledge: Ledge): Leap {
    return (ledge.leap ??= this.walkFrom(this.cellsOfLedge.get(ledge) ?? []));
  }

  private walkFrom(area: number[]): Leap {
    const { cells, limits, room } = this;
    const [ledges, marks] = [new Set<Ledge>(), new Set<Feature | Doorway>(this.everywhere)];
    for (const cell of area) {
      if (cells[cell] !== CLOSED || !limits.isSure) for (const what of this.marks.get(cell) ?? []) marks.add(what);
      for (const next of this.waysOutOf(cell).flatMap((way) => this.beside(cell, way)))
        if (cells[next] === OPEN || cells[next] === BELT || (cells[next] === TAKEN && cells[cell] === TAKEN))
          ledges.add(this.ledgeOf(next));
    }
    const features = [...marks].filter((what) => 'powers' in what);
    const harms =
      area.some((cell) => cellAt(room.terrain, ...this.placeOf(cell)) & HURTS) ||
      features.some(({ powers }) => powers.has('harms'));
    return {
      ledges: [...ledges],
      features,
      doors: [...marks].filter((what) => 'side' in what),
      harms,
      isThrown: false,
    };
  }
}
