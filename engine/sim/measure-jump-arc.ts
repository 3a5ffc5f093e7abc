import type { Game } from '../game/game.ts';
import { makeInput } from './input.ts';
import { arenaRoom, startWorld } from './start-world.ts';
import { step } from './step.ts';
import { heroOf } from './thing-accessors.ts';
import type { Point } from './world.ts';

const SIZE = 96;
const RUN_UP_TICKS = 30;
const MOST_TICKS = 300;
/** The arc goes on this many cells below its start, for jumps down to a lower ledge. */
const DROP = 3;

/** The hero's running jump to the right with jump held, played in the simulation, as offsets from where he takes off. */
export function jumpArc(game: Game): Point[] {
  if (!game.side) return [];
  const ledge = SIZE - DROP - 3;
  const terrain = (floor: string): string[] =>
    Array.from({ length: SIZE }, (_, row) => (row === ledge + 1 ? floor : '.').repeat(SIZE));
  const room = { ...arenaRoom(game), terrain: terrain('#') };
  const world = startWorld(game, { room, hero: { at: [1, ledge] } });
  const hero = heroOf(world);
  for (let tick = 0; tick < RUN_UP_TICKS; tick++) step(game, world, makeInput(['right']));
  // The ground is taken away as he leaves it.
  world.rooms[0] = { ...world.rooms[0], written: { ...room, terrain: terrain('.') } };
  const from = { x: hero.x, y: hero.y };
  const arc = [{ x: 0, y: 0 }];
  while (arc.length < MOST_TICKS && hero.y - from.y < DROP * game.settings.tileSize) {
    step(game, world, makeInput(['right', 'jump']));
    arc.push({ x: hero.x - from.x, y: hero.y - from.y });
  }
  return arc;
}
