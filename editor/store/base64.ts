export function fromBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += 0x4000)
    binary += String.fromCharCode(...bytes.subarray(start, start + 0x4000));
  return btoa(binary);
}

/** A picture or an audio file. Its document is its bytes in base64, so that it is saved and undone like any other. */
export function isAsset(path: string): boolean {
  return !path.toLowerCase().endsWith('.json');
}
