/** The tables, headings and lines in a block of HTML. Only its words are taken, and nothing in it is run. */
import { decodeHTML } from 'entities';
import type { Html } from 'mdast';
import { spanOf } from '../../markdown-offsets.ts';
import { charactersOf, phraseOf, type Phrase } from './phrase.ts';
import type { Cell } from './table-entries.ts';

export type HtmlBlock =
  | { is: 'table'; rows: Cell[][] }
  | { is: 'heading'; depth: number; phrase: Phrase }
  | { is: 'bullet' | 'paragraph'; phrase: Phrase };

const TOKEN =
  /<!--[^]*?(?:-->|$)|<(script|style)\b[^]*?(?:<\/\1>|$)|<(?<closing>\/?)(?<tag>[a-z]\w*)[^<>]*>|(?<entity>&#?\w+;)|(?<text>[^<&]+)/gi;

export function htmlBlocks(node: Html, source: string): HtmlBlock[] {
  const { start, end } = spanOf(node);
  const blocks: HtmlBlock[] = [];
  let rows: Cell[][] | undefined;
  let [open, isBold] = ['', false];
  let characters: Phrase['characters'] = [];
  const finish = (): void => {
    const phrase = phraseOf(characters);
    if (open === 'td' || open === 'th') rows?.at(-1)?.push({ phrase });
    else if (/^h\d$/.test(open)) blocks.push({ is: 'heading', depth: Number(open[1]), phrase });
    else if (phrase.text.trim()) blocks.push({ is: open === 'li' ? 'bullet' : 'paragraph', phrase });
    [open, characters] = ['', []];
  };
  for (const { 0: whole, index, groups = {} } of source.slice(start, end).matchAll(TOKEN)) {
    const span = { start: start + index, end: start + index + whole.length };
    const tag = groups.tag?.toLowerCase() ?? '';
    const isInCell = open === 'td' || open === 'th';
    if (groups.text ?? groups.entity)
      characters = characters.concat(charactersOf(decodeHTML(whole), span, isBold ? 'marked' : 'plain'));
    else if (tag === 'b' || tag === 'strong') isBold = !groups.closing;
    else if (/^(table|tr|td|th)$/.test(tag) || (!isInCell && /^(h\d|li|p|div|summary)$/.test(tag))) {
      finish();
      if (groups.closing) continue;
      open = tag;
      if (tag === 'table' || (tag === 'tr' && !rows)) blocks.push({ is: 'table', rows: (rows = []) });
      if (tag === 'tr') rows?.push([]);
    } else if (/^(br|p|li)$/.test(tag)) characters.push(...charactersOf('\n', span));
  }
  finish();
  return blocks;
}
