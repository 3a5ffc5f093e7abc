/** Hexadecimal digits, of which there are an even number. A page on plain http has no `crypto.randomUUID`. */
export function randomId(digits: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(digits / 2));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
