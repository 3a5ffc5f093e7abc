import { loadGame, type Loaded, type OnProgress } from '../engine/content/load.ts';
import { definitionAt } from '../engine/content/classify-file-paths.ts';
import { isError } from '../engine/content/problem.ts';
import type { Content } from '../schemas/content.ts';
import type { Kind } from '../schemas/kinds.ts';
import { readGameFiles, type GameFiles } from './read-game-folder.ts';
import { CommandRefusal } from './command-outcome-and-errors.ts';
import { withProgress } from './progress-line.ts';

/** Loads what was read. A file that could not be read is an error like any other. */
export function loadFiles({ files, misplaced, problems }: GameFiles, onProgress?: OnProgress): Loaded {
  const loaded = loadGame(
    new Map<string, Uint8Array | string>([...files, ...misplaced.map((path) => [path, ''] as const)]),
    onProgress,
  );
  if (problems.length === 0) return loaded;
  // To the loader an unread file is a missing one, and saying that too would mislead.
  const unread = new Set(problems.map(({ file }) => file));
  const rest = loaded.problems.filter(({ file }) => !unread.has(file));
  return { ...loaded, content: null, problems: [...problems, ...rest] };
}

export function isPlaytest(path: string): boolean {
  return definitionAt(path)?.kind === 'playtests';
}

/** Loads the game without the folders that the caller has no use for, so a broken file there stops nothing. */
export function loadPlayable(
  root: string,
  leftOut: readonly Kind[] = ['playtests'],
): Loaded & { content: Content; files: Map<string, Uint8Array> } {
  const { files, problems } = readGameFiles(root);
  const isWanted = (path: string): boolean => !leftOut.some((kind) => kind === definitionAt(path)?.kind);
  const playable = new Map([...files].filter(([path]) => isWanted(path)));
  const read = { files: playable, misplaced: [], problems: problems.filter(({ file }) => isWanted(file)) };
  const loaded = withProgress((show) => loadFiles(read, show));
  if (!loaded.content) throw new CommandRefusal('The game has errors.', loaded.problems.filter(isError));
  return { ...loaded, content: loaded.content, files: playable };
}
