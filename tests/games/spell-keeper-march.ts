import { join } from 'node:path';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import {
  actorOf,
  centreOf,
  makeInput,
  NO_INPUT,
  OUTWARD,
  PIT,
  SOLID,
  terrainOf,
  wayTo,
  type Point,
  type World,
} from '../../engine/sim/index.ts';
import { CHECKOUT } from '../support/game-folder.ts';

const { content, problems } = loadGame(readGameFiles(join(CHECKOUT, 'content', 'spell-keeper')).files);
if (!content) throw new Error(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
export const game = linkGame(content);

/** The next room on the way to the nearest one that has not been seen. The way out is left until last. */
function nextRoom({ rooms, room }: World) {
  const firstSteps = new Map([[room, room]]);
  for (const [at, first] of firstSteps)
    for (const { to } of rooms[at].doors) if (!firstSteps.has(to)) firstSteps.set(to, at === room ? to : first);
  const isLast = (at: number) => rooms[at].role === 'boss' || rooms[at].template === 'armoryGuardroom';
  const unseen = [...firstSteps.keys()].filter((at) => rooms[at].visits === 0);
  return firstSteps.get(unseen.find((at) => !isLast(at)) ?? unseen[0]);
}

/** Walks up to each foe and strikes it, then walks on to the next door or the way out. It never casts or dodges. */
export function march(world: World) {
  const [hero] = world.things;
  const terrain = terrainOf(game, world);
  const solids = world.things.filter((thing) => thing.solid);
  const away = ({ x, y }: Point) => Math.hypot(x - hero.x, y - hero.y);
  const towards = (goal: Point) => wayTo(terrain, hero, goal, SOLID | PIT, solids);
  const [foe] = world.things.filter((thing) => actorOf(game, thing).mustDie).sort((a, b) => away(a) - away(b));
  if (foe) return makeInput(['melee'], foe, away(foe) > 14 ? towards(foe) : null);
  const exit = world.things.find(({ is }) => is === 'stairs' || is === 'memory');
  if (exit)
    return makeInput(world.usable === exit.id && world.held.length === 0 ? ['interact'] : [], exit, towards(exit));
  const door = terrain.doors.find(({ to }) => to === nextRoom(world));
  if (!door) return NO_INPUT;
  const doorway = centreOf(terrain, door.column, door.row);
  const out = OUTWARD[door.side];
  const isIn = (hero.x - doorway.x) * out.x + (hero.y - doorway.y) * out.y > -4 && away(doorway) < 40;
  return makeInput([], null, isIn ? out : towards(doorway));
}
