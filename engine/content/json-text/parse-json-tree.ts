import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../../../schemas/kinds.ts';
import type { Path } from '../json-paths.ts';
import { positionOf, type TextSpan } from '../problem.ts';
import { quote } from '../message-wording.ts';
import { isAsepriteFrames, withPlainUserData } from './aseprite-json-quirks.ts';
import { explainSyntaxProblem, type SyntaxProblem } from './explain-syntax-problems.ts';

/** A JSON value, and where it is written. */
export interface JsonNode extends TextSpan {
  is: 'object' | 'array' | 'scalar';
  value: unknown;
  entries: JsonEntry[];
}

/** A field of an object or an item of a list. It starts at its key, if it has one. */
export interface JsonEntry {
  key: string | number;
  start: number;
  keyEnd: number;
  node: JsonNode;
  /** Where the comma after it is. */
  comma?: number;
}

export interface JsonTree {
  root: JsonNode;
  /** In written order. */
  comments: TextSpan[];
}

export interface ParseResult {
  tree?: JsonTree;
  problems: SyntaxProblem[];
}

/** Thrown when a text that is not valid JSON is edited or formatted. */
export class UnreadableText extends Error {
  readonly line: number;
  readonly column: number;

  constructor(text: string, problem: SyntaxProblem) {
    const [line, column] = positionOf(text, problem.start);
    super(`line ${line}, column ${column}: ${problem.message}`);
    this.line = line;
    this.column = column;
  }
}

/** Thrown to stop the parser, which has no other way to stop early. */
class PastLimit extends Error {}

/** Past this many, a file is not nearly JSON, and more messages would not help. */
const MOST_PROBLEMS = 20;

/** Reads JSON with comments and trailing commas. There is a tree unless a syntax problem leaves the meaning in doubt. */
export function parseText(text: string): ParseResult {
  const top: JsonNode = { is: 'array', value: [], entries: [], start: 0, end: text.length };
  const open = [top];
  const comments: TextSpan[] = [];
  const problems: SyntaxProblem[] = [];
  let key = { key: '', start: 0, keyEnd: 0 };
  let inDoubt = false;
  const counts = { values: 0, objects: 0 };

  const count = (sort: keyof typeof counts, start: number): void => {
    if (++counts[sort] <= LIMITS[sort]) return;
    const message = `this goes past the limit of ${LIMITS[sort].toLocaleString('en')} ${sort} in one file.`;
    problems.push({ start, end: start + 1, message });
    throw new PastLimit();
  };
  const add = (is: JsonNode['is'], value: unknown, start: number, length: number): JsonNode => {
    count('values', start);
    if (is === 'object') count('objects', start);
    const parent = open[open.length - 1];
    const node = { is, value, start, end: start + length, entries: [] };
    const place = parent.is === 'object' ? key : { key: parent.entries.length, start, keyEnd: start };
    parent.entries.push({ key: place.key, start: place.start, keyEnd: place.keyEnd, node });
    return node;
  };
  const begin = (is: JsonNode['is'], start: number): void => {
    open.push(add(is, undefined, start, 1));
    if (open.length <= LIMITS.nesting + 1) return;
    problems.push({
      start,
      end: start + 1,
      message: `this is nested deeper than the limit of ${LIMITS.nesting} levels.`,
    });
    throw new PastLimit();
  };
  const end = (offset: number): void => {
    // The parser also ends what is still open when the text runs out, just before it reports that.
    if (offset >= text.length) return;
    const node = open.pop() ?? top;
    node.end = offset + 1;
    node.value =
      node.is === 'array'
        ? node.entries.map((entry) => entry.node.value)
        : Object.fromEntries(node.entries.map((entry) => [entry.key, entry.node.value]));
    if (node.is === 'object' && !inDoubt && !isAsepriteFrames(node))
      problems.push(...repeatedKeys(text, node).slice(0, MOST_PROBLEMS));
  };

  try {
    visit(
      // A byte order mark becomes a space, so that offsets hold.
      withPlainUserData(text).replace(/^\uFEFF/, ' '),
      {
        onObjectBegin: (offset) => begin('object', offset),
        onArrayBegin: (offset) => begin('array', offset),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty: (name, start, length) => void (key = { key: name, start, keyEnd: start + length }),
        onLiteralValue: (value, start, length) => void add('scalar', value, start, length),
        onComment: (start, length) => void comments.push({ start, end: start + length }),
        onSeparator: (character, offset) => {
          const last = open[open.length - 1].entries.at(-1);
          if (character === ',' && last) last.comma = offset;
        },
        onError: (code, start, length) => {
          if (inDoubt) return;
          const previous = open[open.length - 1].entries.at(-1)?.node;
          const opening = open.length > 1 ? open[open.length - 1] : undefined;
          const problem = explainSyntaxProblem(
            text,
            printParseErrorCode(code),
            { start, end: start + length },
            previous,
            opening,
          );
          problems.push(problem);
          inDoubt = !problem.harmless || problems.length >= MOST_PROBLEMS;
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    inDoubt = true;
  }
  return inDoubt ? { problems } : { tree: { root: top.entries[0].node, comments }, problems: problems };
}

/** The tree of a text that has no syntax problem at all. */
export function treeOf(text: string): JsonTree {
  const { tree, problems } = parseText(text);
  if (!tree || problems.length > 0) throw new UnreadableText(text, problems[0]);
  return tree;
}

export function jsonEntryOf(node: JsonNode, key: string | number): JsonEntry | undefined {
  return node.is === 'array' ? node.entries[Number(key)] : node.entries.findLast((entry) => entry.key === String(key));
}

/** The entries that a path goes through, as far as it is written. */
export function entriesAlong(root: JsonNode, path: Path): JsonEntry[] {
  const found: JsonEntry[] = [];
  for (const key of path) {
    const entry = jsonEntryOf(found.at(-1)?.node ?? root, key);
    if (!entry) break;
    found.push(entry);
  }
  return found;
}

function repeatedKeys(text: string, { entries }: JsonNode): SyntaxProblem[] {
  const firsts = new Map<JsonEntry['key'], JsonEntry>();
  return entries.flatMap((entry) => {
    const first = firsts.get(entry.key);
    if (!first) {
      firsts.set(entry.key, entry);
      return [];
    }
    const message = `${quote(entry.key)} is written twice, first on line ${positionOf(text, first.start)[0]}. Keep one of them.`;
    return [{ start: entry.start, end: entry.keyEnd, message, harmless: true }];
  });
}
