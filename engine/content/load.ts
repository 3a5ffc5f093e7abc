import type { Content } from '../../schemas/content.ts';
import { LIMITS } from '../../schemas/kinds.ts';
import { linkGame } from '../game/game.ts';
import type { Blank } from './blanks.ts';
import { GAME_CHECKS } from './checks/index.ts';
import type { Definition } from './definition.ts';
import type { Shelf } from './library.ts';
import { GAME_FILE, isContentPath, type FileKind } from './paths.ts';
import { fileProblem, isError, type Problem } from './problem.ts';
import { assemble } from './stages/assemble.ts';
import { catalogueOf, type Catalogue } from './stages/catalogue.ts';
import { defineAll, lineageFaults, type Made } from './stages/lineage.ts';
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

/** What a loader keeps from one load to the next. */
interface Memory {
  names: string;
  catalogue?: Catalogue;
  sources: Map<string, Source>;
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
  const memory: Memory = { names: '', sources: new Map(), made: new WeakMap(), reviews: new WeakMap(), partial: null };
  return (files) => load(files, memory);
}

function load(files: Files, memory: Memory): Loaded {
  const crowded = fileCountProblem(files);
  if (crowded) return refusal(crowded);
  const catalogue = catalogueFiles(files, memory);
  const sources = readFiles(files, catalogue, memory);
  const settings = sources.get(GAME_FILE);
  const newer = settings && newerFormatProblem(settings);
  if (newer) return refusal(newer);

  const definitions = defineAll(sources, catalogue, memory.made);
  const shelf = shelfOf(files, definitions);
  const reviewOf = (definition: Definition): Review => review(definition, catalogue, shelf, memory.reviews);
  const all = [...definitions.values()].sort((a, b) => compare(a.source.file, b.source.file));
  const partial = assemble(
    all.filter((definition) => reviewOf(definition).sound),
    catalogue,
    shelf,
    memory.partial,
  );
  memory.partial = partial;

  const problems = [
    ...catalogue.problems,
    ...[...catalogue.assets.values()].flatMap((file) => sizeProblem(file, files.get(file) ?? '') ?? []),
    ...[...sources.values()].flatMap((source) => source.problems),
    ...all.flatMap(({ source }) => lineageFaults(source, catalogue, sources).map((fault) => problemIn(source, fault))),
    ...all.flatMap((definition) => reviewOf(definition).problems),
  ];
  if (partial && !problems.some(isError)) problems.push(...checkGame(partial, catalogue, definitions));
  return {
    content: problems.some(isError) ? null : partial,
    partial,
    problems: problems.sort((a, b) => compare(a.file, b.file) || a.line - b.line || a.column - b.column),
    blanks: all.flatMap((definition) => definition.blanks),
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

function catalogueFiles(files: Files, memory: Memory): Catalogue {
  const paths = [...files.keys()].sort();
  const names = paths.join('\0');
  if (!memory.catalogue || names !== memory.names) memory.catalogue = catalogueOf(paths);
  memory.names = names;
  return memory.catalogue;
}

function readFiles(files: Files, catalogue: Catalogue, memory: Memory): Map<string, Source> {
  const sources = new Map<string, Source>();
  for (const [kind, ids] of Object.entries(catalogue.ids)) {
    for (const [id, file] of ids) {
      const [data = '', last] = [files.get(file), memory.sources.get(file)];
      sources.set(file, last?.data === data ? last : readSource(file, kind as FileKind, id, data));
    }
  }
  memory.sources = sources;
  return sources;
}

function shelfOf(files: Files, definitions: ReadonlyMap<string, Definition>): Shelf {
  return (file) => {
    if (file.endsWith('.json')) return definitions.get(file);
    const data = files.get(file);
    return typeof data === 'object' && data.length <= LIMITS.fileBytes ? data : undefined;
  };
}

function checkGame(content: Content, catalogue: Catalogue, definitions: ReadonlyMap<string, Definition>): Problem[] {
  if (GAME_CHECKS.length === 0) return [];
  const game = linkGame(content);
  return GAME_CHECKS.flatMap((check) => [...check(game)]).flatMap((fault) => {
    const definition = definitions.get(catalogue.ids[fault.kind].get(fault.id) ?? GAME_FILE);
    return definition ? locate(definition, [fault], []) : [];
  });
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
