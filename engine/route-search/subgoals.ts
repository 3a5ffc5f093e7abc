/** What to head for in the hero's room: its door or exit, or the keys, levers and enemies that open the way. */
import type { Game } from '../game/game.ts';
import { actorOf, arrivalPoint, heroOf, placeOf, terrainOf, thingById, type Thing, type World } from '../sim/index.ts';
import { distanceLeft, distanceMapTo } from './distance-map.ts';
import { goalTestOf, type RouteGoal } from './goal-test.ts';
import { exitApproachOf, type Approach } from './list-exits-and-pick-ups.ts';
import { giftOf, type Gain } from './map/gains.ts';
import type { Stage } from './plan-across-rooms.ts';

interface Subgoal {
  id: string;
  goal: RouteGoal;
  /** Whether it is a door, which is best left until its key has been fetched. */
  last?: boolean;
}

/** The cost of a cell that a solid thing fills. It is so high that any distance above it means the way is blocked. */
const BARRED = 2000;

function subgoalTo(approach: Approach, { name, id }: Thing): Subgoal {
  return {
    id: `${approach} ${id}`,
    goal: approach === 'to' ? { to: name } : approach === 'use' ? { use: name } : { kill: name },
  };
}

export function isShunned(names: readonly string[], without: readonly Gain[]): boolean {
  return without.some(({ name }) => names.includes(name));
}

/** Keys, doors, whatever is linked to a door or an exit, and the enemies that a room waits for. */
export function subgoalsOf(game: Game, world: World, without: readonly Gain[], mustClear: boolean): Subgoal[] {
  return world.things.slice(1).flatMap((thing): Subgoal[] => {
    const actor = actorOf(game, thing);
    if (!thing.alive || exitApproachOf(actor)) return [];
    const gift = giftOf(game, { is: thing.is, item: thing.item ?? undefined });
    if (gift && isShunned(gift.names, without)) return [];
    if (gift && !thing.solid) return [subgoalTo(gift.approach, thing)];
    const linked = thingById(world, thing.link);
    if (linked && (linked.solid || exitApproachOf(actorOf(game, linked))))
      return [subgoalTo(actor.interact ? 'use' : thing.mortal ? 'kill' : 'to', thing)];
    if (thing.solid && (actor.interact || thing.mortal))
      return [{ ...subgoalTo(actor.interact ? 'use' : 'kill', thing), last: true }];
    return mustClear && actor.mustDie ? [subgoalTo('kill', thing)] : [];
  });
}

/** What to head for now. It is missing while the doors are shut, or the thing has yet to appear. */
export function mainSubgoal(game: Game, world: World, stage: Stage | null): Subgoal | undefined {
  if (stage && 'door' in stage) {
    if (world.rooms[world.room].locked) return undefined;
    const terrain = terrainOf(game, world);
    const door = terrain.doors[stage.door];
    const to = placeOf(game, arrivalPoint(terrain, door));
    return { id: stage.id, goal: { to, until: ({ room }) => room === door.to } };
  }
  const stop = stage?.stop;
  if (stop && 'goal' in stop) return { id: 'goal', goal: stop.goal };
  const thing = world.things.find((other) =>
    stop ? other.alive && other.placed === stop.placed : exitApproachOf(actorOf(game, other)),
  );
  return thing && subgoalTo(stop?.approach ?? exitApproachOf(actorOf(game, thing)) ?? 'to', thing);
}

/** Picks the main subgoal if its way seems open, or else the nearest other that does, or else the main one anyway. */
export function nextSubgoal(
  game: Game,
  world: World,
  main: Subgoal | undefined,
  others: Subgoal[],
): Subgoal | undefined {
  const distanceTo = ({ goal }: Subgoal): number =>
    distanceLeft(distanceMapTo(game, world, goalTestOf(game, world, goal).at, { barred: BARRED }), heroOf(world));
  if (main && (others.length === 0 || distanceTo(main) < BARRED)) return main;
  const open = others
    .map((subgoal) => ({ subgoal, far: distanceTo(subgoal) }))
    .filter(({ subgoal, far }) => subgoal.last || far < BARRED)
    .sort((a, b) => Number(a.subgoal.last ?? false) - Number(b.subgoal.last ?? false) || a.far - b.far);
  return open.at(0)?.subgoal ?? main;
}

export function seemsOutOfReach(game: Game, world: World, stage: Stage): boolean {
  const main = mainSubgoal(game, world, stage);
  if (!main) return false;
  const distances = distanceMapTo(game, world, goalTestOf(game, world, main.goal).at, { beyondAJump: BARRED });
  return distanceLeft(distances, heroOf(world)) >= BARRED;
}
