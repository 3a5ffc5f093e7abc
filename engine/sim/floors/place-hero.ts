/** Putting the hero, and those that follow him, somewhere in his room. */
import type { Game } from '../../game/game.ts';
import { maskOf, teleport, unstick } from '../physics/body-basics.ts';
import { nearestFit, overlaps } from '../physics/fit-and-overlap.ts';
import { standOnGround } from '../spawn.ts';
import { centreOf, PLATFORM, pointOf, terrainOf } from '../terrain-grid.ts';
import { actorOf, heroOf } from '../thing-accessors.ts';
import type { Point, Thing, World } from '../world.ts';
import { safeCellUnderHero } from './return-to-safe-ground.ts';

/** Where the hero starts in a room that he doesn't enter by a door. */
export function startPoint(game: Game, world: World): Point {
  const [terrain, hero] = [terrainOf(game, world), heroOf(world)];
  if (terrain.room.start) return pointOf(terrain, terrain.room.start);
  const middle = centreOf(terrain, Math.floor(terrain.width / 2), Math.floor(terrain.height / 2));
  return nearestFit(
    terrain,
    { ...middle, width: hero.width, height: hero.height },
    maskOf(actorOf(game, hero)) & ~PLATFORM,
  );
}

/** He stands still there. */
export function putHero(game: Game, world: World, at: Point): void {
  const hero = heroOf(world);
  const terrain = terrainOf(game, world);
  teleport(hero, at);
  Object.assign(hero, {
    vx: 0,
    vy: 0,
    pushX: 0,
    pushY: 0,
    riding: 0,
    grounded: false,
    activeAttacks: [],
    touching: [],
  });
  Object.assign(hero.motion, { dashTicks: 0, climbing: false, barredUntil: 0 });
  standOnGround(game, terrain, hero);
  unstick(game, terrain, hero);
}

/** Makes his place the one that he came into the room at. */
export function markEntry(game: Game, world: World): void {
  const { x, y } = heroOf(world);
  world.entry = { x, y };
  world.safeGround = safeCellUnderHero(game, world);
}

/** Being put on an exit is not touching it, or it would send him straight back. */
export function overlookExitsUnderHero(game: Game, world: World): void {
  const hero = heroOf(world);
  for (const thing of world.things.slice(1)) {
    const { leadsTo, entrance } = thing.placement ?? {};
    const rules = Object.values(actorOf(game, thing).rules);
    const isExit = (leadsTo ?? entrance) !== undefined || rules.some(({ then }) => then.some((is) => is.do === 'goto'));
    if (isExit && overlaps(thing, { width: hero.width + 1, height: hero.height + 1 }, hero.x, hero.y))
      thing.touching = [...thing.touching.filter((id) => id !== hero.id), hero.id];
  }
}

export function putByHero(game: Game, world: World, thing: Thing): void {
  teleport(thing, heroOf(world));
  unstick(game, terrainOf(game, world), thing);
}

/** Brings those that follow the hero to where he has just been put. */
export function gatherFollowers(game: Game, world: World): void {
  for (const thing of world.things.slice(1)) if (actorOf(game, thing).followsHero) putByHero(game, world, thing);
}

/** Puts him back at a place of the room that he is in, after a death or a fall. */
export function putHeroBack(game: Game, world: World, at: Point): void {
  putHero(game, world, at);
  overlookExitsUnderHero(game, world);
  gatherFollowers(game, world);
}
