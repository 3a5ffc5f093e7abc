/** Joins two edits of one JSON file, field by field. Merging by lines would misplace a room's rows, which repeat. */
import { readValue, setValue } from '../../../engine/content/edit-json-text.ts';
import { isObject, own, type Path } from '../../../engine/content/json-paths.ts';

type Change = [path: Path, value: unknown];

/** A draft's value and range make sense only together, as do the fields of one mover, action or shape. */
const TAGS = ['draft', 'by', 'do', 'shape'];

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function isRows(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((row) => typeof row === 'string');
}

/** Cell by cell. Undefined if either side resized the room, or both painted one cell differently. */
function mergeTerrain(sides: unknown[]): string[] | undefined {
  if (!sides.every(isRows)) return undefined;
  const [base, from, onto] = sides.map((rows) => rows.map((row) => Array.from(row)));
  const size = (rows: string[][]): number[] => rows.map((row) => row.length);
  if (!same(size(base), size(from)) || !same(size(base), size(onto))) return undefined;
  for (const [y, row] of from.entries())
    for (const [x, cell] of row.entries()) {
      if (cell === base[y][x]) continue;
      if (onto[y][x] !== base[y][x] && onto[y][x] !== cell) return undefined;
      onto[y][x] = cell;
    }
  return onto.map((row) => row.join(''));
}

/** What must be set in `onto` for it to have what `from` changed in `base`. Undefined if both changed one value. */
function changesFor(base: unknown, from: unknown, onto: unknown, path: Path = []): Change[] | undefined {
  if (same(base, from) || same(from, onto)) return [];
  const sides = [base, from, onto];
  const keepsTags = TAGS.every((tag) => sides.every((side) => same(own(side, tag), own(base, tag))));
  if (sides.every(isObject) && (keepsTags || same(base, onto))) {
    const keys = new Set(sides.slice(0, 2).flatMap((side) => Object.keys(side)));
    const parts = [...keys].map((key) => changesFor(own(base, key), own(from, key), own(onto, key), [...path, key]));
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  if (same(base, onto)) return [[path, from]];
  const terrain = same(path, ['terrain']) ? mergeTerrain(sides) : undefined;
  return terrain && [[path, terrain]];
}

/** Resizing a room may move everything in it, so it merges with no other edit. */
function isResized(base: unknown, edited: unknown): boolean {
  const size = (room: unknown): unknown => {
    const rows = own(room, 'terrain');
    return isRows(rows) && [rows.length, rows.at(0)?.length];
  };
  return !same(size(base), size(edited));
}

function carryOver(base: string, from: string, onto: string): string | undefined {
  const [original, edited, other] = [base, from, onto].map((text) => readValue(text));
  if (![original, edited, other].every(isObject)) return undefined;
  if (isResized(original, edited) || isResized(original, other)) return undefined;
  const applied = (text: string, value: unknown): string | undefined =>
    changesFor(original, edited, value)?.reduce((soFar, [path, to]) => setValue(soFar, path, to), text);
  // If setting the fields doesn't give `from` itself, it also changed comments or layout, which would be lost.
  return applied(base, original) === from ? applied(onto, other) : undefined;
}

/** A text with all that `mine` and `theirs` changed in `base`. Undefined if there is none. Null is no file. */
export function mergeTexts(base: string | null, mine: string | null, theirs: string | null): string | undefined {
  if (base === null || mine === null || theirs === null) return undefined;
  return carryOver(base, mine, theirs) ?? carryOver(base, theirs, mine);
}
