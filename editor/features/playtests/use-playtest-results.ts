import { proxy } from 'comlink';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { messageOf } from '../../../engine/game/error-message.ts';
import type { Content } from '../../../schemas/content.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { connect, type Connection } from '../../base/workers/connect.ts';
import type { PlaytestsWorker, PlaytestSummary } from './playtests.worker.ts';

const RUN_AFTER_MS = 300;

interface Results {
  /** The latest of each playtest, and the content that it was run on. */
  byId: ReadonlyMap<string, PlaytestSummary & { content: Content }>;
  error: string | null;
}

const results = createStore<Results>(() => ({ byId: new Map(), error: null }));

export function forgetResults(): void {
  results.setState({ byId: new Map(), error: null });
}

/** When a failure happened. One with no time of its own is about the end. */
export function momentOf(failure: string, { ms }: PlaytestSummary): number {
  return Math.min(ms, Number(/^at ([\d.]+) ms:/.exec(failure)?.[1] ?? ms));
}

/** Runs every playtest in a worker while the component shows, and again after each edit. */
export function useResults(): Results {
  const content = useEditor((state) => state.playable);
  const state = useStore(results);
  const due =
    !state.error && Object.keys(content?.playtests ?? {}).some((id) => state.byId.get(id)?.content !== content);
  useEffect(() => {
    if (!content || !due) return undefined;
    let worker: Connection<PlaytestsWorker> | undefined;
    let isCurrent = true;
    const keep = (summary: PlaytestSummary): void => {
      if (isCurrent) results.setState(({ byId }) => ({ byId: new Map(byId).set(summary.id, { ...summary, content }) }));
    };
    const timer = setTimeout(() => {
      worker = connect(new Worker(new URL('./playtests.worker.ts', import.meta.url), { type: 'module' }));
      worker
        .call((api) => api.runAll(content, proxy(keep)))
        .catch((error: unknown) => results.setState({ error: messageOf(error) }));
    }, RUN_AFTER_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      worker?.stop();
    };
  }, [content, due]);
  return state;
}
