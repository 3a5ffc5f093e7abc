/** The places where a name is written, and how to write another there. */
import { nodesOfPlaceholder, PLACEHOLDER } from '../game/text-placeholders.ts';
import { namesInExpression, type ExpressionName } from './expression-names.ts';
import { readValue, renameKey, setValue } from './edit-json-text.ts';
import { valueAt, type Path } from './json-paths.ts';
import type { Site } from './walk-schema.ts';

/** One place where a name is written: a key, a whole string, or from `start` in a longer one. */
export interface Usage {
  file: string;
  path: Path;
  name: string;
  part?: 'key';
  start?: number;
}

/** What stands in each pair of braces in a text: the name of a control, or an expression. */
export function namesInBraces(file: string, sites: readonly Site[]): Usage[] {
  return sites
    .filter(({ schema }) => schema.field?.is === 'text')
    .flatMap(({ path, value }): [Path, unknown][] =>
      typeof value === 'object'
        ? Object.entries(value ?? {}).map(([language, words]) => [[...path, language], words])
        : [[path, value]],
    )
    .flatMap(([path, words]) =>
      [...String(words).matchAll(PLACEHOLDER)].map(({ 1: name, index }) => ({
        file,
        path,
        name,
        start: index + 1,
      })),
    );
}

/** The names in the expressions that texts show. Each `start` counts from the start of its text. */
export function namesInTextValues(sites: readonly Site[]): (ExpressionName & { path: Path })[] {
  return namesInBraces('', sites)
    .filter(({ name }) => nodesOfPlaceholder(name))
    .flatMap(({ path, name: source, start = 0 }) =>
      namesInExpression(source).map((found) => ({ ...found, path, start: start + found.start })),
    );
}

/** Deepest and last first, so that no rewrite moves the place of one still to come. */
export function inRewritingOrder<T extends Usage>(usages: readonly T[]): T[] {
  const rank = ({ path, part }: Usage): number => path.length * 2 - Number(part === 'key');
  return usages.toSorted((a, b) => rank(b) - rank(a) || (b.start ?? 0) - (a.start ?? 0));
}

/** A text with one use of a name changed to another. */
export function withName(text: string, { path, part, name, start }: Usage, to: string): string {
  if (part === 'key') return renameKey(text, path, to);
  if (start === undefined) return setValue(text, path, to);
  const source = String(valueAt(readValue(text), path));
  return setValue(text, path, source.slice(0, start) + to + source.slice(start + name.length));
}
