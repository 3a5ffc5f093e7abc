/** How a saved world of each earlier version becomes one of the next. Add a step whenever `World` changes shape. */
import type { Migration } from '../game/migrate.ts';

/** A decoded world, or a part of one, in the shape of some version. */
export type Saved = Record<string, unknown>;

export const WORLD_MIGRATIONS: readonly Migration<Saved>[] = [];
