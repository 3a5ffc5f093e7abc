/** `playtest --rerecord`, told how to play the recordings that the search can't make alone. */
import { join } from 'node:path';
import { playtest } from '../../cli/commands/playtest.ts';
import { CallError } from '../../cli/command-outcome-and-errors.ts';
import { pathOf } from '../../engine/content/classify-file-paths.ts';
import type { Leg } from '../../engine/route-search/play-legs.ts';

export type { Leg };

/** The legs of each playtest, by its id. Its set-up and what it expects are in its own file. */
export type LegsByPlaytest = Record<string, Leg[]>;

/** Records the routes with these names, or all of them, and returns the exit status. */
export function recordRoutes(root: string, routes: LegsByPlaytest, names: readonly string[]): number {
  const legs = new Map(Object.entries(routes));
  const known = [...legs.keys()];
  try {
    const unknown = names.find((name) => !legs.has(name));
    if (unknown !== undefined) throw new CallError(`There is no route "${unknown}". There are: ${known.join(', ')}.`);
    const files = (names.length > 0 ? names : known).map((name) => join(root, pathOf('playtests', name)));
    const { ok, lines } = playtest(root, files, { rerecord: true, legs });
    console.log(lines.join('\n'));
    return ok && !lines.some((line) => line.startsWith('NOT RENEWED')) ? 0 : 1;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    console.error(error.message);
    return 2;
  }
}
