import type { Problem } from '../../engine/content/load.ts';
import { definitionAt } from '../../engine/content/classify-file-paths.ts';
import { isError } from '../../engine/content/problem.ts';
import { linkGame, type Game } from '../../engine/game/game.ts';
import type { Leg } from '../../engine/route-search/play-legs.ts';
import { failedResult, MOST_LISTED, runPlaytest, type PlaytestResult } from '../../engine/playtest/run-playtest.ts';
import type { Playtest } from '../../schemas/playtest.ts';
import { writeGameFiles } from '../files/write-for-commands.ts';
import { gameRoot, readGameFiles } from '../read-game-folder.ts';
import { isPlaytest, loadFiles } from '../load-game.ts';
import type { Outcome } from '../command-outcome-and-errors.ts';
import { allPlaytests, namedPlaytests } from '../playtest/find-playtest-files.ts';
import { renew } from '../playtest/rerecord-file.ts';
import { inGame, problemLine } from '../format-problems.ts';
import { withProgress, type ProgressLine } from '../progress-line.ts';

interface Options {
  rerecord?: boolean;
  /** By a playtest's id, how to play it. One that has legs is made anew from them, stale or not. */
  legs?: ReadonlyMap<string, readonly Leg[]>;
}

/** A file to run. It has either a playtest, or the errors that stop it. */
interface Entry {
  file: string;
  id: string;
  playtest?: Playtest;
  errors: Problem[];
}

/** The results of one call are in memory together, so they share a limit on the events and places that they list. */
const MOST_LISTED_IN_ALL = 2 * MOST_LISTED;

const NO_PLAYTESTS =
  'The game has no playtests, so nothing was tested. Record one in the editor, or add one to playtests/.';
const NO_EXPECTATIONS = 'it has no "expect", so it shows only that the game plays without an error.';
const COPY = 'it looks like a copy, so it was not run. Rename it or delete it.';

function runAll(game: Game, entries: readonly Entry[], show: ProgressLine['show']): PlaytestResult[] {
  let allowance = MOST_LISTED_IN_ALL;
  return entries.map(({ file, playtest, errors }, index) => {
    if (!playtest)
      return failedResult(
        file,
        errors.map((error) => `${error.file}:${error.line}:${error.column} ${error.message}`),
      );
    const onProgress = (ms: number): void =>
      show(`Playtest ${index + 1} of ${entries.length}, ${Math.floor((100 * ms) / (playtest.forMs || 1))}%: ${file}`);
    onProgress(0);
    const result = runPlaytest(game, playtest, file, { mostListed: Math.min(MOST_LISTED, allowance), onProgress });
    const places = Object.values(result.tracks).reduce((total, track) => total + track.length, 0);
    allowance -= Math.max(result.events.length, places);
    return result;
  });
}

function report(
  folder: string,
  entries: readonly Entry[],
  results: PlaytestResult[],
  copies: readonly string[],
): Outcome {
  const unchecked = results.filter(({ passed }, at) => passed && entries[at].playtest?.expect.length === 0);
  const warnings = [
    ...unchecked.map(({ file }) => ({ file, message: NO_EXPECTATIONS })),
    ...copies.map((file) => ({ file, message: COPY })),
  ];
  const errors = [...new Set(entries.flatMap((entry) => entry.errors))];
  const failed = results.filter(({ passed }) => !passed).length;
  const counts = `${results.length - failed - unchecked.length} passed, ${failed} failed`;
  const error = results.length === 0 ? NO_PLAYTESTS : undefined;
  return {
    ok: failed === 0 && !error,
    json: { playtests: results, warnings, error, ...(errors.length > 0 && { problems: inGame(folder, errors) }) },
    lines: [
      ...results.flatMap((result) => [
        `${!result.passed ? 'FAILED' : unchecked.includes(result) ? 'played' : 'ok    '} ${result.file}`,
        ...result.failures.map((failure) => `         ${failure}`),
      ]),
      ...warnings.map(({ file, message }) => `warning: ${file}: ${message}`),
      error ?? (unchecked.length > 0 ? `${counts}, ${unchecked.length} with nothing to expect` : counts),
    ],
  };
}

export function playtest(folder: string, names: string[], options: Options = {}): Outcome {
  return withProgress((show) => playtestShowing(show, folder, names, options));
}

function playtestShowing(show: ProgressLine['show'], folder: string, names: string[], options: Options): Outcome {
  const root = gameRoot(folder);
  const read = readGameFiles(root);
  const { chosen, copies } =
    names.length > 0 ? { chosen: namedPlaytests(folder, root, read, names), copies: [] } : allPlaytests(root, read);
  const files = new Map(chosen.map(({ path, file }) => [path, file]));
  const { partial, problems } = loadFiles(read);
  const found = problems.filter(isError);
  const errors = found.map((problem) => ({ ...problem, file: files.get(problem.file) ?? problem.file }));
  if (!partial || found.some(({ file }) => !isPlaytest(file))) {
    const error = 'The game has errors, so no playtest was run.';
    const lines = [...errors.map((problem) => problemLine(folder, problem)), error];
    return { ok: false, json: { playtests: [], error, problems: inGame(folder, errors) }, lines };
  }

  const game = linkGame(partial);
  const entries = chosen.map(({ file, path }): Entry => {
    const id = definitionAt(path)?.id ?? '';
    const own = errors.filter((error) => error.file === file);
    if (own.length > 0) return { file, id, errors: own };
    // One that is missing with no error of its own extends a playtest that has one.
    return Object.hasOwn(partial.playtests, id)
      ? { file, id, playtest: partial.playtests[id], errors: [] }
      : { file, id, errors };
  });
  if (!options.rerecord) return report(folder, entries, runAll(game, entries, show), copies);

  const renewals = chosen.flatMap(({ file, path }, at) => {
    const { id, playtest: written } = entries[at];
    if (!written) return [];
    const recording = { file, bytes: read.files.get(path)!, playtest: written, legs: options.legs?.get(id) };
    return renew(game, recording, () => show(`Renewing ${file}`));
  });
  writeGameFiles(
    root,
    renewals.flatMap(({ rewrite }) => rewrite ?? []),
  );
  const rerecorded = renewals.map(({ file, renewed, reason }) => ({ file, renewed, reason }));
  // The report is of the files as they stand after renewing.
  const { ok, json, lines } = playtestShowing(show, folder, names, {});
  const notes = rerecorded.map(
    ({ file, renewed, reason }) => `${renewed ? 'renewed' : 'NOT RENEWED'} ${file}: ${reason}`,
  );
  return {
    ok,
    json: { ...json, rerecorded },
    lines: [...lines, ...(notes.length > 0 ? notes : ['No recording is stale.'])],
  };
}
