/** The text of a file that is being imported. */
import { decodeText, encodingProblem, isKnownEncoding } from '../../content/text-encoding.ts';
import { quote } from '../../content/message-wording.ts';
import { ImportRefusal } from '../limits-and-refusal.ts';

/** What a file of another sort is, by how its bytes start, and what to do with it. */
const OTHER_FILES: [start: RegExp, advice: string][] = [
  [
    /^.PNG\r\n/s,
    "this is a PNG image. Import the map or Aseprite's JSON that uses it, or drop it on the editor's Art page to make a sprite of it.",
  ],
  [
    /^(GIF8|\uFFFD{3}|RIFF.{4}WEBP)/s,
    "this is an image, and not a PNG. Export it as one, and drop that on the editor's Art page.",
  ],
  [/^(OggS|ID3|RIFF.{4}WAVE)/s, "this is audio. Drop it on the editor's Art page."],
  [
    /^PK\p{Cc}/u,
    'this is a zip archive or a workbook. Unpack an archive first, and save a workbook as CSV for the Stats page.',
  ],
];
/** Enough for an XML declaration. */
const START_BYTES = 256;

/** XML may declare its encoding. Anything else is UTF-8, unless it has a byte order mark. */
export function decodeSourceFile(file: string, bytes: Uint8Array): string {
  const start = decodeText(bytes.subarray(0, START_BYTES));
  const other = OTHER_FILES.find(([pattern]) => pattern.test(start));
  if (other) throw new ImportRefusal(file, other[1]);
  if (/\.(ase|aseprite)$/i.test(file))
    throw new ImportRefusal(
      file,
      'this is Aseprite\'s own format. Use "Export Sprite Sheet" with "JSON Data", and import that JSON.',
    );
  const declared = /^\s*<\?xml[^>]*?\sencoding\s*=\s*["']([^"']*)/.exec(start)?.[1];
  // A declaration that could be read a byte to a character is not UTF-16, whatever it says.
  if (declared !== undefined && !/^utf-?(8|16)/i.test(declared)) {
    if (isKnownEncoding(declared)) return decodeText(bytes, declared);
    throw new ImportRefusal(
      file,
      `this declares the encoding ${quote(declared)}, which can't be read. Save it as UTF-8.`,
    );
  }
  const text = decodeText(bytes);
  const problem = /^\0*\s*[<{[/]/.test(text) && encodingProblem(file, bytes, text);
  if (problem) throw new ImportRefusal(file, problem.message, problem.line, problem.column);
  return text;
}
