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
  type Doorway,
  type Thing,
  type World,
} from '../sim/index.ts';
import { givesAMove } from './available-abilities.ts';
import { distanceLeft, distanceMapTo } from './distance-map.ts';
import { goalTestOf, type RouteGoal } from './goal-test.ts';
import { findRoute, type SearchOptions, type SearchResult } from './find-route.ts';
import { exitApproachOf, thingOf, type Approach, type RouteTarget } from './list-exits-and-pick-ups.ts';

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
const MOST_LEGS = 48;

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

/** Through the first door on the way to another room. */
function doorTowards(game: Game, world: World, wanted: number): Subgoal | undefined {
  const here = world.room;
  const reached = new Set([wanted]);
  for (const room of reached) {
    const terrain = terrainOf(game, world);
    const doors = terrain.doors.filter(({ to }) => to === room);
    const farOf = (each: Doorway): number =>
      distanceLeft(distanceMapTo(game, world, arrivalPoint(terrain, each), {}), heroOf(world));
    const door =
      doors.length > 1
        ? doors.map((each) => ({ each, far: farOf(each) })).sort((a, b) => a.far - b.far)[0].each
        : doors.at(0);
    if (door)
      return {
        id: `door ${room}`,
        goal: { to: placeOf(game, arrivalPoint(terrain, door)), until: (now) => now.room === room },
      };
    for (const { to } of world.rooms[room].doors) if (to !== here) reached.add(to);
  }
  return undefined;
}

/** What to head for now. It is missing while the doors are shut, or the thing has yet to appear. */
function mainSubgoal(game: Game, world: World, target: RouteTarget | null): Subgoal | undefined {
  if (target && target.roomIndex !== world.room)
    return world.rooms[world.room].locked ? undefined : doorTowards(game, world, target.roomIndex);
  const thing = target ? thingOf(world, target) : world.things.find((other) => exitApproachOf(actorOf(game, other)));
  if (!thing) return undefined;
  const approach = exitApproachOf(actorOf(game, thing));
  return subgoalTo(approach ?? 'to', thing);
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

/**
 * Yields the result of each leg's search. The caller plays those that succeed on the world. It ends once the floor
 * is left or nothing is left to try. With no target, any exit will do.
 */
export function* legsTo(
  game: Game,
  world: World,
  target: RouteTarget | null,
  budget: Budget,
  unhurt: boolean,
  onTicks?: SearchOptions['onTicks'],
): Generator<SearchResult, void> {
  const { rooms } = world;
  const tried = new Set<string>();
  const done = new Set<string>();
  for (let leg = 0; leg < MOST_LEGS && budget.ticks > 0; leg++) {
    if (world.outcome !== 'running' || world.rooms !== rooms) return;
    const main = mainSubgoal(game, world, target);
    const others = subgoalsOf(game, world, !main || tried.has(main.id)).filter(
      ({ id }) => !tried.has(id) && !done.has(id),
    );
    const subgoal = nextSubgoal(game, world, main && !tried.has(main.id) ? main : undefined, others);
    if (!subgoal) break;
    const patience = main && tried.has(main.id) ? FOR_A_GUESS : PATIENCE;
    const finding = findRoute(game, world, { ...subgoal.goal, unhurt }, { patience, limit: budget.ticks, onTicks });
    budget.ticks -= finding.ticksUsed;
    yield finding;
    if (finding.found && subgoal !== main) {
      // What failed before may work now that something has changed.
      if (!subgoal.last) {
        done.add(subgoal.id);
        tried.clear();
      } else if (main) tried.delete(main.id);
    }
    tried.add(subgoal.id);
  }
}
