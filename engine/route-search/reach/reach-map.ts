/**
 * Everywhere that the hero could possibly get to, worked out with no play. It is the search's opposite: a place that is
 * on it may still be out of reach, but one that is not on it is. Only being knocked about by a hit is left out.
 */
import type { Game } from '../../game/game.ts';
import { boxOfDoor, cellsOfDoor, centreOf, heroOf, type Doorway, type Point, type World } from '../../sim/index.ts';
import { withItems, type Kit } from '../abilities/kit.ts';
import { isShut, keyringIn, keysLeftIn, withKeys, type Keyring } from '../keys/keyring.ts';
import { LocksAndKeys } from '../keys/locks-and-keys.ts';
import type { LinkedRooms, MappedRoom } from '../map/linked-rooms.ts';
import { featuresOf, type Feature, type Position } from './room-features.ts';
import { leapsOf } from './room-leaps.ts';
import type { Leap, Ledge, Movement, RoomReach } from './room-reach.ts';
import { sureWalksOf, walksOf } from './walk-limits.ts';

/** What he has. With no keyring, every lock is taken to open. */
export interface Holdings {
  kit: Kit;
  keyring?: Keyring;
}

/** What he could get to with what he has. */
export interface Reach extends Holdings {
  /** Nearest first, each with those that one leap leads to. */
  ledges: Map<Ledge, Ledge[]>;
  features: Set<Feature>;
  /** The locks that he can't open, whether or not he can get to them. */
  shut: ReadonlySet<Feature>;
  /** The ledge at a place, if he can get to it. */
  ledgeAt(position: Position): Ledge | undefined;
  /** Whether he could meet something whose effect can't be foreseen, so that he might get anywhere. */
  isUnlimited: boolean;
  couldDie: boolean;
}

/** The rooms as they are for one way of moving, with some locks shut. */
interface Layout {
  movement: Movement;
  shut: ReadonlySet<Feature>;
  rooms: Map<MappedRoom, RoomReach>;
  onward: Map<Leap, Ledge[]>;
}

export function mayFinish(feature: Feature, { shut }: Reach): boolean {
  return (feature.powers.has('leaves') && !shut.has(feature)) || feature.powers.has('anything');
}

export function couldFinish(reach: Reach): boolean {
  return reach.isUnlimited || [...reach.features].some((feature) => mayFinish(feature, reach));
}

export function positionOf({ leaps: { room }, row, first, last }: Ledge): Position {
  const size = room.terrain.tileSize;
  return { room, at: { x: (((first + last) >> 1) + 0.5) * size, y: (row + 0.5) * size } };
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

const idsOf = (features: Iterable<Feature>): string => [...features].map(({ id }) => id).join();

export class ReachMap {
  readonly linked: LinkedRooms;
  readonly locks: LocksAndKeys;
  private readonly game: Game;
  private readonly movementOf: (game: Game, kit: Kit) => Movement | null;
  private readonly featuresByRoom: Map<MappedRoom, Feature[]>;
  private readonly made = new Map<Movement, { layouts: Map<string, Layout>; rooms: Map<string, RoomReach> }>();

  /** Given the map of a top-down game, it makes the opposite one: of where he can surely walk. */
  constructor(game: Game, linked: LinkedRooms, opposite?: ReachMap) {
    [this.game, this.linked] = [game, linked];
    this.locks = opposite?.locks ?? new LocksAndKeys(game, linked);
    this.featuresByRoom = opposite?.featuresByRoom ?? new Map<MappedRoom, Feature[]>();
    this.movementOf = game.side ? leapsOf : opposite ? sureWalksOf : walksOf;
  }

  /** In a side view, where the hero's feet are. */
  positionIn(world: World): Position | undefined {
    const [room, { x, y, height }] = [this.linked.at(world.floor, world.room), heroOf(world)];
    return room && { room, at: { x, y: this.game.side ? y + height / 2 - 1 : y } };
  }

  keyringIn(world: World): Keyring {
    const { keys } = this.locks;
    return keys.length > 0 ? keyringIn(this.game, world, keys, this.features) : { held: new Map(), used: new Set() };
  }

  get features(): Feature[] {
    return this.linked.rooms.flatMap((room) => this.featuresIn(room));
  }

  private featuresIn(room: MappedRoom): Feature[] {
    return remembered(this.featuresByRoom, room, () => featuresOf(this.game, this.linked, this.locks, room));
  }

  private madeFor(movement: Movement): { layouts: Map<string, Layout>; rooms: Map<string, RoomReach> } {
    return remembered(this.made, movement, () => ({ layouts: new Map(), rooms: new Map() }));
  }

  private ledgeAt({ room, at }: Position, { movement, shut, rooms }: Layout): Ledge {
    const make = (): RoomReach => {
      const features = this.featuresIn(room);
      const own = features.filter((feature) => shut.has(feature));
      const id = `${room.floor} ${room.index} ${idsOf(own)}`;
      return remembered(this.madeFor(movement).rooms, id, () => movement.inRoom(room, features, own));
    };
    return remembered(rooms, room, make).ledgeAt(at);
  }

  /** Where he may come in by a door. In a side view the first is the lowest. */
  private arrivalsBy({ terrain }: MappedRoom, door: Doorway): Point[] {
    if (!this.game.side) return cellsOfDoor(door).map((cell) => centreOf(terrain, ...cell));
    const { x, y, height } = boxOfDoor(door, terrain.tileSize);
    return [1, -1].map((way) => ({ x, y: y + way * (height / 2 - 1) }));
  }

  private ledgesAfter(room: MappedRoom, leap: Leap, layout: Layout): Ledge[] {
    const known = layout.onward.get(leap);
    if (known) return known;
    const ledges = [...leap.ledges];
    layout.onward.set(leap, ledges);
    for (const feature of leap.features)
      if (!layout.shut.has(feature)) ledges.push(...feature.leadsTo.map((to) => this.ledgeAt(to, layout)));
    for (const left of leap.doors) {
      const beyond = this.linked.beyond(room, left);
      if (!beyond) continue;
      const arrivals = this.arrivalsBy(beyond.room, beyond.door).map((at) =>
        this.ledgeAt({ room: beyond.room, at }, layout),
      );
      ledges.push(...arrivals);
      if (!leap.isThrown || left.side !== 'north') continue;
      ledges.push(...this.ledgesAfter(beyond.room, arrivals[0].leaps.leapFrom(arrivals[0], true), layout));
    }
    return ledges;
  }

  shutTo(keyring: Keyring | undefined): Set<Feature> {
    return new Set(keyring?.held.size ? this.features.filter((feature) => isShut(keyring, feature)) : []);
  }

  /** With this kit and no more. */
  reachWith(kit: Kit, from: Position, shut: ReadonlySet<Feature> = new Set()): Reach {
    const movement = this.movementOf(this.game, kit);
    const [ledges, features] = [new Map<Ledge, Ledge[]>(), new Set<Feature>()];
    if (!movement) return { kit, ledges, features, shut, ledgeAt: () => undefined, isUnlimited: true, couldDie: false };
    const fresh = (): Layout => ({ movement, shut, rooms: new Map(), onward: new Map() });
    const layout = remembered(this.madeFor(movement).layouts, idsOf(shut), fresh);
    const [found, leaps] = [new Set([this.ledgeAt(from, layout)]), new Set<Leap>()];
    for (const ledge of found) {
      const leap = ledge.leaps.leapFrom(ledge);
      const next = this.ledgesAfter(ledge.leaps.room, leap, layout);
      ledges.set(ledge, next);
      if (leaps.has(leap)) continue;
      leaps.add(leap);
      for (const other of next) found.add(other);
      for (const feature of leap.features) features.add(feature);
    }
    const hasHarmfulRule = [...features].some(({ powers, placed }) => placed === null && powers.has('harms'));
    return {
      ...{ kit, ledges, features, shut },
      ledgeAt: (position) => [this.ledgeAt(position, layout)].find((ledge) => ledges.has(ledge)),
      isUnlimited: [...features].some(({ powers }) => powers.has('anything')),
      couldDie: movement.harmsHimself || hasHarmfulRule || [...leaps].some(({ harms }) => harms),
    };
  }

  /**
   * His reach with what he has, then with all that he could come by there, and so on. He never gets `withheld`. A key
   * counts for every lock that asks for it, since he may choose among them.
   */
  *growingReach(holdings: Holdings, from: Position, withheld?: string): Generator<Reach> {
    const taken = new Set<Feature>();
    for (let { kit, keyring } = holdings; ;) {
      const reach = { ...this.reachWith(kit, from, this.shutTo(keyring)), keyring };
      yield reach;
      if (reach.isUnlimited) return;
      for (const feature of [...reach.features].filter((each) => !taken.has(each))) {
        taken.add(feature);
        if (keyring && feature.keys.gives.length > 0) {
          const { held, used } = withKeys(keyring, keysLeftIn(keyring, feature));
          keyring = { held, used: feature.keys.asks ? used : new Set(used).add(feature) };
        }
        for (const id of feature.gifts) {
          const room = (this.game.effects.get(id)?.stacks ?? 1) - kit.items.filter((item) => item === id).length;
          // A thing that he can go back to may give again.
          if (id !== withheld && room > 0) kit = withItems(kit, Array<string>(feature.actor ? room : 1).fill(id));
        }
      }
      if (kit === reach.kit && this.shutTo(keyring).size === reach.shut.size) return;
    }
  }

  fullReach(holdings: Holdings, from: Position, withheld?: string): Reach {
    return [...this.growingReach(holdings, from, withheld)].at(-1) as Reach;
  }

  couldFinishFrom(holdings: Holdings, from: Position): boolean {
    for (const reach of this.growingReach(holdings, from)) if (couldFinish(reach)) return true;
    return false;
  }
}
