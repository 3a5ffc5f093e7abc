import type { Game } from '../game/game.ts';
import { isWorking } from './query-carried-effects.ts';
import { kill } from './combat/damage-and-healing.ts';
import { clamp } from './deterministic-math.ts';
import { Scope } from './rules/expression-scope.ts';
import { actorOf } from './thing-accessors.ts';
import { traitsOf } from './caches/definition-cache.ts';
import { effectsOf } from './caches/effect-index.ts';
import type { Credit, Thing, World } from './world.ts';
import { forgetRoster } from './caches/roster.ts';
import { definedBaseOf, ownValue } from './caches/stat-plan.ts';

/** A stat before modifiers and caps. */
function baseOf(game: Game, thing: Thing, stat: string): number {
  return thing.own.get(stat) ?? definedBaseOf(game, actorOf(game, thing), stat);
}

/** The base values that written stats stand for: a pool given alone sets its maximum. */
export function basesOf(game: Game, stats: Readonly<Record<string, number>>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(stats).map(([stat, value]) => {
      const base = game.pools.get(stat) ?? stat;
      return [base, ownValue(stats, base) ?? value];
    }),
  );
}

/** Replaces base stats, and sets the pools that are given. */
export function overrideStats(game: Game, world: World, thing: Thing, stats: Readonly<Record<string, number>>): void {
  for (const [stat, value] of Object.entries(basesOf(game, stats))) thing.own.set(stat, value);
  refreshStats(game, world, thing);
  for (const [pool, maximum] of game.pools) {
    if (Object.hasOwn(stats, pool)) thing.stats[pool] = clamp(stats[pool], 0, thing.stats[maximum]);
  }
}

/** Gives a new thing its stats, with its pools at their starting values. */
export function startStats(game: Game, world: World, thing: Thing): void {
  const actor = actorOf(game, thing);
  for (const stat of game.stats) thing.stats[stat] = Infinity;
  for (const pool of game.pools.keys()) thing.stats[pool] = ownValue(actor.stats, pool) ?? Infinity;
  refreshStats(game, world, thing);
}

/** Works out every stat again. Call it whenever a base value or what the thing carries has changed. */
export function refreshStats(game: Game, world: World, thing: Thing): void {
  const actor = actorOf(game, thing);
  // Expressions in modifiers read the stats that plain numbers alone give, so that none feeds on its own result.
  applyModifiers(game, world, thing, false);
  if (hasVaryingStats(game, thing)) applyModifiers(game, world, thing, true);
  for (const [pool, maximum] of game.pools)
    thing.stats[pool] = clamp(ownValue(thing.stats, pool) ?? Infinity, 0, thing.stats[maximum]);
  const mortal = actor.kind === 'heroes' || actor.kind === 'enemies' || thing.stats.maxLife > 0;
  if (mortal !== thing.mortal) forgetRoster(world);
  thing.mortal = mortal;
}

export function hasVaryingStats(game: Game, thing: Thing): boolean {
  return effectsOf(game, thing).varies;
}

function applyModifiers(game: Game, world: World, thing: Thing, expressions: boolean): void {
  const { stats } = traitsOf(game, thing);
  const adds = stats.map(() => 0);
  const multipliers = stats.map(() => 1);
  for (const { carried, effect, statModifiers } of effectsOf(game, thing).changingStats) {
    if (!isWorking(thing, effect)) continue;
    const scope = new Scope(game, world, { self: thing, vars: effect.vars, memory: carried });
    for (const { at, add, mul } of statModifiers) {
      const added = expressions || typeof add === 'number' ? scope.number(add) : 0;
      const factor = expressions || typeof mul === 'number' ? scope.number(mul) : 1;
      if (at < 0) continue;
      adds[at] += added * carried.stacks;
      for (let stack = 0; stack < carried.stacks; stack++) multipliers[at] *= factor;
    }
  }
  const hasOwn = thing.own.size > 0;
  for (let at = 0; at < stats.length; at++) {
    const { stat, base, minCap, maxCap, min, max } = stats[at];
    const own = hasOwn ? thing.own.get(stat) : undefined;
    const value = ((own ?? base) + adds[at]) * multipliers[at] || 0;
    thing.stats[stat] = clamp(clamp(value, minCap, maxCap), min, max);
  }
}

/** Changes a stat's base value, or what is left of a pool. */
export function setStat(
  game: Game,
  world: World,
  thing: Thing,
  stat: string,
  change: (old: number) => number,
  credit: Credit,
  causes: readonly string[],
): void {
  const maximum = game.pools.get(stat);
  if (maximum === undefined) {
    thing.own.set(stat, change(baseOf(game, thing, stat)));
    refreshStats(game, world, thing);
  } else if (thing.alive) {
    thing.stats[stat] = clamp(change(thing.stats[stat]), 0, thing.stats[maximum]);
    // Unlike healing, this can save a thing whose life ran out earlier in the tick.
    if (stat === 'life' && thing.stats.life > 0) thing.dying = null;
    else if (stat === 'life' && thing.mortal) kill(thing, credit, causes);
  }
}
