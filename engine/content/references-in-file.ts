/** What a file names outside itself. Checks, find-usages and rename all start from these. */
import { BLANK, type Vocabulary } from '../../schemas/fields.ts';
import type { Kind } from '../../schemas/kinds.ts';
import { compileExpression } from '../game/compile-expression.ts';
import { ExpressionError, FUNCTIONS, parseExpression, nodesIn, type ExpressionNode } from '../game/parse-expression.ts';
import { isObject, type Path } from './json-paths.ts';
import type { TextSpan } from './problem.ts';
import type { Site } from './walk-schema.ts';

/** A name in a file. `part` is "key" when the name is the last key of `path` rather than the value there. */
export interface Mention {
  path: Path;
  name: string;
  part?: 'key';
}

export type Reference = Mention & { kinds: readonly Kind[] };
export type VocabularyWord = Mention & { of: Vocabulary };

export interface Expression {
  path: Path;
  source: string;
  gives: 'number' | 'boolean';
}

export function referencesAt(site: Site): Reference[] {
  const { field } = site.schema;
  const named = field?.is === 'map' ? field.keys : field?.is === 'reference' ? field : undefined;
  if (typeof named !== 'object' || !('kinds' in named)) return [];
  return mentionsAt(site).map(({ path, name, part }) => ({
    path,
    name: name.normalize('NFC'),
    part,
    kinds: named.kinds,
  }));
}

export function wordsAt(site: Site): VocabularyWord[] {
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

/** Undefined for an expression that cannot be read, which has a check of its own. */
export function treeOrNothing(source: string): ExpressionNode | undefined {
  try {
    return parseExpression(source);
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

/** What an expression of numbers alone comes to. */
export function constantOf(source: string): number | undefined {
  const tree = treeOrNothing(source);
  const varies = (node: ExpressionNode): boolean =>
    node.is === 'name' || node.is === 'member' || (node.is === 'call' && !FUNCTIONS.has(node.name));
  if (!tree || nodesIn(tree).some(varies)) return undefined;
  const result = compileExpression(source)({ name: () => 0, member: () => 0, has: () => false, ask: () => 0 });
  return typeof result === 'number' ? result : undefined;
}

/** Where some words first stand in an expression. */
export function spanIn(source: string, words: string): TextSpan | undefined {
  const start = source.indexOf(words);
  return start < 0 ? undefined : { start, end: start + words.length };
}

function mentionsAt({ schema, path, value }: Site): Mention[] {
  if (schema.field?.is !== 'map') return typeof value === 'string' ? [{ path, name: value }] : [];
  return isObject(value) ? Object.keys(value).map((name) => ({ path: [...path, name], name, part: 'key' })) : [];
}
