import { BLANK } from '../../../schemas/fields.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { readValue } from '../../content/edit.ts';
import { own, type Path } from '../../content/json.ts';
import { definitionAt } from '../../content/paths.ts';
import { inherit } from '../../content/stages/inherit.ts';
import { schemaOf, sitesIn } from '../../content/walk.ts';

/** The text of a game's JSON files, by path. Other entries are ignored. */
export type Texts = ReadonlyMap<string, string>;

/** A number, `"__"`, or an expression. */
export type CellValue = number | string;

export interface Cell {
  value: CellValue;
  draft: boolean;
}

export interface Column {
  /** The path with dots between, such as `stats.life`. */
  title: string;
  path: Path;
}

export interface Row {
  id: string;
  file: string;
  /** The definition as written, over what it inherits. */
  merged: unknown;
  /** By column title. A number that is neither written nor inherited has no cell. */
  cells: ReadonlyMap<string, Cell>;
}

export interface Table {
  kind: Kind;
  columns: Column[];
  rows: Row[];
}

function withParents(kind: Kind, id: string, written: ReadonlyMap<string, unknown>): unknown {
  const line = new Set<string>();
  for (let next: unknown = id; typeof next === 'string' && !line.has(next); next = own(written.get(next), 'extends'))
    line.add(next);
  return [...line].reduceRight<unknown>((base, next) => inherit(schemaOf(kind), base, written.get(next) ?? {}), {});
}

export function cellOf(value: unknown): Cell | undefined {
  const draft = own(value, 'draft');
  if (typeof draft === 'number') return { value: draft, draft: true };
  return typeof value === 'number' || typeof value === 'string' ? { value, draft: false } : undefined;
}

export function isExpression(value: CellValue): boolean {
  return typeof value === 'string' && value !== BLANK;
}

/** Every number that may be left open, for each readable definition of a kind. Stats come first. */
export function tableOf(texts: Texts, kind: Kind): Table {
  const files = [...texts]
    .flatMap(([file, text]) => {
      const definition = definitionAt(file);
      const value = definition?.kind === kind ? readValue(text) : undefined;
      return definition && value !== undefined ? [{ id: definition.id, file, value }] : [];
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const written = new Map(files.map(({ id, value }) => [id, value]));
  const columns = new Map<string, Column>();
  const rows = files.map(({ id, file }): Row => {
    const merged = withParents(kind, id, written);
    const cells = new Map<string, Cell>();
    for (const { schema, path, value } of sitesIn(schemaOf(kind), merged)) {
      const cell = schema.field?.is === 'number' && schema.field.open ? cellOf(value) : undefined;
      if (!cell) continue;
      const title = path.join('.');
      cells.set(title, cell);
      if (!columns.has(title)) columns.set(title, { title, path });
    }
    return { id, file, merged, cells };
  });
  const groups = ['stats', ...new Set([...columns.values()].map(({ path }) => path[0]))];
  const ordered = [...columns.values()].sort((a, b) => groups.indexOf(a.path[0]) - groups.indexOf(b.path[0]));
  return { kind, columns: ordered, rows };
}
