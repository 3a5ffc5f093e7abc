/** Terrain that hurts or kills, and the void below a side view. */
import type { Terrain } from '../../../schemas/tileset.ts';
import type { Game } from '../../game/game.ts';
import { NO_CAUSES } from '../event-types.ts';
import { entersBox } from '../deterministic-math.ts';
import { doorWalkedInto } from '../floors/pass-through-doors.ts';
import { hurtAndPutBack } from '../floors/return-to-safe-ground.ts';
import { falls, teleport } from '../physics/body-basics.ts';
import { firstCell, lastCell } from '../physics/fit-and-overlap.ts';
import { launch } from '../physics/knockback-and-launch.ts';
import { removeThing } from '../spawn.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { cellAt, HURTS, legendAt, SOLID, type RoomTerrain } from '../terrain-grid.ts';
import { heroOf } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';
import { damage, kill } from './damage-and-healing.ts';
import { NO_TAGS, plainHit } from './hit-type-and-tags.ts';
import { downOf } from '../physics/gravity-direction.ts';

/** The ticks between two hurts by terrain. */
const TERRAIN_GAP = 30;
/** Terrain harms only a body that is this far into it, in pixels. */
const TERRAIN_GRACE = 3;

export function fallIntoVoid(game: Game, world: World, terrain: RoomTerrain, thing: Thing): void {
  const isInSky = thing.y + thing.height / 2 < 0 && downOf(game, thing).y < 0;
  if (!isInSky && thing.y - thing.height / 2 <= terrain.height * terrain.tileSize) return;
  const [isHero, { fallDamage }] = [thing === heroOf(world), game.settings];
  if (isHero && doorWalkedInto(terrain, thing)) return;
  if (isHero && fallDamage !== undefined) hurtAndPutBack(game, world, fallDamage, NO_TAGS);
  else if (traitsOf(game, thing).actor.followsHero && !isHero) teleport(thing, heroOf(world));
  else if (thing.mortal) kill(thing, null);
  else removeThing(world, thing);
}

export function touchTerrain(game: Game, world: World, terrain: RoomTerrain, thing: Thing): void {
  if (traitsOf(game, thing).flies) return;
  // The box covers the whole way moved along each axis, and a sliver more for solid terrain that is pressed against.
  const x = (thing.x + thing.lastX) / 2;
  const y = (thing.y + thing.lastY) / 2;
  const width = thing.width + Math.abs(thing.x - thing.lastX) + 1;
  const height = thing.height + Math.abs(thing.y - thing.lastY) + 1;
  const right = lastCell(terrain, x, width);
  const bottom = lastCell(terrain, y, height);
  for (let row = firstCell(terrain, y, height); row <= bottom; row++) {
    for (let column = firstCell(terrain, x, width); column <= right; column++) {
      const cell = cellAt(terrain, column, row);
      if (!(cell & HURTS)) continue;
      const grace = cell & SOLID ? -0.5 : Math.min(TERRAIN_GRACE, thing.width / 4, thing.height / 4);
      const [centreX, centreY] = [(column + 0.5) * terrain.tileSize, (row + 0.5) * terrain.tileSize];
      const [halfWidth, halfHeight] = [
        (terrain.tileSize + thing.width) / 2 - grace,
        (terrain.tileSize + thing.height) / 2 - grace,
      ];
      if (
        entersBox(
          thing.lastX - centreX,
          thing.lastY - centreY,
          thing.x - thing.lastX,
          thing.y - thing.lastY,
          halfWidth,
          halfHeight,
        ) < 0
      )
        continue;
      const touched = legendAt(terrain, column, row);
      const dashesOver = thing.motion.dashTicks > 0 && world.tick < thing.immuneUntil;
      if (touched.putsBack && !touched.kills && thing === heroOf(world) && !dashesOver) {
        world.events.push({ type: 'terrainHarm', name: touched.name });
        return hurtAndPutBack(game, world, touched.damage, touched.tags ?? NO_TAGS);
      }
      harmByTerrain(game, world, thing, touched);
    }
  }
}

function harmByTerrain(game: Game, world: World, thing: Thing, terrain: Terrain): void {
  const isDue = world.tick >= Math.max(thing.timers.get('terrain') ?? 0, thing.immuneUntil);
  if (thing === heroOf(world) && !thing.dying && (isDue || terrain.kills))
    world.events.push({ type: 'terrainHarm', name: terrain.name });
  if (terrain.kills) kill(thing, null);
  if (!isDue) return;
  thing.timers.set('terrain', world.tick + TERRAIN_GAP);
  const hit = plainHit(thing, terrain.damage, null, NO_CAUSES);
  hit.kind = 'terrain';
  hit.tags = terrain.tags ?? NO_TAGS;
  // A hop out of spikes gives the player a way off them.
  if (damage(game, world, hit) && falls(game, thing)) launch(thing, -0.8 * thing.stats.jump, downOf(game, thing));
}
