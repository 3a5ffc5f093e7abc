/** What a file names outside itself. Checks, find-usages and rename all start from these. */
import { BLANK, type Vocabulary } from '../../schemas/fields.ts';
import type { Kind } from '../../schemas/kinds.ts';
import { isObject, own, type Path } from './json.ts';
import type { FileKind } from './paths.ts';
import { schemaOf, sitesIn, type Site } from './walk.ts';

/** A name in a file. `part` is "key" when the name is the last key of `path` rather than the value there. */
export interface Mention {
  path: Path;
  name: string;
  part?: 'key';
}

export type Reference = Mention & { kinds: readonly Kind[] };
export type Word = Mention & { of: Vocabulary };

export interface Expression {
  path: Path;
  source: string;
  gives: 'number' | 'boolean';
}

/** The ids that a file's value names, its parent's included. */
export function referencesIn(kind: FileKind, value: unknown): Reference[] {
  const parent = own(value, 'extends');
  const references = sitesIn(schemaOf(kind), value).flatMap(referencesAt);
  if (kind === 'game' || typeof parent !== 'string') return references;
  return [{ path: ['extends'], name: parent.normalize('NFC'), kinds: [kind] }, ...references];
}

/** The stats, slots, controls, variables, frames and other words that a file's value uses outside expressions. */
export function wordsIn(kind: FileKind, value: unknown): Word[] {
  return sitesIn(schemaOf(kind), value).flatMap(wordsAt);
}

export function expressionsIn(kind: FileKind, value: unknown): Expression[] {
  return sitesIn(schemaOf(kind), value).flatMap(expressionsAt);
}

export function referencesAt(site: Site): Reference[] {
  const { field } = site.schema;
  const named = field?.is === 'map' ? field.keys : field?.is === 'reference' ? field : undefined;
  if (typeof named !== 'object' || !('kinds' in named)) return [];
  return mentionsAt(site).map((mention) => ({ ...mention, name: mention.name.normalize('NFC'), kinds: named.kinds }));
}

export function wordsAt(site: Site): Word[] {
  const { field } = site.schema;
  const named = field?.is === 'map' ? field.keys : field?.is === 'word' ? field : undefined;
  if (typeof named !== 'object' || !('of' in named)) return [];
  return mentionsAt(site).map((mention) => ({ ...mention, of: named.of }));
}

export function expressionsAt({ schema: { field }, path, value }: Site): Expression[] {
  if (typeof value !== 'string') return [];
  if (field?.is === 'condition') return [{ path, source: value, gives: 'boolean' }];
  return field?.is === 'number' && field.expression && value !== BLANK
    ? [{ path, source: value, gives: 'number' }]
    : [];
}

function mentionsAt({ schema, path, value }: Site): Mention[] {
  if (schema.field?.is !== 'map') return typeof value === 'string' ? [{ path, name: value }] : [];
  return isObject(value) ? Object.keys(value).map((name) => ({ path: [...path, name], name, part: 'key' })) : [];
}
