/** `new --design`: takes every proposal as it is, where the editor would show a review. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_FILE } from '../../engine/content/classify-file-paths.ts';
import { chooseStarter } from '../../engine/design/make-game/choose-starter.ts';
import { gameFromDesign } from '../../engine/design/make-game/game-from-design.ts';
import { proposeParts } from '../../engine/design/make-game/propose-parts.ts';
import { withDocument } from '../../engine/design/make-game/with-document.ts';
import type { FindingKind } from '../../engine/design/read/finding.ts';
import {
  DocumentRefusal,
  openDocument,
  textOfFile,
  type OpenDocument,
} from '../../engine/design/read/open-document.ts';
import { summaryOf } from '../../engine/new-game/game-names.ts';
import { listParts } from '../../engine/parts/list-library-parts.ts';
import { AddRefusal } from '../../engine/parts/refusal.ts';
import { CallError, causeOf, CommandRefusal, type BundlePath } from '../command-outcome-and-errors.ts';
import { readBundle } from '../read-bundle.ts';
import { listStarters } from './list-starters.ts';
import { starterContent } from './make-game.ts';

interface Designed {
  starter: string;
  content: Map<string, Uint8Array>;
  things: { name: string; kind: FindingKind; file: string; part: string; numbers: Record<string, number | string> }[];
  lines: string[];
}

const NOTHING_FOUND =
  'The document names no enemy, weapon or item that could be found, so the game is the starter with the document in it. List them under a heading such as "Enemies", and the Design page will offer them.';

async function open(file: string): Promise<OpenDocument> {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new CallError(`can't read ${file}: ${causeOf(error)}.`);
  }
  try {
    return openDocument(await textOfFile(bytes));
  } catch (error) {
    throw error instanceof DocumentRefusal ? new CallError(`${file} ${error.message}.`) : error;
  }
}

function nearestStarter(text: string): string {
  const starters = [...listStarters()].map(([id, folder]) => summaryOf(id, id, readFileSync(join(folder, GAME_FILE))));
  return (chooseStarter(text, starters) ?? starters[0]).id;
}

export async function contentFromDesign(
  file: string,
  from: string | undefined,
  folder: string,
  bundlePath: BundlePath,
): Promise<Designed> {
  const { text, tree, reading } = await open(file);
  const starter = from ?? nearestStarter(text);
  const files = starterContent(starter, folder);
  const library = readBundle(await bundlePath('library'));
  const choices = proposeParts(reading.findings, listParts(library), summaryOf('', '', files.get(GAME_FILE)).view);
  try {
    const made = gameFromDesign(files, library, reading, choices);
    const things = choices.map(({ name, kind, part, numbers }, at) => ({
      name,
      kind,
      file: made.thingFiles[at],
      part,
      numbers: Object.fromEntries(Object.entries(numbers).map(([stat, { value }]) => [stat, value])),
    }));
    const lines = things.map(({ name, file: path, part, numbers }) =>
      [`${name}: ${path}, from the part ${part}`, ...Object.entries(numbers).map((pair) => pair.join(' '))].join(', '),
    );
    return {
      starter,
      content: withDocument(made, text, tree),
      things,
      lines: lines.length > 0 ? lines : [NOTHING_FOUND],
    };
  } catch (error) {
    throw error instanceof AddRefusal
      ? new CommandRefusal(`${error.message} Choose another with --from.`, error.problems)
      : error;
  }
}
