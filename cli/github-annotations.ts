import { join, relative, sep } from 'node:path';
import type { Problem } from '../engine/content/load.ts';
import { printableLine } from './printable.ts';

/** GitHub decodes these escapes, so a line break survives without starting a line. */
function escape(text: string, special: RegExp): string {
  return printableLine(text.replaceAll(special, (character) => encodeURIComponent(character)));
}

/** The line that makes GitHub Actions mark a problem in its file. Anywhere else there is none. */
export function annotationOf(game: string, { severity, file, line, column, message }: Problem): string[] {
  if (process.env.GITHUB_ACTIONS !== 'true') return [];
  const path = relative(process.env.GITHUB_WORKSPACE ?? '.', join(game, file)).replaceAll(sep, '/');
  return [
    `::${severity} file=${escape(path, /[%\r\n:,]/g)},line=${line},col=${column}::${escape(message, /[%\r\n]/g)}`,
  ];
}
