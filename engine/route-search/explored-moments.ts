/** Everything that has been played of a level: what it proves, and the moments that a search may go on from. */
import type { Place } from '../../schemas/fields.ts';
import { LIMITS } from '../../schemas/kinds.ts';
import type { Game } from '../game/game.ts';
import {
  forkWorld,
  heroOf,
  placeOf,
  startWorld,
  step,
  type Input,
  type Setup,
  type Thing,
  type World,
} from '../sim/index.ts';
import { thingsIn } from './find-route.ts';
import { isReached, routeTargetsOf, type RouteTarget } from './list-exits-and-pick-ups.ts';

/** One continuous play, from a start. */
export interface Playthrough {
  start: Setup;
  /** The playtest that it is, or null if a search had a part in it. */
  recording: string | null;
  /** For each tick: the input, where it left the hero, and the items that it gave him. The room's index is -1 on another floor. */
  steps: { input: Input; roomIndex: number; at: Place; gained?: string[] }[];
}

/** The first `ticks` of a trail. */
export interface Proof {
  trail: Playthrough;
  ticks: number;
}

export interface PlayMoment extends Proof {
  world: World;
}

export interface PlayHistory {
  game: Game;
  floor: string | null;
  targets: RouteTarget[];
  proofs: Map<RouteTarget, Proof>;
  /** The first play that left the floor, by whatever means. */
  wayOut: Proof | null;
  /** The first is where the level begins. */
  moments: PlayMoment[];
  /** Is told of every tick that is played or tried. */
  onTicks?: (ticks: number) => void;
}

/** The ticks between two moments that are kept. */
const SPACING = 30;
/** In all the moments together. A thing takes about 2 KB. */
const THINGS_KEPT = 120_000;

export function firstMoment(game: Game, start: Setup): PlayMoment {
  return { world: startWorld(game, start), trail: { start, recording: null, steps: [] }, ticks: 0 };
}

/** An empty history for the floor that a moment is on. */
export function historyFrom(game: Game, first: PlayMoment): PlayHistory {
  const { world } = first;
  return {
    game,
    floor: world.floor,
    targets: routeTargetsOf(game, world),
    proofs: new Map(),
    wayOut: null,
    moments: [first],
  };
}

export function inputsOf({ trail, ticks }: Proof): Input[] {
  return trail.steps.slice(0, ticks).map(({ input }) => input);
}

/** A copy to play on from. */
export function branch({ world, trail, ticks }: PlayMoment): PlayMoment {
  return { world: forkWorld(world), trail: { ...trail, recording: null, steps: trail.steps.slice(0, ticks) }, ticks };
}

/** The last kept moment that these inputs also lead to. Recordings often begin alike, so that part is played once. */
export function lastShared({ game, moments }: PlayHistory, start: Setup, inputs: readonly Input[]): PlayMoment {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  let best: PlayMoment | undefined;
  for (const trail of new Set(moments.map((moment) => moment.trail))) {
    if (!same(trail.start, start)) continue;
    // An input that is held is one object for all its ticks.
    const isAsBefore = (tick: number): boolean =>
      trail.steps[tick].input === trail.steps[tick - 1]?.input && inputs[tick] === inputs[tick - 1];
    const parting = trail.steps.findIndex(({ input }, tick) => !isAsBefore(tick) && !same(input, inputs[tick]));
    const last = moments.findLast((moment) => moment.trail === trail && (parting < 0 || moment.ticks <= parting));
    if (last && last.ticks > (best?.ticks ?? 0)) best = last;
  }
  return best ? branch(best) : firstMoment(game, start);
}

/** Whether the tick just played took the hero out of a level. */
export function hasLeft({ outcome, events }: World): boolean {
  return outcome === 'won' || events.some(({ type }) => type === 'floorLeave');
}

/** Whether an exit leads to an entrance of the floor, so that a recording that leaves it may come back. */
function isLedBackTo({ rooms }: Game, floor: string | null): boolean {
  return [...rooms.values()].some(({ things }) =>
    things.some(({ leadsTo, entrance }) => leadsTo === floor && entrance),
  );
}

/** Plays on from `now`, which it updates, until the inputs end or the hero is out of the level for good. */
export function follow(trails: PlayHistory, now: PlayMoment, inputs: Iterable<Input>): void {
  const { game, floor, proofs, moments } = trails;
  const { world, trail } = now;
  let kept = { tick: -SPACING, x: NaN, carrying: 0 };
  let watched: { room: unknown; count: number; things: [RouteTarget, Thing][] } | undefined;
  let carried = heroOf(world).carried.map(({ id }) => id);
  for (const input of inputs) {
    if (world.outcome !== 'running') return;
    const [isHere, roomIndex, room] = [world.floor === floor, world.room, world.rooms[world.room]];
    if (watched?.room !== room || watched.count !== room.placed.length)
      watched = { room, count: room.placed.length, things: isHere ? unproved(trails, world) : [] };
    step(game, world, input);
    trails.onTicks?.(1);
    const hero = heroOf(world);
    const left = hasLeft(world);
    const at = left ? (trail.steps.at(-1)?.at ?? placeOf(game, hero)) : placeOf(game, hero);
    const hasChanged = hero.carried.length !== carried.length || hero.carried.at(-1)?.id !== carried.at(-1);
    const gained = hasChanged ? hero.carried.flatMap(({ id }) => (carried.includes(id) ? [] : id)) : undefined;
    if (hasChanged) carried = hero.carried.map(({ id }) => id);
    now.ticks = trail.steps.push({ input, roomIndex: !isHere ? -1 : left ? roomIndex : world.room, at, gained });
    if (!isHere) continue;
    noteProofs(proofs, now, watched.things, left);
    if (left) {
      trails.wayOut ??= { trail, ticks: now.ticks };
      if (trail.recording !== null && isLedBackTo(game, floor)) continue;
      return;
    }
    const isNew = (world.tick >= kept.tick + SPACING && hero.x !== kept.x) || hero.carried.length > kept.carrying;
    if (!hero.grounded || !hero.alive || !isNew) continue;
    keepMoment(moments, now);
    kept = { tick: world.tick, x: hero.x, carrying: hero.carried.length };
  }
}

function noteProofs(
  proofs: PlayHistory['proofs'],
  now: PlayMoment,
  watched: [RouteTarget, Thing][],
  left: boolean,
): void {
  const { world, trail, ticks } = now;
  // An exit to an entrance of the same floor takes him elsewhere without leaving.
  const hasGone = left || world.events.some(({ type }) => type === 'roomEnter');
  for (let at = watched.length - 1; at >= 0; at--) {
    const target = watched[at][0];
    const thing = watched[at][1];
    if (!(target.kind === 'exit' ? hasGone && ranRule(world, thing) : isReached(world, thing))) continue;
    proofs.set(target, { trail, ticks });
    watched.splice(at, 1);
  }
}

/** When there is no room for another, every second moment goes, so that those left still span all that was played. */
function keepMoment(moments: PlayMoment[], { world, trail, ticks }: PlayMoment): void {
  if (thingsIn(world) > LIMITS.searchedThings) return;
  if (moments.length * thingsIn(world) > THINGS_KEPT)
    moments.splice(0, moments.length, ...moments.filter((_, index) => index % 2 === 0));
  moments.push({ world: forkWorld(world), trail, ticks });
}

function ranRule({ events }: World, { id }: Thing): boolean {
  return events.some((event) => event.type === 'rule' && event.self.id === id);
}

function unproved({ targets, proofs }: PlayHistory, world: World): [RouteTarget, Thing][] {
  const placed = new Map(world.things.map((thing) => [thing.placed, thing]));
  return targets.flatMap((target): [RouteTarget, Thing][] => {
    const thing = target.roomIndex === world.room && !proofs.has(target) && placed.get(target.placed);
    return thing ? [[target, thing]] : [];
  });
}
