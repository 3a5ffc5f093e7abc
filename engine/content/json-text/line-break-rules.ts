/**
 * Decides which lists and objects go on one line. It looks at keys and shapes, never at values: every value counts as
 * a typical one. So changing a value, or settling a draft, never moves another line.
 */
import type { Path } from '../json-paths.ts';
import type { JsonNode } from './parse-json-tree.ts';

export const WIDTH = 120;

const TYPICAL = { value: 7, listedNumber: 3, listedWord: 10, name: 16, condition: 36, prose: 56 };
const PROSE_KEYS = new Set(['description', 'text', 'subtitle', 'notes', '$schema']);
const LISTS_OF_LINES = new Set(['terrain', 'things', 'inputs', 'expect', 'opening', 'ending', 'credits']);

/** Whether each entry has a line to itself however short it is: the rows of a grid, the things of a room. */
export function isAlwaysOpen(node: JsonNode, path: Path): boolean {
  if (node.entries.length === 0) return false;
  if (path.length === 0) return true;
  if (node.is === 'object') return path.length === 2 && path[0] === 'patterns';
  const isFrame = path.length === 2 && path[0] === 'frames';
  const isLayer = path.at(-1) === 'tiles' && path.at(-3) === 'layers';
  return isFrame || isLayer || LISTS_OF_LINES.has(String(path.at(-1)));
}

/** Whether it stays on one line however long it is: a thing of a room, or a draft. */
export function isAlwaysShut(node: JsonNode, path: Path): boolean {
  return node.entries.length === 0 || isDraft(node) || (path.at(-2) === 'things' && typeof path.at(-1) === 'number');
}

/** The width of a value on one line, with typical values in it. Infinity if part of it cannot be on one line. */
export function typicalWidth(node: JsonNode, path: Path): number {
  if (node.is === 'scalar' || isDraft(node)) return scalarWidth(node, path);
  if (isAlwaysOpen(node, path)) return Infinity;
  let width = node.is === 'object' ? 2 : 0;
  for (const { key, node: child } of node.entries) {
    width += keyWidth(key) + typicalWidth(child, [...path, key]) + ', '.length;
    if (width > WIDTH) break;
  }
  return Math.max(2, width);
}

export function keyWidth(key: string | number | undefined): number {
  return typeof key === 'string' ? key.length + '"": '.length : 0;
}

function scalarWidth(node: JsonNode, path: Path): number {
  const [parent, key] = [path.at(-2), path.at(-1)];
  if (typeof key === 'number') return typeof node.value === 'number' ? TYPICAL.listedNumber : TYPICAL.listedWord;
  if (PROSE_KEYS.has(String(key)) || PROSE_KEYS.has(String(parent))) return TYPICAL.prose;
  if (key === 'if' || key === 'that') return TYPICAL.condition;
  if (typeof parent === 'number' && LISTS_OF_LINES.has(String(path.at(-3))) && path[0] === 'screens')
    return TYPICAL.prose;
  return key === 'name' || parent === 'name' ? TYPICAL.name : TYPICAL.value;
}

function isDraft(node: JsonNode): boolean {
  return node.entries.some((entry) => entry.key === 'draft' && entry.node.is === 'scalar');
}
