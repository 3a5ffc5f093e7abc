import { isObject } from '../../../content/json-paths.ts';
import type { Colour } from '../../../picture/pixel-buffer.ts';
import { propertyText, type SourceObject } from '../checked-field-reader.ts';
import { tellsTerrain } from '../../guess/terrain-words.ts';
import type { Classes } from './project-class-defaults.ts';

const OFF = /^(false|no|0|0\.0|none)$/i;

/** An entry's properties over the defaults of its class. */
export function withDefaults(
  classes: Classes,
  type: string,
  properties: Iterable<[string, string]>,
): Map<string, string> {
  return new Map([...(classes.get(type) ?? []), ...properties]);
}

/** Before Tiled 1.2, JSON wrote properties as one object. */
export function propertiesOf(entry: SourceObject): Map<string, string> {
  const written = entry.raw('properties');
  if (isObject(written)) return new Map(Object.entries(written).map(([name, value]) => [name, propertyText(value)]));
  return new Map(
    entry.entries('properties', 'a property').map((one) => [one.text('name'), propertyText(one.raw('value'))]),
  );
}

/** The names of the properties that refer to objects. */
export function referencesOf(entry: SourceObject): string[] {
  if (isObject(entry.raw('properties'))) return [];
  return entry
    .entries('properties', 'a property')
    .flatMap((one) => (one.text('type') === 'object' ? one.text('name') : []));
}

/** Tiled 1.9 alone wrote `class` where the others write `type`. */
export function classOf(entry: SourceObject): string {
  return entry.text('class') || entry.text('type');
}

/** What properties say in words: the name of each that is on, and the text of each that has some. */
export function propertyWords(properties: ReadonlyMap<string, string>): string[] {
  return [...properties].flatMap(([name, value]) => {
    if (OFF.test(value)) return /walkable|passable/i.test(name) ? 'blocked' : [];
    return /^(true|yes|[\d.]*)$/i.test(value) ? name : /^[\p{L}\s_-]{1,24}$/u.test(value) ? value : [];
  });
}

/** The names of the properties that are off, and would say what terrain is if they were on. */
export function denialsOf(properties: ReadonlyMap<string, string>): string[] {
  return [...properties].flatMap(([name, value]) => (OFF.test(value) && tellsTerrain([name]) ? name : []));
}

/** The properties of a layer or a tile that say nothing of terrain. */
export function unusedProperties(properties: ReadonlyMap<string, string>): string[] {
  return [...properties].flatMap(([name, value]) =>
    tellsTerrain([name, ...propertyWords(new Map([[name, value]]))]) ? [] : name,
  );
}

/** Tiled writes `#AARRGGBB` or `#RRGGBB`, and may leave out the "#". */
export function tiledColourOf(entry: SourceObject, key: string): Colour | undefined {
  const text = entry.text(key).replace('#', '');
  if (text === '') return undefined;
  if (!/^([\da-f]{2}){3,4}$/i.test(text)) throw entry.refusal(`has something that is not a colour for "${key}"`);
  const value = Number.parseInt(text.padStart(8, 'f'), 16);
  return [(value >>> 16) & 255, (value >>> 8) & 255, value & 255, value >>> 24];
}
