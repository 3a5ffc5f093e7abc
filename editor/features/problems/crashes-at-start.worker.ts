import { expose } from 'comlink';
import type { GameProblem } from '../../../engine/content/checks/index.ts';
import { checkStarts } from '../../../engine/content/checks/playable/crashes-at-start.ts';
import type { OnProgress } from '../../../engine/content/load.ts';
import { linkGame } from '../../../engine/game/game.ts';
import type { Content } from '../../../schemas/content.ts';
import { throttled } from '../../base/workers/throttle-progress.ts';

function check(content: Content, onProgress: OnProgress): GameProblem[] {
  return checkStarts(linkGame(content), throttled(onProgress));
}

export type StartsWorker = typeof check;
expose(check);
