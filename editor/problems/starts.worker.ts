import { expose } from 'comlink';
import type { GameFault } from '../../engine/content/checks/index.ts';
import { checkStarts } from '../../engine/content/checks/playable/starts.ts';
import type { OnProgress } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import type { Content } from '../../schemas/content.ts';
import { throttled } from '../workers/throttled.ts';

function check(content: Content, onProgress: OnProgress): GameFault[] {
  return checkStarts(linkGame(content), throttled(onProgress));
}

export type StartsWorker = typeof check;
expose(check);
