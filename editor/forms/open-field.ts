import { createStore } from 'zustand/vanilla';
import { go, hrefOf } from '../shell/route.ts';
import { subjectOf } from '../store/definitions.ts';

/** The field that the form view should go to. */
export const wanted = createStore<{ field?: { file: string; pointer: string } }>(() => ({}));

/** Opens a file's form with the keyboard in one field. */
export function openField(file: string, pointer: string): void {
  const subject = subjectOf(file);
  wanted.setState({ field: { file, pointer } });
  if (subject) go(hrefOf(subject, 'form'));
}

export function forgetField(file: string): void {
  if (wanted.getState().field?.file === file) wanted.setState({ field: undefined });
}
