import { expose } from 'comlink';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { linkGame } from '../../../engine/game/game.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import { runPlaytest, type PlaytestResult } from '../../../engine/playtest/run-playtest.ts';
import type { Content } from '../../../schemas/content.ts';

export interface PlaytestSummary extends Pick<PlaytestResult, 'failures' | 'ms' | 'outcome'> {
  id: string;
}

/** The shortest go first, so that most results show at once. */
function runAll(content: Content, onResult: (summary: PlaytestSummary) => void): void {
  const game = linkGame(content);
  const shortestFirst = Object.entries(content.playtests).sort(([, a], [, b]) => a.forMs - b.forMs);
  for (const [id, playtest] of shortestFirst) {
    try {
      const { failures, ms, outcome } = runPlaytest(game, playtest, pathOf('playtests', id), { mostListed: 0 });
      onResult({ id, failures, ms, outcome });
    } catch (error) {
      onResult({ id, failures: [`It could not be run: ${messageOf(error)}`], ms: 0, outcome: 'running' });
    }
  }
}

const api = { runAll };
export type PlaytestsWorker = typeof api;
expose(api);
