/** An import from start to end, short of writing. The command line and the editor each make its changes as one edit. */
import type { Mapping } from '../../schemas/imported.ts';
import { UnreadableText } from '../content/format.ts';
import { createLoader, type Files, type Loaded } from '../content/load.ts';
import { fileProblem, isError, type Problem } from '../content/problem.ts';
import { linkGame, type Game } from '../game/game.ts';
import { placeSheet } from './aseprite-sheet.ts';
import { Destination } from './destination.ts';
import { NO_CORRECTIONS, type Origin } from './mapping.ts';
import { ImportRefusal } from './refusal.ts';
import { placeMap, type ImportedRoom } from './rooms.ts';
import type { Source } from './source.ts';
import { Warnings } from './warnings.ts';

export interface Plan {
  /** By path in the game. Empty if there is any error. */
  changes: ReadonlyMap<string, string | Uint8Array>;
  rooms: ImportedRoom[];
  sprites: string[];
  /** The guess with its corrections, in the form that corrections take. */
  mapping: Mapping;
  /** With the files being imported, by their paths as they were read. */
  sourceProblems: Problem[];
  /** With the game's files, as they would be. */
  gameProblems: Problem[];
}

const NOTHING: Plan = {
  changes: new Map(),
  rooms: [],
  sprites: [],
  mapping: NO_CORRECTIONS,
  sourceProblems: [],
  gameProblems: [],
};

export function isRefused({ sourceProblems, gameProblems }: Plan): boolean {
  return sourceProblems.some(isError) || gameProblems.some(isError);
}

export interface Request {
  /** This and `correct` may throw an `ImportRefusal`. */
  read: () => Source;
  origin: Origin;
  correct?: (game: Game) => Mapping;
}

/** A plan that would give the game a new error is refused. Plans that share `load` don't load the whole game again. */
export function planImport(files: Files, request: Request, load: (files: Files) => Loaded = createLoader()): Plan {
  const before = load(files);
  if (!before.partial) return { ...NOTHING, gameProblems: before.problems.filter(isError) };
  let plan: Plan;
  try {
    plan = place(files, linkGame(before.partial), request);
  } catch (error) {
    if (error instanceof ImportRefusal) return { ...NOTHING, sourceProblems: [error.problem] };
    if (error instanceof UnreadableText) {
      const message = `a room made of this could not be saved: ${error.message.replace(/^.*?: /, '')}`;
      return { ...NOTHING, gameProblems: [fileProblem(request.origin.from, message)] };
    }
    throw error;
  }
  const keyOf = ({ file, message }: Problem): string => file + message;
  const known = new Set(before.problems.map(keyOf));
  const gameProblems = load(new Map([...files, ...plan.changes])).problems.filter(
    (problem) => !known.has(keyOf(problem)) || (plan.changes.has(problem.file) && !isError(problem)),
  );
  return gameProblems.some(isError)
    ? { ...NOTHING, gameProblems: gameProblems.filter(isError) }
    : { ...plan, gameProblems };
}

function place(files: Files, game: Game, { read, origin, correct }: Request): Plan {
  const source = read();
  const destination = new Destination(files, source.file);
  const warnings = new Warnings();
  const made =
    'sheet' in source
      ? { sprites: [placeSheet(destination, source.file, source.sheet)] }
      : placeMap(destination, game, source, { origin, corrections: correct?.(game) ?? NO_CORRECTIONS, warnings });
  return {
    ...NOTHING,
    ...made,
    changes: destination.changes,
    sourceProblems: [...source.warnings, ...warnings.list()],
  };
}
