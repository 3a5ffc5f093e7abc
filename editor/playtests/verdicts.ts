import { useEffect } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Result } from '../../engine/playtest/run.ts';
import type { Content } from '../../schemas/content.ts';
import { useEditor } from '../store/editor.ts';

const RUN_AFTER_MS = 300;

export interface Verdict extends Pick<Result, 'failures' | 'ms' | 'outcome'> {
  id: string;
}

interface Verdicts {
  /** The latest of each playtest, and the content that it was reached on. */
  byId: ReadonlyMap<string, Verdict & { content: Content }>;
  fault: string | null;
}

const verdicts = createStore<Verdicts>(() => ({ byId: new Map(), fault: null }));

export function forgetVerdicts(): void {
  verdicts.setState({ byId: new Map(), fault: null });
}

/** When a failure happened. One with no time of its own is about the end. */
export function momentOf(failure: string, { ms }: Verdict): number {
  return Math.min(ms, Number(/^at ([\d.]+) ms:/.exec(failure)?.[1] ?? ms));
}

/** Runs every playtest in a worker while the component shows, and again after each edit. */
export function useVerdicts(): Verdicts {
  const content = useEditor((state) => state.playable);
  const state = useStore(verdicts);
  const due =
    !state.fault && Object.keys(content?.playtests ?? {}).some((id) => state.byId.get(id)?.content !== content);
  useEffect(() => {
    if (!content || !due) return undefined;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./playtests.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Verdict>): void =>
        verdicts.setState(({ byId }) => ({ byId: new Map(byId).set(data.id, { ...data, content }) }));
      worker.onerror = (): void => verdicts.setState({ fault: "They could not be run. Is the editor's server up?" });
      worker.postMessage(content);
    }, RUN_AFTER_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [content, due]);
  return state;
}
