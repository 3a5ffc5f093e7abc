/** Finds things that a document only speaks of in sentences, by the nouns that the vocabulary knows. */
import type { FindingKind } from './finding.ts';
import { emptyEntry, labelled, type Entry } from './outline/entry.ts';
import { slice, type Phrase } from './outline/phrase.ts';
import { KINDS, LANGUAGES, NOUNS, WORDS } from './vocabulary/word-lists.ts';

interface Spoken {
  noun: string;
  name: Phrase;
  sentence: Phrase;
}

const NOUN_PATTERNS: Readonly<Record<FindingKind, string>> = {
  enemy: NOUNS.enemy.pattern,
  weapon: NOUNS.weapon.pattern,
  item: `${NOUNS.item.pattern}(?! ${KINDS.item.pattern})|(?<=[a-z] )${WORDS.powerUps.pattern}`,
};

function isDescriptive(word: string): boolean {
  const lists = [
    WORDS.stopWords,
    WORDS.sentenceWords,
    WORDS.articles,
    WORDS.and,
    WORDS.verbs,
    WORDS.kindWords,
    WORDS.fillers,
  ];
  return /^[a-z-]{3,}$/.test(word) && !lists.some((list) => list.is(word));
}

/** A noun with up to two words that describe it, which stand before it in English and after it in Spanish. */
function nameAround(sentence: Phrase, start: number, end: number, nounComesFirst: boolean): Phrase {
  const { folded } = sentence;
  const side = nounComesFirst ? folded.slice(end, end + 60) : folded.slice(Math.max(0, start - 60), start);
  const run = (nounComesFirst ? /^(?: [a-z-]+)*/ : /(?:\b[a-z-]+ )*$/).exec(side)?.[0].trim().split(' ') ?? [];
  const nearest = (nounComesFirst ? run : run.toReversed()).slice(0, nounComesFirst ? 1 : 2);
  const stop = nearest.findIndex((word) => !isDescriptive(word));
  const length = nearest.slice(0, stop < 0 ? undefined : stop).reduce((sum, word) => sum + word.length + 1, 0);
  return nounComesFirst ? slice(sentence, start, end + length) : slice(sentence, start - length, end);
}

/** One entry for each noun, called what the sentences most often call it. Its children are those sentences. */
export function findThingsInProse(sentences: Phrase[], kind: FindingKind, language: keyof typeof LANGUAGES): Entry[] {
  const pattern = new RegExp(String.raw`\b(?:${NOUN_PATTERNS[kind]})\b(?! (?:${NOUN_PATTERNS[kind]})\b)`, 'g');
  const byNoun = new Map<string, Spoken[]>();
  for (const sentence of sentences.filter(({ folded }) => folded.search(pattern) >= 0))
    for (const { 0: matched, index } of sentence.folded.matchAll(pattern)) {
      const name = nameAround(sentence, index, index + matched.length, LANGUAGES[language].nounComesFirst);
      const isPowerUp = WORDS.powerUps.is(matched);
      if (isPowerUp && (name.folded === matched || matched.endsWith('s'))) continue;
      const noun = isPowerUp ? name.folded : matched.replace(/e?s?$/, '');
      if (!byNoun.has(noun)) byNoun.set(noun, []);
      byNoun.get(noun)?.push({ noun, name, sentence });
    }
  return [...byNoun.values()].map((spoken) => {
    const counts = new Map<string, number>();
    for (const { name } of spoken) counts.set(name.folded, (counts.get(name.folded) ?? 0) + 1);
    const worth = ({ name }: Spoken): number => (counts.get(name.folded) ?? 0) * (name.text.includes(' ') ? 2 : 1);
    const { name } = spoken.reduce((best, one) => (worth(one) > worth(best) ? one : best));
    const own = [...new Set(spoken.map(({ sentence }) => sentence))].filter(
      ({ folded }) => folded.match(pattern)?.length === 1,
    );
    return { ...labelled(emptyEntry('line'), name), children: own.map((sentence) => emptyEntry('line', sentence)) };
  });
}
