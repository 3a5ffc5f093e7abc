/**
 * Turns a document into one tree of entries. People show what belongs under what in many ways besides Markdown's
 * headings and lists, so each line gets a rank, and belongs to the nearest line above it with a lower one.
 */
import type { Code, List, Nodes, Root, Table } from 'mdast';
import { spanOf, wordsOf } from '../../markdown-offsets.ts';
import { isFieldName, isTopic, statNamedBy } from '../label-meanings.ts';
import { WORDS } from '../vocabulary/word-lists.ts';
import { emptyEntry, entryOf, type Entry } from './entry.ts';
import { htmlBlocks } from './html-blocks.ts';
import { countWords, phraseIn, slice, split, type Phrase } from './phrase.ts';
import { tableEntries, type Cell } from './table-entries.ts';
import { withTypedTables } from './typed-tables.ts';

/** Markdown's own headings have the ranks 1 to 6. Each level of a list adds `perLevel`. */
const RANK = { numbered: 7, topic: 10, group: 11, title: 12, aspect: 14, line: 20, bullet: 22, perLevel: 4 };
const DEEPEST = 48;

interface Ranked {
  entry: Entry;
  rank: number;
  /** Whether what follows can belong to it. */
  holds: boolean;
}

const TYPED_BULLET = /^(?:[•·●○◦▪■►▸➢➤‣*+–-]\s|[•·●▪]|-\p{Lu}|\d+(?:\.?-|\))\s)/u;

/** Lines that were wrapped by hand are joined again. */
function linesOf(phrase: Phrase): Phrase[] {
  const isFresh = (at: number): boolean => {
    const next = phrase.text.slice(at, at + 60).trimStart();
    const isMarked = phrase.characters[at]?.style === 'marked' && !/[\p{Ll},]/u.test(phrase.text[at - 2] ?? '');
    return isMarked || !/^[\p{Ll}\d(]/u.test(next) || /^[^\n,.]{1,30}(?::|\t|  )|^\d+[.)-]/.test(next);
  };
  const unwrap = (text: string): string => text.replaceAll('\n', (end, at: number) => (isFresh(at + 1) ? end : ' '));
  return split({ ...phrase, text: unwrap(phrase.text), folded: unwrap(phrase.folded) }, /\n/g);
}

/** The rank of a line that stands for a heading: one that is short, and bold, numbered or without a full stop. */
function titleRank(line: Phrase, entry: Entry): number | undefined {
  const isMarked = line.characters.every(({ style, shown }) => style !== 'plain' || !/[\p{L}]/u.test(shown));
  if (entry.field) return RANK.title;
  if (!entry.words || countWords(entry.label.text) > 6 || statNamedBy(entry.words.replace(/( \d+)+$/, '')))
    return undefined;
  if (!isMarked && (entry.rest.text || /[.,;]$/.test(line.text) || /^\p{Ll}/u.test(line.text))) return undefined;
  if (!isMarked && (WORDS.sentenceWords.in(entry.words) || WORDS.verbs.starts(entry.words)) && !line.text.endsWith(':'))
    return undefined;
  const numbering = /^\d+(?:\.\d+)*/.exec(line.text)?.[0].split('.').length ?? 0;
  if (numbering > 1 || (numbering === 1 && isTopic(entry.words))) return RANK.numbered + Math.min(numbering - 1, 2);
  if (isFieldName(entry.words)) return RANK.aspect;
  if (isTopic(entry.words)) return RANK.topic;
  return WORDS.aspects.ends(entry.words) ? RANK.aspect : WORDS.groups.starts(entry.words) ? RANK.group : RANK.title;
}

function rankedLine(line: Phrase, level: number, isItem: boolean): Ranked {
  const isBullet = isItem || TYPED_BULLET.test(line.text);
  const entry = entryOf(line, isBullet ? 'bullet' : 'line');
  const depth = level * RANK.perLevel + (/^[○◦]/.test(line.text) ? RANK.perLevel : 0);
  if (isBullet) return { entry, rank: RANK.bullet + depth - (entry.field ? 1 : 0), holds: true };
  const title = level === 0 ? titleRank(line, entry) : undefined;
  if (title) return { entry: { ...entry, shape: 'heading' }, rank: title, holds: true };
  const isField = isFieldName(entry.words) || statNamedBy(entry.words) !== undefined;
  const holds =
    line.text.endsWith(':') ||
    (entry.words !== '' && entry.rest.text !== '' && !isField && !/^[^:]*\.$/.test(line.text.slice(0, 40)));
  return { entry, rank: RANK.line + depth + (isField && !holds ? 1 : 0), holds };
}

function rankedLines(lines: Phrase[], level: number, levelOf = (_line: Phrase): number => level): Ranked[] {
  return withTypedTables(lines).flatMap((line) =>
    Array.isArray(line) ? rankedTable(line, 0) : rankedLine(line, levelOf(line), false),
  );
}

function cellsOf({ children }: Table, source: string): Cell[][] {
  return children.map((row) =>
    row.children.map((cell): Cell => {
      const { start, end } = spanOf(cell);
      const at = start + (/^\| ?/.exec(source.slice(start, end))?.[0].length ?? 0);
      return {
        phrase: slice(phraseIn(cell, source), 0),
        ...(cell.children.length === 0 && { gap: { start: at, end: at } }),
      };
    }),
  );
}

function rankedTable(rows: Cell[][], level: number): Ranked[] {
  return tableEntries(rows).map((entry) => ({ entry, rank: RANK.bullet + level * RANK.perLevel, holds: false }));
}

/** A list of one short item is a heading if it is numbered, or if a paragraph or a table follows it. */
function rankedList({ children, ordered }: List, source: string, level: number, next?: Nodes): Ranked[] {
  const mayBeHeading =
    level === 0 &&
    children.length === 1 &&
    (ordered === true || next?.type === 'table' || (next?.type === 'paragraph' && countWords(wordsOf(next)) > 4));
  // A task says what is to be done, and not what the game has.
  const items = children.filter(({ checked }) => checked === null || checked === undefined);
  return items.flatMap(({ children: [first, ...others] }) => {
    if (!first) return [];
    if (first.type !== 'paragraph') return [first, ...others].flatMap((node) => rankedIn(node, source, level + 1));
    const [opening, ...lines] = linesOf(phraseIn(first, source));
    const head = opening ? [rankedLine(opening, level, true)] : [];
    if (opening && mayBeHeading && titleRank(opening, head[0].entry)) {
      const { entry } = head[0];
      head[0] = {
        entry: { ...entry, shape: 'heading' },
        rank: isTopic(entry.words) && next?.type !== 'table' ? RANK.numbered : RANK.title,
        holds: true,
      };
    }
    const inner = others.flatMap((node) => rankedIn(node, source, level + 1));
    return [...head, ...rankedLines(lines, level + 1), ...inner];
  });
}

/** In a fence only numbers and tables count, and a name that stands alone above its stats. */
function rankedFence(lines: Phrase[], level: number): Ranked[] {
  const rank = RANK.bullet + level * RANK.perLevel;
  const ranked = withTypedTables(lines).flatMap((line): Ranked[] =>
    Array.isArray(line) ? rankedTable(line, level) : [{ entry: entryOf(line, 'code'), rank, holds: false }],
  );
  const isName = ({ shape, label, words, rest }: Entry, next?: Entry): boolean =>
    shape === 'code' &&
    rest.text === '' &&
    /^\p{Lu}[\p{L} '-]*$/u.test(label.text) &&
    ![WORDS.subjects, WORDS.aspects].some((list) => list.in(words)) &&
    !statNamedBy(words) &&
    statNamedBy(next?.words ?? '') !== undefined;
  let isUnderName = false;
  return ranked.map((one, at) => {
    if (!isName(one.entry, ranked.at(at + 1)?.entry)) return { ...one, rank: rank + Number(isUnderName) };
    isUnderName = true;
    return { entry: { ...one.entry, shape: 'bullet' }, rank, holds: true };
  });
}

/** Text that is only indented is read as any other. */
function rankedCode(node: Code, source: string, level: number): Ranked[] {
  const lines = split(phraseIn(node, source), /\n/g);
  if (/^[`~]/.test(source[spanOf(node).start])) return rankedFence(lines, level);
  return rankedLines(lines, level, ({ characters: [{ start }] }) => {
    const indent = source.slice(source.lastIndexOf('\n', start) + 1, start).replaceAll('\t', '    ').length;
    return Math.max(level, indent >> 2);
  });
}

function rankedIn(node: Nodes, source: string, level: number, next?: Nodes): Ranked[] {
  const heading = (phrase: Phrase, rank: number): Ranked[] => {
    // A rule under a paragraph makes a heading of all its lines.
    const [first, ...others] = linesOf(phrase);
    if (!first) return [];
    if (others.length === 0) return [{ entry: entryOf(first, 'heading'), rank, holds: true }];
    return rankedLines([first, ...others], level);
  };
  if (node.type === 'heading') return heading(phraseIn(node, source), node.depth);
  if (node.type === 'paragraph') return rankedLines(linesOf(phraseIn(node, source)), level);
  if (node.type === 'list') return rankedList(node, source, level, next);
  if (node.type === 'table') return rankedTable(cellsOf(node, source), level);
  if (node.type === 'code') return rankedCode(node, source, level);
  if (node.type === 'html')
    return htmlBlocks(node, source).flatMap((block) => {
      if (block.is === 'table') return rankedTable(block.rows, level);
      if (block.is === 'heading') return heading(block.phrase, block.depth);
      return linesOf(block.phrase).map((line) => rankedLine(line, level, block.is === 'bullet'));
    });
  return 'children' in node ? rankedBlocks(node.children, source, level) : [];
}

/** Markdown takes the dashes under each column of a typed table for a rule, which parts its header from its rows. */
function rankedBlocks(nodes: Nodes[], source: string, level: number): Ranked[] {
  const partsTable = (at: number): boolean =>
    at > 0 &&
    nodes.at(at)?.type === 'thematicBreak' &&
    [nodes[at - 1], nodes.at(at + 1)].every((node) => node?.type === 'paragraph') &&
    /--\s+--/.test(source.slice(spanOf(nodes[at]).start, spanOf(nodes[at]).end));
  return nodes.flatMap((node, at) => {
    if (partsTable(at + 1))
      return rankedLines(
        [node, nodes[at + 2]].flatMap((half) => linesOf(phraseIn(half, source))),
        level,
      );
    return partsTable(at - 1) ? [] : rankedIn(node, source, level, nodes.at(at + 1));
  });
}

export function buildOutline(source: string, tree: Root): Entry {
  const root = emptyEntry('heading');
  const open: Ranked[] = [{ entry: root, rank: 0, holds: true }];
  for (const ranked of rankedIn(tree, source, 0)) {
    while (open.length > 1 && open[open.length - 1].rank >= ranked.rank) open.pop();
    open[open.length - 1].entry.children.push(ranked.entry);
    if (ranked.holds && open.length < DEEPEST) open.push(ranked);
  }
  return root;
}
