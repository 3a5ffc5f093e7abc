/** Where one leap could take a hero in one room. Whatever might open, break or move is taken to do so in his favour. */
import {
  cellAt,
  cellsOfDoor,
  clamp,
  HURTS,
  LADDER,
  legendAt,
  PLATFORM,
  SOLID,
  SURFACE,
  type Doorway,
  type Point,
} from '../../sim/index.ts';
import type { Game } from '../../game/game.ts';
import { cachedByKit, type Kit } from '../abilities/kit.ts';
import { isBreakable } from '../breakable-walls-and-teleporters.ts';
import type { MappedRoom } from '../map/linked-rooms.ts';
import { leapLimitsOf, type LeapLimits } from './leap-limits.ts';
import type { Area, Feature } from './room-features.ts';
import { wholeCellsIn, type Leap, type Ledge, type Movement, type RoomReach } from './room-reach.ts';

const [OPEN, FOOTHOLD, THROWS, HARMS, STOPS_A_FALL, MARKED, LOCKED] = [1, 2, 4, 8, 16, 32, 64];
const UNSEEN = 0x7fff;

/** Null if nothing can be said of his leaps. */
export const leapsOf: (game: Game, kit: Kit) => Movement | null = cachedByKit((game, kit): Movement | null => {
  const limits = leapLimitsOf(game, kit);
  if (!limits) return null;
  return {
    harmsHimself: limits.harmsHimself,
    inRoom: (room, features, shut) => new RoomLeaps(room, features, shut, limits),
  };
});

/** A cell here is where his feet are. Row -1 stands for all of the sky. */
class RoomLeaps implements RoomReach {
  readonly room: MappedRoom;
  private readonly limits: LeapLimits;
  private readonly width: number;
  private readonly cells: Uint8Array;
  private readonly marks = new Map<number, (Feature | Doorway)[]>();
  private readonly everywhere: Feature[];
  private readonly ledges = new Map<number, Ledge>();
  private readonly thrown = new Map<Ledge, Leap>();
  private readonly columnsGone: Int16Array;

  constructor(room: MappedRoom, features: readonly Feature[], shut: readonly Feature[], limits: LeapLimits) {
    const { width, height, doors } = room.terrain;
    const { abilities, isArmed } = limits;
    [this.room, this.limits, this.width] = [room, limits, width];
    this.cells = new Uint8Array(width * (height + 1));
    this.columnsGone = new Int16Array(this.cells.length).fill(UNSEEN);
    for (let row = -1; row < height; row++)
      for (let column = 0; column < width; column++) this.cells[(row + 1) * width + column] = this.bitsAt(column, row);
    this.everywhere = features.filter(({ isLocal, keys }) => !isLocal || keys.givesAfar);
    for (const feature of features) {
      const { powers, area, isLocal } = feature;
      const throws = powers.has('launches') || (powers.has('bounces') && abilities.stomps);
      if (!isLocal && (throws || powers.has('carries'))) this.cells.forEach((_, cell) => (this.cells[cell] |= THROWS));
      const harms = powers.has('harms') || (powers.has('fights') && !isArmed);
      const beside = { left: area.left - abilities.width / 2, right: area.right + abilities.width / 2 };
      this.eachCell({ ...beside, top: area.top - 1, bottom: area.bottom + abilities.height - 1 }, (cell) => {
        this.cells[cell] |= (throws ? THROWS : 0) | (harms ? HARMS : 0);
        if (isLocal) this.mark(cell, feature);
      });
      if (powers.has('carries'))
        this.eachCell({ ...area, top: area.top - room.terrain.tileSize + 1 }, (cell) => (this.cells[cell] |= FOOTHOLD));
    }
    for (const { box } of shut.filter(({ keys }) => keys.bars)) {
      const [left, right] = [box.left - abilities.width / 2, box.right + abilities.width / 2];
      const feet = { left, right, top: box.top - 1, bottom: box.bottom + abilities.leastHeight - 1 };
      this.eachCell(wholeCellsIn(feet, room.terrain.tileSize), (cell) => (this.cells[cell] |= LOCKED));
    }
    for (const door of doors) {
      for (const [column, row] of cellsOfDoor(door)) {
        const cell = (row + 1) * width + column;
        this.mark(cell, door);
        // He may come through in the middle of a jump, and a hole in the floor holds him.
        this.cells[cell] |= FOOTHOLD | (row === height - 1 ? OPEN : 0);
        if (door.side === 'south') this.cells[cell - width] |= FOOTHOLD;
        if (door.side === 'south') this.cells[cell] &= ~HARMS;
      }
    }
  }

  private bitsAt(column: number, row: number): number {
    const { terrain } = this.room;
    const { abilities, isShielded } = this.limits;
    for (let up = 0; up * terrain.tileSize < abilities.leastHeight; up++)
      if (cellAt(terrain, column, row - up) & SOLID && !isBreakable(terrain, column, row - up)) return 0;
    const [here, below] = [cellAt(terrain, column, row), cellAt(terrain, column, row + 1)];
    const walls = abilities.jumpsOffWalls ? this.wallsBeside(column, row) : 0;
    let bits = OPEN | (below & (SOLID | PLATFORM) || here & LADDER || walls ? FOOTHOLD : 0);
    if (here & PLATFORM && !(here & LADDER) && !abilities.dropsThrough && !this.mayChange(column, row))
      bits |= STOPS_A_FALL;
    if (row === terrain.height - 1) bits |= HARMS;
    if (!((here | below) & (HURTS | SURFACE))) return bits;
    for (const at of below & (SOLID | PLATFORM) ? [row, row + 1] : [row]) {
      if (at < 0 || at >= terrain.height) continue;
      const { kills, putsBack, damage, swim, carries, speed = 1 } = legendAt(terrain, column, at);
      bits |=
        (swim ? FOOTHOLD : 0) | (carries || speed > 1 ? THROWS : 0) | (kills || putsBack || damage > 0 ? HARMS : 0);
      if ((kills || putsBack) && !isShielded && !this.mayChange(column, at)) return bits & ~FOOTHOLD;
    }
    return bits;
  }

  private mayChange(column: number, row: number): boolean {
    return row >= 0 && legendAt(this.room.terrain, column, row).becomes !== undefined;
  }

  /** A wall that only his head is beside counts too. */
  private wallsBeside(column: number, row: number): number {
    const { terrain } = this.room;
    let walls = 0;
    for (let up = 0; (up - 1) * terrain.tileSize < this.limits.abilities.height; up++)
      walls |= cellAt(terrain, column - 1, row - up) | cellAt(terrain, column + 1, row - up);
    return walls & SOLID;
  }

  private mark(cell: number, what: Feature | Doorway): void {
    this.cells[cell] |= MARKED;
    this.marks.set(cell, [...(this.marks.get(cell) ?? []), what]);
  }

  private eachCell({ left, right, top, bottom }: Area, visit: (cell: number) => void): void {
    const { tileSize, width, height } = this.room.terrain;
    const [first, last] = [Math.max(0, Math.floor(left / tileSize)), Math.min(width - 1, Math.floor(right / tileSize))];
    for (let row = Math.max(-1, Math.floor(top / tileSize)); row < Math.min(height, bottom / tileSize); row++)
      for (let column = first; column <= last; column++) visit((row + 1) * width + column);
  }

  private ledgeOf(cell: number): Ledge {
    const known = this.ledges.get(cell);
    if (known) return known;
    const holds = (at: number): boolean => (this.cells[at] & (OPEN | FOOTHOLD | LOCKED)) === (OPEN | FOOTHOLD);
    const start = cell - (cell % this.width);
    let [first, last] = [cell, cell];
    while (holds(cell) && first > start && holds(first - 1)) first--;
    while (holds(cell) && last < start + this.width - 1 && holds(last + 1)) last++;
    const ledge = { leaps: this, row: start / this.width - 1, first: first - start, last: last - start };
    for (let at = first; at <= last; at++) this.ledges.set(at, ledge);
    return ledge;
  }

  /** A point in the air counts as a ledge of its own. */
  ledgeAt({ x, y }: Point): Ledge {
    const { tileSize, width, height } = this.room.terrain;
    const row = clamp(Math.floor(y / tileSize), -1, height - 1);
    return this.ledgeOf((row + 1) * width + clamp(Math.floor(x / tileSize), 0, width - 1));
  }

  leapFrom(ledge: Ledge, isThrown: boolean = false): Leap {
    if (!isThrown) return (ledge.leap ??= this.flood(ledge, false));
    const leap = this.thrown.get(ledge) ?? this.flood(ledge, true);
    // With no platform to stop a fall, all that he is thrown to are thrown to the same.
    for (const other of this.limits.abilities.dropsThrough ? leap.ledges : [ledge]) this.thrown.set(other, leap);
    return leap;
  }

  /** Spreads through open cells, a column at a time, as far as he could go at each height. */
  private flood(from: Ledge, isThrown: boolean): Leap {
    const { cells, width, columnsGone } = this;
    const most = Array.from({ length: cells.length / width }, (_, row) =>
      isThrown ? Infinity : this.limits.columnsAt(from.row + 1 - row),
    );
    const seen: number[] = [];
    let all = 0;
    // One who is put inside a lock, as by a door just behind it, may come out on either side.
    const stops = cells[(from.row + 1) * width + from.first] & LOCKED ? OPEN : OPEN | LOCKED;
    const visit = (cell: number, gone: number): void => {
      if ((cells[cell] & stops) !== OPEN || columnsGone[cell] !== UNSEEN || gone > most[Math.floor(cell / width)])
        return;
      columnsGone[cell] = gone;
      all |= cells[cell];
      seen.push(cell);
    };
    for (let column = from.first; column <= from.last; column++)
      for (const row of [from.row + 1, from.row]) visit(row * width + column, 0);
    for (let gone = 0, begin = 0; begin < seen.length; gone++) {
      for (let at = begin; at < seen.length; at++) {
        if (seen[at] >= width) visit(seen[at] - width, gone);
        if (seen[at] + width < cells.length && !(cells[seen[at] + width] & STOPS_A_FALL)) visit(seen[at] + width, gone);
      }
      for (const end = seen.length; begin < end; begin++) {
        if (seen[begin] % width > 0) visit(seen[begin] - 1, gone + 1);
        if (seen[begin] % width < width - 1) visit(seen[begin] + 1, gone + 1);
      }
    }
    const [ledges, marks] = [new Set<Ledge>(), new Set<Feature | Doorway>(this.everywhere)];
    for (const cell of seen) {
      columnsGone[cell] = UNSEEN;
      if (cells[cell] & FOOTHOLD) ledges.add(this.ledgeOf(cell));
      if (cells[cell] & MARKED) for (const what of this.marks.get(cell) ?? []) marks.add(what);
    }
    if (all & THROWS && !isThrown) return this.leapFrom(from, true);
    const [features, doors] = [
      [...marks].filter((what) => 'powers' in what),
      [...marks].filter((what) => 'side' in what),
    ];
    return { ledges: [...ledges], features, doors, harms: (all & HARMS) !== 0, isThrown };
  }
}
