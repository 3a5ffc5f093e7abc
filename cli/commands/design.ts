import { DESIGN_FILE, GAME_FILE } from '../../engine/content/classify-file-paths.ts';
import { differencesIn, readDesign, withGameValues } from '../../engine/content/design-document/compare-with-game.ts';
import { linksIn } from '../../engine/content/design-document/link-format.ts';
import { linkedGame } from '../../engine/content/design-document/linked-numbers.ts';
import { pointerOf } from '../../engine/content/json-paths.ts';
import { fileProblem, isError, positionOf } from '../../engine/content/problem.ts';
import { encodeLike } from '../../engine/content/text-encoding.ts';
import { counted } from '../../engine/game/plural.ts';
import { join } from 'node:path';
import { CommandRefusal, type Outcome } from '../command-outcome-and-errors.ts';
import { writeGameFiles } from '../files/write-for-commands.ts';
import { loadFiles } from '../load-game.ts';
import { gameRoot, readGameFiles, refuseNewerFormat } from '../read-game-folder.ts';

/** A linked file that can't be read would seem to agree, or to be gone. Any other error stops nothing. */
function openDocument(root: string): { files: Map<string, Uint8Array>; bytes: Uint8Array; text: string } {
  const read = readGameFiles(root);
  const { files } = read;
  refuseNewerFormat(files.get(GAME_FILE));
  const bytes = files.get(DESIGN_FILE);
  if (!bytes) {
    const advice = `there is no ${DESIGN_FILE} that can be read. Give the game a document on the editor's Design page.`;
    throw new CommandRefusal('The game has no design document.', [fileProblem(DESIGN_FILE, advice)]);
  }
  const { text, problem } = readDesign(bytes);
  if (problem) throw new CommandRefusal("The design document can't be read.", [problem]);
  const game = linkedGame(files);
  if (
    read.problems.length > 0 ||
    !files.has(GAME_FILE) ||
    linksIn(text).some((link) => game.follow(link).is === 'unknown')
  )
    throw new CommandRefusal('The game has errors.', loadFiles(read).problems.filter(isError));
  return { files, bytes, text };
}

export function design(game: string, { write = false }: { write?: boolean }): Outcome {
  const root = gameRoot(game);
  const { files, bytes, text } = openDocument(root);
  const found = differencesIn(text, files);
  const written = write && found.length > 0;
  if (written)
    writeGameFiles(root, [{ path: DESIGN_FILE, before: bytes, after: encodeLike(bytes, withGameValues(text, found)) }]);
  const differences = found.map(({ link, number, message }) => {
    const [line, column] = positionOf(text, link.start);
    const pointer = pointerOf(link.path ?? []);
    return { line, column, file: link.file, pointer, text: link.label.text, value: number?.value ?? null, message };
  });
  const [count, links] = [counted(found.length, 'difference'), linksIn(text).length];
  const summary = written
    ? `${count} settled in ${DESIGN_FILE}.`
    : `${count}. Add --write to put the game's values into the document.`;
  return {
    ok: true,
    json: { links, differences, written: written ? [DESIGN_FILE] : [] },
    lines: [
      ...differences.map(({ line, column, message }) => `${join(game, DESIGN_FILE)}:${line}:${column} ${message}`),
      found.length > 0 ? summary : `The document has ${counted(links, 'link')}, and agrees with the game.`,
    ],
  };
}
