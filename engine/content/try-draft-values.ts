/** Tries other values for a game's drafts and blanks. */
import type { Content } from '../../schemas/content.ts';
import { BLANK } from '../../schemas/fields.ts';
import { fileWithAncestors } from './follow-extends.ts';
import type { Blank } from './list-blanks-and-drafts.ts';
import { readValue, setValue } from './edit-json-text.ts';
import { decodeText } from './text-encoding.ts';
import { pathOfPointer, valueAt } from './json-paths.ts';
import { createLoader, type Files, type Loaded } from './load.ts';
import { definitionAt } from './classify-file-paths.ts';

type Place = Pick<Blank, 'file' | 'pointer'>;

export interface TunableGame {
  content: Content;
  /** Each with the ids of the definition that writes it, and of all that extend that one. */
  drafts: (Blank & { children: string[] })[];
  /** Null if those values give the game an error or a new warning. */
  contentWith(values: ReadonlyMap<Place, number>): Content | null;
}

function textOf(files: Files, file: string): string {
  const data = files.get(file) ?? '';
  return typeof data === 'string' ? data : decodeText(data);
}

/** The new text of each file that changes. A `"__"` becomes a draft, and a draft keeps its range. */
export function withDraftValues(files: Files, values: Iterable<readonly [Place, number]>): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [{ file, pointer }, value] of values) {
    const [text, path] = [texts.get(file) ?? textOf(files, file), pathOfPointer(pointer)];
    const isBlank = valueAt(readValue(text), path) === BLANK;
    texts.set(file, isBlank ? setValue(text, path, { draft: value }) : setValue(text, [...path, 'draft'], value));
  }
  return texts;
}

function childrenIn(files: Files, kinds: ReadonlySet<string>): (blank: Blank) => string[] {
  const read = (file: string): unknown => readValue(textOf(files, file));
  const children = new Map<string, string[]>();
  for (const file of files.keys()) {
    const definition = definitionAt(file);
    if (!definition || !kinds.has(definition.kind)) continue;
    for (const ancestor of fileWithAncestors(files, file, read).slice(1))
      children.set(ancestor, [...(children.get(ancestor) ?? []), definition.id]);
  }
  return ({ file, id }) => [id, ...(children.get(file) ?? [])];
}

/** Null if the game has an error as it is. */
export function tunableGame(files: Files): TunableGame | null {
  const load = createLoader();
  const first = load(files);
  if (!first.content) return null;
  // Warnings about blanks are not counted, or filling one would hide a new warning.
  const problemCount = ({ problems, blanks }: Loaded): number =>
    problems.length - blanks.filter(({ value }) => value === null).length;
  const childrenOf = childrenIn(files, new Set(first.blanks.map(({ kind }) => kind)));
  return {
    content: first.content,
    drafts: first.blanks.map((blank) => ({ ...blank, children: childrenOf(blank) })),
    contentWith(values) {
      const loaded = load(new Map([...files, ...withDraftValues(files, values)]));
      return problemCount(loaded) > problemCount(first) ? null : loaded.content;
    },
  };
}
