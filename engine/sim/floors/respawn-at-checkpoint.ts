import type { Game } from '../../game/game.ts';
import { interrupt } from '../combat/attack-timing.ts';
import { clamp } from '../deterministic-math.ts';
import { teleport } from '../physics/body-basics.ts';
import { heroOf } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';
import { gatherFollowers, putHero } from './travel-between-rooms.ts';

/** The least share of its life that a thing comes back with. */
const LEAST_LIFE = 1e-6;

/** Saves a thing from dying, and puts it back. If the checkpoint is in another room, he goes there as the tick ends. */
export function respawn(game: Game, world: World, thing: Thing, life: number, immuneTicks: number): void {
  if (!thing.alive) return;
  const { stats } = thing;
  thing.dying = null;
  thing.immuneUntil = Math.max(thing.immuneUntil, world.tick + immuneTicks);
  const restored = Math.max(stats.life, stats.maxLife * clamp(life, LEAST_LIFE, 1)) - stats.life;
  stats.life += restored || 0;
  if (restored > 0) world.events.push({ type: 'heal', to: thing, amount: restored });
  interrupt(thing);
  if (thing !== heroOf(world)) {
    teleport(thing, thing.home);
    thing.vx = thing.vy = thing.pushX = thing.pushY = 0;
  } else if (world.checkpoint && world.checkpoint.room !== world.room) world.respawning = true;
  else {
    putHero(game, world, world.checkpoint ?? world.entry);
    gatherFollowers(game, world);
  }
}
