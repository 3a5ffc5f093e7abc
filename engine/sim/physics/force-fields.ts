import type { ForceField } from '../../../schemas/force-field.ts';
import type { Game } from '../../game/game.ts';
import { hasTag, isWorking } from '../query-carried-effects.ts';
import { distance, heading } from '../deterministic-math.ts';
import { isPickUp } from '../collect-pick-ups.ts';
import { isFoeOf } from '../rules/resolve-targets.ts';
import { effectsOf } from '../caches/effect-index.ts';
import { actorOf, heroOf } from '../thing-accessors.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';
import { fallAxisOf } from './gravity-direction.ts';

export interface Pull {
  source: Thing;
  field: ForceField;
}

/** Applies the force fields that reach a thing for one tick, and returns whether any does. */
export function pullOn(game: Game, world: World, thing: Thing, pulls: readonly Pull[]): boolean {
  let pullX = 0;
  let pullY = 0;
  let damping = -1;
  for (let at = 0; at < pulls.length; at++) {
    const { source, field } = pulls[at];
    const away = distance(thing, source);
    if (source === thing || away > field.radius || !isPulledBy(game, world, thing, source, field)) continue;
    // Full strength outside the core and a spring inside it, so that damping brings the thing to rest.
    const perPixel = field.pull / Math.max(away, field.core);
    const wind = field.towardsDeg === undefined ? undefined : heading(field.towardsDeg);
    pullX += wind ? wind.x * field.pull : (source.x - thing.x) * perPixel;
    pullY += wind ? wind.y * field.pull : (source.y - thing.y) * perPixel;
    damping = Math.max(damping, field.damping);
  }
  if (damping < 0) return false;
  const kept = 1 - damping / TICKS_PER_SECOND;
  const falling = fallAxisOf(game, thing);
  if (falling === 'x') thing.vx = thing.vx * kept + pullX / TICKS_PER_SECOND;
  else thing.pushX = thing.pushX * kept + pullX / TICKS_PER_SECOND;
  if (falling === 'y') thing.vy = thing.vy * kept + pullY / TICKS_PER_SECOND;
  else thing.pushY = thing.pushY * kept + pullY / TICKS_PER_SECOND;
  return true;
}

/** Adds the fields of a thing, and of what it carries. */
export function addPulls(game: Game, source: Thing, pulls: Pull[]): void {
  const { field } = actorOf(game, source);
  if (field) pulls.push({ source, field });
  for (const { effect } of effectsOf(game, source).pulling)
    if (effect.field && isWorking(source, effect)) pulls.push({ source, field: effect.field });
}

function isPulledBy(game: Game, world: World, thing: Thing, source: Thing, { tagged, pulls }: ForceField): boolean {
  if (tagged !== undefined && !hasTag(game, thing, tagged)) return false;
  if (pulls === 'pickUps') return isPickUp(game, thing) && thing.offer === 0;
  if (pulls === 'foes') return isFoeOf(game, source, thing);
  return tagged !== undefined || thing === heroOf(world);
}
