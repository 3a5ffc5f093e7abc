import { fileWithAncestors } from '../../../engine/content/follow-extends.ts';
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { own } from '../../../engine/content/json-paths.ts';

/** A top-level field as written in a file, or else in the nearest of its ancestors. */
export function inheritedField(texts: ReadonlyMap<string, string>, file: string, key: string): unknown {
  const values = new Map<string, unknown>();
  const read = (path: string): unknown => {
    if (!values.has(path)) values.set(path, readValue(texts.get(path) ?? ''));
    return values.get(path);
  };
  const fields = fileWithAncestors(texts, file, read).map((path) => own(read(path), key));
  return fields.find((field) => field !== undefined) ?? undefined;
}
