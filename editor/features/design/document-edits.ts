/** What the Design page does to the document, each as one step of undo. */
import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import { addressOf, linksIn, unlinking, type DesignLink } from '../../../engine/content/design-document/link-format.ts';
import { agrees } from '../../../engine/content/design-document/linked-numbers.ts';
import { rewriting, writtenNumberOf } from '../../../engine/content/design-document/written-number.ts';
import { applySplices, type Splice } from '../../../engine/content/json-text/minimal-json-edits.ts';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { lengthProblem } from '../../../engine/design/parse-markdown.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { changeNumber } from '../blanks/draft-edits.ts';

export function documentText(): string {
  return editor.store.getState().texts.get(DESIGN_FILE) ?? '';
}

/** A document that is too long already may still be shortened. Returns whether the text was taken. */
export function setDocument(label: string, text: string, merge?: string): boolean {
  const problem = text.length > documentText().length && lengthProblem(text);
  if (problem) editor.notify(`Nothing was changed. That text ${problem}.`);
  else editor.edit(label, new Map([[DESIGN_FILE, text]]), merge);
  return !problem;
}

export function spliceDocument(label: string, splices: readonly Splice[], merge?: string): void {
  setDocument(label, applySplices(documentText(), splices), merge);
}

export function unlink(link: DesignLink): void {
  spliceDocument('Unlink', [unlinking(link)]);
}

export function takeGameNumber(link: DesignLink, { value }: Blank): void {
  spliceDocument("Take the game's number", rewriting(link, value));
}

/** Says that the document counts this number in units of its own. */
export function keepInProportion(link: DesignLink, scale: number): void {
  spliceDocument('Keep in proportion', [{ ...link.address, text: addressOf({ ...link, scale }) }]);
}

/** A number in the document's units, as the field can hold it. */
export function inGameUnits(written: number, { scale = 1 }: DesignLink, { field }: Blank): number {
  const value = scale === 1 ? written : Number((written * scale).toPrecision(6));
  return Math.min(field.max ?? Infinity, Math.max(field.min ?? -Infinity, field.whole ? Math.round(value) : value));
}

/** Changes the game, which the document follows. Typing the value that the game has already must fill the link too. */
export function fillNumber(index: number, number: Blank, value: number): void {
  changeNumber(number, value);
  const link = linksIn(documentText())[index];
  if (writtenNumberOf(link.label.text).is === 'open' || !agrees(link, { ...number, value }))
    spliceDocument('Fill in a number', rewriting(link, value), number.file + number.pointer);
}
