/** A text box turns every line end into "\n". These keep the ends that the document has. */
import { sharedEnds } from '../../base/store/text-patch.ts';

export function asTyped(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n');
}

/** Where an offset of the text box is in the document. */
export function offsetIn(text: string, typedOffset: number): number {
  let offset = 0;
  for (let count = 0; count < typedOffset; count++) offset += text.startsWith('\r\n', offset) ? 2 : 1;
  return offset;
}

/** The document once its text box holds `typed`. New lines end as its first does. */
export function withTyped(text: string, typed: string): string {
  const shown = asTyped(text);
  const { head, tail } = sharedEnds(shown, typed);
  const added = typed.slice(head, typed.length - tail).replaceAll('\n', /\r\n?|\n/.exec(text)?.[0] ?? '\n');
  return text.slice(0, offsetIn(text, head)) + added + text.slice(offsetIn(text, shown.length - tail));
}
