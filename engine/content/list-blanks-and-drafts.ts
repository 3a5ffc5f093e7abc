import { BLANK, type FieldInfo } from '../../schemas/fields.ts';
import { readValue } from './edit-json-text.ts';
import { own, pointerOf, type Path } from './json-paths.ts';
import { definitionAt, kindAt, type FileKind } from './classify-file-paths.ts';
import { schemaOf, sitesIn, type Site } from './walk-schema.ts';

export type NumberField = FieldInfo & { is: 'number' };

/** A number that may be left open, where it is written. */
export interface Blank {
  file: string;
  kind: FileKind;
  id: string;
  pointer: string;
  path: Path;
  state: 'settled' | 'draft' | 'blank';
  /** Null for `"__"`. */
  value: number | null;
  /** What the game plays with. */
  used: number;
  /** The draft's own range. The field's is in `field`. */
  min?: number;
  max?: number;
  field: NumberField;
  description: string;
}

/** The `default` of each stat that game.json declares. */
export type StatDefaults = ReadonlyMap<string, number>;

/** Every number that a file writes and that is open or could be reopened. None if the text cannot be read. */
export function numbersIn(file: string, text: string, defaults: StatDefaults = new Map()): Blank[] {
  const kind = kindAt(file);
  if (!kind) return [];
  const owner = { file, kind, id: definitionAt(file)?.id ?? 'game' };
  return sitesIn(schemaOf(kind), readValue(text)).flatMap((site) => numberAt(owner, site, defaults) ?? []);
}

export function numberAt(
  { file, kind, id }: Pick<Blank, 'file' | 'kind' | 'id'>,
  { schema: { field, description = '' }, path, value }: Site,
  defaults: StatDefaults,
): Blank | undefined {
  if (field?.is !== 'number' || !field.open) return undefined;
  const place = { file, kind, id, pointer: pointerOf(path), path, field, description };
  if (value === BLANK) return { ...place, state: 'blank', value: null, used: blankValue(field, path, defaults) };
  if (typeof value === 'number') return { ...place, state: 'settled', value, used: value };
  const [draft, min, max] = [own(value, 'draft'), own(value, 'min'), own(value, 'max')];
  if (typeof draft !== 'number') return undefined;
  const range = { ...(typeof min === 'number' && { min }), ...(typeof max === 'number' && { max }) };
  return { ...place, state: 'draft', value: draft, used: draft, ...range };
}

/** What `"__"` plays as. */
export function blankValue(field: NumberField, path: Path, defaults: StatDefaults): number {
  return (path.at(-2) === 'stats' ? defaults.get(String(path.at(-1))) : undefined) ?? field.blank;
}
