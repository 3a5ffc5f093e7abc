import type { printParseErrorCode } from 'jsonc-parser';
import { positionOf, type TextSpan } from '../problem.ts';
import { quote } from '../message-wording.ts';

/** A place where a text is not JSON. */
export interface SyntaxProblem extends TextSpan {
  message: string;
  /** Whether the rest of the text can be read in spite of it. */
  harmless?: boolean;
}

type Code = ReturnType<typeof printParseErrorCode>;

/**
 * Explains a parser's error by its likely cause. `token` is where the parser stopped, `previous` the last value that it
 * read in the same list or object, and `opening` that list or object.
 */
export function explainSyntaxProblem(
  text: string,
  code: Code,
  token: TextSpan,
  previous?: TextSpan,
  opening?: TextSpan,
): SyntaxProblem {
  return conflictMarker(text) ?? decimalComma(text, token, previous) ?? byCode(text, code, token, previous, opening);
}

function conflictMarker(text: string): SyntaxProblem | undefined {
  const marker = /^(<{7}|={7}|>{7})( .*)?$/m.exec(text);
  if (!marker) return undefined;
  const message =
    'a git merge conflict is still marked here. Keep one side, and delete the <<<<<<<, ======= and >>>>>>> lines.';
  return { start: marker.index, end: marker.index + marker[0].length, message };
}

function decimalComma(text: string, token: TextSpan, previous?: TextSpan): SyntaxProblem | undefined {
  if (!previous) return undefined;
  const written = text.slice(previous.start, token.end);
  if (!/^-?\d+,\d+$/.test(written)) return undefined;
  const thousands = /,\d{3}$/.test(written) ? `, or ${written.replace(',', '')} with no separator` : '';
  const message = `${written} is not a number. Write ${written.replace(',', '.')} with a point${thousands}.`;
  return { start: previous.start, end: token.end, message };
}

function byCode(text: string, code: Code, token: TextSpan, previous?: TextSpan, opening?: TextSpan): SyntaxProblem {
  const written = text.slice(token.start, token.end);
  const at = (message: string): SyntaxProblem => ({ ...token, message });
  if (token.start >= text.length || code === 'CloseBraceExpected' || code === 'CloseBracketExpected') {
    if (opening) return unclosed(text, token, opening);
    if (!previous) return { start: 0, end: 0, message: 'this file is empty. The least that it can hold is {}.' };
  }
  switch (code) {
    case 'InvalidSymbol':
      return at(strangeWord(text, token));
    case 'CommaExpected':
      if (opening && /^[\]}]$/.test(written)) return unclosed(text, token, opening);
      if (!previous || written === ':')
        return at(`":" is not expected here. Is a bracket or a quote missing before it?`);
      return missingComma(text, token, previous);
    case 'ColonExpected':
      return at('a colon is missing between the name of the field and its value.');
    case 'PropertyNameExpected':
      return at(`the name of a field, in double quotes, is expected here, not ${quote(written)}.`);
    case 'ValueExpected':
      return at(
        written === ','
          ? 'a value is missing before this comma, or the comma is one too many.'
          : `a value is missing before ${quote(written)}.`,
      );
    case 'EndOfFileExpected':
      return at('there is more after the last closing bracket. A file holds one { … }: is a bracket closed too early?');
    case 'UnexpectedEndOfString':
      return at(
        /[“”]/.test(written)
          ? 'this text ends in a curly quote. Use a straight one: ".'
          : 'this text is not closed on its line. Add the closing quote, or write \\n for a line break inside it.',
      );
    case 'UnexpectedEndOfComment':
      return at('this comment is never closed with */.');
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return at(`${written} is not a whole number or a decimal such as 1.5.`);
    case 'InvalidCharacter':
      return at('this text holds a tab or another control character. Write \\t for a tab.');
    case 'InvalidUnicode':
    case 'InvalidEscapeCharacter':
      return at('this text has a backslash that escapes nothing. Write \\\\ for a backslash.');
    case 'CloseBraceExpected':
    case 'CloseBracketExpected':
    case 'InvalidCommentToken':
    case '<unknown ParseErrorCode>':
      return at(`${quote(written)} is not expected here.`);
  }
}

function missingComma(text: string, token: TextSpan, previous: TextSpan): SyntaxProblem {
  if (previous.end === token.start && /^-?0\d/.test(text.slice(previous.start, token.end))) {
    return { start: previous.start, end: token.end, message: 'a number cannot start with an extra 0.' };
  }
  const [line] = positionOf(text, previous.end);
  const earlier = line < positionOf(text, token.start)[0];
  const message = earlier
    ? `a comma is missing before this, at the end of line ${line}.`
    : 'a comma is missing before this.';
  return { ...token, message, harmless: earlier };
}

function unclosed(text: string, token: TextSpan, opening: TextSpan): SyntaxProblem {
  const bracket = text[opening.start];
  const [line] = positionOf(text, opening.start);
  return {
    ...token,
    message: `the ${bracket} on line ${line} is not closed: a ${bracket === '{' ? '}' : ']'} is missing.`,
  };
}

function strangeWord(text: string, token: TextSpan): string {
  const word = text.slice(token.start, token.end);
  if (text.includes('\0')) return 'this file has zero bytes in it, so it is not UTF-8 text. Save it as UTF-8.';
  if (/[“”„‘’«»]/.test(word))
    return 'curly quotes, as a word processor types them, are not JSON. Use straight ones: ".';
  if (word.startsWith('```')) return 'this is a Markdown fence, copied along with the JSON. Delete the ``` lines.';
  if (word === 'NaN') return 'NaN is not a number that a file can hold. To leave a number open, write "__".';
  if (/^['`]/.test(word)) return 'text goes in double quotes, not single ones.';
  const unseen = /[\p{Z}\p{C}]/u.exec(word)?.[0].codePointAt(0);
  if (unseen !== undefined) {
    const code = unseen.toString(16).toUpperCase().padStart(4, '0');
    return `there is an invisible character here (U+${code}), such as a no-break space. Replace it with a plain space.`;
  }
  if (/^[−–—]/.test(word)) return 'this dash is not a minus sign. Type a plain "-".';
  if (/^(true|false|null)$/i.test(word)) return `write ${word.toLowerCase()} in lower case.`;
  if (/^([-+]?\.\d|\+\d|-$)/.test(word))
    return 'a number starts with a digit or a minus sign and a digit, as in 0.5 or -2.';
  if (word.startsWith('#')) return 'a comment starts with //, and a colour goes in double quotes.';
  if (/\d/.test(text.charAt(token.start - 1))) return `write the number alone, without ${quote(word)}.`;
  if (/^[\p{L}_$]/u.test(word)) return `names and text go in double quotes: ${quote(word)}.`;
  return `${quote(word)} is not expected here.`;
}
