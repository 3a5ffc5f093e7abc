import { ENGINE_STATS } from '../../schemas/vocabulary.ts';
import type { ActorDef, Game } from '../game/game.ts';
import { workingEffects } from './query-carried-effects.ts';
import { kill } from './combat/damage-and-healing.ts';
import { clamp } from './deterministic-math.ts';
import { Scope } from './rules/expression-scope.ts';
import { actorOf } from './thing-accessors.ts';
import { effectsOf } from './caches/definition-cache.ts';
import type { Credit, Thing, World } from './world.ts';

function ownValue<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

function defaultOf(game: Game, actor: ActorDef, stat: string): number {
  const walks = actor.kind === 'heroes' || actor.kind === 'enemies';
  if (stat === 'life' && !walks) return 0;
  if ((stat === 'gravity' || stat === 'jump') && (!game.side || !walks || actor.flies)) return 0;
  if (stat === 'gravityDeg' && game.settings.gravityTurns) return 90;
  const lives = stat === 'lives' && actor.kind === 'heroes' ? game.settings.respawn?.lives : undefined;
  return lives ?? ownValue(ENGINE_STATS, stat)?.blank ?? ownValue(game.settings.stats, stat)?.default ?? 0;
}

/** A stat before modifiers and caps. A pool's maximum is its starting value unless given. */
function baseOf(game: Game, thing: Thing, stat: string): number {
  const actor = actorOf(game, thing);
  const given = thing.own.get(stat) ?? ownValue(actor.stats, stat);
  if (given !== undefined) return given;
  for (const [pool, maximum] of game.pools)
    if (maximum === stat) return ownValue(actor.stats, pool) ?? defaultOf(game, actor, pool);
  return defaultOf(game, actor, stat);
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
  thing.mortal = actor.kind === 'heroes' || actor.kind === 'enemies' || thing.stats.maxLife > 0;
}

export function hasVaryingStats(game: Game, thing: Thing): boolean {
  return effectsOf(game, thing).varies;
}

function applyModifiers(game: Game, world: World, thing: Thing, expressions: boolean): void {
  const adds = new Map<string, number>();
  const multipliers = new Map<string, number>();
  for (const { carried, effect } of workingEffects(game, thing)) {
    for (const [named, { add, mul }] of Object.entries(effect.modifiers)) {
      const scope = new Scope(game, world, { self: thing, vars: effect.vars, memory: carried });
      const stat = game.pools.get(named) ?? named;
      const added = expressions || typeof add === 'number' ? scope.number(add) : 0;
      const factor = expressions || typeof mul === 'number' ? scope.number(mul) : 1;
      adds.set(stat, (adds.get(stat) ?? 0) + added * carried.stacks);
      for (let stack = 0; stack < carried.stacks; stack++) multipliers.set(stat, (multipliers.get(stat) ?? 1) * factor);
    }
  }
  const { caps } = actorOf(game, thing);
  for (const stat of game.stats) {
    if (game.pools.has(stat)) continue;
    const value = (baseOf(game, thing, stat) + (adds.get(stat) ?? 0)) * (multipliers.get(stat) ?? 1) || 0;
    const [cap, range] = [ownValue(caps, stat), ownValue(ENGINE_STATS, stat)];
    thing.stats[stat] = clamp(
      clamp(value, cap?.min ?? -Infinity, cap?.max ?? Infinity),
      range?.min ?? -Infinity,
      range?.max ?? Infinity,
    );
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
