/** Falls and terrain that cost the hero some life and put him back, instead of killing him. */
import type { Game } from '../../game/game.ts';
import { damage } from '../combat/damage-and-healing.ts';
import { plainHit } from '../combat/hit-type-and-tags.ts';
import { NO_CAUSES } from '../event-types.ts';
import { fits } from '../physics/fit-and-overlap.ts';
import { cellUnder, HURTS, PLATFORM, SOLID, terrainOf } from '../terrain-grid.ts';
import { heroOf, isLiving } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { FloorPlace, World } from '../world.ts';
import { putHeroBack } from './place-hero.ts';
import { downOf, fallAxisOf, underFeet } from '../physics/gravity-direction.ts';

/** How long he stands still after he is put back, so that a key that is still held doesn't walk him off again. */
const STILL_MS = 300;

/** The middle of the cell that he is in, if he could stand there unhurt. Things and doors are no ground: they go. */
export function safeCellUnderHero(game: Game, world: World): FloorPlace | null {
  const [hero, terrain] = [heroOf(world), terrainOf(game, world)];
  const middle = (at: number): number => (Math.floor(at / terrain.tileSize) + 0.5) * terrain.tileSize;
  const falling = fallAxisOf(game, hero);
  const [x, y] = [falling === 'x' ? hero.x : middle(hero.x), falling === 'y' ? hero.y : middle(hero.y)];
  if (falling) {
    const feet = underFeet(hero, downOf(game, hero), { x, y });
    const ground = cellUnder(terrain, feet.x, feet.y);
    if (!hero.grounded || world.rooms[world.room].ledge !== null) return null;
    if (!(ground & (SOLID | PLATFORM)) || ground & HURTS) return null;
  }
  return !terrain.hurts || fits(terrain, x, y, hero, HURTS) ? { floor: world.floor, room: world.room, x, y } : null;
}

export function noteSafeGround(game: Game, world: World): void {
  if (!game.side && !terrainOf(game, world).hurts) return;
  const safe = safeCellUnderHero(game, world);
  if (!safe) return;
  // He came in through the air, so it is here that he can be put back.
  if (world.safeGround?.room !== world.room) world.entry = { x: safe.x, y: safe.y };
  world.safeGround = safe;
}

export function holdStill(world: World): void {
  const hero = heroOf(world);
  hero.stunnedUntil = Math.max(hero.stunnedUntil, world.tick + toTicks(STILL_MS));
}

/** The cost is paid even just after another hit, and defence doesn't lessen it. */
export function hurtAndPutBack(game: Game, world: World, cost: number, tags: readonly string[]): void {
  const hero = heroOf(world);
  if (!isLiving(hero) || world.comingBackAt) return;
  const { immuneUntil } = hero;
  hero.immuneUntil = 0;
  const hit = Object.assign(plainHit(hero, cost, null, NO_CAUSES), { kind: 'terrain', tags, ignoresDefense: 1 });
  damage(game, world, hit);
  hero.immuneUntil = Math.max(hero.immuneUntil, immuneUntil);
  if (!isLiving(hero)) return;
  if (world.safeGround && world.safeGround.room !== world.room) world.comingBackAt = world.safeGround;
  else putHeroBack(game, world, world.safeGround ?? world.entry);
  holdStill(world);
  world.events.push({ type: 'respawn' });
}
