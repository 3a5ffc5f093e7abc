import type { Content } from '../../schemas/content.ts';
import { KINDS, LIMITS } from '../../schemas/kinds.ts';
import type { Blank } from './blanks.ts';
import type { Definition } from './definition.ts';
import type { Shelf } from './library.ts';
import { GAME_FILE, type FileKind } from './paths.ts';
import { isError, type Problem } from './problem.ts';
import { assemble } from './stages/assemble.ts';
import { catalogueOf, type Catalogue } from './stages/catalogue.ts';
import { Dependants } from './stages/dependants.ts';
import { fileCountProblem, sizeTally } from './stages/game-size.ts';
import { readLeanSource } from './stages/lean-source.ts';
import { ancestry, lineageFaults, parentFileOf, redefine, type Made } from './stages/lineage.ts';
import { problemIn } from './stages/locate.ts';
import { newerFormatProblem, sizeProblem, type Source } from './stages/read.ts';
import { review, type Review } from './stages/review.ts';
import { checkGame } from './stages/whole-game.ts';

export type { Blank } from './blanks.ts';
export type { Problem } from './problem.ts';

/** A game's files, by their paths inside its folder with "/" between. A string is JSON text that is already decoded. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

/** Is told, very often, what long work is doing, in words such as "reading rooms/cave.json". */
export type OnProgress = (text: string) => void;

export interface Loaded {
  /** Null if there is any error. */
  content: Content | null;
  /** Every definition that is sound in itself, though what it names may be missing. Null if game.json is not. */
  partial: Content | null;
  /** By file, then by place. */
  problems: Problem[];
  blanks: Blank[];
}

/** What became of one file. */
interface Verdict {
  problems: readonly Problem[];
  blanks: readonly Blank[];
  /** Its definition, if that is sound. */
  sound: Definition | undefined;
}

/** What a loader keeps for as long as no file comes or goes. */
interface Ledger {
  files: Map<string, Uint8Array | string>;
  catalogue: Catalogue;
  sources: Map<string, Source>;
  definitions: Map<string, Definition>;
  /** The definitions of a folder, by a path such as `floors/`, once a check has asked for them all. */
  folders: Map<string, (Definition | undefined)[]>;
  /** In the order of the files' names. */
  verdicts: Map<string, Verdict>;
  heirs: Dependants;
  /** The files whose checks looked at each file. */
  readers: Dependants;
}

/** What a loader keeps from one load to the next. */
interface Memory {
  ledger?: Ledger;
  made: Made;
  reviews: WeakMap<Definition, Review>;
  partial: Content | null;
}

/** Loads a game. Whatever the files hold, the answer is content or problems. */
export function loadGame(files: Files, onProgress?: OnProgress): Loaded {
  return load(files, emptyMemory(), onProgress);
}

/** A `loadGame` that redoes only the files whose value is no longer `===`, and what depends on them. */
export function createLoader(): (files: Files) => Loaded {
  const memory = emptyMemory();
  return (files) => load(files, memory);
}

function emptyMemory(): Memory {
  return { made: new WeakMap(), reviews: new WeakMap(), partial: null };
}

function load(files: Files, memory: Memory, onProgress?: OnProgress): Loaded {
  const crowded = fileCountProblem(files);
  if (crowded) return refusal(crowded);
  const changed = takeIn(files, memory, onProgress);
  if (!Array.isArray(changed)) return refusal(changed);
  const ledger = memory.ledger as Ledger;
  const { catalogue, sources, definitions, verdicts, heirs, readers } = ledger;
  const settings = sources.get(GAME_FILE);
  const refused = (settings && newerFormatProblem(settings)) ?? inheritedSizeProblem(sources, catalogue);
  if (refused) {
    memory.ledger = undefined;
    return refusal(refused);
  }

  const allChanged = changed.includes(GAME_FILE);
  const redefined = allChanged ? new Set([...sources.keys(), ...changed]) : heirs.far(changed);
  redefine(redefined, definitions, sources, catalogue, memory.made, onProgress);
  const changedFolders = new Set([...redefined].map((file) => file.slice(0, file.indexOf('/') + 1)));
  for (const folder of changedFolders) ledger.folders.delete(folder);
  const shelf = shelfOf(files, ledger);
  const folders = new Set<FileKind>();
  for (const file of heirs.far(readers.near([...redefined, ...changedFolders]))) {
    const source = sources.get(file);
    if (!source) continue;
    onProgress?.(`checking ${file}`);
    const verdict = judge(source, ledger, shelf, memory.reviews);
    if (!verdicts.has(file) || verdicts.get(file)?.sound !== verdict.sound) folders.add(source.kind);
    verdicts.set(file, verdict);
  }

  const sound: Definition[] = [];
  const blanks: Blank[] = [];
  const problems = [
    ...catalogue.problems,
    ...[...catalogue.assets.values()].flatMap((file) => sizeProblem(file, files.get(file) ?? '') ?? []),
  ];
  for (const verdict of verdicts.values()) {
    for (const problem of verdict.problems) problems.push(problem);
    for (const blank of verdict.blanks) blanks.push(blank);
    if (verdict.sound) sound.push(verdict.sound);
  }
  const isSame = (kind: FileKind): boolean => !allChanged && !folders.has(kind);
  const partial = (memory.partial = assemble(sound, catalogue, shelf, memory.partial, isSame));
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
 * Reads what has changed, and gives those files. Once a file has come or gone, that is all of them. It stops with a
 * problem as soon as the game proves too large.
 */
function takeIn(files: Files, memory: Memory, onProgress?: OnProgress): string[] | Problem {
  const last = memory.ledger;
  const changed: string[] = [];
  files.forEach((data, file) => last?.files.get(file) !== data && changed.push(file));
  if (last?.files.size === files.size && changed.every((file) => last.files.has(file))) {
    for (const file of changed) {
      const [data = '', source] = [files.get(file), last.sources.get(file)];
      last.files.set(file, data);
      if (source) last.sources.set(file, readLeanSource(file, source.kind, source.id, data));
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
  const [heirs, readers] = [new Dependants(), new Dependants()];
  memory.ledger = {
    files: new Map(files),
    catalogue,
    sources,
    definitions: new Map(),
    folders: new Map(),
    verdicts: new Map(),
    heirs,
    readers,
  };
  return [GAME_FILE];
}

function judge(source: Source, ledger: Ledger, shelf: Shelf, reviews: Memory['reviews']): Verdict {
  const { catalogue, sources, definitions, heirs, readers } = ledger;
  const definition = definitions.get(source.file);
  if (!definition) return { problems: source.problems, blanks: [], sound: undefined };
  const { problems, sound, basis } = review(definition, catalogue, shelf, reviews);
  const parent = parentFileOf(source, catalogue);
  if (parent) heirs.add(parent, source.file);
  for (const { reads } of basis.findings) for (const file of reads.keys()) readers.add(file, source.file);
  const lineage = lineageFaults(source, catalogue, sources).map((fault) => problemIn(source, fault));
  return {
    problems: [...source.problems, ...lineage, ...problems],
    blanks: definition.blanks,
    sound: sound ? definition : undefined,
  };
}

function refusal(problem: Problem): Loaded {
  return { content: null, partial: null, problems: [problem], blanks: [] };
}

function inheritedSizeProblem(sources: Ledger['sources'], catalogue: Catalogue): Problem | undefined {
  const tally = sizeTally();
  for (const source of sources.values()) {
    const problem = tally(source, ancestry(source, catalogue, sources).slice(1));
    if (problem) return problem;
  }
  return undefined;
}

function shelfOf(files: Files, { catalogue, definitions, folders }: Ledger): Shelf {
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
