/** Searches that go on from what has been played of a level, and add to it. */
import { distance, forkWorld, heroOf, thingById, type World } from '../sim/index.ts';
import { legsTo, type Budget, type LegOptions } from './legs-to-exit.ts';
import { distanceLeft, distanceMapTo, type DistanceMap } from './distance-map.ts';
import { goalTestOf } from './goal-test.ts';
import { findRoute, type SearchResult } from './find-route.ts';
import { isReached, thingOf, type RouteTarget } from './list-exits-and-pick-ups.ts';
import { branch, follow, type PlayMoment, type Proof, type PlayHistory } from './explored-moments.ts';
import { whatWasNotTried } from './what-was-not-tried.ts';

/** A search that failed. */
export interface DeadEnd extends Pick<SearchResult, 'nearest' | 'frontier'> {
  /** The room that it was in. Its index is -1 if it is on another floor. */
  room: string;
  roomIndex: number;
  /** The play that gets to `nearest`. */
  attempt: Proof;
  /** What a player could still try, each a phrase that follows "It did not try". */
  untried: string[];
}

interface Near {
  moment: PlayMoment;
  field: DistanceMap;
  /** In cells of the field. */
  far: number;
}

/** One way of going for a pick-up. */
interface Try {
  /** In ticks simulated. */
  limit: number;
  /** How far from the pick-up it may start, in cells of the field. */
  within: number;
  /** Chooses where to start, from moments that are nearest first. */
  from(near: Near[]): Near | undefined;
}

const carrying = ({ moment }: Near): number => heroOf(moment.world).carried.length;

export const TRIES: readonly Try[] = [
  { limit: 500, within: 30, from: (near) => near.at(0) },
  // An item that the hero picked up elsewhere may be needed.
  {
    limit: 4000,
    within: 150,
    from: (near) => near.find((each) => near.some((other) => carrying(each) > carrying(other))),
  },
  // The nearest moment may be too late: the enemy to bounce off is dead, or the ledge is above him.
  { limit: 3000, within: 30, from: (near) => near.toSorted((a, b) => a.moment.ticks - b.moment.ticks).at(0) },
  { limit: 6000, within: 150, from: (near) => near.toSorted((a, b) => carrying(b) - carrying(a)).at(0) },
];

/** For one try at an exit. It is in ticks simulated, so that the answer is the same on every machine. */
export const FOR_AN_EXIT = 200_000;
/** How far to the side of the way to a pick-up things still count, in cells. */
const MARGIN = 12;

/** The moments from which a target seems near, nearest first. */
function momentsNear({ game, moments }: PlayHistory, target: RouteTarget, within?: number): Near[] {
  const present = moments.filter(({ world }) => thingOf(world, target));
  const sample = present.at(-1)?.world;
  const thing = sample && thingOf(sample, target);
  if (!thing) return [];
  const reach = (within ?? Infinity) * game.settings.tileSize;
  const close = present.filter(({ world }) => distance(heroOf(world), thing) < reach);
  if (close.length === 0) return [];
  const field = distanceMapTo(game, sample, goalTestOf(game, sample, { to: thing.name }).at, { within });
  return close
    .map((moment) => ({ moment, field, far: distanceLeft(field, heroOf(moment.world)) }))
    .filter(({ far }) => far <= (within ?? Infinity))
    .sort((a, b) => a.far - b.far);
}

/**
 * Where to search for an exit from. A recording that fails to get there may still cross what the search cannot, so
 * its nearest moment is tried first. The hero may be stuck by then, so the level's beginning is tried next.
 */
export function startsFor(trails: PlayHistory, exit: RouteTarget | null): PlayMoment[] {
  const [first] = trails.moments;
  const nearest = exit && trails.moments.length > 1 ? momentsNear(trails, exit).at(0)?.moment : undefined;
  return [...new Set([nearest ?? first, first])];
}

function deadEndOf(
  trails: PlayHistory,
  from: PlayMoment,
  { inputs, nearest, frontier, ranOut }: SearchResult,
): DeadEnd {
  const { floor, room, rooms } = from.world;
  const end = branch(from);
  follow(trails, end, inputs);
  const roomIndex = floor === trails.floor ? room : -1;
  const untried = whatWasNotTried(trails.game, end.world, ranOut);
  return {
    nearest,
    frontier,
    untried,
    room: rooms[room].template,
    roomIndex,
    attempt: { trail: end.trail, ticks: end.ticks },
  };
}

/** `end` is where it got to, which is off the floor if it found a way. With no exit given, any will do. */
export function seekExit(
  trails: PlayHistory,
  from: PlayMoment,
  exit: RouteTarget | null,
  budget: Budget,
  options: LegOptions = {},
): { end: PlayMoment; deadEnd: DeadEnd | null } {
  const end = branch(from);
  let deadEnd: DeadEnd | null = null;
  for (const finding of legsTo(trails.game, end.world, exit, budget, { ...options, onTicks: trails.onTicks })) {
    if (finding.found) follow(trails, end, finding.inputs);
    deadEnd = finding.found ? null : (deadEnd ?? deadEndOf(trails, end, finding));
  }
  return { end, deadEnd };
}

/** It is null if a way was found, and also if no play came near enough to start from. */
export function seekPickUp(trails: PlayHistory, pickUp: RouteTarget, budget: Budget, attempt: Try): DeadEnd | null {
  trails.onTicks?.(0);
  const start = attempt.from(momentsNear(trails, pickUp, attempt.within));
  const thing = start && thingOf(start.moment.world, pickUp);
  if (!thing) return null;
  const { moment, field } = start;
  const until = (world: World): boolean => isReached(world, thingById(world, thing.id) ?? { ...thing, alive: false });
  const limit = Math.min(budget.ticks, attempt.limit);
  // Distant things are left out of the search, for speed. A way counts only once it has been replayed with all of them.
  const [hero, margin] = [heroOf(moment.world), MARGIN * trails.game.settings.tileSize];
  const things = moment.world.things.filter(
    (other) =>
      distance(other, hero) + distance(other, thing) <= distance(hero, thing) + 2 * margin || other.path.length > 0,
  );
  const nearby = forkWorld({ ...moment.world, things });
  const finding = findRoute(trails.game, nearby, { to: thing.name, until }, { field, limit, onTicks: trails.onTicks });
  budget.ticks -= finding.ticksUsed;
  if (!finding.found) return deadEndOf(trails, moment, finding);
  follow(trails, branch(moment), finding.inputs);
  return null;
}
