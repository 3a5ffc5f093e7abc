import { join } from 'node:path';
import type { Problem } from '../engine/content/load.ts';

/** The path is from the working directory, so that terminals and editors can open it. */
export function problemLine(game: string, { file, line, column, severity, message }: Problem): string {
  return `${join(game, file)}:${line}:${column} ${severity}: ${message}`;
}

/** Problems as --json gives them: each names its game as it was named in the call. */
export function inGame(game: string, problems: Problem[]): (Problem & { game: string })[] {
  return problems.map((problem) => ({ game, ...problem }));
}
