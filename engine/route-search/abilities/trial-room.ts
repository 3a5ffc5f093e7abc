/** An empty room with an open sky, in which the hero tries a control to see where it takes him. */
import { bareRoom } from '../../game/bare-room.ts';
import type { Game } from '../../game/game.ts';
import { forkWorld, heroOf, makeInput, startWorld, step, type Point, type Thing, type World } from '../../sim/index.ts';
import type { Kit } from './kit.ts';

export type TrialStart = 'ground' | 'air' | 'wall' | 'platform';

export interface TrialRoom {
  game: Game;
  world: World;
  /** It has one only if some tileset of the game does. */
  hasPlatform: boolean;
}

/** Where the hero is after a tick, from where he began. Down is positive. */
export interface TrialStep extends Point {
  height: number;
}

const COLUMNS = 200;
const PLATFORM_COLUMN = 8;
/** In pixels. No trial is long enough for him to land from here. */
const ALOFT = 100_000;
const ALL_SPENT = 1_000_000;

export function trialRoomFor(game: Game, { hero, items, stats, gameVars }: Kit): TrialRoom {
  const [tileset, mark] =
    [...game.tilesets]
      .flatMap(([id, { legend }]) =>
        Object.keys(legend).flatMap((key) => (legend[key].is === 'platform' ? [[id, key]] : [])),
      )
      .at(0) ?? [];
  const open = '.'.repeat(COLUMNS);
  const shelf = `${open.slice(0, PLATFORM_COLUMN)}${mark ?? '.'}${open.slice(PLATFORM_COLUMN + 1)}`;
  const world = startWorld(game, {
    room: { ...bareRoom([open, shelf, open, '#'.repeat(COLUMNS)]), tileset, start: [COLUMNS / 2, 2] },
    hero: { is: hero, items, stats, without: game.actors.get(hero)?.items },
    gameVars,
  });
  // His own rules may take an empty room for a cleared one, or greet it with a scene.
  Object.assign(world, { outcome: 'running', heldOutcome: null, leavingFor: null, panels: [], scenes: [] });
  world.rooms[world.room].cleared = true;
  return { game, world, hasPlatform: mark !== undefined };
}

function put(game: Game, hero: Thing, start: TrialStart): void {
  const size = game.settings.tileSize;
  const isAloft = start === 'air' || start === 'wall';
  if (start === 'wall') hero.x = hero.width / 2;
  if (start === 'platform') hero.x = (PLATFORM_COLUMN + 0.5) * size;
  hero.y = (isAloft ? -ALOFT : start === 'platform' ? size : 3 * size) - hero.height / 2;
  hero.grounded = !isAloft;
  if (isAloft) hero.motion.jumps = ALL_SPENT;
}

/** In the air he begins at rest, with no jump left. `held` says what is down in each tick. */
export function tryControls(
  room: TrialRoom,
  start: TrialStart,
  ticks: number,
  held: (tick: number, hero: Thing) => string[],
): TrialStep[] {
  const world = forkWorld(room.world);
  const hero = heroOf(world);
  put(room.game, hero, start);
  const [x, feet] = [hero.x, hero.y + hero.height / 2];
  const steps: TrialStep[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    step(room.game, world, makeInput(held(tick, hero)));
    steps.push({ x: hero.x - x, y: hero.y + hero.height / 2 - feet, height: hero.height });
  }
  return steps;
}
