import { byteString } from '../game/base64.ts';

/** How a file was saved. `latin1` stands for any bytes that are not valid Unicode, which the loader refuses. */
export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be' | 'latin1';

const MARK = '\uFEFF';

/** Gives the text without its byte order mark. `encodeText` gives back the same bytes. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const encoding = markedEncoding(bytes);
  try {
    const label = encoding === 'utf-8-bom' ? 'utf-8' : encoding;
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
    case 'latin1':
      return /[\u0100-\uFFFF]/.test(text)
        ? encodeText(text, 'utf-8')
        : Uint8Array.from(text, (character) => character.charCodeAt(0));
  }
}

function markedEncoding([first, second, third]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8-bom' : 'utf-8';
}

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) view.setUint16(index * 2, text.charCodeAt(index), littleEndian);
  return new Uint8Array(view.buffer);
}
