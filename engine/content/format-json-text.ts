import { lineEndOf, printText } from './json-text/print-json.ts';
import { treeOf } from './json-text/parse-json-tree.ts';

export { UnreadableText } from './json-text/parse-json-tree.ts';

/**
 * The canonical layout. It keeps comments, the order of keys, the spelling of values and the line endings.
 * Throws `UnreadableText` if the text is not JSON.
 */
export function formatText(text: string): string {
  return printText({ text, ...treeOf(text) }).replaceAll(/\r?\n/g, lineEndOf(text));
}

/** A new file's text. */
export function formatValue(value: unknown): string {
  return formatText(JSON.stringify(value));
}
