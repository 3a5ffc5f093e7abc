/** The package's main entry. It runs in a page, a worker and Node alike. */
import { loadGame as load } from '../engine/content/load.ts';
import { asGame } from './opaque-game.ts';
import type * as Api from './types/index.js';

export { startRun } from './start-run.ts';

export const loadGame: typeof Api.loadGame = (files): Api.Loaded => {
  const { content, problems } = load(files);
  return {
    game: content && asGame(content),
    problems: problems.map(({ severity, file, line, column, message }) => ({ severity, file, line, column, message })),
  };
};
