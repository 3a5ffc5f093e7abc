import { BLANK } from '../../schemas/fields.ts';
import { ACTOR_KINDS, EFFECT_KINDS, type Kind } from '../../schemas/kinds.ts';
import { parentIdOf, withAncestors } from '../content/follow-extends.ts';
import { readValue } from '../content/edit-json-text.ts';
import { isObject, own, valueAt, type Path } from '../content/json-paths.ts';
import { definitionAt } from '../content/classify-file-paths.ts';
import { inherit } from '../content/load-stages/merge-with-parent.ts';
import { schemaOf, sitesIn } from '../content/walk-schema.ts';

/** The kinds whose definitions are alike enough to compare in a spreadsheet. */
export const SPREADSHEET_KINDS = [...ACTOR_KINDS, ...EFFECT_KINDS, 'loot', 'panels'] as const;
export type SpreadsheetKind = (typeof SPREADSHEET_KINDS)[number];

/** The text of a game's JSON files, by path. Other entries are ignored. */
export type Texts = ReadonlyMap<string, string>;

/** A number, `"__"`, or an expression. */
export type CellValue = number | string;

export interface TableCell {
  value: CellValue;
  draft: boolean;
  inherited: boolean;
}

export interface TableColumn {
  /** The path with dots between, such as `stats.life`. A place in a list counts from 1: `entries#1.weight`. */
  title: string;
  path: Path;
  unit?: string;
}

export interface TableRow {
  id: string;
  file: string;
  parent: string | undefined;
  /** The definition as written, over what it inherits. */
  merged: unknown;
  /** By column title. A number that is neither written nor inherited has no cell. */
  cells: ReadonlyMap<string, TableCell>;
}

export interface NumberTable {
  kind: Kind;
  columns: TableColumn[];
  rows: TableRow[];
}

/** The fields that come first. Columns are otherwise in the order of their titles, so that no edit moves one. */
const FIRST_FIELDS = ['stats', 'attack', 'contact', 'modifiers', 'vars', 'attacks'];
const byTitle = new Intl.Collator('en', { numeric: true }).compare;

export function isExpression(value: CellValue): boolean {
  return typeof value === 'string' && value !== BLANK;
}

/** `lineage` is the definition as written, then its parent, and so on up. */
function rowOf(kind: Kind, id: string, file: string, lineage: unknown[]): { row: TableRow; columns: TableColumn[] } {
  const merged = lineage.reduceRight<unknown>((base, written) => inherit(schemaOf(kind), base, written ?? {}), {});
  const cells = new Map<string, TableCell>();
  const columns: TableColumn[] = [];
  for (const {
    schema: { field },
    path,
    value: written,
  } of sitesIn(schemaOf(kind), merged)) {
    const value = own(written, 'draft') ?? written;
    if (field?.is !== 'number' || !field.open || (typeof value !== 'number' && typeof value !== 'string')) continue;
    const title = path.map((key, at) => (typeof key === 'number' ? `#${key + 1}` : at > 0 ? `.${key}` : key)).join('');
    cells.set(title, { value, draft: value !== written, inherited: valueAt(lineage[0], path) === undefined });
    columns.push({ title, path, unit: field.unit });
  }
  return { row: { id, file, parent: parentIdOf(lineage[0]), merged, cells }, columns };
}

/** Like `tableOf`, but it reads again only the files that changed since it was last called, and their children. */
export function createTableReader(kind: Kind): (texts: Texts) => NumberTable {
  const parsed = new Map<string, { text: string; written: unknown }>();
  const built = new Map<string, { lineage: unknown[] } & ReturnType<typeof rowOf>>();
  return (texts) => {
    const files = new Map<string, { file: string; written: unknown }>();
    for (const [file, text] of texts) {
      const definition = file.startsWith(`${kind}/`) && definitionAt(file);
      if (!definition) continue;
      if (parsed.get(file)?.text !== text) parsed.set(file, { text, written: readValue(text) });
      const written = parsed.get(file)?.written;
      if (isObject(written)) files.set(definition.id, { file, written });
    }
    const entries = [...files].map(([id, { file, written }]) => {
      const lineage = withAncestors(written, (child) => files.get(parentIdOf(child) ?? '')?.written);
      const known = built.get(file);
      if (known?.lineage.length === lineage.length && known.lineage.every((part, at) => part === lineage[at]))
        return known;
      const entry = { lineage, ...rowOf(kind, id, file, lineage) };
      built.set(file, entry);
      return entry;
    });
    const columns = new Map(entries.flatMap((entry) => entry.columns).map((column) => [column.title, column]));
    const rank = ({ path }: TableColumn): number => [...FIRST_FIELDS, path[0]].indexOf(path[0]);
    return {
      kind,
      columns: [...columns.values()].sort((a, b) => rank(a) - rank(b) || byTitle(a.title, b.title)),
      rows: entries.map(({ row }) => row).sort((a, b) => byTitle(a.id, b.id)),
    };
  };
}

/** Every number that may be left open, for each readable definition of a kind. */
export function tableOf(texts: Texts, kind: Kind): NumberTable {
  return createTableReader(kind)(texts);
}
