/**
 * Remembers the range of a draft that has become something else, so that it comes back with the draft.
 * A settled number is a plain number in its file, so the range is kept in the browser.
 */
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { isObject, own, valueAt, pointerOf, type Path } from '../../../engine/content/json-paths.ts';
import { kindAt } from '../../../engine/content/classify-file-paths.ts';
import { inPlaceOf } from '../../../engine/spreadsheet/apply-changes.ts';
import { BLANK } from '../../../schemas/fields.ts';
import { editor } from './editor-instance.ts';
import { preferences } from './preferences.ts';
import type { EditorState } from './editor-state.ts';

interface FormerDraft {
  min?: number;
  max?: number;
  /** Whether a plain number took its place, and not a blank, an expression or nothing. */
  settled: boolean;
}

/** By file, then by JSON Pointer. */
type FormerDrafts = Record<string, Record<string, FormerDraft | undefined> | undefined>;

const storageKey = (): string => `draft-ranges:${editor.store.getState().name}`;

function stored(): FormerDrafts {
  const value = readValue(preferences.getItem(storageKey()) ?? '{}');
  return isObject(value) ? (value as FormerDrafts) : {};
}

function noteFormerDrafts({ texts }: EditorState, before: EditorState): void {
  if (texts === before.texts || !before.opened) return;
  const drafts = before.blanks.filter(
    ({ file, state }) => state === 'draft' && texts.get(file) !== before.texts.get(file),
  );
  const gone = [...before.texts.keys()].filter((file) => !texts.has(file));
  if (drafts.length + gone.length === 0) return;
  const known = stored();
  const was = JSON.stringify(known);
  for (const { file, path, pointer, min, max } of drafts) {
    const written = readValue(texts.get(file) ?? '');
    const value = valueAt(written, path);
    if (written !== undefined && !isObject(value))
      known[file] = { ...known[file], [pointer]: { min, max, settled: typeof value === 'number' } };
  }
  // In a rename, one file of a kind goes as another comes.
  const come = gone.length === 1 ? [...texts.keys()].filter((file) => !before.texts.has(file)) : [];
  if (come.length === 1 && kindAt(come[0]) === kindAt(gone[0])) known[come[0]] = known[gone[0]];
  if (JSON.stringify(known) !== was) preferences.setItem(storageKey(), JSON.stringify(known));
}

editor.store.subscribe(noteFormerDrafts);

function draftWithin(range: unknown, value: number): unknown {
  const ends = ['min', 'max'].map((end) => [end, own(range, end)]).filter(([, at]) => typeof at === 'number');
  return inPlaceOf({ draft: value, ...Object.fromEntries(ends) }, value);
}

/** A draft of a value, with the range that the field last had, or else that of the draft it overrides. */
export function reopened(file: string, path: Path, value: number, inherited?: unknown): unknown {
  return draftWithin(stored()[file]?.[pointerOf(path)] ?? inherited, value);
}

/** What a field holds once a value is typed over `before`. Only settling a draft makes it a plain number. */
export function typedOver(file: string, path: Path, before: unknown, value: number | string): unknown {
  if (typeof value === 'string' || typeof before === 'number' || isObject(before)) return inPlaceOf(before, value);
  const former = stored()[file]?.[pointerOf(path)];
  return before === BLANK || former?.settled === false ? draftWithin(former, value) : value;
}
