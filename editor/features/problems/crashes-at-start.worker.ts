import { expose } from 'comlink';
import type { GameProblem } from '../../../engine/content/checks/index.ts';
import { checkStarts } from '../../../engine/content/checks/playable/crashes-at-start.ts';
import type { OnProgress } from '../../../engine/content/load.ts';
import { linkGame } from '../../../engine/game/game.ts';
import type { Content } from '../../../schemas/content.ts';
import { withUpdate, type ContentUpdate } from '../../base/workers/content-updates.ts';
import { throttled } from '../../base/workers/throttle-progress.ts';

let content: Content | undefined;

function check(update: ContentUpdate, onProgress: OnProgress): GameProblem[] {
  content = withUpdate(content, update);
  return checkStarts(linkGame(content), throttled(onProgress));
}

export type StartsWorker = typeof check;
expose(check);
