/** What a design document's links lead to. It reads only the linked files, so it works on a game with errors too. */
import { LIMITS } from '../../../schemas/kinds.ts';
import { definitionAt, GAME_FILE, kindAt } from '../classify-file-paths.ts';
import { readValue } from '../edit-json-text.ts';
import { fileWithAncestors } from '../follow-extends.ts';
import { entriesOf, isObject, own, pointerOf, valueAt, type JsonObject, type Path } from '../json-paths.ts';
import { numberAt, type Blank, type StatDefaults } from '../list-blanks-and-drafts.ts';
import { inherit } from '../load-stages/merge-with-parent.ts';
import { resolve } from '../load-stages/resolve-defaults-and-blanks.ts';
import { decodeText } from '../text-encoding.ts';
import { schemaOf, siteAt } from '../walk-schema.ts';
import type { DesignLink, LinkTarget } from './link-format.ts';
import { saysNumber, writtenNumberOf } from './written-number.ts';

type FileData = Uint8Array | string;
export type GameData = ReadonlyMap<string, FileData>;

/** A number may be written in its file, inherited or a default. It is `unknown` while a file can't be read. */
export type Destination =
  { is: 'thing' } | { is: 'number'; number: Blank } | { is: 'nowhere'; why: string } | { is: 'unknown' };

export interface LinkedGame {
  /** The name that a file has on disk, where its accents may be spelled apart. */
  fileNamed(file: string): string | undefined;
  /** A definition with its parents merged in. */
  merged(file: string): JsonObject | undefined;
  follow(link: LinkTarget): Destination;
}

/** The last two versions of each linked file, since every edit compares the game before it with the game after. */
const parsed = new Map<string, { data: FileData; value: unknown }[]>();

function valueOf(file: string, data: FileData | undefined): unknown {
  if (data === undefined || data.length > LIMITS.fileBytes) return undefined;
  const known = parsed.get(file) ?? [];
  const entry = known.find((version) => version.data === data) ?? {
    data,
    value: readValue(typeof data === 'string' ? data.replace(/^\uFEFF/, '') : decodeText(data)),
  };
  parsed.set(file, [entry, ...known.filter((version) => version !== entry)].slice(0, 2));
  return entry.value;
}

/** A pointer spells a place in a list as text. */
function withIndices(path: Path, value: unknown): Path {
  return path.map((key, depth) => (Array.isArray(valueAt(value, path.slice(0, depth))) ? Number(key) : key));
}

interface LinkedDefinition {
  /** What its file, its parents and game.json held when it was resolved. */
  basis: unknown[];
  merged: JsonObject;
  resolved: unknown;
  /** By pointer. */
  numbers: Map<string, Destination>;
}

/** By what the definition's own file holds. */
const resolvedDefinitions = new WeakMap<object, LinkedDefinition>();

function numberIn(
  file: string,
  { merged, resolved }: LinkedDefinition,
  linked: Path,
  defaults: StatDefaults,
): Destination {
  const [kind, path] = [kindAt(file)!, withIndices(linked, resolved)];
  const [site, used] = [siteAt(schemaOf(kind), merged, path), valueAt(resolved, path)];
  const field = site?.schema.field;
  if (!site || field?.is !== 'number' || typeof used !== 'number')
    return { is: 'nowhere', why: `${file} has no number at ${pointerOf(path)}` };
  // A field that can't be left open can still be linked.
  const schema = { ...site.schema, field: { ...field, open: true } };
  const owner = { file, kind, id: definitionAt(file)?.id ?? 'game' };
  const number = numberAt(owner, { ...site, schema, value: site.value ?? used }, defaults);
  return number ? { is: 'number', number: { ...number, field } } : { is: 'unknown' };
}

export function linkedGame(files: GameData): LinkedGame {
  const read = (file: string): unknown => valueOf(file, files.get(file));
  const definitions = new Map<string, LinkedDefinition>();
  let composed: Map<string, string> | undefined;

  function fileNamed(file: string): string | undefined {
    if (files.has(file)) return file;
    composed ??= new Map([...files.keys()].map((name) => [name.normalize('NFC'), name]));
    return composed.get(file);
  }

  function statDefaults(): StatDefaults {
    const stats = entriesOf(own(read(GAME_FILE), 'stats')).map(([name, stat]) => [name, own(stat, 'default')]);
    return new Map(stats.filter((entry): entry is [string, number] => typeof entry[1] === 'number' && entry[1] !== 0));
  }

  function definitionIn(file: string): LinkedDefinition | undefined {
    if (definitions.has(file)) return definitions.get(file);
    const [schema, line] = [schemaOf(kindAt(file)!), fileWithAncestors(files, file, read).map(read)];
    // The last of a whole line extends nothing.
    if (!line.every(isObject) || (own(line.at(-1), 'extends') ?? null) !== null) return undefined;
    const basis = [...line, read(GAME_FILE)];
    let known = resolvedDefinitions.get(line[0]);
    if (known?.basis.length !== basis.length || known.basis.some((value, index) => value !== basis[index])) {
      const merged = line.reduceRight((parent, child) => inherit(schema, parent, child) as JsonObject, {});
      known = { basis, merged, resolved: resolve(schema, merged, [], statDefaults()), numbers: new Map() };
      resolvedDefinitions.set(line[0], known);
    }
    definitions.set(file, known);
    return known;
  }

  function follow(link: LinkTarget): Destination {
    const file = fileNamed(link.file);
    if (!file) return { is: 'nowhere', why: `there is no ${link.file}` };
    if (!link.path) return { is: 'thing' };
    if (!(Number.isFinite(link.scale ?? 1) && link.scale !== 0))
      return { is: 'nowhere', why: 'its scale must be a number other than 0, such as scale=1000' };
    const [definition, pointer] = [definitionIn(file), pointerOf(link.path)];
    if (!definition) return { is: 'unknown' };
    const found = definition.numbers.get(pointer) ?? numberIn(file, definition, link.path, statDefaults());
    definition.numbers.set(pointer, found);
    return found;
  }

  return {
    fileNamed,
    merged: (file) => {
      const named = fileNamed(file);
      return named === undefined ? undefined : definitionIn(named)?.merged;
    },
    follow,
  };
}

/** An open number in the document agrees with a draft, whose value is not decided either. */
export function agrees(link: DesignLink, { state, value }: Blank): boolean {
  const { is } = writtenNumberOf(link.label.text);
  if (is === 'number') return value !== null && saysNumber(link, value);
  return is === 'words' || state !== 'settled';
}
