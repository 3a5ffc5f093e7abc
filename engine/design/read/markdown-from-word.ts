/** Word files. The libraries are large, so this file is imported only when one is opened. */
import { fromHtml } from 'hast-util-from-html';
import { toMdast } from 'hast-util-to-mdast';
import mammoth from 'mammoth';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';

/** Headings, lists, tables, bold and struck-out text are kept. Pictures are left out. */
export async function markdownFromWord(bytes: Uint8Array): Promise<string> {
  const { buffer } = Uint8Array.from(bytes);
  // mammoth looks for the first in a browser, and for the second in Node.
  const input = { arrayBuffer: buffer, buffer };
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: ["p[style-name='Title'] => h1:fresh"],
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  // A cell of Markdown holds one line, and a table has a header whether or not Word was told so.
  const html = value.replaceAll(/<table>.*?<\/table>/gs, (table) =>
    table
      .replaceAll(/([.:;]?)<\/p><p>/g, (_, stop: string) => `${stop || ';'} `)
      .replace(/<tr>.*?<\/tr>/s, (row) => row.replaceAll(/<(\/?)td\b/g, '<$1th')),
  );
  const tree = toMdast(fromHtml(html, { fragment: true }), { handlers: { img: () => undefined } });
  return toMarkdown(tree, { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] });
}
