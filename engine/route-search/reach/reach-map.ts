/**
 * Everywhere that the hero could possibly get to, worked out with no play. It is the search's opposite: a place that is
 * on it may still be out of reach, but one that is not on it is. Only being knocked about by a hit is left out.
 */
import type { Game } from '../../game/game.ts';
import { boxOfDoor, heroOf, type World } from '../../sim/index.ts';
import { withItems, type Kit } from '../abilities/kit.ts';
import type { LinkedRooms, MappedRoom } from '../map/linked-rooms.ts';
import { leapLimitsOf, type LeapLimits } from './leap-limits.ts';
import { featuresOf, type Feature, type Position } from './room-features.ts';
import { RoomLeaps, type Leap, type Ledge } from './room-leaps.ts';

/** What he could get to with one kit. */
export interface Reach {
  kit: Kit;
  /** Nearest first, each with those that one leap leads to. */
  ledges: Map<Ledge, Ledge[]>;
  features: Set<Feature>;
  /** Whether he could meet something whose effect can't be foreseen, so that he might get anywhere. */
  isUnlimited: boolean;
  couldDie: boolean;
}

export function mayFinish({ powers }: Feature): boolean {
  return powers.has('leaves') || powers.has('anything');
}

export function couldFinish({ isUnlimited, features }: Reach): boolean {
  return isUnlimited || [...features].some(mayFinish);
}

export function positionOf({ leaps: { room }, row, first, last }: Ledge): Position {
  const size = room.terrain.tileSize;
  return { room, at: { x: (((first + last) >> 1) + 0.5) * size, y: (row + 0.5) * size } };
}

export class ReachMap {
  readonly linked: LinkedRooms;
  private readonly game: Game;
  private readonly features = new Map<MappedRoom, Feature[]>();
  private readonly leaps = new Map<LeapLimits, Map<MappedRoom, RoomLeaps>>();
  private readonly onward = new Map<Leap, Ledge[]>();

  constructor(game: Game, linked: LinkedRooms) {
    [this.game, this.linked] = [game, linked];
  }

  /** Where the hero's feet are. */
  positionIn(world: World): Position | undefined {
    const [room, { x, y, height }] = [this.linked.at(world.floor, world.room), heroOf(world)];
    return room && { room, at: { x, y: y + height / 2 - 1 } };
  }

  featuresIn(room: MappedRoom): Feature[] {
    const features = this.features.get(room) ?? featuresOf(this.game, this.linked, room);
    this.features.set(room, features);
    return features;
  }

  private ledgeAt({ room, at }: Position, limits: LeapLimits): Ledge {
    const rooms = this.leaps.get(limits) ?? new Map<MappedRoom, RoomLeaps>();
    const leaps = rooms.get(room) ?? new RoomLeaps(room, this.featuresIn(room), limits);
    this.leaps.set(limits, rooms.set(room, leaps));
    return leaps.ledgeAt(at);
  }

  private ledgesAfter(room: MappedRoom, leap: Leap, limits: LeapLimits): Ledge[] {
    const known = this.onward.get(leap);
    if (known) return known;
    const ledges = [...leap.ledges];
    this.onward.set(leap, ledges);
    for (const { leadsTo } of leap.features) ledges.push(...leadsTo.map((to) => this.ledgeAt(to, limits)));
    for (const left of leap.doors) {
      const beyond = this.linked.beyond(room, left);
      if (!beyond) continue;
      const { x, y, height } = boxOfDoor(beyond.door, room.terrain.tileSize);
      const [highest, lowest] = [-1, 1].map((way) => ({ x, y: y + way * (height / 2 - 1) }));
      const arrivals = [lowest, highest].map((at) => this.ledgeAt({ room: beyond.room, at }, limits));
      ledges.push(...arrivals);
      if (!leap.isThrown || left.side !== 'north') continue;
      ledges.push(...this.ledgesAfter(beyond.room, arrivals[0].leaps.leapFrom(arrivals[0], true), limits));
    }
    return ledges;
  }

  /** With this kit and no more. */
  reachWith(kit: Kit, from: Position): Reach {
    const limits = leapLimitsOf(this.game, kit);
    const reach: Reach = { kit, ledges: new Map(), features: new Set(), isUnlimited: !limits, couldDie: false };
    if (!limits) return reach;
    reach.couldDie = limits.harmsHimself;
    const [found, leaps] = [new Set([this.ledgeAt(from, limits)]), new Set<Leap>()];
    for (const ledge of found) {
      const leap = ledge.leaps.leapFrom(ledge);
      const next = this.ledgesAfter(ledge.leaps.room, leap, limits);
      reach.ledges.set(ledge, next);
      if (leaps.has(leap)) continue;
      leaps.add(leap);
      for (const other of next) found.add(other);
      for (const feature of leap.features) reach.features.add(feature);
      reach.couldDie ||= leap.harms;
    }
    for (const { powers, placed } of reach.features) {
      reach.isUnlimited ||= powers.has('anything');
      reach.couldDie ||= placed === null && powers.has('harms');
    }
    return reach;
  }

  /** His reach with this kit, then with all that he could come by there, and so on. He never gets `withheld`. */
  *growingReach(kit: Kit, from: Position, withheld?: string): Generator<Reach> {
    const taken = new Set<Feature>();
    for (let now = kit; ;) {
      const reach = this.reachWith(now, from);
      yield reach;
      if (reach.isUnlimited) return;
      for (const feature of [...reach.features].filter((each) => !taken.has(each))) {
        taken.add(feature);
        for (const id of feature.gifts) {
          const room = (this.game.effects.get(id)?.stacks ?? 1) - now.items.filter((item) => item === id).length;
          // A thing that he can go back to may give again.
          if (id !== withheld && room > 0) now = withItems(now, Array<string>(feature.actor ? room : 1).fill(id));
        }
      }
      if (now === reach.kit) return;
    }
  }

  fullReach(kit: Kit, from: Position, withheld?: string): Reach {
    return [...this.growingReach(kit, from, withheld)].at(-1) as Reach;
  }

  couldFinishFrom(kit: Kit, from: Position): boolean {
    for (const reach of this.growingReach(kit, from)) if (couldFinish(reach)) return true;
    return false;
  }
}
