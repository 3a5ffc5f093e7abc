/** The smallest changes to a text that replace, add or remove one value. None touches a comment outside that value. */
import type { Path } from '../json-paths.ts';
import type { TextSpan } from '../problem.ts';
import { commentsIn, INDENT, lineEndOf, printInline, printNode, type ParsedText } from './print-json.ts';
import { treeOf, type JsonNode } from './parse-json-tree.ts';

export interface Splice extends TextSpan {
  text: string;
}

/** Splices must not overlap. Those at one place apply in the order given. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let [result, from] = ['', 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, splice.start) + splice.text;
    from = splice.end;
  }
  return result + text.slice(from);
}

export function replacing(page: ParsedText, node: JsonNode, path: Path, value: unknown): Splice[] {
  return [{ start: node.start, end: node.end, text: written(page, value, path, indentAt(page.text, node.start)) }];
}

/** Adds a last entry to a list or an object, laid out like the entries before it. `path` ends with its key. */
export function appending(page: ParsedText, parent: JsonNode, path: Path, value: unknown): Splice[] {
  const { text } = page;
  const key = path[path.length - 1];
  const label = parent.is === 'object' ? `${JSON.stringify(String(key))}: ` : '';
  const last = parent.entries.at(-1);
  const lastComment = commentsIn(page, last?.node.end ?? parent.start, parent.end).at(-1);
  if (!last && !lastComment) return replacing(page, parent, path.slice(0, -1), label ? { [key]: value } : [value]);

  if (last && !/[\r\n]/.test(text.slice(parent.start, parent.end))) {
    return [inserting(last.node.end, `, ${label}${written(page, value, path)}`)];
  }
  const lined = parent.entries.findLast((entry) => startsLine(text, entry.start));
  const indent = lined ? indentAt(text, lined.start) : indentAt(text, parent.start) + INDENT;
  const trailingComma = last?.comma === undefined ? '' : ',';
  const after = Math.max(last?.node.end ?? 0, (last?.comma ?? -1) + 1, lastComment?.end ?? 0);
  const line = lineEndOf(text) + indent + label + written(page, value, path, indent) + trailingComma;
  return [...(last && !trailingComma ? [inserting(last.node.end, ',')] : []), inserting(after, line)];
}

export function removing(page: ParsedText, parent: JsonNode, index: number): Splice[] {
  const { text } = page;
  const entry = parent.entries[index];
  const kept = commentsIn(page, parent.start, parent.end).some(
    ({ start }) => start < entry.start || start >= entry.node.end,
  );
  if (parent.entries.length === 1 && !kept) return [cutting(parent.start + 1, parent.end - 1)];

  const splices: Splice[] = [];
  let [start, end] = [entry.start, entry.node.end];
  const comma = entry.comma ?? parent.entries[index - 1]?.comma;
  if (comma !== undefined && comma >= end && text.slice(end, comma).trim() === '') end = comma + 1;
  else if (comma !== undefined) splices.push(cutting(comma, comma + 1));

  const rest = /[ \t]*(\r\n?|\n)?/y;
  rest.lastIndex = end;
  const [gap = '', lineEnd] = rest.exec(text) ?? [];
  if (startsLine(text, start)) {
    if (lineEnd) start = lineStartAt(text, start);
    end += gap.length;
  } else if (index === 0 && !lineEnd) end += gap.length;
  else while (text[start - 1] === ' ') start -= 1;
  return [...splices, cutting(start, end)];
}

/** A value as text: in the canonical layout at this indent, or on one line without one. */
function written(page: ParsedText, value: unknown, path: Path, indent?: string): string {
  const text = JSON.stringify(value);
  if (typeof value !== 'object') return text;
  const piece = { text, ...treeOf(text) };
  if (indent === undefined) return printInline(piece, piece.root);
  return printNode(piece, piece.root, path, indent).replaceAll('\n', lineEndOf(page.text));
}

function inserting(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

function cutting(start: number, end: number): Splice {
  return { start, end, text: '' };
}

function lineStartAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start -= 1;
  return start;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStartAt(text, offset), offset))?.[0] ?? '';
}

function startsLine(text: string, offset: number): boolean {
  return lineStartAt(text, offset) + indentAt(text, offset).length === offset;
}
