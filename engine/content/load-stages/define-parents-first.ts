import { LIMITS } from '../../../schemas/kinds.ts';
import { parentIdOf, withAncestors } from '../follow-extends.ts';
import type { StatDefaults } from '../list-blanks-and-drafts.ts';
import { define, type Definition } from '../build-definition.ts';
import { own } from '../json-paths.ts';
import type { OnProgress } from '../load.ts';
import { GAME_FILE } from '../classify-file-paths.ts';
import type { ValueProblem } from '../problem.ts';
import { quote } from '../message-wording.ts';
import type { Catalogue } from './file-catalogue.ts';
import type { Source } from './parse-source-file.ts';
import { explainUnknownId } from '../checks/referenced-ids-exist.ts';

/** The definition last made from each source, with what it was made from. */
export type Made = WeakMap<
  Source,
  { definition: Definition; parent: Definition | null | undefined; defaultsUsed: string }
>;

/** Defines these files again, parents first. A definition stays the same object while its file and parents do. */
export function redefine(
  files: ReadonlySet<string>,
  definitions: Map<string, Definition>,
  sources: ReadonlyMap<string, Source>,
  catalogue: Catalogue,
  made: Made,
  onProgress?: OnProgress,
): void {
  for (const file of files) definitions.delete(file);
  let defaults: StatDefaults = new Map();

  function parentOf(source: Source): Definition | null | undefined {
    if (source.kind === 'game' || (own(source.written?.value, 'extends') ?? null) === null) return undefined;
    const line = ancestry(source, catalogue, sources);
    return (isUsable(line) && definitionOf(line[1])) || null;
  }

  /** A blank stat plays as its default in game.json, so only a definition with a blank depends on those defaults. */
  function defaultsUsedBy(definition: Definition | undefined): string {
    if (!definition) return '';
    return definition.blanks.some((blank) => blank.value === null)
      ? JSON.stringify([...defaults])
      : defaultsUsedBy(definition.parent);
  }

  function definitionOf(source: Source | undefined): Definition | undefined {
    if (!source?.written || definitions.has(source.file)) return source && definitions.get(source.file);
    const parent = parentOf(source);
    let entry = made.get(source);
    if (!entry || entry.parent !== parent || entry.defaultsUsed !== defaultsUsedBy(entry.definition)) {
      onProgress?.(`resolving ${source.file}`);
      const definition = define(source, source.written.value, parent, defaults);
      made.set(source, (entry = { definition, parent, defaultsUsed: defaultsUsedBy(definition) }));
    }
    definitions.set(source.file, entry.definition);
    return entry.definition;
  }

  const game = definitionOf(sources.get(GAME_FILE)) as Definition<'game'> | undefined;
  const declared = Object.entries(game?.value.stats ?? {}).filter(([, stat]) => stat.default !== 0);
  defaults = new Map(declared.map(([name, stat]) => [name, stat.default]));
  for (const file of files) definitionOf(sources.get(file));
}

export function parentFileOf({ kind, written }: Source, catalogue: Catalogue): string | undefined {
  const id = parentIdOf(written?.value);
  return id === undefined ? undefined : catalogue.ids[kind].get(id);
}

/** What is wrong with a file's own `extends`. */
export function lineageProblems(
  source: Source,
  catalogue: Catalogue,
  sources: ReadonlyMap<string, Source>,
): ValueProblem[] {
  const { kind } = source;
  const parent = own(source.written?.value, 'extends') ?? null;
  const atExtends = (message: string): ValueProblem[] => [{ path: ['extends'], message }];
  if (parent === null) return [];
  if (kind === 'game') return atExtends('game.json cannot extend another file.');
  if (typeof parent !== 'string') return atExtends(`"extends" must be the id of one file in ${kind}/, in quotes.`);

  const line = ancestry(source, catalogue, sources);
  if (line.length === 1) return atExtends(explainUnknownId(parent.normalize('NFC'), [kind], catalogue));
  if (line.at(-1) === source) {
    // Every file of a circle would say the same, so only the first by name does.
    if (line.some((other) => other.file < source.file)) return [];
    return atExtends(`"extends" goes round in a circle: ${line.map(({ id }) => quote(id)).join(' extends ')}.`);
  }
  return line.length > LIMITS.nesting + 1
    ? atExtends(`this has more ancestors than the nesting limit of ${LIMITS.nesting}.`)
    : [];
}

/** A source and its ancestors, up to the first that repeats, or until there are clearly too many. */
export function ancestry(source: Source, catalogue: Catalogue, sources: ReadonlyMap<string, Source>): Source[] {
  const parentOf = (child: Source): Source | undefined => sources.get(parentFileOf(child, catalogue) ?? '');
  const line = withAncestors(source, parentOf, LIMITS.nesting + 2);
  const repeated = line.length < LIMITS.nesting + 2 && parentOf(line[line.length - 1]);
  return repeated ? [...line, repeated] : line;
}

function isUsable(line: readonly Source[]): boolean {
  return line.length <= LIMITS.nesting + 1 && new Set(line).size === line.length;
}
