/** The one place where a design document is parsed. In a browser the parser needs the DOM, so no worker can use it. */
import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { LIMITS } from '../../schemas/kinds.ts';
import { linksIn } from '../content/design-document/link-format.ts';
import { spanOf } from './markdown-offsets.ts';

/** Whatever lies deeper is taken as plain text, so that code may walk a tree by recursion. */
const DEEPEST = 64;

/** Why a text is too long for a design document, as the rest of a sentence about it. Linking never makes it longer. */
export function lengthProblem(text: string): string | undefined {
  if (text.length <= LIMITS.designCharacters) return undefined;
  const length = linksIn(text).reduce(
    (sum, { start, end, label }) => sum - (end - start - label.text.length),
    text.length,
  );
  if (length <= LIMITS.designCharacters) return undefined;
  const [has, limit] = [length, LIMITS.designCharacters].map((count) => count.toLocaleString('en'));
  return `has ${has} characters, and the limit for a design document is ${limit}. Shorten it, or take out pictures that are stored in it`;
}

/** GitHub's Markdown. Every node has offsets into `text`. Ask `lengthProblem` first: a long text takes long. */
export function parseMarkdown(text: string): Root {
  // The parser would skip a byte order mark without counting it.
  const root = fromMarkdown(text.replace(/^\uFEFF/, ' '), {
    extensions: [gfm()],
    // The one transform finds a few more bare addresses, and makes nodes without offsets for them.
    mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
  });
  flattenDeepNodes(root, text, 0);
  return root;
}

function flattenDeepNodes(node: Nodes, text: string, depth: number): void {
  if (!('children' in node)) return;
  if (depth < DEEPEST) return node.children.forEach((child) => flattenDeepNodes(child, text, depth + 1));
  const { start, end } = spanOf(node);
  Object.assign(node, { type: 'text', value: text.slice(start, end) });
  Reflect.deleteProperty(node, 'children');
}
