import { extname } from 'node:path';
import { exportFile, unfilledBlanks, type ExportFormat } from '../../engine/export/export-file.ts';
import { counted } from '../../engine/game/plural.ts';
import { writeOutputs } from '../files/write-command-outputs.ts';
import { gameRoot } from '../read-game-folder.ts';
import { loadPlayable } from '../load-game.ts';
import { CallError, CommandRefusal, type BundlePath, type Outcome } from '../command-outcome-and-errors.ts';
import { readBundle } from '../read-bundle.ts';

/** Throws a Refusal if the game has errors or blanks. */
export async function exportBytes(root: string, format: ExportFormat, bundlePath: BundlePath): Promise<Uint8Array> {
  const loaded = loadPlayable(root, ['playtests', 'targets']);
  const blanks = unfilledBlanks(loaded);
  if (blanks.length > 0)
    throw new CommandRefusal(`The game can't be exported with ${counted(blanks.length, 'blank')} ("__") left.`, blanks);
  return exportFile(loaded.content, format, readBundle(await bundlePath('player')));
}

export async function exportGame(game: string, { out }: { out: string }, bundlePath: BundlePath): Promise<Outcome> {
  const extension = extname(out).toLowerCase();
  if (extension !== '.html' && extension !== '.zip')
    throw new CallError(`--out must end in .html or .zip, and "${out}" does not.`);
  const root = gameRoot(game);
  const bytes = await exportBytes(root, extension, bundlePath);
  writeOutputs(root, [{ path: out, data: bytes }]);
  return {
    ok: true,
    json: { out, bytes: bytes.length },
    lines: [`Wrote ${out} (${Math.ceil(bytes.length / 1024)} KB)`],
  };
}
