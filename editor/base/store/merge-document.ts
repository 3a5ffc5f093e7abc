import { diff3Merge } from 'node-diff3';
import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import { isAsset, isUndecodable } from './document-bytes.ts';
import { mergeTexts } from './three-way-json-merge.ts';

/** Joins two edits of any file: JSON by field, and the design document by line. Undefined if they clash. */
export function mergeDocument(
  path: string,
  base: string | null,
  mine: string | null,
  theirs: string | null,
): string | undefined {
  if (path !== DESIGN_FILE) return isAsset(path) ? undefined : mergeTexts(base, mine, theirs);
  if (base === null || mine === null || theirs === null || [base, mine, theirs].some(isUndecodable)) return undefined;
  // A line's end is a piece of its own, so that edits of neighbouring lines don't touch.
  const [a, original, b] = [mine, base, theirs].map((text) => text.split(/(?<=\n)|(?<!\r)(?=\r?\n)/));
  const regions = diff3Merge(a, original, b);
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join('') : undefined;
}
