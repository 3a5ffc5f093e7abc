/** Splits the way to an exit into legs, each of which is one search inside one room. */
import type { Game } from '../game/game.ts';
import { carriedBy, heroOf, type World } from '../sim/index.ts';
import { findRoute, type SearchOptions, type SearchResult } from './find-route.ts';
import { exitApproachOf, type RouteTarget } from './list-exits-and-pick-ups.ts';
import { amountOf, type Gain } from './map/gains.ts';
import { LinkedRooms } from './map/linked-rooms.ts';
import { giftsIn, nextStage, type Stage, type Stop } from './plan-across-rooms.ts';
import { isShunned, mainSubgoal, nextSubgoal, seemsOutOfReach, subgoalsOf } from './subgoals.ts';

/** The ticks that are left to simulate. Searches share it, and take from it. */
export interface Budget {
  ticks: number;
}

/** The ticks that a leg may go without getting nearer. Once the direct way has failed, the legs are guesses, and get few. */
const [PATIENCE, FOR_A_GUESS] = [30_000, 4000];
/** A leg that fails may only be waiting for a move or a key. So while one is left to fetch, a leg has these ticks in each round. */
const LIMITS_OF_A_LEG = [8000, 16_000, Infinity];
const LEGS_A_ROOM = 48;

export interface LegOptions {
  /** Whether the hero must lose no life. */
  unhurt?: boolean;
  /** What he must not come by on the way. */
  without?: readonly Gain[];
  onTicks?: SearchOptions['onTicks'];
}

/** What the legs of one search share. */
interface Seeking extends LegOptions {
  game: Game;
  world: World;
  budget: Budget;
  without: readonly Gain[];
  legsLeft: number;
  /** The subgoals that have been met, and need not be again. */
  done: Set<string>;
}

function isOver({ outcome, heldOutcome }: World): boolean {
  return outcome !== 'running' || heldOutcome !== null;
}

/** The legs of one stage, or with none, of the way to any exit in the room. Returns whether it got there. */
function* legsOfStage(seeking: Seeking, stage: Stage | null, most: number): Generator<SearchResult, boolean> {
  const { game, world, budget, unhurt, without, onTicks, done } = seeking;
  const room = world.rooms[world.room];
  const { visits } = room;
  const avoid = (fork: World): boolean => without.some((gain) => amountOf(fork, gain) >= gain.value);
  // Getting to an exit does nothing while it waits for a key.
  const isExit = !stage || ('stop' in stage && 'placed' in stage.stop && !stage.stop.gives);
  const tried = new Set<string>();
  while (seeking.legsLeft-- > 0 && budget.ticks > 0) {
    const main = mainSubgoal(game, world, stage);
    const hasFailed = main !== undefined && tried.has(main.id);
    const others = subgoalsOf(game, world, without, !main || (hasFailed && most === Infinity)).filter(
      ({ id }) => !tried.has(id) && !done.has(id) && id !== main?.id,
    );
    const subgoal = nextSubgoal(game, world, hasFailed ? undefined : main, others);
    if (!subgoal) break;
    const patience = hasFailed ? FOR_A_GUESS : PATIENCE;
    const limit = Math.min(most, budget.ticks);
    const finding = findRoute(game, world, { ...subgoal.goal, unhurt, avoid }, { patience, limit, onTicks });
    budget.ticks -= finding.ticksUsed;
    yield finding;
    if (isOver(world) || world.rooms[world.room] !== room || room.visits !== visits) return true;
    if (finding.found && subgoal === main && !isExit) return true;
    if (finding.found && subgoal !== main) {
      // What failed before may work now that something has changed.
      if (!subgoal.last) {
        done.add(subgoal.id);
        tried.clear();
      } else if (main) tried.delete(main.id);
    }
    tried.add(subgoal.id);
  }
  return false;
}

function seekingOf(game: Game, world: World, budget: Budget, options: LegOptions, rooms: number): Seeking {
  return { game, world, budget, without: [], ...options, legsLeft: LEGS_A_ROOM * rooms, done: new Set() };
}

/** Goes for whichever is nearer, the last stop or a gift, and tries what failed again after each gift. */
export function* legsToStop(
  game: Game,
  world: World,
  linked: LinkedRooms,
  last: Stop,
  budget: Budget,
  options: LegOptions,
): Generator<SearchResult, void> {
  const seeking = seekingOf(game, world, budget, options, linked.rooms.length);
  const gifts = new Set(giftsIn(game, linked, last).filter(({ gives = [] }) => !isShunned(gives, seeking.without)));
  const isCarried = ({ gives = [] }: Stop): boolean =>
    gives.every((name) => (carriedBy(heroOf(world), name)?.stacks ?? 0) >= (game.effects.get(name)?.stacks ?? 1));
  const giftsLeft = (): Stop[] => [...gifts].filter((gift) => !isCarried(gift));
  for (let round = 0; round < LIMITS_OF_A_LEG.length && seeking.legsLeft > 0 && budget.ticks > 0;) {
    const wanted = giftsLeft();
    const most = wanted.length > 0 ? LIMITS_OF_A_LEG[round] : Infinity;
    const failed = new Set<string>();
    while (giftsLeft().length === wanted.length) {
      const stage = nextStage(game, world, linked, [...wanted, last], failed);
      if (!stage) break;
      const waits = round === 0 && wanted.length > 0 && seemsOutOfReach(game, world, stage);
      const gotThere = !waits && (yield* legsOfStage(seeking, stage, most));
      if (isOver(world) || (gotThere && 'stop' in stage && stage.stop === last)) return;
      if (!gotThere) failed.add(stage.id);
      else if ('stop' in stage) gifts.delete(stage.stop);
    }
    if (wanted.length === 0) return;
    round = giftsLeft().length < wanted.length ? 0 : round + 1;
  }
}

/**
 * Yields the result of each leg's search. The caller plays those that succeed on the world. It ends once the exit is
 * taken or nothing is left to try. With no exit given, any will do.
 */
export function* legsTo(
  game: Game,
  world: World,
  exit: RouteTarget | null,
  budget: Budget,
  options: LegOptions = {},
): Generator<SearchResult, void> {
  const linked = new LinkedRooms(game, world);
  const room = exit && linked.at(world.floor, exit.roomIndex);
  const approach = room && exitApproachOf(game.actors.get(room.terrain.room.things[exit.index].is ?? ''));
  if (approach) yield* legsToStop(game, world, linked, { ...exit, room, approach }, budget, options);
  else yield* legsOfStage(seekingOf(game, world, budget, options, 1), null, Infinity);
}
