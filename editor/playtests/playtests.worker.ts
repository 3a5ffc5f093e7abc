import { pathOf } from '../../engine/content/paths.ts';
import { linkGame } from '../../engine/game/game.ts';
import { messageOf } from '../../engine/game/phrases.ts';
import { runPlaytest } from '../../engine/playtest/run.ts';
import type { Content } from '../../schemas/content.ts';
import type { Verdict } from './verdicts.ts';

addEventListener('message', ({ data: content }: MessageEvent<Content>) => {
  const game = linkGame(content);
  const shortestFirst = Object.entries(content.playtests).sort(([, a], [, b]) => a.forMs - b.forMs);
  for (const [id, playtest] of shortestFirst) {
    try {
      const { failures, ms, outcome } = runPlaytest(game, playtest, pathOf('playtests', id));
      postMessage({ id, failures, ms, outcome } satisfies Verdict);
    } catch (error) {
      const failures = [`It could not be run: ${messageOf(error)}`];
      postMessage({ id, failures, ms: 0, outcome: 'running' } satisfies Verdict);
    }
  }
});
