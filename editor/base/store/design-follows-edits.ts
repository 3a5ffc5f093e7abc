import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import { followChanges } from '../../../engine/content/design-document/follow-changes.ts';
import { isUndecodable } from './document-bytes.ts';
import type { Changes, Store } from './editor-state.ts';

/** Returns the function that adds to an edit what it changes in the design document, so that both are one step. */
export function createDesignFollower(store: Store): (changes: Changes, isPassing: boolean) => Changes {
  /** While a file is half typed, its numbers are still those that it had when it was last JSON. */
  const lastReadable = new Map<string, string | undefined>();
  return (changes, isPassing) => {
    const { texts, halfTyped } = store.getState();
    const text = texts.get(DESIGN_FILE);
    if (text === undefined || isUndecodable(text) || changes.has(DESIGN_FILE)) return changes;
    for (const file of changes.keys()) if (!halfTyped.includes(file)) lastReadable.set(file, texts.get(file));
    const earlier = halfTyped.map((file) => [file, lastReadable.get(file) ?? ''] as const);
    const followed = followChanges(
      text,
      earlier.length > 0 ? new Map([...texts, ...earlier]) : texts,
      changes,
      isPassing,
    );
    return followed === text ? changes : new Map(changes).set(DESIGN_FILE, followed);
  };
}
