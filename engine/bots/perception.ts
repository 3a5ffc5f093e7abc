/** What a bot can see, which is only what is on the screen. */
import type { Game } from '../game/game.ts';
import {
  clamp,
  heroOf,
  isLiving,
  terrainOf,
  type Point,
  type Random,
  type RoomTerrain,
  type Thing,
  type World,
} from '../sim/index.ts';
import type { LearnedThings } from './learned-things.ts';
import type { SkillSettings } from './skill-levels.ts';
import type { UsageLog } from './usage-log.ts';

/** One bot's skill, what he has learnt, and his own random numbers. He never draws from the world's. */
export interface BotProfile {
  skill: SkillSettings;
  random: Random;
  salt: number;
  learned: LearnedThings;
  floorsSeen: Set<string | null>;
  log: UsageLog;
}

/** One moment, as one bot sees it. */
export interface Perception extends BotProfile {
  game: Game;
  world: World;
  hero: Thing;
  terrain: RoomTerrain;
  /** The middle of the screen, in the room's pixels. */
  camera: Point;
  /** The living things on the screen, other than the hero. */
  things: Thing[];
}

function cameraAlong(hero: number, room: number, view: number): number {
  return room <= view ? room / 2 : clamp(hero, view / 2, room - view / 2);
}

export function isOnScreen({ game, camera }: Perception, x: number, y: number): boolean {
  const { viewSize } = game.settings;
  return Math.abs(x - camera.x) * 2 <= viewSize[0] && Math.abs(y - camera.y) * 2 <= viewSize[1];
}

export function perceive(game: Game, world: World, profile: BotProfile): Perception {
  const { skill, random, salt, learned, floorsSeen, log } = profile;
  const hero = heroOf(world);
  const terrain = terrainOf(game, world);
  const { viewSize, tileSize } = game.settings;
  const camera = {
    x: cameraAlong(hero.x, terrain.width * tileSize, viewSize[0]),
    y: cameraAlong(hero.y, terrain.height * tileSize, viewSize[1]),
  };
  const view: Perception = {
    skill,
    random,
    salt,
    learned,
    floorsSeen,
    log,
    game,
    world,
    hero,
    terrain,
    camera,
    things: [],
  };
  for (const thing of world.things)
    if (thing !== hero && isLiving(thing) && isOnScreen(view, thing.x, thing.y)) view.things.push(thing);
  return view;
}

/** What may open a way that was shut: who he is, his items, and the game's variables. */
export function keysOf({ world, hero }: Perception): string {
  let keys = hero.is;
  for (const { id, stacks, until } of hero.carried) if (until === Infinity) keys += ` ${id} ${stacks}`;
  for (const [name, value] of world.gameVars) keys += ` ${name} ${value}`;
  return keys;
}

/** What he has to show for the run so far: his keys, and whatever the game counts. */
export function progressOf(view: Perception): string {
  const { game, hero } = view;
  let progress = keysOf(view);
  for (const stat in game.settings.stats) if (!game.pools.has(stat)) progress += ` ${hero.stats[stat]}`;
  return progress;
}

/** A random number from 0 to 1 that is fixed for a bot and a key, so that he misjudges a threat alike on each tick. */
export function fixedRandom({ salt }: BotProfile, key: number, draw: number): number {
  let hash = Math.imul(key ^ salt, 0x9e3779b1) + Math.imul(draw + 1, 0x7f4a7c15);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 0x1_0000_0000;
}
