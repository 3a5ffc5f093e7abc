/** What the reach map asks of one room, in either view. */
import type { Doorway, Point, Size } from '../../sim/index.ts';
import type { MappedRoom } from '../map/linked-rooms.ts';
import type { Area, Feature } from './room-features.ts';

/** Cells among which he can go to and fro: in a side view a row that he could leap from, and from above a whole area. */
export interface Ledge {
  leaps: RoomReach;
  row: number;
  first: number;
  last: number;
  /** All that one leap from it could get him to, once that has been worked out. */
  leap?: Leap;
}

export interface Leap {
  ledges: Ledge[];
  features: Feature[];
  doors: Doorway[];
  /** Whether he could come to harm by the terrain, or by falling out of the room. */
  harms: boolean;
  /** Whether something could throw him, so that only walls limit it. */
  isThrown: boolean;
}

export interface RoomReach {
  room: MappedRoom;
  ledgeAt(point: Point): Ledge;
  leapFrom(ledge: Ledge, isThrown?: boolean): Leap;
}

/** How a hero with some kit gets about. */
export interface Movement {
  /** Whether his own rules may end his run anywhere. */
  harmsHimself: boolean;
  /** `shut` has those of the features that are not open to him. */
  inRoom(room: MappedRoom, features: readonly Feature[], shut: readonly Feature[]): RoomReach;
}

/** Where the middle of a body is when it overlaps a box. */
export function around({ left, right, top, bottom }: Area, { width, height }: Size): Area {
  return { left: left - width / 2, right: right + width / 2, top: top - height / 2, bottom: bottom + height / 2 };
}

/** The area of the whole cells that lie inside another, clear of its edge. It is a hair smaller than they are. */
export function wholeCellsIn({ left, right, top, bottom }: Area, size: number): Area {
  const [from, to] = [
    (at: number) => (Math.floor(at / size) + 1) * size,
    (at: number) => (Math.ceil(at / size) - 1) * size,
  ];
  return { left: from(left), right: to(right) - 1, top: from(top), bottom: to(bottom) - 1 };
}
