/** Makes text safe to print: nothing from a file or a name may drive the terminal or give a command to a CI runner. */

/** Control characters other than a tab, Unicode's own line breaks, and the marks that reverse the order of text. */
const CONTROLS = /[^\P{Cc}\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
/** CI runners obey `##[error]` and `##vso[…]` wherever it stands in a line. */
const BRACKET_COMMAND = /(?<=#)#(?=\w*\[)/g;

/** One line of output. A line break inside it is shown as `\n`. */
export function printableLine(text: string): string {
  return text
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r')
    .replaceAll(CONTROLS, '\uFFFD')
    .replaceAll(BRACKET_COMMAND, '# ')
    .replace(/^(\s*):(?=:)/, '$1: ');
}

/** JSON on one line. The characters that `printableLine` would change are escaped, so it parses to the same value. */
export function printableJson(value: object): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replaceAll(CONTROLS, escape).replaceAll(BRACKET_COMMAND, escape);
}

/** Prints one line on standard error. The linter refuses `console`, which would print users' text as it is. */
export function warn(text: string): void {
  process.stderr.write(`${printableLine(text)}\n`);
}
