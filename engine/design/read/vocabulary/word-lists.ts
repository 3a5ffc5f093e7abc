/**
 * The words that the reader knows, from a file for each language. Documents mix languages, so all are tried at once.
 *
 * A list is a text with commas between its entries, which may have accents and several words. An entry also matches
 * its plural, unless it ends in "!". One that ends in "*" matches any word that starts so.
 */
import type { FindingKind } from '../finding.ts';
import { fold } from '../outline/phrase.ts';
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };

type Vocabulary = typeof en;

export const LANGUAGES: Readonly<Record<'en' | 'es', Vocabulary>> = { en, es };

/** Each test takes folded words, as `wordsIn` gives them. */
export interface WordList {
  /** A pattern for any entry, which does not look at what stands beside it. */
  pattern: string;
  in(words: string): boolean;
  is(words: string): boolean;
  starts(words: string): boolean;
  ends(words: string): boolean;
  /** Whether an entry is the noun that the words are about: the last in English, and the first in Spanish. */
  heads(words: string): boolean;
  count(words: string): number;
  /** The words without any entry. */
  strip(words: string): string;
}

function patternOf(list: string, { pluralEnding }: Vocabulary): string {
  const entries = fold(list)
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const stems = (ending: RegExp): string =>
    entries
      .filter((entry) => ending.test(entry))
      .map((entry) => entry.replace(/[*!]$/, '').replaceAll(' ', '[ _-]?'))
      .join('|') || '(?!)';
  return `(?:(?:${stems(/[^*!]$/)})${pluralEnding}?|${stems(/!$/)}|(?:${stems(/\*$/)})[a-z]*)(?![a-z])`;
}

export function wordList(listOf: (vocabulary: Vocabulary) => string): WordList {
  const all = Object.values(LANGUAGES);
  const pattern = `(?:${all.map((one) => patternOf(listOf(one), one)).join('|')})`;
  const test = (source: string): ((words: string) => boolean) => {
    const compiled = new RegExp(source);
    return (words) => compiled.test(words);
  };
  const anywhere = new RegExp(`\\b${pattern}\\b`, 'g');
  const heads = all.map((one) =>
    one.nounComesFirst ? `^${patternOf(listOf(one), one)}\\b` : `\\b${patternOf(listOf(one), one)}$`,
  );
  return {
    pattern,
    in: test(anywhere.source),
    is: test(`^${pattern}$`),
    starts: test(`^${pattern}\\b`),
    ends: test(`\\b${pattern}$`),
    heads: test(heads.join('|')),
    count: (words) => words.match(anywhere)?.length ?? 0,
    strip: (words) => words.replaceAll(anywhere, ' ').replaceAll(/ +/g, ' ').trim(),
  };
}

/** A list for each key of a group that the languages share. */
function wordLists<Key extends string>(
  groupOf: (vocabulary: Vocabulary) => Record<Key, string>,
): Record<Key, WordList> {
  const keys = Object.keys(groupOf(en)) as Key[];
  const lists = keys.map((key) => [key, wordList((vocabulary) => groupOf(vocabulary)[key])]);
  return Object.fromEntries(lists) as Record<Key, WordList>;
}

/** Any entry of some groups. */
function anyOf(groupsOf: (vocabulary: Vocabulary) => Record<string, string>[]): WordList {
  return wordList((vocabulary) =>
    groupsOf(vocabulary)
      .flatMap(Object.values<string>)
      .join(','),
  );
}

export const WORDS = {
  ...wordLists(({ labels }) => labels),
  ...wordLists(({ sentences }) => sentences),
  kindWords: anyOf(({ kinds, sections }) => [kinds, sections]),
  /** Nouns that are enemies wherever they stand. */
  monsters: anyOf(({ monsters }) => [monsters]),
};
/** What a list of each kind is called. */
export const SECTIONS = wordLists(({ sections }) => sections);
/** What one of each kind is called. */
export const KINDS = wordLists(({ kinds }) => kinds);
export const NOUNS = {
  enemy: anyOf(({ monsters, fighters }) => [monsters, fighters]),
  weapon: anyOf(({ weapons }) => [weapons]),
  item: anyOf(({ items }) => [items]),
};
/** Nouns by what they look like. A key is some words that a part with such a picture has in its name or its tags. */
export const LOOKS = {
  enemy: wordLists(({ monsters, fighters }) => ({ ...monsters, ...fighters })),
  weapon: wordLists(({ weapons }) => weapons),
  item: wordLists(({ items }) => items),
};
export const STAT_WORDS = wordLists(({ stats }) => stats);
/** What the text may say that a thing does. A key is the tags of a part that does so. */
export const TRAITS: Readonly<Record<FindingKind, Record<string, WordList>>> = {
  enemy: wordLists(({ traits }) => traits.enemy),
  weapon: wordLists(({ traits }) => traits.weapon),
  item: wordLists(({ traits }) => traits.item),
};
export const ADJECTIVES = wordLists(({ adjectives }) => adjectives);
export const GENRES = wordLists(({ genres }) => genres);
/** Words that only hint at a genre, by the same keys. */
export const GENRE_SIGNS = wordLists(({ genreSigns }) => genreSigns);
export const VIEW_WORDS = wordLists(({ views }) => views);
