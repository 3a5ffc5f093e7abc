import type { Texts } from '../../../base/field-tree/field-node.ts';
import type { Changes } from '../../../base/store/editor-state.ts';

/** A game's texts as a deletion changes them step by step, with a note of each step for the designer. */
export class PendingChanges {
  readonly before: Texts;
  readonly texts: Map<string, string>;
  /** By file, such as "loses a thing". */
  readonly notes = new Map<string, string[]>();
  /** Rises with each step that changes a text. */
  steps = 0;

  constructor(before: Texts) {
    this.before = before;
    this.texts = new Map(before);
  }

  edit(file: string, rewrite: (text: string) => string, note?: string): void {
    const text = this.texts.get(file);
    const edited = text === undefined ? text : rewrite(text);
    if (edited === undefined || edited === text) return;
    this.texts.set(file, edited);
    this.steps += 1;
    if (note) this.notes.set(file, [...(this.notes.get(file) ?? []), note]);
  }

  delete(file: string): void {
    this.texts.delete(file);
    this.steps += 1;
    this.notes.set(file, ['is deleted too']);
  }

  changes(): Changes {
    const changed = [...this.before].filter(([file, text]) => this.texts.get(file) !== text);
    return new Map(changed.map(([file]) => [file, this.texts.get(file) ?? null]));
  }
}
