import { byteString } from '../game/base64.ts';

/**
 * How a file was saved. UTF-16 has a byte order mark unless it is `bare`. `latin1` stands for any bytes that are not
 * valid Unicode, which the loader refuses.
 */
export const ENCODINGS = [
  'utf-8',
  'utf-8-bom',
  'utf-16le',
  'utf-16be',
  'utf-16le-bare',
  'utf-16be-bare',
  'latin1',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

const MARK = '\uFEFF';

/** Gives the text without its byte order mark. `encodeText` gives back the same bytes. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const encoding = encodingOf(bytes);
  try {
    const label = encoding.replace(/-(bom|bare)$/, '');
    return { text: new TextDecoder(label, { fatal: true }).decode(bytes), encoding };
  } catch {
    return { text: byteString(bytes), encoding: 'latin1' };
  }
}

export function encodeText(text: string, encoding: Encoding): Uint8Array {
  switch (encoding) {
    case 'utf-8':
      return new TextEncoder().encode(text);
    case 'utf-8-bom':
      return new TextEncoder().encode(MARK + text);
    case 'utf-16le':
    case 'utf-16be':
      return utf16(MARK + text, encoding === 'utf-16le');
    case 'utf-16le-bare':
    case 'utf-16be-bare':
      return utf16(text, encoding === 'utf-16le-bare');
    case 'latin1':
      return /[\u0100-\uFFFF]/.test(text)
        ? encodeText(text, 'utf-8')
        : Uint8Array.from(text, (character) => character.charCodeAt(0));
  }
}

function encodingOf([first, second, third]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // JSON starts with an ASCII character, which UTF-16 pairs with a zero.
  if (first > 0 && first < 0x80 && second === 0) return 'utf-16le-bare';
  if (first === 0 && second > 0 && second < 0x80) return 'utf-16be-bare';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8-bom' : 'utf-8';
}

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) view.setUint16(index * 2, text.charCodeAt(index), littleEndian);
  return new Uint8Array(view.buffer);
}
