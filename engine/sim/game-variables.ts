import type { Game } from '../game/game.ts';
import type { World } from './world.ts';

/** Undefined if the game declares no such variable. */
export function gameVarOf({ settings: { gameVars } }: Game, world: World, name: string): number | undefined {
  return gameVars && Object.hasOwn(gameVars, name) ? (world.gameVars.get(name) ?? gameVars[name].default) : undefined;
}

export function changeGameVar(game: Game, world: World, name: string, change: (old: number) => number): void {
  world.gameVars.set(name, change(gameVarOf(game, world, name) ?? 0));
}
