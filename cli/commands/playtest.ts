import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { setValue } from '../../engine/content/edit.ts';
import { decodeText, encodeLike } from '../../engine/content/encoding.ts';
import type { Problem } from '../../engine/content/load.ts';
import { definitionAt, pathOf } from '../../engine/content/paths.ts';
import { isError } from '../../engine/content/problem.ts';
import { linkGame, type Game } from '../../engine/game/game.ts';
import { isStale } from '../../engine/playtest/record.ts';
import { rerecord } from '../../engine/playtest/rerecord.ts';
import type { Leg } from '../../engine/playtest/route/legs.ts';
import { runPlaytest } from '../../engine/playtest/run.ts';
import { readLimited } from '../files/read.ts';
import type { Rewrite } from '../files/transaction.ts';
import { writeGameFiles } from '../files/write-files.ts';
import { gameRoot, readGameFiles, unreadable, type GameFiles } from '../game-folder.ts';
import { isPlaytest, loadFiles } from '../load-game.ts';
import { CallError, causeOf, type Outcome } from '../outcome.ts';
import { inGame, problemLine } from '../problems.ts';

type Result = ReturnType<typeof runPlaytest>;

/** A playtest to run: its name in the report, and its path among the game's files. */
interface Chosen {
  file: string;
  path: string;
}

function realFile(game: string, argument: string): string {
  try {
    if (statSync(argument).isDirectory()) throw new Error('it is a folder');
    return realpathSync(argument);
  } catch (error) {
    const meant = [argument, pathOf('playtests', argument)].map((path) => join(game, path)).find(existsSync);
    const advice = meant ? ` Did you mean ${meant}?` : '';
    throw new CallError(`can't open the playtest "${argument}": ${causeOf(error)}.${advice}`);
  }
}

/** A file from elsewhere joins the game's playtests under a free id, so that it is checked just as they are. */
function choose(root: string, read: GameFiles, real: string, index: number): Chosen {
  const file = relative(root, real).replaceAll(sep, '/');
  if (isPlaytest(file) && read.files.has(file)) return { file, path: file };
  const taken = new Set([...read.files.keys()].map((path) => path.toLowerCase()));
  let id = `given-${index + 1}`;
  while (taken.has(pathOf('playtests', id))) id += '_';
  const path = pathOf('playtests', id);
  try {
    read.files.set(path, readLimited(real) ?? new Uint8Array());
  } catch (error) {
    read.problems.push(unreadable(path, error));
  }
  return { file, path };
}

function everyPlaytest({ files, problems }: GameFiles): Chosen[] {
  const paths = [...files.keys(), ...problems.map(({ file }) => file)].filter(isPlaytest);
  return paths.sort().map((path) => ({ file: path, path }));
}

function notRun(file: string, faults: Problem[]): Result {
  const failures = faults.map((fault) => `${fault.file}:${fault.line}:${fault.column} ${fault.message}`);
  return { file, passed: false, failures, outcome: 'running', ms: 0, hash: '', things: {}, events: [], tracks: {} };
}

function describe({ file, passed, failures }: Result): string[] {
  return [`${passed ? 'ok    ' : 'FAILED'} ${file}`, ...failures.map((failure) => `         ${failure}`)];
}

interface Rerecorded {
  file: string;
  renewed: boolean;
  reason: string;
  rewrite?: Rewrite;
}

interface Options {
  rerecord?: boolean;
  /** By a playtest's id, how to play it. One that has legs is made anew from them, stale or not. */
  legs?: ReadonlyMap<string, readonly Leg[]>;
}

/** Works out the new file for one playtest, if it is a recording that needs it. */
function renew({ files }: GameFiles, game: Game, { file, path }: Chosen, options: Options): Rerecorded[] {
  const id = definitionAt(path)?.id ?? '';
  if (!Object.hasOwn(game.content.playtests, id)) return [];
  const written = game.content.playtests[id];
  // A bot may play differently in another release, on the very same content.
  const botFails = (): boolean =>
    written.bot !== undefined && written.madeOn !== undefined && !runPlaytest(game, written, file).passed;
  const legs = options.legs?.get(id);
  if (!legs && !isStale(game, written) && !botFails()) return [];
  const renewal = rerecord(game, written, legs);
  if (!renewal.changes) return [{ file, renewed: false, reason: renewal.why }];
  const before = files.get(path)!;
  const text = decodeText(before);
  const renewed = Object.entries(renewal.changes).reduce((soFar, [key, value]) => setValue(soFar, [key], value), text);
  const rewrite = { path: file, before, after: encodeLike(before, renewed) };
  return [{ file, renewed: true, reason: renewal.how, rewrite }];
}

export function playtest(game: string, fileArguments: string[], options: Options = {}): Outcome {
  const root = gameRoot(game);
  const read = readGameFiles(root);
  const chosen =
    fileArguments.length > 0
      ? fileArguments.map((argument, index) => choose(root, read, realFile(game, argument), index))
      : everyPlaytest(read);
  const names = new Map(chosen.map(({ path, file }) => [path, file]));
  const named = (problem: Problem): Problem => ({ ...problem, file: names.get(problem.file) ?? problem.file });

  const { partial, problems } = loadFiles(read);
  const errors = problems.filter(isError);
  if (!partial || errors.some(({ file }) => !isPlaytest(file))) {
    const error = 'The game has errors, so no playtest was run.';
    const lines = [...errors.map((problem) => problemLine(game, named(problem))), error];
    return { ok: false, json: { playtests: [], error, problems: inGame(game, errors.map(named)) }, lines };
  }

  const linked = linkGame(partial);
  if (options.rerecord) {
    const sound = chosen.filter(({ path }) => !errors.some(({ file }) => file === path));
    const renewals = sound.flatMap((one) => renew(read, linked, one, options));
    writeGameFiles(
      root,
      renewals.flatMap(({ rewrite }) => rewrite ?? []),
    );
    const rerecorded = renewals.map(({ file, renewed, reason }) => ({ file, renewed, reason }));
    // What is reported is what the files do as they now stand.
    const { ok, json, lines } = playtest(game, fileArguments);
    const notes = rerecorded.map(
      ({ file, renewed, reason }) => `${renewed ? 'renewed' : 'NOT RENEWED'} ${file}: ${reason}`,
    );
    return {
      ok,
      json: { ...json, rerecorded },
      lines: [...lines, ...(notes.length > 0 ? notes : ['No recording is stale.'])],
    };
  }
  const reported = new Set<Problem>();
  const results = chosen.map(({ file, path }) => {
    const id = definitionAt(path)?.id ?? '';
    const own = errors.filter((problem) => problem.file === path);
    if (own.length === 0 && Object.hasOwn(partial.playtests, id))
      return runPlaytest(linked, partial.playtests[id], file);
    // With no fault of its own, it extends a playtest that has one.
    const faults = own.length > 0 ? own : errors;
    for (const fault of faults) reported.add(fault);
    return notRun(file, faults.map(named));
  });
  const failed = results.filter(({ passed }) => !passed).length;
  return {
    ok: failed === 0,
    json: { playtests: results, ...(reported.size > 0 && { problems: inGame(game, [...reported].map(named)) }) },
    lines: [...results.flatMap(describe), `${results.length - failed} passed, ${failed} failed`],
  };
}
