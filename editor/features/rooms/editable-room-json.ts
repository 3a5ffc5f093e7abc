/** A room's text as an editable room, and an editable room's changes as fields of the text. */
import { shallow } from 'zustand/shallow';
import { definitionAt } from '../../../engine/content/classify-file-paths.ts';
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { entriesOf, isObject, valueAt, type Path } from '../../../engine/content/json-paths.ts';
import { isPlace } from '../../../engine/content/shift-room-coordinates.ts';
import { schemaOf, sitesIn } from '../../../engine/content/walk-schema.ts';
import { SIDES } from '../../../schemas/vocabulary.ts';
import { lineageOf, writtenIn } from '../../base/field-tree/field-node.ts';
import type { FieldChange } from '../../base/store/create-editor.ts';
import type { EditorState } from '../../base/store/editor-state.ts';
import { inheritedField } from '../../base/store/inherited-field.ts';
import { hasDoorsCut } from './door-edits.ts';
import { sameJson, type WrittenLayer, type EditableRoom, type NamedPlace, type WrittenThing } from './editable-room.ts';

const MOVABLE_FIELDS = ['at', 'name', 'link', 'path', 'wave', 'facingDeg'] as const;
/** Each change reads the whole text again, so past this many it is quicker to set the list whole. */
const MOST_SINGLE_CHANGES = 12;

function isRows(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((row) => typeof row === 'string');
}

function hasWords(value: unknown, keys: readonly string[]): boolean {
  return keys.every((key) => typeof (valueAt(value, [key]) ?? '') === 'string');
}

function isWritten(value: unknown): value is WrittenThing {
  const given = valueAt(value, ['path']);
  const path = given === undefined ? [] : given;
  const named = hasWords(value, ['is', 'any', 'item', 'loot', 'name', 'link']);
  return isPlace(valueAt(value, ['at'])) && Array.isArray(path) && path.every(isPlace) && named;
}

function isLayer(value: unknown): value is WrittenLayer {
  const legend = valueAt(value, ['legend']) ?? {};
  const named = hasWords(value, ['name', 'sprite']) && isObject(legend) && isRows(Object.values(legend));
  return named && isRows(valueAt(value, ['tiles']));
}

function otherPlacesIn(own: unknown): NamedPlace[] {
  const rest = entriesOf(own).filter(([key]) => key !== 'things' && key !== 'start' && key !== 'layers');
  return sitesIn(schemaOf('rooms'), Object.fromEntries(rest)).flatMap(({ path, schema, value }) => {
    // A marker may lie outside the room, so its places are declared as plain pairs.
    const ofMarker = path[0] === 'markers' && (path[2] === 'at' || path[2] === 'points');
    return (ofMarker || schema.field?.is === 'place') && isPlace(value) ? [{ path, at: value }] : [];
  });
}

/** Reads the text rather than the loaded room, so that a room with an error can be mended with the mouse. */
export function readEditableRoom(
  texts: ReadonlyMap<string, string>,
  file: string,
  cutsDoors: boolean = true,
): EditableRoom | null {
  const own = writtenIn(texts, file);
  const field = (key: string): unknown =>
    valueAt(own, [key]) ?? (valueAt(own, ['extends']) ? inheritedField(texts, file, key) : undefined);
  const [terrain, start, doors, doorAt] = ['terrain', 'start', 'doors', 'doorAt'].map(field);
  const [things, layers] = [field('things') ?? [], field('layers') ?? []];
  if (!isRows(terrain) || !terrain[0]) return null;
  if (!Array.isArray(things) || !things.every(isWritten)) return null;
  if (!Array.isArray(layers) || !layers.every(isLayer)) return null;
  return {
    terrain,
    layers,
    things: things.map((written, from) => ({ written, from })),
    start: isPlace(start) ? start : undefined,
    cutsDoors,
    // Resizing must not write positions for default doors that nothing cuts.
    doors: isRows(doors) ? SIDES.filter((side) => doors.includes(side)) : cutsDoors ? SIDES : [],
    doorAt: Object.fromEntries(entriesOf(doorAt).filter(([, along]) => Number.isInteger(along))),
    otherPlaces: otherPlacesIn(own),
    selection: null,
    protectedPlanes: [],
    wave: null,
  };
}

interface LatestRoom extends Pick<EditorState, 'texts' | 'game'> {
  file: string;
  /** All that it was read from. */
  basis: unknown[];
  editable: EditableRoom | null;
}

let latest: LatestRoom | undefined;

/**
 * The room as its document has it now, without the selection. Null while it cannot be read as a room.
 * It stays the same object through edits of other files.
 */
export function writtenRoom({ texts, game }: EditorState, file: string): EditableRoom | null {
  if (latest?.file === file && latest.texts === texts && latest.game === game) return latest.editable;
  const cutsDoors = !game || hasDoorsCut(game, definitionAt(file)?.id ?? '');
  const basis = [file, cutsDoors, ...lineageOf(texts, file).map((path) => texts.get(path))];
  const editable = latest && shallow(latest.basis, basis) ? latest.editable : readEditableRoom(texts, file, cutsDoors);
  latest = { file, texts, game, basis, editable };
  return editable;
}

function thingChanges(before: EditableRoom, after: EditableRoom, inherited: boolean): FieldChange[] {
  const changes: FieldChange[] = [];
  const kept = new Set(after.things.map(({ from }) => from));
  for (let index = before.things.length - 1; index >= 0; index--)
    if (!kept.has(index)) changes.push([['things', index], undefined]);
  after.things.forEach(({ written, from }, index) => {
    if (from === null) changes.push([['things', index], written]);
    else
      for (const key of MOVABLE_FIELDS)
        if (!sameJson(written[key], before.things[from].written[key]))
          changes.push([['things', index, key], written[key]]);
  });
  const whole = changes.length > (inherited ? 0 : MOST_SINGLE_CHANGES);
  return whole ? [[['things'], after.things.map(({ written }) => written)]] : changes;
}

/** The fields to set in a room's text to turn one editable room into the other. An inherited list is written out whole. */
export function roomFieldChanges(text: string, before: EditableRoom, after: EditableRoom): FieldChange[] {
  const owns = (key: string): boolean => valueAt(readValue(text), [key]) !== undefined;
  const changed = (path: Path, from: unknown, to: unknown): FieldChange[] => (sameJson(from, to) ? [] : [[path, to]]);
  const doorAt = Object.keys(after.doorAt).length > 0 ? after.doorAt : undefined;
  return [
    ...changed(['start'], before.start, after.start),
    ...changed(['doors'], before.doors, after.doors),
    ...(sameJson(before.doorAt, after.doorAt) ? [] : [[['doorAt'], doorAt] as const]),
    ...changed(['terrain'], before.terrain, after.terrain),
    ...changed(['layers'], before.layers, after.layers),
    ...(before.things === after.things ? [] : thingChanges(before, after, !owns('things'))),
    ...after.otherPlaces.flatMap(({ path, at }, index) => changed(path, before.otherPlaces[index].at, at)),
  ];
}
