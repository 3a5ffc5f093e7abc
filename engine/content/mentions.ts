/** What a file names outside itself. Checks, find-usages and rename all start from these. */
import { BLANK, type Vocabulary } from '../../schemas/fields.ts';
import type { Kind } from '../../schemas/kinds.ts';
import { isObject, type Path } from './json.ts';
import type { Site } from './walk.ts';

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
