/** Turns stretches of a design document into links to its game, and changes no other word. */
import type { Nodes, Root } from 'mdast';
import { BLANK } from '../../schemas/fields.ts';
import { addressOf, linksIn, type LinkTarget } from '../content/design-document/link-format.ts';
import { writtenNumberOf } from '../content/design-document/written-number.ts';
import { applySplices, type Splice } from '../content/json-text/minimal-json-edits.ts';
import { markShownBy } from '../content/parse-typed-number.ts';
import type { TextSpan } from '../content/problem.ts';
import { spanOf } from './markdown-offsets.ts';
import { parseMarkdown } from './parse-markdown.ts';

/** An empty span, such as an empty cell of a table, gets `__` as its text. */
export interface NewLink extends LinkTarget, TextSpan {}

const INLINE = new Set(['strong', 'emphasis', 'delete']);
const HOLDS_TEXT = new Set(['paragraph', 'heading', 'tableCell']);
/** Each try parses the whole document. */
const MOST_TRIES = 40;

/**
 * `skipped` has the links that Markdown can't hold where they were asked for: in a block of code, in HTML, in another
 * link, over an earlier one of `links`, or where the text around them would come to read differently.
 */
export function writeLinks<Link extends NewLink>(
  text: string,
  links: readonly Link[],
  tree: Root = parseMarkdown(text),
): { text: string; skipped: Link[] } {
  const commas = markShownBy(text.match(/(?<![\d.,])\d+[.,]\d{1,2}(?![.,]?\d)/g) ?? []) === ',';
  const taken = new Uint8Array(text.length + 1);
  const planned = links.flatMap((link) => {
    const span = placeFor(link, tree, text);
    if (!span || taken.subarray(span.start, Math.max(span.end, span.start + 1)).includes(1)) return [];
    taken.fill(1, span.start, Math.max(span.end, span.start + 1));
    const label = text.slice(span.start, span.end) || BLANK;
    const mark = markShownBy([writtenNumberOf(label).text]);
    const address = addressOf({ ...link, comma: link.comma ?? (mark ? mark === ',' : commas) });
    return [{ ...span, text: `[${label}](${address})`, link }];
  });
  const kept = harmless(planned, text, tree);
  const written = new Set(kept.map(({ link }) => link));
  return { text: applySplices(text, kept), skipped: links.filter((link) => !written.has(link)) };
}

/** The nodes that hold a span, outermost first. */
function nodesAround(span: TextSpan, node: Nodes): Nodes[] {
  const children: Nodes[] = 'children' in node ? node.children : [];
  const inner = children.find((child) => spanOf(child).start <= span.start && span.end <= spanOf(child).end);
  return inner ? [node, ...nodesAround(span, inner)] : [node];
}

/** The span to put in brackets. It grows to take in markup that would stop working beside a bracket. */
function placeFor({ start: first, end }: NewLink, tree: Root, text: string): TextSpan | undefined {
  // A selection of `\_\_` starts at its first underscore, since the backslash is not shown.
  const start = /(?<!\\)\\[^\p{L}\p{N}\s]$/u.test(text.slice(Math.max(0, first - 2), first + 1)) ? first - 1 : first;
  const around = nodesAround({ start, end }, tree);
  const [node, parent] = around.toReversed();
  if (end < start || around.some(({ type }) => type === 'link' || type === 'linkReference')) return undefined;
  if (/[[\]\r\n]/.test(text.slice(start, end)) || /[!\\]/.test(text.charAt(start - 1))) return undefined;
  if (node.type === 'inlineCode') return node.value === text.slice(start, end) ? spanOf(node) : undefined;
  if (node.type !== 'text') return INLINE.has(node.type) || HOLDS_TEXT.has(node.type) ? { start, end } : undefined;
  const outer = spanOf(parent);
  const fillsMarkup = INLINE.has(parent.type) && 'children' in parent && parent.children.length === 1;
  const touchesWord = /[\p{L}\p{N}]/u.test(text.charAt(outer.start - 1) + text.charAt(outer.end));
  return fillsMarkup && touchesWord && node.value === text.slice(start, end) ? outer : { start, end };
}

/** The words and the markup of a document, apart from its links. Open numbers don't count, since a link may add one. */
function readingOf(node: Nodes): string {
  if (node.type === 'text') return node.value.replaceAll('_', '');
  if (!('children' in node)) return `<${node.type} ${'value' in node ? node.value : ''}>`;
  const inside = node.children.map(readingOf).join('');
  if (node.type === 'link' && linksIn(`[](${node.url})`).length > 0) return inside;
  return `<${node.type} ${'url' in node ? node.url : ''}>${inside.trim()}</>`;
}

/** Those of the splices that make links and leave the document reading as it did. Any others are found by halving. */
function harmless<Planned extends Splice>(planned: Planned[], text: string, tree: Root): Planned[] {
  const [reading, count] = [readingOf(tree), linksIn(text).length];
  let kept: Planned[] = [];
  const waiting = planned.length > 0 ? [planned] : [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const some = waiting.shift();
    if (!some) break;
    const tried = [...kept, ...some];
    const linked = applySplices(text, tried);
    const half = Math.floor(some.length / 2);
    if (linksIn(linked).length === count + tried.length && readingOf(parseMarkdown(linked)) === reading) kept = tried;
    else if (half > 0) waiting.push(some.slice(0, half), some.slice(half));
  }
  return kept;
}
