/** Where to go next on a floor of several rooms, on which the way to an exit may need a move that lies elsewhere. */
import type { Game } from '../game/game.ts';
import { arrivalPoint, heroOf, terrainOf, type World } from '../sim/index.ts';
import { givesAMove } from './available-abilities.ts';
import { distanceLeft, distanceMapTo } from './distance-map.ts';
import { routeTargetsOf, type RouteTarget } from './list-exits-and-pick-ups.ts';

/** One of the room's doors, by its index, or a target in the room. The id is the same on every visit. */
export type Stage = { id: string } & ({ door: number } | { target: RouteTarget });

/** The items that give the hero a move that he lacks. Those in the exit's own room are fetched as keys are. */
export function movesToFetch(game: Game, world: World, exit: RouteTarget): RouteTarget[] {
  const { carried } = heroOf(world);
  return routeTargetsOf(game, world).filter(({ room, roomIndex, index }) => {
    const item = game.rooms.get(room)?.things[index].item;
    if (item === undefined || roomIndex === exit.roomIndex) return false;
    return givesAMove(game, item) && !carried.some(({ id }) => id === item);
  });
}

/** The indexes of a room's doors. Where two in the hero's room lead to the same one, the nearer comes first. */
function doorsInOrder(game: Game, world: World, room: number): number[] {
  const { doors } = world.rooms[room];
  if (room !== world.room || new Set(doors.map(({ to }) => to)).size === doors.length) return [...doors.keys()];
  const terrain = terrainOf(game, world);
  const distances = terrain.doors.map((door) =>
    distanceLeft(distanceMapTo(game, world, arrivalPoint(terrain, door)), heroOf(world)),
  );
  return [...doors.keys()].sort((a, b) => distances[a] - distances[b]);
}

/** The first stage of the way to whichever target is the fewest doors away. Stages in `failed` are avoided. */
export function nextStage(
  game: Game,
  world: World,
  targets: RouteTarget[],
  failed: ReadonlySet<string>,
): Stage | undefined {
  const firstStages = new Map<number, Stage | undefined>([[world.room, undefined]]);
  for (const [room, first] of firstStages) {
    for (const target of targets) {
      const id = `${room} ${target.placed}`;
      if (target.roomIndex === room && !failed.has(id)) return first ?? { id, target };
    }
    for (const door of doorsInOrder(game, world, room)) {
      const { to } = world.rooms[room].doors[door];
      const id = `${room} door ${door}`;
      if (!firstStages.has(to) && !failed.has(id)) firstStages.set(to, first ?? { id, door });
    }
  }
  return undefined;
}
