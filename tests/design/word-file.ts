import { strToU8, zipSync } from 'fflate';

const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const run = (text: string, style = '') =>
  `<w:r><w:rPr>${style}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...runs: string[]) => `<w:p>${runs.join('')}</w:p>`;
export const heading = (text: string) => paragraph('<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>', run(text));
export const title = (text: string) => paragraph('<w:pPr><w:pStyle w:val="Title"/></w:pPr>', run(text));
const cell = (text: string) =>
  `<w:tc>${text
    .split('\n')
    .map((line) => paragraph(run(line)))
    .join('')}</w:tc>`;
export const table = (...rows: string[][]) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`;

/** The least that Word opens. */
export function wordFile(...blocks: string[]): Uint8Array {
  return zipSync({
    '[Content_Types].xml': strToU8('<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'),
    'word/styles.xml': strToU8(
      `<w:styles ${NAMESPACE}><w:style w:type="paragraph" w:styleId="Title"><w:name w:val="Title"/></w:style></w:styles>`,
    ),
    'word/document.xml': strToU8(`<w:document ${NAMESPACE}><w:body>${blocks.join('')}</w:body></w:document>`),
  });
}
