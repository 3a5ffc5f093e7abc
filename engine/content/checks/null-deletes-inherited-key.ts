import type { Definition } from '../build-definition.ts';
import { entriesOf, isObject, valueAt } from '../json-paths.ts';
import type { ValueProblem } from '../problem.ts';
import { nearest, quote } from '../message-wording.ts';

/** A `null` deletes a parent's entry. If its key is misspelt, that entry would stay without anyone noticing. */
export function* checkDeletions({ sites, source, parent }: Definition): Iterable<ValueProblem> {
  if (!parent) return;
  for (const { path } of sites.filter((site) => site.schema.field?.is === 'map')) {
    const inherited = valueAt(parent.merged, path);
    if (!isObject(inherited)) continue;
    for (const [key, value] of entriesOf(valueAt(source.written?.value, path))) {
      const meant = value === null && !Object.hasOwn(inherited, key) && nearest(String(key), Object.keys(inherited));
      if (!meant) continue;
      const message = `${quote(parent.id)} has no ${quote(key)} here to delete. Did you mean ${quote(meant)}?`;
      yield { severity: 'warning', path: [...path, key], part: 'key', message };
    }
  }
}
