import { definitionAt } from '../../../../engine/content/classify-file-paths.ts';
import { loadGame, type Files } from '../../../../engine/content/load.ts';
import { exportFile, unfilledBlanks, type ExportFormat } from '../../../../engine/export/export-file.ts';
import { counted } from '../../../../engine/game/plural.ts';
import type { FileBytes } from '../game-storage.ts';

const MEDIA_TYPES = { '.html': 'text/html', '.zip': 'application/zip' };

/** As `roomwright export` does. A problem in a playtest or a target stops nothing. */
export function exportInPage(files: Files, format: ExportFormat, player: FileBytes): Blob {
  const isPlayed = (path: string): boolean => !['playtests', 'targets'].includes(definitionAt(path)?.kind ?? '');
  const loaded = loadGame(new Map([...files].filter(([path]) => isPlayed(path))));
  if (!loaded.content) throw new Error('The game has errors.');
  const blanks = unfilledBlanks(loaded).length;
  if (blanks > 0) throw new Error(`The game can't be exported with ${counted(blanks, 'blank')} ("__") left.`);
  return new Blob([exportFile(loaded.content, format, player) as Uint8Array<ArrayBuffer>], {
    type: MEDIA_TYPES[format],
  });
}
