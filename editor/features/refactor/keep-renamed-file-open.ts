import { documentOf, go, hrefOf, showSubject } from '../../base/navigation/page-address.ts';
import { fileOf, subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';

/** Keeps a file open through a rename, its undo and its redo: one file of a kind goes as another comes. */
export function followRenames(): () => void {
  return editor.store.subscribe(({ texts, subject, route }, before) => {
    if (texts === before.texts || !subject || texts.has(fileOf(subject)) || !before.texts.has(fileOf(subject))) return;
    const come = [...texts.keys()].filter((file) => !before.texts.has(file)).flatMap((file) => subjectOf(file) ?? []);
    if (come.length !== 1 || come[0].kind !== subject.kind) return;
    if (!documentOf(route)) return showSubject(come[0]);
    // Back should not lead to the id that is gone.
    const href = hrefOf(come[0], route.view ?? undefined);
    history.replaceState(null, '', href);
    go(href);
  });
}
