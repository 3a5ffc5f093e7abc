import type { Content } from '../../schemas/content.ts';
import { LIMITS } from '../../schemas/kinds.ts';
import { linkGame } from '../game/game.ts';
import type { Blank } from './blanks.ts';
import { GAME_CHECKS } from './checks/index.ts';
import type { Definition } from './definition.ts';
import type { Shelf } from './library.ts';
import { GAME_FILE, isContentPath, type FileKind } from './paths.ts';
import { fileProblem, isError, type Fault, type Problem } from './problem.ts';
import { assemble } from './stages/assemble.ts';
import { catalogueOf, type Catalogue } from './stages/catalogue.ts';
import { Dependants } from './stages/dependants.ts';
import { lineageFaults, parentFileOf, redefine, type Made } from './stages/lineage.ts';
import { locate, problemIn } from './stages/locate.ts';
import { newerFormatProblem, readSource, sizeProblem, type Source } from './stages/read.ts';
import { review, type Review } from './stages/review.ts';

export type { Blank } from './blanks.ts';
export type { Problem } from './problem.ts';

/** A game's files, by their paths inside its folder with "/" between. A string is JSON text that is already decoded. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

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
export function loadGame(files: Files): Loaded {
  return createLoader()(files);
}

/** A `loadGame` that redoes only the files whose value is no longer `===`, and what depends on them. */
export function createLoader(): (files: Files) => Loaded {
  const memory: Memory = { made: new WeakMap(), reviews: new WeakMap(), partial: null };
  return (files) => load(files, memory);
}

function load(files: Files, memory: Memory): Loaded {
  const crowded = fileCountProblem(files);
  if (crowded) return refusal(crowded);
  const changed = takeIn(files, memory);
  const ledger = memory.ledger as Ledger;
  const { catalogue, sources, definitions, verdicts, heirs, readers } = ledger;
  const settings = sources.get(GAME_FILE);
  const newer = settings && newerFormatProblem(settings);
  if (newer) {
    memory.ledger = undefined;
    return refusal(newer);
  }

  const allChanged = changed.includes(GAME_FILE);
  const redefined = allChanged ? new Set([...sources.keys(), ...changed]) : heirs.far(changed);
  redefine(redefined, definitions, sources, catalogue, memory.made);
  const shelf = shelfOf(files, definitions);
  const folders = new Set<FileKind>();
  for (const file of heirs.far(readers.near(redefined))) {
    const source = sources.get(file);
    if (!source) continue;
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
  if (partial && !problems.some(isError)) problems.push(...checkGame(partial, catalogue, definitions));
  return {
    content: problems.some(isError) ? null : partial,
    partial,
    problems: problems.sort((a, b) => compare(a.file, b.file) || a.line - b.line || a.column - b.column),
    blanks,
  };
}

/** Reads what has changed, and gives those files. Once a file has come or gone, that is all of them. */
function takeIn(files: Files, memory: Memory): string[] {
  const last = memory.ledger;
  const changed: string[] = [];
  files.forEach((data, file) => last?.files.get(file) !== data && changed.push(file));
  if (last?.files.size === files.size && changed.every((file) => last.files.has(file))) {
    for (const file of changed) {
      const [data = '', source] = [files.get(file), last.sources.get(file)];
      last.files.set(file, data);
      if (source) last.sources.set(file, readSource(file, source.kind, source.id, data));
    }
    return changed;
  }
  const catalogue = catalogueOf([...files.keys()]);
  const sources = new Map<string, Source>();
  for (const { file, kind, id } of catalogue.definitions) {
    const [data = '', source] = [files.get(file), last?.sources.get(file)];
    sources.set(file, source?.data === data ? source : readSource(file, kind, id, data));
  }
  const [heirs, readers] = [new Dependants(), new Dependants()];
  memory.ledger = {
    files: new Map(files),
    catalogue,
    sources,
    definitions: new Map(),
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

function fileCountProblem(files: Files): Problem | undefined {
  if (files.size <= LIMITS.files || [...files.keys()].filter(isContentPath).length <= LIMITS.files) return undefined;
  return fileProblem(
    GAME_FILE,
    `this game has more files than the limit of ${LIMITS.files.toLocaleString('en')} files a game.`,
  );
}

function shelfOf(files: Files, definitions: ReadonlyMap<string, Definition>): Shelf {
  return (file) => {
    if (file.endsWith('.json')) return definitions.get(file);
    const data = files.get(file);
    return typeof data === 'object' && data.length <= LIMITS.fileBytes ? data : undefined;
  };
}

function checkGame(content: Content, catalogue: Catalogue, definitions: ReadonlyMap<string, Definition>): Problem[] {
  const game = linkGame(content);
  const all = [...definitions.values()];
  const found = new Map<Definition | undefined, Fault[]>();
  for (const check of GAME_CHECKS) {
    for (const fault of check(game, all)) {
      const definition = definitions.get(catalogue.ids[fault.kind].get(fault.id) ?? GAME_FILE);
      if (!found.has(definition)) found.set(definition, []);
      found.get(definition)?.push(fault);
    }
  }
  return [...found].flatMap(([definition, faults]) =>
    definition ? locate(definition, faults, (definition.parent && found.get(definition.parent)) ?? []) : [],
  );
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
