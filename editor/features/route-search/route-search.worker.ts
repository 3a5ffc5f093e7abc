import { expose } from 'comlink';
import { linkGame } from '../../../engine/game/game.ts';
import {
  findLevelRoutes,
  type RouteLevel,
  type LevelRoutes,
} from '../../../engine/route-search/check-level-can-be-finished.ts';
import {
  findTopDownSoftLocks,
  type TopDownSoftLocks,
} from '../../../engine/route-search/soft-locks/top-down-soft-locks.ts';
import type { Content } from '../../../schemas/content.ts';
import { throttled } from '../../base/workers/throttle-progress.ts';

function levelRoutes(content: Content, level: RouteLevel, onProgress: (text: string) => void): LevelRoutes {
  return findLevelRoutes(linkGame(content), level, 'thorough', throttled(onProgress));
}

function topDownSoftLocks(content: Content): TopDownSoftLocks {
  return findTopDownSoftLocks(linkGame(content));
}

const searches = { levelRoutes, topDownSoftLocks };
export type RoutesWorker = typeof searches;
expose(searches);
