/** One heading, bullet, line or cell of a document, split into what it is called and what it says. */
import type { TextSpan } from '../../../content/problem.ts';
import { WORDS } from '../vocabulary/word-lists.ts';
import { countWords, NO_PHRASE, phraseOf, slice, without, wordsIn, type Phrase } from './phrase.ts';

/** A `cell` is called what its column is. A `table` is called what the column of its names is. */
export type Shape = 'heading' | 'bullet' | 'line' | 'code' | 'table' | 'row' | 'cell';

export interface Entry {
  shape: Shape;
  /** Empty for a sentence. */
  label: Phrase;
  /** The label's folded words. */
  words: string;
  /** What stands in brackets after the label, or before it as in "Boss: Moth Queen". */
  note: Phrase;
  rest: Phrase;
  /** What the label stands after, if it is a field such as "Name:". */
  field?: string;
  /** Where an empty cell is. */
  gap?: TextSpan;
  isWithdrawn: boolean;
  children: Entry[];
}

const NUMBERING =
  /^(?:[^\p{L}\d_?¿"“«[(+-]+|\d+(?:\.\d+)*(?:[.)]|-(?!\d))(?!\d)|\d+(?:\.\d+)+ |[a-z]\) |[ivx]+\. |- )+/u;
const SEPARATOR = /:(?!\/)|\s[-=]>?\s|\.-|[–—→]/;
const LEADING_SEPARATOR = /^(?:->|[\s:.=>→–—])*(?:-\s(?!\d+ \p{L}))?/u;
const QUOTES = /["“”«»*_[\]]/;
const NOTE_START = new RegExp(String.raw`[([]|, ${WORDS.articles.pattern} `);
const MOST_WORDS = 7;

export function emptyEntry(shape: Shape, rest = NO_PHRASE): Entry {
  return { shape, label: NO_PHRASE, words: '', note: NO_PHRASE, rest, isWithdrawn: false, children: [] };
}

/** Splits "Bat (flying)" or "Vesper, the Moth Queen" into a name and a note. */
export function labelled(entry: Entry, whole: Phrase): Entry {
  const bracket = whole.folded.slice(1).search(NOTE_START) + 1 || whole.text.length;
  let label = without(slice(whole, 0, bracket), /[\s:.,!–—-]{1,20}$/);
  while (QUOTES.test(label.text.slice(0, 1))) label = slice(label, 1);
  if (/^[^"“«]*["”»*_\]]$/.test(label.text)) label = without(label, /["”»*_\]]{1,4}$/);
  const note = bracket < whole.text.length ? slice(whole, bracket) : entry.note;
  return { ...entry, label, words: wordsIn(label.text), note };
}

/** Where the label ends, or 0 if the line is a sentence. */
function labelEnd(line: Phrase, shape: Shape): number {
  const outside = line.text.replaceAll(/\([^()]{0,400}\)/g, (note) => ' '.repeat(note.length));
  const isShort = (end: number, most = MOST_WORDS): boolean => countWords(outside.slice(0, end)) <= most;
  const separator = outside.search(SEPARATOR);
  const markEnd = line.characters.findIndex(({ style, shown }) => style === 'plain' && shown !== ' ');
  const isMarked = markEnd > 0 && isShort(markEnd) && (separator < 0 || markEnd < separator);
  if (isMarked && shape !== 'heading') return markEnd + (/^\([^()]*\)/.exec(line.text.slice(markEnd))?.[0].length ?? 0);
  if (separator > 0 && isShort(separator)) return separator;
  const stop = outside.search(/(?<!\b(?:[MDS]r|Mrs|Sra|St))\. /);
  if (shape === 'bullet' && stop > 0 && isShort(stop, 3)) return stop;
  const isSentence =
    !isShort(line.text.length) || (line.text.endsWith('.') && WORDS.sentenceWords.in(wordsIn(outside)));
  return shape === 'heading' || shape === 'row' || !isSentence ? line.text.length : 0;
}

function isWithdrawn({ label, words, note, rest }: Entry): boolean {
  const remarks = `${note.text} ${rest.text}`.match(/(?<=[([])[^()[\]]{1,60}|\p{Lu}[\p{Lu} ]{2,30}(?!\p{Ll})/gu) ?? [];
  return (
    (label.text ? label : rest).characters.at(0)?.style === 'struck' ||
    WORDS.withdrawn.is(WORDS.fillers.strip(WORDS.kindWords.strip(WORDS.ideas.strip(words)))) ||
    (WORDS.withdrawn.ends(words) && /\p{Lu}{3}$/u.test(label.text)) ||
    [...remarks, rest.text.split(/[.,;:]/)[0]].some((remark) => WORDS.withdrawn.is(wordsIn(remark))) ||
    WORDS.withdrawn.starts(wordsIn(note.text))
  );
}

/** Text that is struck through says nothing, unless it is all that there is. */
export function unstruck(phrase: Phrase): Phrase {
  return slice(phraseOf(phrase.characters.filter(({ style }) => style !== 'struck')), 0);
}

export function entryOf(written: Phrase, shape: Shape): Entry {
  const line = without(written, NUMBERING);
  const end = labelEnd(line, shape);
  let entry = labelled(emptyEntry(shape, without(slice(line, end), LEADING_SEPARATOR)), slice(line, 0, end));
  const isField = WORDS.nameFields.starts(entry.words) && countWords(entry.words) <= 4;
  const unnumbered = entry.words.replaceAll(/ (\d+|[a-z]|[ivx]+)\b/g, '');
  const isTitle = WORDS.titles.is(unnumbered) || WORDS.boss.is(WORDS.fillers.strip(WORDS.places.strip(unnumbered)));
  if ((isField || WORDS.nameFields.is(entry.words) || isTitle) && entry.rest.text) {
    const named = entryOf(slice(entry.rest, 0, 2000), shape === 'heading' ? shape : 'row');
    const isName =
      named.words !== '' && countWords(named.label.text) <= 5 && /^[^\p{Ll}\d][^,]*$/u.test(named.label.text);
    if (isName) entry = { ...named, shape, ...(isTitle ? { note: entry.label } : { field: entry.words }) };
  }
  return { ...entry, rest: unstruck(entry.rest), isWithdrawn: isWithdrawn(entry) };
}

/** An entry and all inside it, except what is withdrawn. */
export function* entriesIn(entry: Entry): Generator<Entry> {
  if (entry.isWithdrawn) return;
  yield entry;
  for (const child of entry.children) yield* entriesIn(child);
}

/** All that an entry says, with its label. */
export function textOf({ label, note, rest }: Entry): string {
  return [label.text, note.text, rest.text].filter(Boolean).join(' ');
}
