import type { Path } from '../json-paths.ts';
import type { TextSpan } from '../problem.ts';
import { isAlwaysOpen, isAlwaysShut, keyWidth, typicalWidth, WIDTH } from './line-break-rules.ts';
import type { JsonEntry, JsonNode, JsonTree } from './parse-json-tree.ts';

export const INDENT = '  ';

/** A text and its tree. Keys, values and comments are printed as they were written. */
export interface ParsedText extends JsonTree {
  text: string;
}

/** The whole text in the canonical layout, with "\n" between lines. */
export function printText(page: ParsedText): string {
  const before = commentsIn(page, 0, page.root.start).map((comment) => commentText(page, comment));
  const lines = [...before, printNode(page, page.root, [], '')];
  addComments(page, lines, page.root.end, page.text.length, '');
  return `${lines.join('\n')}\n`;
}

/** A value in the canonical layout, for a line that starts with `indent`. */
export function printNode(page: ParsedText, node: JsonNode, path: Path, indent: string): string {
  if (node.is === 'scalar') return printInline(page, node);
  const hasComments = commentsIn(page, node.start, node.end).length > 0;
  if (!hasComments && fitsOnLine(node, path)) return printInline(page, node);

  const inner = indent + INDENT;
  const lines = [node.is === 'object' ? '{' : '['];
  const perLine = hasComments ? 1 : entriesPerLine(node, path);
  let from = node.start;
  node.entries.forEach((entry, index) => {
    addComments(page, lines, from, entry.start, inner);
    for (const comment of commentsIn(page, entry.start, entry.node.start))
      lines.push(inner + commentText(page, comment));
    const comma = index < node.entries.length - 1 ? ',' : '';
    const written = label(page, entry) + printNode(page, entry.node, [...path, entry.key], inner) + comma;
    if (index % perLine === 0) lines.push(inner + written);
    else lines[lines.length - 1] += ` ${written}`;
    from = entry.node.end;
  });
  addComments(page, lines, from, node.end, inner);
  return [...lines, indent + (node.is === 'object' ? '}' : ']')].join('\n');
}

export function printInline(page: ParsedText, node: JsonNode): string {
  if (node.is === 'scalar') return page.text.slice(node.start, node.end);
  const inside = node.entries.map((entry) => label(page, entry) + printInline(page, entry.node)).join(', ');
  if (node.is === 'array') return `[${inside}]`;
  return inside === '' ? '{}' : `{ ${inside} }`;
}

export function commentsIn({ comments }: JsonTree, from: number, to: number): TextSpan[] {
  const firstFrom = (offset: number): number => {
    let [low, high] = [0, comments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (comments[middle].start < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return comments.slice(firstFrom(from), firstFrom(to));
}

/** The line ending that a text uses. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

function roomAt(path: Path): number {
  return WIDTH - path.length * INDENT.length;
}

function fitsOnLine(node: JsonNode, path: Path): boolean {
  return isAlwaysShut(node, path) || keyWidth(path.at(-1)) + typicalWidth(node, path) <= roomAt(path);
}

/** A long list of words or numbers fills its lines. */
function entriesPerLine(node: JsonNode, path: Path): number {
  const fills =
    node.is === 'array' && !isAlwaysOpen(node, path) && node.entries.every((entry) => entry.node.is === 'scalar');
  return fills ? 8 : 1;
}

function label(page: ParsedText, entry: JsonEntry): string {
  return typeof entry.key === 'string' ? `${page.text.slice(entry.start, entry.keyEnd)}: ` : '';
}

/** A comment that shared a line with what came before it stays there. Any other has a line of its own. */
function addComments(page: ParsedText, lines: string[], from: number, to: number, indent: string): void {
  for (const comment of commentsIn(page, from, to)) {
    if (/[\r\n]/.test(page.text.slice(from, comment.start))) lines.push(indent + commentText(page, comment));
    else lines[lines.length - 1] += ` ${commentText(page, comment)}`;
  }
}

function commentText(page: ParsedText, { start, end }: TextSpan): string {
  return page.text.slice(start, end).replace(/\r\n?/g, '\n').trimEnd();
}
