/** Pictures and audio travel as base64: in resolved content, in the editor's documents and to its server. */

/** Throws if the text is not base64. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function fromDataUrl(url: string): Uint8Array<ArrayBuffer> {
  return fromBase64(url.slice(url.indexOf(',') + 1));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(byteString(bytes));
}

/** One character to a byte, as `btoa` wants them. */
export function byteString(bytes: Uint8Array): string {
  const chunk = 8192;
  let text = '';
  for (let start = 0; start < bytes.length; start += chunk) {
    // Spreading the bytes would be several times as slow.
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + chunk)) as string;
  }
  return text;
}
