import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import type { Problem } from '../../../engine/content/load.ts';
import { openField, prefersForm } from '../../base/navigation/open-field.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { showInRoom } from '../../base/store/show-in-room.ts';

/** Opens a problem's cause: a warning about a room's layout on the canvas, and anything else in the form or the text. */
export function jumpTo({ file, line, column, pointer, severity, message }: Problem): void {
  if (file === DESIGN_FILE) {
    go('#/design');
    return editor.store.setState({ reveal: { file, line, column } });
  }
  const subject = subjectOf(file);
  if (!subject) return editor.notify(`${file} is not a file that the editor can open.`);
  if (subject.kind === 'rooms' && severity === 'warning' && /^\/(terrain|start)\b/.test(pointer)) {
    showInRoom({ file, message });
    return go(hrefOf(subject));
  }
  const thing = subject.kind === 'rooms' && severity === 'warning' && /^\/things\/(\d+)(\/at)?$/.exec(pointer);
  if (!thing && prefersForm(file)) return openField(file, pointer);
  go(hrefOf(subject, thing ? undefined : 'json'));
  if (thing) showInRoom({ file, thing: Number(thing[1]) });
  else editor.store.setState({ reveal: { file, line, column } });
}
