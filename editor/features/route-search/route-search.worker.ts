import { expose } from 'comlink';
import { linkGame } from '../../../engine/game/game.ts';
import {
  findLevelRoutes,
  type RouteLevel,
  type LevelRoutes,
} from '../../../engine/route-search/check-level-can-be-finished.ts';
import type { Content } from '../../../schemas/content.ts';
import { throttled } from '../../base/workers/throttle-progress.ts';

function levelRoutes(content: Content, level: RouteLevel, onProgress: (text: string) => void): LevelRoutes {
  return findLevelRoutes(linkGame(content), level, 'thorough', throttled(onProgress));
}

export type RoutesWorker = typeof levelRoutes;
expose(levelRoutes);
