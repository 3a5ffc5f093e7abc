import type { Migration } from '../game/run-migrations.ts';

/** The text of each of a game's JSON files, by its path. All can be read. */
export type GameTexts = ReadonlyMap<string, string>;

/**
 * How a game of each earlier format becomes one of the next. Adding a step raises the format. A step edits with
 * `edit-json-text.ts`, which keeps comments and layout, and leaves "format" itself alone.
 */
export const CONTENT_MIGRATIONS: readonly Migration<GameTexts>[] = [];
