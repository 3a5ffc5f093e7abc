/** Plain text that remembers where each of its characters is written in the source. */
import type { Nodes } from 'mdast';
import type { TextSpan } from '../../../content/problem.ts';
import { piecesOf, spanOf } from '../../markdown-offsets.ts';

export type Style = 'plain' | 'marked' | 'struck';

interface Character extends TextSpan {
  /** One UTF-16 unit, with its accent composed. */
  shown: string;
  /** Bold, italics and code are all `marked`. */
  style: Style;
}

export interface Phrase {
  text: string;
  /** In lower case and without accents. It is as long as `text`, so an index into one fits the other. */
  folded: string;
  characters: Character[];
}

const CLUSTER = /\P{M}\p{M}*|\p{M}+/gsu;
const MARKED = new Set(['strong', 'emphasis', 'inlineCode']);
const BREAKING_TAG = /^<\/?(br|p|li|div)\b/i;
const BOLD_TAG = /^<(\/?)(b|strong|u)\b/i;

export function fold(text: string): string {
  return text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

export function phraseOf(characters: Character[]): Phrase {
  const text = characters.map(({ shown }) => shown).join('');
  return {
    text,
    folded: text
      .replaceAll(/[^ -~\n]/g, (character) => (character === '\t' ? ' ' : (fold(character)[0] ?? ' ')))
      .toLowerCase(),
    characters,
  };
}

export const NO_PHRASE = phraseOf([]);

/** Emoji become spaces, and characters that can't be seen are left out. */
export function charactersOf(value: string, { start, end }: TextSpan, style: Style = 'plain'): Character[] {
  const isLiteral = end - start === value.length;
  return [...value.matchAll(CLUSTER)].flatMap(({ 0: cluster, index }) => {
    const span = isLiteral ? { start: start + index, end: start + index + cluster.length } : { start, end };
    if (cluster.length === 1 && cluster >= ' ' && cluster <= '~')
      return [{ start: span.start, end: span.end, shown: cluster, style }];
    if (/^[\p{Cf}\r]/u.test(cluster)) return [];
    const isSpace =
      !/[\n\t]/.test(cluster) && /^[\s\p{Extended_Pictographic}\p{M}\u{10000}-\u{10FFFF}]|\u20E3/u.test(cluster);
    return [{ ...span, shown: isSpace ? ' ' : cluster.normalize('NFC')[0], style }];
  });
}

/** What a paragraph, a heading or a cell reads as. A line break is "\n". */
export function phraseIn(holder: Nodes, source: string): Phrase {
  let isInBoldTag = false;
  const read = (node: Nodes, style: Style): Character[] => {
    const inner = style === 'struck' || node.type === 'delete' ? 'struck' : MARKED.has(node.type) ? 'marked' : style;
    if (node.type === 'html') isInBoldTag = (BOLD_TAG.exec(node.value)?.[1] ?? (isInBoldTag ? '' : '/')) === '';
    if (node.type === 'break' || (node.type === 'html' && BREAKING_TAG.test(node.value)))
      return [{ ...spanOf(node), shown: '\n', style }];
    if ('children' in node) return node.children.flatMap((child) => read(child, inner));
    if (node.type !== 'text' && node.type !== 'inlineCode' && node.type !== 'code') return [];
    return piecesOf(node, source).flatMap((piece) => {
      const characters = charactersOf(piece.value, piece, isInBoldTag ? 'marked' : inner);
      // A backslash belongs to the character that it escapes, or a link would start between the two.
      if (characters[0] && node.type === 'text' && source[piece.start - 1] === '\\') characters[0].start--;
      return characters;
    });
  };
  return phraseOf(read(holder, 'plain'));
}

/** A part of a phrase, without the spaces at its ends. */
export function slice({ text, folded, characters }: Phrase, from: number, to = text.length): Phrase {
  const part = text.slice(from, to);
  const start = from + part.length - part.trimStart().length;
  const end = start + part.trim().length;
  return { text: text.slice(start, end), folded: folded.slice(start, end), characters: characters.slice(start, end) };
}

/** The parts between the matches of a global pattern in the folded text. Empty ones are left out. */
export function split(phrase: Phrase, separator: RegExp): Phrase[] {
  let from = 0;
  const parts = [...phrase.folded.matchAll(separator)].map(({ 0: matched, index }) => {
    const part = slice(phrase, from, index);
    from = index + matched.length;
    return part;
  });
  return [...parts, slice(phrase, from)].filter(({ text }) => text !== '');
}

/** Without what a pattern matches, which must be anchored to the start or to the end. */
export function without(phrase: Phrase, pattern: RegExp): Phrase {
  const match = pattern.exec(phrase.folded);
  if (!match) return phrase;
  return match.index === 0 ? slice(phrase, match[0].length) : slice(phrase, 0, match.index);
}

export function sentencesOf(phrase: Phrase): Phrase[] {
  return split(phrase, /(?<=[.!;])\s+|\n/g);
}

export function sourceSpanOf({ characters }: Phrase): TextSpan {
  return { start: characters.at(0)?.start ?? 0, end: characters.at(-1)?.end ?? 0 };
}

/** The folded words of a name, with one space between them. "archerSkeleton2" has three. */
export function wordsIn(text: string): string {
  const spaced = text.normalize('NFC').replaceAll(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ');
  return (
    fold(spaced)
      .replaceAll('&', ' and ')
      .match(/[\p{L}\d]+/gu) ?? []
  ).join(' ');
}

export function countWords(text: string): number {
  return text.match(/[\p{L}\d][^\s/]*/gu)?.length ?? 0;
}
