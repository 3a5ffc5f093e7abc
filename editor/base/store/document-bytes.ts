/** Every file is a document, which is a string, so that all are saved and undone alike. This converts them. */
import { decodeText, encodeText, encodingProblem, type Encoding } from '../../../engine/content/text-encoding.ts';
import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import type { Files } from '../../../engine/content/load.ts';
import { fromBase64, toBase64 } from '../../../engine/game/base64.ts';

/** Half of a surrogate pair, which no decoded text starts with. */
const UNDECODABLE = '\uDC00';

/** A picture or an audio file. Its document is its bytes in base64. */
export function isAsset(path: string): boolean {
  return path !== DESIGN_FILE && !path.toLowerCase().endsWith('.json');
}

/**
 * Whether a document stands for a text file that is not valid in its encoding. It holds the bytes in base64, so no form
 * can edit it, and moving, deleting and undoing keep every byte.
 */
export function isUndecodable(text: string): boolean {
  return text.startsWith(UNDECODABLE);
}

export function undecodableBytes(text: string): Uint8Array | undefined {
  return isUndecodable(text) ? fromBase64(text.slice(UNDECODABLE.length)) : undefined;
}

/** The document of a JSON file, or of the design document. */
export function documentFromBytes(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  return encodingProblem('', bytes, text) ? UNDECODABLE + toBase64(bytes) : text;
}

/** A document as the loader takes it. */
export function dataOf(path: string, text: string): string | Uint8Array {
  return isAsset(path) ? fromBase64(text) : (undecodableBytes(text) ?? text);
}

/** A document's bytes on disk, in base64. */
export function base64Of(path: string, text: string, encoding: Encoding = 'utf-8'): string {
  return isAsset(path) ? text : toBase64(undecodableBytes(text) ?? encodeText(text, encoding));
}

export function filesOf(texts: Iterable<readonly [path: string, text: string]>): Files {
  return new Map(Array.from(texts, ([path, text]) => [path, dataOf(path, text)]));
}
