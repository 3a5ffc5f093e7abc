import { useRef } from 'react';
import { entriesOf } from '../../../engine/content/json-paths.ts';
import { writtenIn, type Texts } from '../../base/field-tree/field-node.ts';
import { useEditor } from '../../base/store/editor-instance.ts';

function sameButFor(file: string, one: Texts, other: Texts): boolean {
  let isSame = one.size === other.size;
  one.forEach((text, path) => (isSame &&= path === file || other.get(path) === text));
  return isSame;
}

/** The game's texts, as they were at the last edit of anything but these top-level fields of `file`. */
export function useTextsForForm(file: string, ignored: readonly string[] | undefined): Texts {
  const seen = useRef<{ latest: Texts; shown: Texts; rest: string }>(undefined);
  return useEditor(({ texts }) => {
    if (!ignored) return texts;
    const before = seen.current;
    if (before?.latest === texts) return before.shown;
    const written = writtenIn(texts, file);
    const rest = JSON.stringify([typeof written, entriesOf(written).filter(([key]) => !ignored.includes(String(key)))]);
    const shown = before?.rest === rest && sameButFor(file, before.latest, texts) ? before.shown : texts;
    seen.current = { latest: texts, shown, rest };
    return shown;
  });
}
