/** Tells what a command wrote, in this release or an earlier one, from other work in the same formats. */
import { extname } from 'node:path';
import { unzipSync } from 'fflate';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { valueAt } from '../../engine/content/json-paths.ts';
import { decodeText } from '../../engine/content/text-encoding.ts';
import { blankPicture } from '../../engine/picture/pixel-buffer.ts';
import { encodePng } from '../../engine/picture/png.ts';

const HEAD_BYTES = 16_384;

function headOf(bytes: Buffer): string {
  return decodeText(bytes.subarray(0, HEAD_BYTES));
}

function hasFields(value: unknown, ...fields: string[]): boolean {
  return fields.every((field) => valueAt(value, [field]) !== undefined);
}

/** A report of `balance`, the verdicts of `balance --check`, or a recording. */
export function isJsonOutput(bytes: Buffer): boolean {
  try {
    const value: unknown = JSON.parse(decodeText(bytes));
    return hasFields(value, 'release', 'played') || hasFields(value, 'targets', 'skipped') || hasFields(value, 'bot');
  } catch {
    return false;
  }
}

/** An export, or a report of `balance`. */
function isPageOutput(head: string): boolean {
  return /<meta name="generator" content="Roomwright">|Each figure has its 95% interval, and "=" marks a tie/.test(
    head,
  );
}

/** The header of a spreadsheet of `sheet`, or of a report or the verdicts of `balance`. */
function isCsvOutput(head: string): boolean {
  return /^(id[,;\t]name|table,skill,row|target,says,holds)\b/.test(head.replaceAll('"', ''));
}

function isZipOutput(zip: Buffer): boolean {
  const names: string[] = [];
  try {
    unzipSync(zip, { filter: ({ name }) => names.push(name) < 0 });
  } catch {
    return false;
  }
  return names.join() === 'index.html,licences.txt';
}

/** `render` writes one chunk of pixels and no other, and packs every picture in the same way. */
function isRender(png: Buffer): boolean {
  const [AROUND_PIXELS, PIXEL_FORMAT, PACKING] = [57, [24, 29], [37, 43]];
  const sample = encodePng(blankPicture(1, 1));
  return (
    png.length > AROUND_PIXELS &&
    png.readUInt32BE(33) === png.length - AROUND_PIXELS &&
    [PIXEL_FORMAT, PACKING].every((span) => png.subarray(...span).equals(sample.subarray(...span)))
  );
}

/** Whether a file holds a page, a table, data, an archive or a picture that no command made. */
export function isOtherWork(path: string, bytes: Buffer): boolean {
  const head = headOf(bytes);
  switch (extname(path).toLowerCase()) {
    case '.html':
      return /<[!a-z]/i.test(head) && !isPageOutput(head);
    case '.csv':
      return /[,;\t]|\n./.test(head) && !isCsvOutput(head);
    case '.json':
      return !isJsonOutput(bytes) && (/^\s*[[{]/.test(head) || typeof readValue(decodeText(bytes)) === 'object');
    case '.zip':
      return head.startsWith('PK\x03\x04') && !isZipOutput(bytes);
    case '.png':
      return head.includes('\0') && !isRender(bytes);
    default:
      // Only a link leads an output to a file of another sort.
      return bytes.length > 0;
  }
}
