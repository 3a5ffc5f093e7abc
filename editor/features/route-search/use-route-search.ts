/** Whether the open room's level, or a top-down game, can be finished, worked out in a worker. */
import { proxy } from 'comlink';
import { useEffect } from 'react';
import { create } from 'zustand';
import type {
  TargetResult,
  RouteLevel,
  LevelRoutes,
} from '../../../engine/route-search/check-level-can-be-finished.ts';
import type { TopDownSoftLocks } from '../../../engine/route-search/soft-locks/top-down-soft-locks.ts';
import type { Content } from '../../../schemas/content.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { connect, type Connection } from '../../base/workers/connect.ts';
import type { RoutesWorker } from './route-search.worker.ts';

const SEARCH_AFTER_MS = 400;

export interface RouteSearchState {
  shown: boolean;
  /** The last search: the room that it was asked about, and the content that it holds for. */
  found: { room: string; content: Content; levelRoutes: LevelRoutes } | null;
  /** The last search of a top-down game, which holds for all its rooms. */
  topDown: (TopDownSoftLocks & { content: Content }) | null;
  /** The key of the answer that the designer chose. */
  chosen: string | null;
  /** The content on which the worker failed. */
  failedOn: Content | null;
  /** What the search under way is doing, once it has taken a while. */
  progress: string | null;
}

export const useRoutes = create<RouteSearchState>(() => ({
  shown: false,
  found: null,
  topDown: null,
  chosen: null,
  failedOn: null,
  progress: null,
}));

export function toggleRoutes(): void {
  useRoutes.setState(({ shown }) => ({ shown: !shown, failedOn: null }));
}

export function keyOfTarget({ target }: TargetResult): string {
  return `${target.room} ${target.roomIndex} ${target.placed}`;
}

/** Until the designer chooses, it is the exit that most needs a look. */
export function chosenAnswer({ answers }: LevelRoutes, chosen: string | null): TargetResult | undefined {
  const exits = answers.filter(({ target }) => target.kind === 'exit');
  return (
    answers.find((answer) => keyOfTarget(answer) === chosen) ??
    exits.find(({ proof }) => !proof) ??
    exits.at(0) ??
    answers.at(0)
  );
}

function levelOf({ floors }: Content, room: string): RouteLevel {
  const floor = Object.keys(floors).find((id) => floors[id].rooms.some((placed) => placed.room === room));
  return floor === undefined ? { room } : { floor };
}

/** Searches while the component shows, and again after each edit. */
export function useSearch(room: string): void {
  const content = useEditor((state) => state.playable);
  const side = useEditor((state) => state.game?.side ?? false);
  const due = useRoutes(
    ({ found, topDown, failedOn }) =>
      failedOn !== content && (side ? found?.room !== room || found.content !== content : topDown?.content !== content),
  );
  useEffect(() => {
    if (!content || !due) return undefined;
    let worker: Connection<RoutesWorker> | undefined;
    const timer = setTimeout(() => {
      worker = connect(new Worker(new URL('./route-search.worker.ts', import.meta.url), { type: 'module' }));
      const onProgress = proxy((progress: string) => {
        if (worker) useRoutes.setState({ progress });
      });
      const sent = { ...content, assets: {} };
      worker
        .call<Partial<RouteSearchState>>(async (searches) => {
          if (!side) return { topDown: { ...(await searches.topDownSoftLocks(sent)), content } };
          const levelRoutes = await searches.levelRoutes(sent, levelOf(content, room), onProgress);
          return { found: { room, content, levelRoutes } };
        })
        .then(
          (result) => useRoutes.setState(result),
          () => useRoutes.setState({ failedOn: content }),
        );
    }, SEARCH_AFTER_MS);
    return () => {
      clearTimeout(timer);
      worker?.stop();
      worker = undefined;
      useRoutes.setState({ progress: null });
    };
  }, [content, room, side, due]);
}
