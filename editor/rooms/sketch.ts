import { readValue } from '../../engine/content/edit.ts';
import { valueAt } from '../../engine/content/json.ts';
import type { Area } from '../../engine/picture/terrain.ts';
import type { Place } from '../../schemas/fields.ts';
import type { Placement } from '../../schemas/room.ts';
import type { FieldChange } from '../store/create-editor.ts';
import { inheritedField } from '../store/written.ts';

export type ToolName = 'brush' | 'eraser' | 'rectangle' | 'line' | 'fill' | 'select' | 'pick';

/** What a placed thing is: exactly one of these fields. */
export type What = Pick<Placement, 'is' | 'any' | 'item' | 'loot'>;
export type Brush = { terrain: string } | { thing: What };

/** Things by their index in the room, and perhaps the terrain of an area. */
export interface Selection {
  things: readonly number[];
  area?: Area;
}

/** A placed thing as written. It may have other fields, which travel with it. */
export type Written = What & Pick<Placement, 'at'> & Partial<Pick<Placement, 'name' | 'link' | 'path' | 'wave'>>;

export interface Sketched {
  written: Written;
  /** Its index in the file, or null if it is new. Things from the file keep their order, and new ones follow. */
  from: number | null;
}

/** A room as the tools see it. A gesture makes new sketches, and only its last is written to the document. */
export interface Sketch {
  terrain: readonly string[];
  things: readonly Sketched[];
  start: Place | undefined;
  selection: Selection | null;
}

export const OPEN = '.';
const MOVABLE_FIELDS = ['at', 'name', 'link', 'path'] as const;
/** Past this many changed rows it is quicker to set the terrain whole. */
const MOST_SINGLE_ROWS = 24;

function isPlace(value: unknown): value is Place {
  return Array.isArray(value) && value.length === 2 && value.every((part) => Number.isFinite(part));
}

function isWritten(value: unknown): value is Written {
  const given = valueAt(value, ['path']);
  const path = given === undefined ? [] : given;
  const named = ['is', 'any', 'item', 'loot', 'name', 'link'].map((key) => valueAt(value, [key]) ?? '');
  return (
    isPlace(valueAt(value, ['at'])) &&
    Array.isArray(path) &&
    path.every(isPlace) &&
    named.every((name) => typeof name === 'string')
  );
}

/** Reads the text rather than the loaded room, so that a room with an error can be mended with the mouse. */
export function readSketch(texts: ReadonlyMap<string, string>, file: string): Sketch | null {
  const own = readValue(texts.get(file) ?? '');
  const field = (key: string): unknown =>
    valueAt(own, [key]) ?? (valueAt(own, ['extends']) ? inheritedField(texts, file, key) : undefined);
  const [terrain, things, start] = [field('terrain'), field('things') ?? [], field('start')];
  if (!Array.isArray(terrain) || !terrain[0] || !terrain.every((row) => typeof row === 'string')) return null;
  if (!Array.isArray(things) || !things.every(isWritten)) return null;
  return {
    terrain,
    things: things.map((written, from) => ({ written, from })),
    start: isPlace(start) ? start : undefined,
    selection: null,
  };
}

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function thingChanges(before: Sketch, after: Sketch): FieldChange[] {
  const changes: FieldChange[] = [];
  const kept = new Set(after.things.map(({ from }) => from));
  for (let index = before.things.length - 1; index >= 0; index--)
    if (!kept.has(index)) changes.push([['things', index], undefined]);
  after.things.forEach(({ written, from }, index) => {
    if (from === null) changes.push([['things', index], written]);
    else
      for (const key of MOVABLE_FIELDS)
        if (!same(written[key], before.things[from].written[key])) changes.push([['things', index, key], written[key]]);
  });
  return changes;
}

/** The fields to set in a room's text to turn one sketch into the other. An inherited list is written out whole. */
export function sketchChanges(text: string, before: Sketch, after: Sketch): FieldChange[] {
  const own = readValue(text);
  const rows = after.terrain.flatMap((row, index): FieldChange[] =>
    row === before.terrain[index] ? [] : [[['terrain', index], row]],
  );
  const things = thingChanges(before, after);
  const wholeTerrain = rows.length > (valueAt(own, ['terrain']) ? MOST_SINGLE_ROWS : 0);
  const wholeThings = things.length > 0 && !valueAt(own, ['things']);
  const changes: FieldChange[] = [];
  if (!same(before.start, after.start)) changes.push([['start'], after.start]);
  return changes.concat(
    wholeTerrain ? [[['terrain'], after.terrain]] : rows,
    wholeThings ? [[['things'], after.things.map(({ written }) => written)]] : things,
  );
}

export function whatOf({ is, any, item, loot }: What): What {
  return is !== undefined ? { is } : item !== undefined ? { item } : loot !== undefined ? { loot } : { any };
}

export function whatName({ is, any, item, loot }: What): string {
  return is ?? item ?? loot ?? `any ${any}`;
}

export function sameWhat(a: What, b: What): boolean {
  return same(whatOf(a), whatOf(b));
}
