/** The places where a name is written, and how to write another there. */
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

/** A message shows a control's key where its name stands in braces. */
export function namesInBraces(file: string, sites: readonly Site[]): Usage[] {
  return sites
    .filter(({ schema }) => schema.field?.is === 'text')
    .flatMap(({ path, value }): [Path, unknown][] =>
      typeof value === 'object'
        ? Object.entries(value ?? {}).map(([language, words]) => [[...path, language], words])
        : [[path, value]],
    )
    .flatMap(([path, words]) =>
      [...String(words).matchAll(/\{([^{}]+)\}/g)].map(({ 1: name, index }) => ({
        file,
        path,
        name,
        start: index + 1,
      })),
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
