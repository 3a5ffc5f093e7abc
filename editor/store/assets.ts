import type { Files } from '../../engine/content/load.ts';
import { fromBase64 } from '../../engine/game/base64.ts';

/** A picture or an audio file. Its document is its bytes in base64, so that it is saved and undone like any other. */
export function isAsset(path: string): boolean {
  return !path.toLowerCase().endsWith('.json');
}

/** Documents as the loader takes them. */
export function filesOf(texts: Iterable<readonly [path: string, text: string]>): Files {
  return new Map(Array.from(texts, ([path, text]) => [path, isAsset(path) ? fromBase64(text) : text]));
}
