import type { Problem } from '../../engine/content/load.ts';
import { openField, prefersForm } from '../forms/open-field.ts';
import { usePainting } from '../rooms/painting.ts';
import { go, hrefOf } from '../shell/route.ts';
import { subjectOf } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';

/** Opens a problem's cause: a warning about a room's layout on the canvas, and anything else in the form or the text. */
export function jumpTo({ file, line, column, pointer, severity, message }: Problem): void {
  const subject = subjectOf(file);
  if (!subject) return editor.notify(`${file} is not a file that the editor can open.`);
  if (subject.kind === 'rooms' && severity === 'warning' && /^\/(terrain|start)\b/.test(pointer)) {
    usePainting.setState({ sought: { file, message } });
    return go(hrefOf(subject));
  }
  const thing = subject.kind === 'rooms' && severity === 'warning' && /^\/things\/(\d+)(\/at)?$/.exec(pointer);
  if (!thing && prefersForm(file)) return openField(file, pointer);
  if (thing) usePainting.setState({ sought: { file, thing: Number(thing[1]) } });
  go(hrefOf(subject, thing ? undefined : 'json'));
  editor.store.setState(
    thing ? { selection: { things: [Number(thing[1])] }, tool: 'select' } : { reveal: { file, line, column } },
  );
}
