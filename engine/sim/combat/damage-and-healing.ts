/** Losing and regaining life. */
import type { ActorDef, Game } from '../../game/game.ts';
import { anyWorking, isWorking } from '../query-carried-effects.ts';
import { NO_CAUSES } from '../event-types.ts';
import { cueThing } from '../play-cues.ts';
import { hearNow } from '../rules/run-rules.ts';
import { Scope } from '../rules/expression-scope.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { effectsOf, hears } from '../caches/effect-index.ts';
import { actorOf, isLiving, thingById } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Credit, RuleMemory, Thing, World } from '../world.ts';
import { hasHitTag, type Hit } from './hit-type-and-tags.ts';

/** Life below this is what rounding left over from fractional hits. */
const NO_LIFE = 1e-9;

export function canBeHit(thing: Thing): boolean {
  return thing.mortal && isLiving(thing);
}

/** Returns the life really lost, or null if the target could not be hit or blocked it. */
export function damage(game: Game, world: World, hit: Hit): number | null {
  const { target, from, causes } = hit;
  if (!isOpenToHits(world, target)) return null;
  const other = (from && thingById(world, from.id)) ?? null;
  lessen(game, world, hit, other);
  const arriving = hit.amount;
  if (!hit.blocked && arriving > 0 && hears(game, target, 'beforeHurt')) {
    hearNow(game, world, { on: 'beforeHurt', self: target, other, hit, causes });
    if (!canBeHit(target)) return null;
  }
  const absorbed = arriving > 0 && !(hit.amount > 0);
  if (hit.blocked || absorbed) {
    world.queue.push({ on: 'block', self: target, other, hit, causes });
    cueThing(game, world, target, 'block');
    if (hit.blocked) return null;
    target.immuneUntil = Math.max(target.immuneUntil, world.tick + toTicks(actorOf(game, target).immuneMs));
  }
  return takeLife(game, world, hit, other);
}

export function isOpenToHits(world: World, target: Thing): boolean {
  return (
    canBeHit(target) && world.tick >= target.immuneUntil && !(world.scenes.length > 0 && target === world.things[0])
  );
}

/** Applies the target's immunity, its `damageTaken` and its defence. */
function lessen(game: Game, world: World, hit: Hit, other: Thing | null): void {
  const { target } = hit;
  const { actor, immune } = traitsOf(game, target);
  const effects = effectsOf(game, target);
  let share = 1 - target.stats.defense * (1 - hit.ignoresDefense);
  if (actor.damageTaken) share *= shareTaken(game, world, hit, other, actor, target, 1);
  for (const { effect, carried } of effects.resisting)
    if (isWorking(target, effect)) share *= shareTaken(game, world, hit, other, effect, carried, carried.stacks);
  if (immune || !(share > 0) || anyWorking(target, effects.immune)) hit.blocked = true;
  else hit.amount = hit.amount * share || 0;
}

function shareTaken(
  game: Game,
  world: World,
  hit: Hit,
  other: Thing | null,
  { damageTaken = {}, vars }: Pick<ActorDef, 'damageTaken' | 'vars'>,
  memory: RuleMemory,
  stacks: number,
): number {
  let share = 1;
  for (const [tag, amount] of Object.entries(damageTaken)) {
    if (!hasHitTag(game, hit, tag)) continue;
    const factor = new Scope(game, world, { self: hit.target, other, vars, memory }).number(amount);
    for (let stack = 0; stack < stacks; stack++) share *= Math.max(0, factor);
  }
  return share;
}

function takeLife(game: Game, world: World, hit: Hit, other: Thing | null): number {
  const { target, from, causes } = hit;
  const { actor, phases } = traitsOf(game, target);
  const { life, maxLife } = target.stats;
  const nextPhase = phases.at(target.phase);
  const least = nextPhase?.belowLife ? Math.min(life, nextPhase.belowLife * maxLife) : 0;
  const lost = Math.min(life - least, hit.amount);
  if (!(lost > 0)) return 0;
  target.stats.life = lost === life - least || life - lost < NO_LIFE ? least : life - lost;
  target.immuneUntil = Math.max(target.immuneUntil, world.tick + toTicks(actor.immuneMs));
  world.events.push({ type: 'damage', from, to: target, amount: lost });
  world.queue.push({ on: 'hurt', self: target, other, amount: lost, hit, causes });
  cueThing(game, world, target, 'hurt');
  if (target.stats.life === 0) kill(target, from, causes);
  return lost;
}

/** Takes all of a thing's life, whatever its immunity. It is buried at the end of the tick. */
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
