import { readValue } from '../../engine/content/edit.ts';
import { valueAt } from '../../engine/content/json.ts';
import { definitionAt, pathOf } from '../../engine/content/paths.ts';

/** A top-level field as written in a file, or else in the nearest of its ancestors. */
export function inheritedField(texts: ReadonlyMap<string, string>, file: string, key: string): unknown {
  const kind = definitionAt(file)?.kind;
  for (const seen = new Set<string>(); !seen.has(file);) {
    seen.add(file);
    const written = readValue(texts.get(file) ?? '');
    const [own, parent] = [valueAt(written, [key]), valueAt(written, ['extends'])];
    if (own !== undefined || typeof parent !== 'string' || !kind) return own ?? undefined;
    file = pathOf(kind, parent);
  }
  return undefined;
}
