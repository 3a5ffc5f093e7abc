/** Splits the way to an exit into subgoals: the doors between rooms, and the keys, levers and enemies that open it. */
import type { Game } from '../game/game.ts';
import {
  actorOf,
  arrivalPoint,
  heroOf,
  isPickUp,
  placeOf,
  terrainOf,
  thingById,
  type Thing,
  type World,
} from '../sim/index.ts';
import { givesAMove } from './available-abilities.ts';
import { distanceLeft, distanceMapTo } from './distance-map.ts';
import { goalTestOf, type RouteGoal } from './goal-test.ts';
import { findRoute, type SearchOptions, type SearchResult } from './find-route.ts';
import { exitApproachOf, thingOf, type Approach, type RouteTarget } from './list-exits-and-pick-ups.ts';
import { movesToFetch, nextStage, type Stage } from './plan-across-rooms.ts';

/** The ticks that are left to simulate. Searches share it, and take from it. */
export interface Budget {
  ticks: number;
}

interface Subgoal {
  id: string;
  goal: RouteGoal;
  /** Whether it is a door, which is best left until its key has been fetched. */
  last?: boolean;
}

/** The cost of a cell that a solid thing fills. It is so high that any distance above it means the way is blocked. */
const BARRED = 2000;
/** The ticks that a leg may go without getting nearer. Once the direct way has failed, the legs are guesses, and get few. */
const [PATIENCE, FOR_A_GUESS] = [30_000, 4000];
/** A leg that fails may only be waiting for a move. So while one is left to fetch, a leg has these ticks in each round. */
const LIMITS_OF_A_LEG = [8000, 16_000, Infinity];
const LEGS_A_ROOM = 48;

function subgoalTo(approach: Approach, { name, id }: Thing): Subgoal {
  return {
    id: `${approach} ${id}`,
    goal: approach === 'to' ? { to: name } : approach === 'use' ? { use: name } : { kill: name },
  };
}

/** The words in the conditions of the room's solid things and exits, such as an item's id or a stat. */
function wordsAskedFor(game: Game, world: World): Set<string> {
  const conditions = world.things.flatMap((thing) => {
    const actor = actorOf(game, thing);
    if (!thing.solid && !exitApproachOf(actor)) return [];
    return [actor.interact?.if, ...Object.values(actor.rules).map((rule) => rule.if)];
  });
  return new Set(conditions.join(' ').match(/\w+/g));
}

function isKey(game: Game, thing: Thing, asked: Set<string>): boolean {
  if (thing.item !== null) return asked.has(thing.item) || givesAMove(game, thing.item);
  return Object.values(actorOf(game, thing).rules).some((rule) =>
    rule.then.some((action) =>
      action.do === 'set' ? asked.has(action.stat ?? '') : action.do === 'give' && asked.has(action.what ?? ''),
    ),
  );
}

/** Keys, doors, whatever is linked to a door or an exit, and the enemies that a room waits for. */
function subgoalsOf(game: Game, world: World, mustClear: boolean): Subgoal[] {
  const asked = wordsAskedFor(game, world);
  return world.things.slice(1).flatMap((thing): Subgoal[] => {
    const actor = actorOf(game, thing);
    if (!thing.alive || exitApproachOf(actor)) return [];
    if (isPickUp(game, thing) && isKey(game, thing, asked)) return [subgoalTo('to', thing)];
    const linked = thingById(world, thing.link);
    if (linked && (linked.solid || exitApproachOf(actorOf(game, linked))))
      return [subgoalTo(actor.interact ? 'use' : thing.mortal ? 'kill' : 'to', thing)];
    if (thing.solid && (actor.interact || thing.mortal))
      return [{ ...subgoalTo(actor.interact ? 'use' : 'kill', thing), last: true }];
    return mustClear && actor.mustDie ? [subgoalTo('kill', thing)] : [];
  });
}

/** What to head for now. It is missing while the doors are shut, or the thing has yet to appear. */
function mainSubgoal(game: Game, world: World, stage: Stage | null): Subgoal | undefined {
  if (stage && 'door' in stage) {
    if (world.rooms[world.room].locked) return undefined;
    const terrain = terrainOf(game, world);
    const door = terrain.doors[stage.door];
    const to = placeOf(game, arrivalPoint(terrain, door));
    return { id: stage.id, goal: { to, until: ({ room }) => room === door.to } };
  }
  const thing = stage
    ? thingOf(world, stage.target)
    : world.things.find((other) => exitApproachOf(actorOf(game, other)));
  return thing && subgoalTo(exitApproachOf(actorOf(game, thing)) ?? 'to', thing);
}

/** Picks the main subgoal if its way seems open, or else the nearest other that does, or else the main one anyway. */
function nextSubgoal(game: Game, world: World, main: Subgoal | undefined, others: Subgoal[]): Subgoal | undefined {
  const distanceTo = ({ goal }: Subgoal): number =>
    distanceLeft(distanceMapTo(game, world, goalTestOf(game, world, goal).at, { barred: BARRED }), heroOf(world));
  if (main && (others.length === 0 || distanceTo(main) < BARRED)) return main;
  const open = others
    .map((subgoal) => ({ subgoal, far: distanceTo(subgoal) }))
    .filter(({ subgoal, far }) => subgoal.last || far < BARRED)
    .sort((a, b) => Number(a.subgoal.last ?? false) - Number(b.subgoal.last ?? false) || a.far - b.far);
  return open.at(0)?.subgoal ?? main;
}

function seemsOutOfReach(game: Game, world: World, stage: Stage): boolean {
  const main = mainSubgoal(game, world, stage);
  if (!main) return false;
  const distances = distanceMapTo(game, world, goalTestOf(game, world, main.goal).at, { beyondAJump: BARRED });
  return distanceLeft(distances, heroOf(world)) >= BARRED;
}

/** What the legs of one search share. */
interface Seeking {
  game: Game;
  world: World;
  budget: Budget;
  unhurt: boolean;
  onTicks?: SearchOptions['onTicks'];
  legsLeft: number;
  /** The subgoals that have been met, and need not be again. */
  done: Set<string>;
}

/** The legs of one stage, or with none, of the way to any exit in the room. Returns whether it got there. */
function* legsOfStage(seeking: Seeking, stage: Stage | null, most: number): Generator<SearchResult, boolean> {
  const { game, world, budget, unhurt, onTicks, done } = seeking;
  const { rooms } = world;
  const tried = new Set<string>();
  while (seeking.legsLeft-- > 0 && budget.ticks > 0 && world.outcome === 'running' && world.rooms === rooms) {
    const main = mainSubgoal(game, world, stage);
    const hasFailed = main !== undefined && tried.has(main.id);
    const others = subgoalsOf(game, world, !main || (hasFailed && most === Infinity)).filter(
      ({ id }) => !tried.has(id) && !done.has(id),
    );
    const subgoal = nextSubgoal(game, world, hasFailed ? undefined : main, others);
    if (!subgoal) break;
    const patience = hasFailed ? FOR_A_GUESS : PATIENCE;
    const limit = Math.min(most, budget.ticks);
    const finding = findRoute(game, world, { ...subgoal.goal, unhurt }, { patience, limit, onTicks });
    budget.ticks -= finding.ticksUsed;
    yield finding;
    // Getting to an exit does nothing while it waits for a key.
    const isExit = !stage || ('target' in stage && stage.target.kind === 'exit');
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

/**
 * Yields the result of each leg's search. The caller plays those that succeed on the world. It ends once the floor
 * is left or nothing is left to try. With no exit given, any will do.
 */
export function* legsTo(
  game: Game,
  world: World,
  exit: RouteTarget | null,
  budget: Budget,
  unhurt: boolean,
  onTicks?: SearchOptions['onTicks'],
): Generator<SearchResult, void> {
  const { rooms } = world;
  const legsLeft = LEGS_A_ROOM * rooms.length;
  const seeking: Seeking = { game, world, budget, unhurt, onTicks, legsLeft, done: new Set() };
  if (!exit) {
    yield* legsOfStage(seeking, null, Infinity);
    return;
  }
  const isOver = (): boolean => world.outcome !== 'running' || world.rooms !== rooms;
  for (let round = 0; round < LIMITS_OF_A_LEG.length && !isOver() && seeking.legsLeft > 0;) {
    const moves = movesToFetch(game, world, exit);
    const most = moves.length > 0 ? LIMITS_OF_A_LEG[round] : Infinity;
    const hasNewMove = (): boolean => movesToFetch(game, world, exit).length < moves.length;
    const failed = new Set<string>();
    while (!isOver() && !hasNewMove()) {
      const stage = nextStage(game, world, [...moves, exit], failed);
      if (!stage) break;
      const waits = round === 0 && moves.length > 0 && seemsOutOfReach(game, world, stage);
      // He may get to an item and not be able to take it.
      if (waits || !(yield* legsOfStage(seeking, stage, most)) || 'target' in stage) failed.add(stage.id);
    }
    if (moves.length === 0) return;
    round = hasNewMove() ? 0 : round + 1;
  }
}
