import type { Game } from '../game/game.ts';
import { clamp } from './deterministic-math.ts';
import { Scope } from './rules/expression-scope.ts';
import { heroOf } from './thing-accessors.ts';
import { TICKS_PER_SECOND } from './ticks-and-ms.ts';
import type { World } from './world.ts';

/** A variable that runs is counted in whole steps of this many to 1, so that 60 ticks add up to exactly a second's worth. */
const STEPS = TICKS_PER_SECOND * 1_000_000;

/** Undefined if the game declares no such variable. */
export function gameVarOf({ settings: { gameVars } }: Game, world: World, name: string): number | undefined {
  return gameVars && Object.hasOwn(gameVars, name) ? (world.gameVars.get(name) ?? gameVars[name].default) : undefined;
}

export function changeGameVar(game: Game, world: World, name: string, change: (old: number) => number): void {
  const { min = -Infinity, max = Infinity } = game.settings.gameVars?.[name] ?? {};
  world.gameVars.set(name, clamp(change(gameVarOf(game, world, name) ?? 0), min, max));
}

/** Adds a tick's share of each variable's `perSecond`. */
export function runGameVars(game: Game, world: World): void {
  const { gameVars } = game.settings;
  for (const name in gameVars) {
    const { perSecond } = gameVars[name];
    if (perSecond === undefined) continue;
    const hero = heroOf(world);
    const added = new Scope(game, world, { self: hero, vars: {}, memory: hero }).number(perSecond) / TICKS_PER_SECOND;
    if (added !== 0) changeGameVar(game, world, name, (old) => Math.round((old + added) * STEPS) / STEPS || 0);
  }
}
