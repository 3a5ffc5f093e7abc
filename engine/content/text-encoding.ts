/** The one place where a user's bytes become text, and text becomes bytes again. */
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { problemAt, type Problem } from './problem.ts';

/** How a content file may be saved. All but the first start with a byte order mark. */
export const ENCODINGS = ['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'] as const;
export type Encoding = (typeof ENCODINGS)[number];

const MARK = '\uFEFF';
/** What decoding gives in place of bytes that are not valid. */
const REPLACEMENT = '\uFFFD';

/** A byte order mark decides the encoding, and is left out of the text. Without one, `encoding` does. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}

/** Whether `decodeText` takes this name. It reads UTF-8, UTF-16 and the code pages of one byte a character. */
export function isKnownEncoding(encoding: string): boolean {
  try {
    return decodeText(Uint8Array.of(0x61, 0x61), encoding) !== REPLACEMENT;
  } catch {
    return false;
  }
}

/** Whether some of a text's bytes were not valid in the encoding that they were read in. */
export function hasUndecoded(text: string): boolean {
  return text.includes(REPLACEMENT);
}

export function encodingOf(bytes: Uint8Array): Encoding {
  const marked = getBOMEncoding(bytes);
  return marked === 'utf-8' ? 'utf-8-bom' : (marked ?? 'utf-8');
}

export function encodeText(text: string, encoding: Encoding): Uint8Array {
  return unmarkedBytes(encoding === 'utf-8' ? text : MARK + text, encoding);
}

/** The bytes for a file's new text, in the encoding that it had. Throws rather than lose bytes that were not text. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const problem = encodingProblem('', original);
  if (problem) throw new Error(`line ${problem.line}, column ${problem.column}: ${problem.message}`);
  return encodeText(text, encodingOf(original));
}

/** Says where and why a file is not valid in its encoding, which is UTF-8 unless it has a byte order mark. */
export function encodingProblem(file: string, bytes: Uint8Array, text = decodeText(bytes)): Problem | undefined {
  const encoding = encodingOf(bytes);
  const isWide = encoding.startsWith('utf-16');
  const at = (start: number, message: string): Problem =>
    problemAt(file, text, { start, end: start + 1 }, `${message} Save it as UTF-8.`);
  // A wider encoding pads each of the first characters with zeros.
  if (text.length > 1 && (text[0] === '\0') !== (text[1] === '\0'))
    return at(0, `this file seems to be saved as ${isWide ? 'UTF-32' : 'UTF-16 without a byte order mark'}.`);
  const start = firstReplaced(bytes, text, encoding);
  if (start < 0) return undefined;
  return isWide
    ? at(start, 'this character is not valid UTF-16; the file was probably cut short or damaged.')
    : at(start, 'this character is not valid UTF-8; the file was probably saved as ANSI or Latin-1.');
}

function unmarkedBytes(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf-16le') return utf16fromStringLoose(text, 'uint8-le');
  return encoding === 'utf-16be' ? utf16fromStringLoose(text, 'uint8-be') : utf8fromStringLoose(text);
}

/** The index of the first replacement character that the file does not itself spell out, or -1. */
function firstReplaced(bytes: Uint8Array, text: string, encoding: Encoding): number {
  const spelling = unmarkedBytes(REPLACEMENT, encoding);
  let [from, offset] = [0, encodeText('', encoding).length];
  for (let index = text.indexOf(REPLACEMENT); index >= 0; index = text.indexOf(REPLACEMENT, index + 1)) {
    offset += unmarkedBytes(text.slice(from, index), encoding).length;
    if (spelling.some((byte, along) => bytes[offset + along] !== byte)) return index;
    from = index;
  }
  return -1;
}
