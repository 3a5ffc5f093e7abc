/** An import from start to end, short of writing. The command line and the editor each make its changes as one edit. */
import type { Mapping } from '../../schemas/import-metadata.ts';
import { UnreadableText } from '../content/format-json-text.ts';
import { createLoader, type Files, type Loaded } from '../content/load.ts';
import { fileProblem, isError, type Problem } from '../content/problem.ts';
import { linkGame, type Game } from '../game/game.ts';
import { placeSpriteSheet } from './import-aseprite-sprite-sheet.ts';
import { BrokenDefinition } from './write/refuse-broken-definitions.ts';
import { ImportDestination } from './write/pending-file-changes.ts';
import type { MapOrigin } from './write/find-earlier-import.ts';
import { mergeMappings, NO_CORRECTIONS } from './guess/designer-corrections.ts';
import { hasOpenClash, type ClashChoices } from './merge/clashes.ts';
import { ImportRefusal } from './limits-and-refusal.ts';
import { placeMap, type PlacedMap } from './write/map-to-rooms.ts';
import type { ImportSource } from './read/read-map-or-sprite-sheet.ts';
import { ImportWarnings } from './warnings.ts';

export interface ImportPlan extends PlacedMap {
  /** By path in the game. Empty if there is any error, or any clash with no side chosen. */
  changes: ReadonlyMap<string, string | Uint8Array>;
  sprites: string[];
  /** With the files being imported, by their paths as they were read. */
  sourceProblems: Problem[];
  /** With the game's files, as they would be. */
  gameProblems: Problem[];
}

const NOTHING: ImportPlan = {
  changes: new Map(),
  rooms: [],
  sprites: [],
  mapping: NO_CORRECTIONS,
  clashes: [],
  namesakes: [],
  sourceProblems: [],
  gameProblems: [],
};

export function refusedPlan({ problem }: ImportRefusal): ImportPlan {
  return { ...NOTHING, sourceProblems: [problem] };
}

export function isRefused({ sourceProblems, gameProblems, clashes }: ImportPlan): boolean {
  return sourceProblems.some(isError) || gameProblems.some(isError) || hasOpenClash(clashes);
}

export interface ImportRequest {
  /** This and `correct` may throw an `ImportRefusal`. */
  read: () => ImportSource;
  origin: MapOrigin;
  correct?: (game: Game) => Mapping;
  choices?: ClashChoices;
  /** Called often, with what is going on. */
  onProgress?: (text: string) => void;
}

/** A plan that would give the game a new error is refused. Plans that share `load` don't load the whole game again. */
export function planImport(
  files: Files,
  request: ImportRequest,
  load: (files: Files) => Loaded = createLoader(),
): ImportPlan {
  request.onProgress?.('Loading the game');
  const before = load(files);
  const errors = before.problems.filter(isError);
  if (!before.partial) return { ...NOTHING, gameProblems: errors };
  let plan: ImportPlan;
  try {
    plan = place(files, linkGame(before.partial), request);
  } catch (error) {
    if (error instanceof ImportRefusal) return refusedPlan(error);
    if (error instanceof BrokenDefinition) {
      // A definition with no error of its own has inherited one, from a file of the same folder.
      const own = errors.filter(({ file }) => file === error.file);
      const causes =
        own.length > 0 ? own : errors.filter(({ file }) => file.split('/')[0] === error.file.split('/')[0]);
      return { ...NOTHING, gameProblems: [...causes, fileProblem(error.file, error.message)] };
    }
    if (error instanceof UnreadableText) {
      const message = `a room made of this could not be saved: ${error.message.replace(/^.*?: /, '')}`;
      return { ...NOTHING, gameProblems: [fileProblem(request.origin.from, message)] };
    }
    throw error;
  }
  if (isRefused(plan)) return { ...plan, changes: NOTHING.changes };
  request.onProgress?.('Checking the game');
  const keyOf = ({ file, message }: Problem): string => file + message;
  const known = new Set(before.problems.map(keyOf));
  const gameProblems = load(new Map([...files, ...plan.changes])).problems.filter(
    (problem) => !known.has(keyOf(problem)) || (plan.changes.has(problem.file) && !isError(problem)),
  );
  const { clashes, namesakes, continues } = plan;
  return gameProblems.some(isError)
    ? { ...NOTHING, clashes, namesakes, continues, gameProblems: gameProblems.filter(isError) }
    : { ...plan, gameProblems };
}

/** Several plans as one, which is made whole or not at all. */
export function joinPlans(plans: readonly ImportPlan[]): ImportPlan {
  return {
    changes: new Map(plans.some(isRefused) ? [] : plans.flatMap((plan) => [...plan.changes])),
    rooms: plans.flatMap((plan) => plan.rooms),
    sprites: plans.flatMap((plan) => plan.sprites),
    mapping: mergeMappings(...plans.map((plan) => plan.mapping)),
    clashes: plans.flatMap((plan) => plan.clashes),
    namesakes: plans.flatMap((plan) => plan.namesakes),
    sourceProblems: plans.flatMap((plan) => plan.sourceProblems),
    gameProblems: plans.flatMap((plan) => plan.gameProblems),
  };
}

function place(
  files: Files,
  game: Game,
  { read, origin, correct, choices = {}, onProgress = () => {} }: ImportRequest,
): ImportPlan {
  const source = read();
  const destination = new ImportDestination(files, source.file);
  const warnings = new ImportWarnings();
  const options = { origin, choices, warnings, onProgress };
  const made =
    'sheet' in source
      ? { sprites: [placeSpriteSheet(destination, source.file, source.sheet)] }
      : placeMap(destination, game, source, { ...options, corrections: correct?.(game) ?? NO_CORRECTIONS });
  return {
    ...NOTHING,
    ...made,
    changes: destination.changes,
    sourceProblems: [...source.warnings, ...warnings.list()],
  };
}
