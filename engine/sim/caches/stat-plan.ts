/** What working out an actor's stats reads from the definitions, in the order that it is needed. It is derived. */
import type { Amount } from '../../../schemas/fields.ts';
import { ENGINE_STATS } from '../../../schemas/vocabulary.ts';
import type { ActorDef, EffectDef, Game } from '../../game/game.ts';

/** A stat that is not a pool, with the actor's value of it, its caps and the engine's range. */
export interface PlannedStat {
  stat: string;
  base: number;
  minCap: number;
  maxCap: number;
  min: number;
  max: number;
}

/** `at` is its stat's place in a plan, or -1. */
export interface PlannedModifier {
  at: number;
  add: Amount;
  mul: Amount;
}

export function ownValue<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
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

/** A pool's maximum is its starting value unless given. */
export function definedBaseOf(game: Game, actor: ActorDef, stat: string): number {
  const given = ownValue(actor.stats, stat);
  if (given !== undefined) return given;
  for (const [pool, maximum] of game.pools)
    if (maximum === stat) return ownValue(actor.stats, pool) ?? defaultOf(game, actor, pool);
  return defaultOf(game, actor, stat);
}

function statsToPlan(game: Game): string[] {
  return game.stats.filter((stat) => !game.pools.has(stat));
}

export function planStats(game: Game, actor: ActorDef): PlannedStat[] {
  return statsToPlan(game).map((stat) => {
    const [cap, range] = [ownValue(actor.caps, stat), ownValue(ENGINE_STATS, stat)];
    return {
      stat,
      base: definedBaseOf(game, actor, stat),
      minCap: cap?.min ?? -Infinity,
      maxCap: cap?.max ?? Infinity,
      min: range?.min ?? -Infinity,
      max: range?.max ?? Infinity,
    };
  });
}

/** A modifier of a pool changes its maximum. */
export function planModifiers(game: Game, effect: EffectDef): PlannedModifier[] {
  return Object.entries(effect.modifiers).map(([named, { add, mul }]) => ({
    at: statsToPlan(game).indexOf(game.pools.get(named) ?? named),
    add,
    mul,
  }));
}
