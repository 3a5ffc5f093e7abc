/** Turns a file or pasted text into a document that can be read, or says why it can't be. */
import type { Root } from 'mdast';
import { linksIn, unlinking } from '../../content/design-document/link-format.ts';
import { applySplices } from '../../content/json-text/minimal-json-edits.ts';
import { decodeText, encodingProblem } from '../../content/text-encoding.ts';
import { lengthProblem, parseMarkdown } from '../parse-markdown.ts';
import type { Reading } from './finding.ts';
import { readDesign } from './read-design.ts';

/** Its message is the rest of a sentence that starts with the document's name. */
export class DocumentRefusal extends Error {}

export interface OpenDocument {
  text: string;
  tree: Root;
  reading: Reading;
}

/** More than this are a catalogue or a misreading, and would bury a first game. */
const MOST_THINGS = 300;
const SAVE_AS = 'Save it as Word (.docx), Markdown or plain text, or paste its text';
const OTHER_FORMATS: [start: string, name: string][] = [
  ['%PDF', 'a PDF'],
  ['{\\rtf', 'Rich Text'],
  ['\u00D0\u00CF\u0011\u00E0', 'in the old format of Word, or has a password'],
];

export async function textOfFile(bytes: Uint8Array): Promise<string> {
  const start = String.fromCodePoint(...bytes.subarray(0, 8));
  const other = OTHER_FORMATS.find(([mark]) => start.startsWith(mark));
  if (other) throw new DocumentRefusal(`is ${other[1]}. ${SAVE_AS}`);
  if (start.startsWith('PK\u0003\u0004')) {
    const { markdownFromWord } = await import('./markdown-from-word.ts');
    return markdownFromWord(bytes).catch((cause: unknown) => {
      throw new DocumentRefusal(`is not a Word file that can be read. ${SAVE_AS}`, { cause });
    });
  }
  const text = decodeText(bytes);
  const problem = encodingProblem('', bytes, text);
  if (problem)
    throw new DocumentRefusal(
      `can't be read at line ${problem.line}, column ${problem.column}: ${problem.message.replace(/\.$/, '')}`,
    );
  return text;
}

/** A document that was another game's loses its links to that game, and keeps their words. */
export function openDocument(written: string): OpenDocument {
  const problem = written.trim() === '' ? 'is empty' : lengthProblem(written);
  if (problem) throw new DocumentRefusal(problem);
  const text = applySplices(written, linksIn(written).map(unlinking));
  const tree = parseMarkdown(text);
  const reading = readDesign(text, tree);
  const count = reading.findings.length;
  if (count > MOST_THINGS)
    throw new DocumentRefusal(
      `names ${count} things, and a game can start with ${MOST_THINGS}. Start from a part of it, and add the rest on the Design page`,
    );
  return { text, tree, reading };
}
