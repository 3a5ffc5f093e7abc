/** Two ways in which the JSON that Aseprite exports is not quite JSON. A game reads that file as it is. */
import { own } from '../json-paths.ts';

/** Aseprite doesn't escape line breaks and tabs in user data. Each becomes a space, so that offsets hold. */
export function withPlainUserData(text: string): string {
  if (!text.includes('"spriteSourceSize"')) return text;
  return text.replaceAll(/"data"\s*:\s*"[^"\\]*(?:\\.[^"\\]*)*"(?=\s*[,}])/gs, (field) =>
    field.replaceAll(/\p{Cc}/gu, ' '),
  );
}

/** In the Hash layout, frames share a name whenever the format of the names lacks their number. */
export function isAsepriteFrames({ entries }: { entries: readonly { node: { value: unknown } }[] }): boolean {
  return entries.every(({ node }) => own(node.value, 'spriteSourceSize') !== undefined);
}
