/** Finds things that the sentences of a section name in bold, or open with: "The Grub is the weakest enemy". */
import { kindsListedBy, statNamedBy } from './label-meanings.ts';
import { emptyEntry, labelled, type Entry } from './outline/entry.ts';
import { countWords, slice, type Phrase } from './outline/phrase.ts';
import { isAspect, isHero, looksLikeName } from './recognise-things.ts';
import { WORDS } from './vocabulary/word-lists.ts';

const SUBJECT = /^(\p{L}+) (\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+){0,2}) \p{Ll}/du;

function namesIn(sentence: Phrase): Entry[] {
  const styles = sentence.characters.map(({ style }) => (style === 'marked' ? 'm' : ' ')).join('');
  const marked = [...styles.matchAll(/m+/g)].map(({ 0: run, index }) => slice(sentence, index, index + run.length));
  const subject = SUBJECT.exec(sentence.text);
  const [start, end] = subject?.indices?.[2] ?? [0, 0];
  const isSubject = marked.length === 0 && subject && WORDS.articles.is(subject[1].toLowerCase());
  return (isSubject ? [slice(sentence, start, end)] : marked)
    .map((name) => labelled(emptyEntry('bullet'), name))
    .filter((entry) => {
      const { words } = entry;
      const isWordOfTrade =
        isAspect(words) || statNamedBy(words) || kindsListedBy(words).length > 0 || WORDS.groups.is(words);
      return looksLikeName(entry) && countWords(words) <= 3 && !/\d/.test(words) && !isWordOfTrade && !isHero(entry);
    });
}

/** A sentence belongs to the one thing that it names, and so do those after it in its paragraph. */
export function findNamesInProse(paragraphs: Phrase[][]): Entry[] {
  const byName = new Map<string, Entry>();
  for (const sentences of paragraphs) {
    let owner: Entry | undefined;
    for (const sentence of sentences) {
      const names = namesIn(sentence);
      for (const name of names) if (!byName.has(name.words)) byName.set(name.words, name);
      if (names.length > 0) owner = names.length === 1 ? byName.get(names[0].words) : undefined;
      owner?.children.push(emptyEntry('line', sentence));
    }
  }
  return [...byName.values()];
}
