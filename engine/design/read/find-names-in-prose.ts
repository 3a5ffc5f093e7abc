/** Finds things that the sentences of a section name in bold or with capitals: "The Grub is the weakest enemy". */
import type { FindingKind } from './finding.ts';
import { kindsListedBy, statNamedBy } from './label-meanings.ts';
import { emptyEntry, labelled, type Entry } from './outline/entry.ts';
import { countWords, slice, split, without, wordsIn, type Phrase } from './outline/phrase.ts';
import { isAspect, isHero, looksLikeName } from './recognise-things.ts';
import { SECTIONS, WORDS } from './vocabulary/word-lists.ts';

const CAPITALISED = /\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+){0,2}/gu;
const LIST_SEPARATOR = new RegExp(String.raw`,|\b${WORDS.and.pattern}\b`, 'g');
const ARTICLE = new RegExp(`^${WORDS.articles.pattern} `);

function asName(name: Phrase): Entry[] {
  const entry = labelled(emptyEntry('bullet'), name);
  const { words } = entry;
  const isWordOfTrade =
    isAspect(words) || statNamedBy(words) || kindsListedBy(words).length > 0 || WORDS.groups.is(words);
  const isName = looksLikeName(entry) && countWords(words) <= 3 && !/\d/.test(words) && !WORDS.places.heads(words);
  const isSmallWord = WORDS.stopWords.is(words) || WORDS.articles.is(words);
  return isName && !isWordOfTrade && !isSmallWord && !isHero(entry) ? [entry] : [];
}

/** Capitals mark a name after an article. Every sentence opens with one, so there it takes "is" or a full stop too. */
function capitalisedIn(sentence: Phrase, opensParagraph: boolean): Phrase[] {
  return [...sentence.text.matchAll(CAPITALISED)].flatMap(({ 0: run, index }) => {
    const whole = slice(sentence, index, index + run.length);
    const name = without(whole, ARTICLE);
    const [before, after] = [sentence.folded.slice(0, index), sentence.folded.slice(index + run.length)];
    if (name !== whole || WORDS.articles.ends(before.trim())) return [name];
    return index === 0 && (WORDS.copulas.starts(after.trim()) || (opensParagraph && after === '.')) ? [name] : [];
  });
}

function namesIn(sentence: Phrase, opensParagraph: boolean): Entry[] {
  const styles = sentence.characters.map(({ style }) => (style === 'marked' ? 'm' : ' ')).join('');
  const marked = [...styles.matchAll(/m+/g)].map(({ 0: run, index }) => slice(sentence, index, index + run.length));
  return (marked.length > 0 ? marked : capitalisedIn(sentence, opensParagraph)).flatMap(asName);
}

/** "There are three types of enemies: grubs, wasps and ticks." Each gets the sentences that open with its name. */
export function findNamesEnumerated(sentences: Phrase[], kind: FindingKind): Entry[] {
  const opening = new RegExp(String.raw`\b${SECTIONS[kind].pattern}(?: ${WORDS.fillers.pattern})*: ([^.;:()]+)`, 'd');
  const lists = sentences.flatMap((sentence) => {
    const match = opening.exec(sentence.folded);
    const span = match?.indices?.[1];
    if (!span || !WORDS.listing.in(sentence.folded.slice(0, match.index))) return [];
    const parts = split(slice(sentence, ...span), LIST_SEPARATOR);
    const names = parts.map((part) => asName(without(part, ARTICLE)));
    const end = names.findIndex((name) => name.length === 0);
    return [names.slice(0, end < 0 ? undefined : end).flat()];
  });
  return (lists.find((names) => names.length >= 2) ?? []).map((name) => {
    const own = sentences.filter(({ text }) => WORDS.articles.strip(wordsIn(text.slice(0, 60))).startsWith(name.words));
    return { ...name, children: own.map((sentence) => emptyEntry('line', sentence)) };
  });
}

/** A sentence belongs to the one thing that it names, and so do those after it in its paragraph. */
export function findNamesInProse(paragraphs: Phrase[][]): Entry[] {
  const byName = new Map<string, Entry>();
  for (const sentences of paragraphs) {
    let owner: Entry | undefined;
    for (const sentence of sentences) {
      const names = namesIn(sentence, sentence === sentences[0] && sentences.length > 1);
      for (const name of names) if (!byName.has(name.words)) byName.set(name.words, name);
      if (names.length > 0) owner = names.length === 1 ? byName.get(names[0].words) : undefined;
      owner?.children.push(emptyEntry('line', sentence));
    }
  }
  return [...byName.values()];
}
