/** Losing and regaining life. */
import type { Game } from '../../game/game.ts';
import { anyWorking } from '../carried-effects.ts';
import { cueThing, NO_CAUSES } from '../events.ts';
import { actorOf, isLiving, thingById } from '../things.ts';
import { toTicks } from '../ticks.ts';
import { effectsOf, traitsOf } from '../speed/definition-cache.ts';
import type { Credit, Thing, World } from '../world.ts';

/** Life below this is what rounding left over from fractional hits. */
const NO_LIFE = 1e-9;

export function canBeHit(thing: Thing): boolean {
  return thing.mortal && isLiving(thing);
}

/** Returns the life really lost, or null if the target could not be hit or blocked it. */
export function damage(
  game: Game,
  world: World,
  target: Thing,
  amount: number,
  from: Credit | null,
  causes: readonly string[] = NO_CAUSES,
): number | null {
  if (!canBeHit(target) || world.tick < target.immuneUntil) return null;
  const other = (from && thingById(world, from.id)) ?? null;
  if (target.stats.defense >= 1 || anyWorking(target, effectsOf(game, target).immune)) {
    world.queue.push({ on: 'block', self: target, other, causes });
    cueThing(game, world, target, 'block');
    return null;
  }
  const actor = actorOf(game, target);
  const { life, maxLife, defense } = target.stats;
  const nextPhase = traitsOf(game, target).phases.at(target.phase);
  const least = nextPhase?.belowLife ? Math.min(life, nextPhase.belowLife * maxLife) : 0;
  const lost = Math.min(life - least, amount * (1 - defense));
  if (!(lost > 0)) return 0;
  target.stats.life = lost === life - least || life - lost < NO_LIFE ? least : life - lost;
  target.immuneUntil = world.tick + toTicks(actor.immuneMs);
  world.events.push({ type: 'damage', from, to: target, amount: lost });
  world.queue.push({ on: 'hurt', self: target, other, amount: lost, causes });
  cueThing(game, world, target, 'hurt');
  if (target.stats.life === 0) kill(target, from, causes);
  return lost;
}

/** Dooms a thing, whatever its immunity. It is buried at the end of the tick. */
export function kill(target: Thing, by: Credit | null, causes: readonly string[] = NO_CAUSES): void {
  if (!isLiving(target)) return;
  target.stats.life = 0;
  target.dying = { by, causes };
}

/** Refills a pool, up to its maximum. */
export function restore(game: Game, world: World, target: Thing, pool: string, amount: number): void {
  const maximum = game.pools.get(pool);
  if (maximum === undefined || !isLiving(target)) return;
  const before = target.stats[pool];
  const missing = target.stats[maximum] - before;
  const gained = Math.min(amount, missing);
  if (!(gained > 0)) return;
  target.stats[pool] = gained === missing ? target.stats[maximum] : before + gained;
  if (pool !== 'life') return;
  world.events.push({ type: 'heal', to: target, amount: gained });
  cueThing(game, world, target, 'heal');
}
