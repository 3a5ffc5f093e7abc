import type { Game } from '../../game/game.ts';
import { hasTag } from '../carried-effects.ts';
import { distance } from '../math.ts';
import { actorOf, heroOf } from '../things.ts';
import { TICKS_PER_SECOND } from '../ticks.ts';
import type { Thing, World } from '../world.ts';

/** Applies the force fields that reach a thing for one tick, and returns whether any does. */
export function pullOn(game: Game, world: World, thing: Thing, sources: readonly Thing[], falling: boolean): boolean {
  let [pullX, pullY, damping] = [0, 0, -1];
  for (const source of sources) {
    const { field } = actorOf(game, source);
    const away = distance(thing, source);
    if (!field || source === thing || away > field.radius) continue;
    if (field.tagged === undefined ? thing !== heroOf(world) : !hasTag(game, thing, field.tagged)) continue;
    // Full strength outside the core and a spring inside it, so that damping brings the thing to rest.
    const perPixel = field.pull / Math.max(away, field.core);
    pullX += (source.x - thing.x) * perPixel;
    pullY += (source.y - thing.y) * perPixel;
    damping = Math.max(damping, field.damping);
  }
  if (damping < 0) return false;
  const kept = 1 - damping / TICKS_PER_SECOND;
  thing.pushX = thing.pushX * kept + pullX / TICKS_PER_SECOND;
  if (falling) thing.vy = thing.vy * kept + pullY / TICKS_PER_SECOND;
  else thing.pushY = thing.pushY * kept + pullY / TICKS_PER_SECOND;
  return true;
}
