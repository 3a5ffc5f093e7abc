/** Where the nodes of a parsed document are written. This does not load the parser. */
import type { Nodes } from 'mdast';
import type { TextSpan } from '../content/problem.ts';

export function spanOf({ position }: Nodes): TextSpan {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

/** A node and all inside it, in the order of the text. */
export function* nodesIn(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* nodesIn(child);
}

/** What a node reads as, without its markup, HTML and pictures. */
export function wordsOf(node: Nodes): string {
  if ('children' in node) return node.children.map(wordsOf).join('');
  return 'value' in node && node.type !== 'html' ? node.value : '';
}

/** A stretch of the source, and what it reads as. The two are the same, except for an entity such as `&amp;`. */
export interface TextPiece extends TextSpan {
  value: string;
}

const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|\w{2,31});/iy;

/** The value of a text or of code, cut wherever the source has something more: an escape, an indent or a `>`. */
export function piecesOf(node: Nodes & { value: string }, text: string): TextPiece[] {
  const { value } = node;
  const { start, end } = spanOf(node);
  if (end - start === value.length) return [{ start, end, value }];
  const pieces: TextPiece[] = [];
  const fence = node.type === 'code' ? /^(```|~~~).*/.exec(text.slice(start, end)) : null;
  let [at, index] = [start + (fence?.[0].length ?? 0), 0];
  while (index < value.length && at < end) {
    ENTITY.lastIndex = at;
    const entity = node.type === 'text' ? ENTITY.exec(text)?.[0] : undefined;
    if (entity && !value.startsWith(entity, index)) {
      const character = String.fromCodePoint(value.codePointAt(index) ?? 0);
      pieces.push({ start: at, end: at + entity.length, value: character });
      [at, index] = [at + entity.length, index + character.length];
      continue;
    }
    if (text[at] === value[index]) {
      const last = pieces.at(-1);
      if (last?.end === at && last.end - last.start === last.value.length)
        Object.assign(last, { end: at + 1, value: last.value + value[index] });
      else pieces.push({ start: at, end: at + 1, value: value[index] });
      index++;
    }
    at++;
  }
  return index < value.length ? [...pieces, { start: end, end, value: value.slice(index) }] : pieces;
}
