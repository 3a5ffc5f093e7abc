import { gameRoot, readGameFiles } from '../cli/read-game-folder.ts';
import { problemLine } from '../cli/format-problems.ts';
import type * as Api from './types/node.js';

export const readGameFolder: typeof Api.readGameFolder = (folder) => {
  const { files, problems } = readGameFiles(gameRoot(folder));
  if (problems.length > 0) throw new Error(problems.map((problem) => problemLine(folder, problem)).join('\n'));
  return files;
};
