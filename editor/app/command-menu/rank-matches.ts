import { own } from '../../../engine/content/json-paths.ts';
import { writtenIn } from '../../base/field-tree/field-node.ts';
import { definitionOf, fileOf } from '../../base/store/definition-ids-and-names.ts';
import { searchable } from '../../base/store/normalise-for-search.ts';
import type { EditorState, Subject } from '../../base/store/editor-state.ts';

/** Something that typing can find. */
export interface Findable {
  title: string;
  /** What else it is called. */
  names?: readonly string[];
  subject?: Subject;
}

/** A definition's name in every language. */
export function namesOf({ game, texts }: Pick<EditorState, 'game' | 'texts'>, subject: Subject): string[] {
  // A file that has had an error since the editor opened has no definition.
  const definition = definitionOf(game, subject) ?? writtenIn(texts, fileOf(subject));
  const name = own(definition, subject.kind === 'game' ? 'title' : 'name');
  const names: unknown[] = typeof name === 'object' && name !== null ? Object.values(name) : [name];
  return names.filter((one) => typeof one === 'string');
}

/** 0 if a word of the query is missing. A whole name beats the start of one, which beats the start of a word. */
function scoreOf({ title, names: others = [], subject }: Findable, query: string): number {
  if (query === '') return 1;
  const names = [title, subject?.id ?? '', ...others].map(searchable);
  const text = `${names.join(' ')} ${subject?.kind ?? ''}`;
  const words = query.split(/\s+/);
  if (!words.every((word) => text.includes(word))) return 0;
  if (names.includes(query)) return subject?.kind === 'sprites' || subject?.kind === 'playtests' ? 4 : 5;
  if (names.some((name) => name.startsWith(query))) return 3;
  return words.every((word) => ` ${text}`.includes(` ${word}`)) ? 2 : 1;
}

/** The best first. Equal matches keep their order. */
export function matching<T extends Findable>(all: readonly T[], typed: string): T[] {
  const query = searchable(typed.trim());
  return all
    .map((item) => ({ item, score: scoreOf(item, query) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
