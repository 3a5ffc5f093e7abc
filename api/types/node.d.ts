import type { GameFiles } from './shared.js';

/** Reads a game's files, for `loadGame`. It throws if the folder, or a file of the game, can't be read. */
export function readGameFolder(folder: string): GameFiles;
