import type { Content } from '../../schemas/content.ts';
import { KINDS, LIMITS } from '../../schemas/kinds.ts';
import type { Blank } from './list-blanks-and-drafts.ts';
import type { Definition } from './build-definition.ts';
import type { FileLookup } from './tracked-game-lookup.ts';
import { GAME_FILE, type FileKind } from './classify-file-paths.ts';
import { checkDesign, type DesignCheck } from './design-document/compare-with-game.ts';
import { isError, type Problem } from './problem.ts';
import { assemble } from './load-stages/assemble-content.ts';
import { catalogueOf, type Catalogue } from './load-stages/file-catalogue.ts';
import { Dependants } from './load-stages/file-dependency-graph.ts';
import { fileCountProblem, sizeTally } from './load-stages/game-size-limits.ts';
import { readLeanSource } from './load-stages/source-without-tree.ts';
import { ancestry, lineageProblems, parentFileOf, redefine, type Made } from './load-stages/define-parents-first.ts';
import { problemIn } from './load-stages/locate-problems.ts';
import { newerFormatProblem, sizeProblem, type Source } from './load-stages/parse-source-file.ts';
import { runChecks, type CheckResult } from './load-stages/run-definition-checks.ts';
import { checkGame } from './load-stages/run-game-checks.ts';
import { upgradeOf, withUpgrade } from './upgrade-format.ts';

export type { Blank } from './list-blanks-and-drafts.ts';
export type { Problem } from './problem.ts';

/** A game's files, by their paths inside its folder with "/" between. A string is JSON text that is already decoded. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

/** Is told, very often, what long work is doing, in words such as "reading rooms/cave.json". */
export type OnProgress = (text: string) => void;

export interface Loaded {
  /** Null if there is any error. */
  content: Content | null;
  /** Every definition that is valid in itself, though what it names may be missing. Null if game.json is not valid. */
  partial: Content | null;
  /** Sorted by file, then by line and column. */
  problems: Problem[];
  blanks: Blank[];
}

/** The result of checking one file. */
interface FileResult {
  problems: readonly Problem[];
  blanks: readonly Blank[];
  /** Its definition, if that is valid in itself. */
  valid: Definition | undefined;
}

/** What a loader keeps until a file is added or deleted. */
interface FileState {
  files: Map<string, Uint8Array | string>;
  catalogue: Catalogue;
  sources: Map<string, Source>;
  /** The sources that the last edit replaced. An undo brings them back, with all that was worked out from them. */
  replaced?: Map<string, Source>;
  definitions: Map<string, Definition>;
  /** The definitions of a folder, by a path such as `floors/`, once a check has asked for them all. */
  folders: Map<string, (Definition | undefined)[]>;
  /** In the order of the files' names. */
  results: Map<string, FileResult>;
  /** The files that extend each file. */
  children: Dependants;
  /** The files whose checks looked at each file. */
  readers: Dependants;
}

/** What a loader keeps from one load to the next. */
interface Cache {
  state?: FileState;
  made: Made;
  reviews: WeakMap<Definition, CheckResult>;
  partial: Content | null;
  design?: DesignCheck;
}

/** Loads a game. Whatever the files hold, the answer is content or problems. */
export function loadGame(files: Files, onProgress?: OnProgress): Loaded {
  return load(files, emptyCache(), onProgress);
}

/** A `loadGame` that redoes only the files whose value is no longer `===`, and what depends on them. */
export function createLoader(): (files: Files) => Loaded {
  const cache = emptyCache();
  return (files) => load(files, cache);
}

function emptyCache(): Cache {
  return { made: new WeakMap(), reviews: new WeakMap(), partial: null };
}

/** An older game is read as it would be once upgraded. */
function load(files: Files, cache: Cache, onProgress?: OnProgress): Loaded {
  const tooMany = fileCountProblem(files);
  if (tooMany) return refusal(tooMany);
  const upgrade = upgradeOf(files);
  const loaded = loadCurrent(withUpgrade(files, upgrade), cache, onProgress);
  return upgrade.problem ? { ...loaded, content: null, problems: [upgrade.problem, ...loaded.problems] } : loaded;
}

function loadCurrent(files: Files, cache: Cache, onProgress?: OnProgress): Loaded {
  const changed = readChanges(files, cache, onProgress);
  if (!Array.isArray(changed)) return refusal(changed);
  const state = cache.state as FileState;
  const { catalogue, sources, definitions, results, children, readers } = state;
  const settings = sources.get(GAME_FILE);
  const refused = (settings && newerFormatProblem(settings)) ?? inheritedSizeProblem(sources, catalogue);
  if (refused) {
    cache.state = undefined;
    return refusal(refused);
  }

  const allChanged = changed.includes(GAME_FILE);
  const redefined = allChanged ? new Set([...sources.keys(), ...changed]) : children.transitive(changed);
  redefine(redefined, definitions, sources, catalogue, cache.made, onProgress);
  const changedFolders = new Set([...redefined].map((file) => file.slice(0, file.indexOf('/') + 1)));
  for (const folder of changedFolders) state.folders.delete(folder);
  const lookup = lookupOf(files, state);
  const folders = new Set<FileKind>();
  for (const file of children.transitive(readers.direct([...redefined, ...changedFolders]))) {
    const source = sources.get(file);
    if (!source) continue;
    onProgress?.(`checking ${file}`);
    const result = checkFile(source, state, lookup, cache.reviews);
    if (!results.has(file) || results.get(file)?.valid !== result.valid) folders.add(source.kind);
    results.set(file, result);
  }

  cache.design = checkDesign(files, changed, cache.design);
  const valid: Definition[] = [];
  const blanks: Blank[] = [];
  const problems = [
    ...catalogue.problems,
    ...cache.design.problems,
    ...[...catalogue.assets.values()].flatMap((file) => sizeProblem(file, files.get(file) ?? '') ?? []),
  ];
  for (const result of results.values()) {
    for (const problem of result.problems) problems.push(problem);
    for (const blank of result.blanks) blanks.push(blank);
    if (result.valid) valid.push(result.valid);
  }
  const isSame = (kind: FileKind): boolean => !allChanged && !folders.has(kind);
  const partial = (cache.partial = assemble(valid, catalogue, lookup, cache.partial, isSame));
  if (partial && !problems.some(isError))
    for (const problem of checkGame(partial, catalogue, definitions, onProgress)) problems.push(problem);
  return {
    content: problems.some(isError) ? null : partial,
    partial,
    problems: problems.sort((a, b) => compare(a.file, b.file) || a.line - b.line || a.column - b.column),
    blanks,
  };
}

/**
 * Reads the files that have changed, and returns their paths. After a file is added or deleted it returns game.json,
 * which makes everything be checked again. It stops with a problem as soon as the game proves too large.
 */
function readChanges(files: Files, cache: Cache, onProgress?: OnProgress): string[] | Problem {
  const last = cache.state;
  const changed: string[] = [];
  files.forEach((data, file) => last?.files.get(file) !== data && changed.push(file));
  if (last?.files.size === files.size && changed.every((file) => last.files.has(file))) {
    const { replaced } = last;
    last.replaced = new Map();
    for (const file of changed) {
      const [data = '', source] = [files.get(file), last.sources.get(file)];
      last.files.set(file, data);
      if (!source) continue;
      const earlier = replaced?.get(file);
      last.replaced.set(file, source);
      last.sources.set(file, earlier?.data === data ? earlier : readLeanSource(file, source.kind, source.id, data));
    }
    return changed;
  }
  const catalogue = catalogueOf([...files.keys()]);
  const sources = new Map<string, Source>();
  const tally = sizeTally();
  for (const { file, kind, id } of catalogue.definitions) {
    onProgress?.(`reading ${file}, ${sources.size + 1} of ${catalogue.definitions.length}`);
    const [data = '', known] = [files.get(file), last?.sources.get(file)];
    const source = known?.data === data ? known : readLeanSource(file, kind, id, data);
    const tooLarge = tally(source);
    if (tooLarge) return tooLarge;
    sources.set(file, source);
  }
  const [children, readers] = [new Dependants(), new Dependants()];
  cache.state = {
    files: new Map(files),
    catalogue,
    sources,
    definitions: new Map(),
    folders: new Map(),
    results: new Map(),
    children,
    readers,
  };
  return [GAME_FILE];
}

function checkFile(source: Source, state: FileState, lookup: FileLookup, reviews: Cache['reviews']): FileResult {
  const { catalogue, sources, definitions, children, readers } = state;
  const definition = definitions.get(source.file);
  if (!definition) return { problems: source.problems, blanks: [], valid: undefined };
  const { problems, valid, basis } = runChecks(definition, catalogue, lookup, reviews);
  const parent = parentFileOf(source, catalogue);
  if (parent) children.add(parent, source.file);
  for (const { reads } of basis.findings) for (const file of reads.keys()) readers.add(file, source.file);
  const lineage = lineageProblems(source, catalogue, sources).map((problem) => problemIn(source, problem));
  return {
    problems: [...source.problems, ...lineage, ...problems],
    blanks: definition.blanks,
    valid: valid ? definition : undefined,
  };
}

function refusal(problem: Problem): Loaded {
  return { content: null, partial: null, problems: [problem], blanks: [] };
}

function inheritedSizeProblem(sources: FileState['sources'], catalogue: Catalogue): Problem | undefined {
  const tally = sizeTally();
  for (const source of sources.values()) {
    const hasParent = parentFileOf(source, catalogue) !== undefined;
    const problem = tally(source, hasParent ? ancestry(source, catalogue, sources).slice(1) : []);
    if (problem) return problem;
  }
  return undefined;
}

function lookupOf(files: Files, { catalogue, definitions, folders }: FileState): FileLookup {
  return (file) => {
    if (file.endsWith('.json')) return definitions.get(file);
    const kind = KINDS.find((folder) => file === `${folder}/`);
    if (kind) {
      if (!folders.has(file))
        folders.set(
          file,
          [...catalogue.ids[kind].values()].map((path) => definitions.get(path)),
        );
      return folders.get(file);
    }
    const data = files.get(file);
    return typeof data === 'object' && data.length <= LIMITS.fileBytes ? data : undefined;
  };
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
