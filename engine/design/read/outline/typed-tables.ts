/** Tables that Markdown does not take for tables: pasted with tabs, lined up with spaces, or typed without a gap above. */
import { statNamedBy } from '../label-meanings.ts';
import { slice, sourceSpanOf, wordsIn, type Phrase } from './phrase.ts';
import type { Cell } from './table-entries.ts';

const RULE = /^[\s|:+=-]+$/;

function cellsOf(line: Phrase, separator: RegExp): Cell[] {
  const cuts = [...line.text.matchAll(separator)].map(({ 0: cut, index }) => ({ from: index, to: index + cut.length }));
  const edges = [{ from: 0, to: 0 }, ...cuts, { from: line.text.length, to: 0 }];
  const cells = edges.slice(1).map(({ from }, at): Cell => {
    const phrase = slice(line, edges[at].to, from);
    const { end } = sourceSpanOf(slice(line, 0, edges[at].to));
    return { phrase, ...(phrase.text === '' && line.text.includes('|') && { gap: { start: end, end } }) };
  });
  return cells.slice(line.text.startsWith('|') ? 1 : 0, line.text.endsWith('|') ? -1 : undefined);
}

/** What divides the cells of a table with this header, if it is one. */
function separatorOf(header: Phrase): RegExp | undefined {
  if (header.text.startsWith('|')) return /\|/g;
  const namesStat = (separator: RegExp): boolean =>
    cellsOf(header, separator).some(({ phrase }, at) => at > 0 && statNamedBy(wordsIn(phrase.text.split('(')[0])));
  return [/\|/g, /\t/g, /\s{2,}/g].find(namesStat);
}

/** The same lines, with each run that makes a table turned into its rows. */
export function withTypedTables(lines: Phrase[]): (Phrase | Cell[][])[] {
  const result: (Phrase | Cell[][])[] = [];
  for (let at = 0; at < lines.length;) {
    const separator = separatorOf(lines[at]);
    let end = at + 1;
    while (separator && end < lines.length && (lines[end].text.search(separator) >= 0 || RULE.test(lines[end].text)))
      end++;
    const rows = lines.slice(at, end).filter(({ text }) => !RULE.test(text));
    result.push(separator && rows.length > 1 ? rows.map((row) => cellsOf(row, separator)) : lines[at]);
    at = separator && rows.length > 1 ? end : at + 1;
  }
  return result;
}
