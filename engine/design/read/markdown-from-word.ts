/** Word files. The libraries are large, so this file is imported only when one is opened. */
import { fromHtml } from 'hast-util-from-html';
import { toMdast } from 'hast-util-to-mdast';
import mammoth from 'mammoth';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';

/** Underscores that stand alone after a word or in a cell are no markup, and read better without backslashes. */
const ESCAPED_BLANK = /(?<=[\p{L}:|] )(?:\\_)+(?=\s)/gu;

/** Word's title stands above its first level of headings. In Markdown the title takes that level. */
function underTitle(html: string): string {
  if (!html.includes('<header>')) return html;
  return html
    .replaceAll(/<(\/?)h([1-5])>/g, (_, slash: string, level: string) => `<${slash}h${Number(level) + 1}>`)
    .replaceAll(/<(\/?)header>/g, '<$1h1>');
}

/** Headings, lists, tables, bold and struck-out text are kept. Pictures are left out. */
export async function markdownFromWord(bytes: Uint8Array): Promise<string> {
  const { buffer } = Uint8Array.from(bytes);
  // mammoth looks for the first in a browser, and for the second in Node.
  const input = { arrayBuffer: buffer, buffer };
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: ["p[style-name='Title'] => header:fresh"],
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  // A cell of Markdown holds one line, and a table has a header whether or not Word was told so.
  const html = underTitle(value).replaceAll(/<table>.*?<\/table>/gs, (table) =>
    table
      .replaceAll(/([.:;]?)<\/p><p>/g, (_, stop: string) => `${stop || ';'} `)
      .replace(/<tr>.*?<\/tr>/s, (row) => row.replaceAll(/<(\/?)td\b/g, '<$1th')),
  );
  const tree = toMdast(fromHtml(html, { fragment: true }), { handlers: { img: () => undefined } });
  const markdown = toMarkdown(tree, { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] });
  return markdown.replaceAll(ESCAPED_BLANK, (blank) => blank.replaceAll('\\', ''));
}
