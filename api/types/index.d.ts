import type { Game, GameFiles, Loaded, Run, RunOptions } from './shared.js';

export type { Game, GameFiles, Input, Loaded, Place, Problem, Run, RunEvent, RunOptions, Thing } from './shared.js';

/** Loads a game. Whatever the files hold, the answer is a game or problems. */
export function loadGame(files: GameFiles): Loaded;

/** Starts a game with no screen. It throws for a floor or room that the game lacks. */
export function startRun(game: Game, options?: RunOptions): Run;
