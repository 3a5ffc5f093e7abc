import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Kind } from '../../schemas/kinds.ts';
import { useEditor } from '../store/editor.ts';
import type { Measures } from './measures.ts';
import type { Delivery, Order } from './measures.worker.ts';

const ASK_AFTER_MS = 150;

export type Measured = ReadonlyMap<string, { measures: Measures; stale: boolean }>;

/** Each definition's measures as they come in. After an edit the old ones stay, as stale, until they are replaced. */
export function useMeasures(kind: Kind, opponent: string | undefined, wanted: () => string[]): Measured {
  const content = useEditor((state) => state.playable);
  const [measured, setMeasured] = useState<Measured>(new Map());
  const worker = useRef<Worker>(null);
  const orders = useRef(0);
  const idsWanted = useEffectEvent(wanted);
  useEffect(
    () => () => {
      worker.current?.terminate();
      worker.current = null;
    },
    [],
  );
  useEffect(() => {
    const number = ++orders.current;
    setMeasured((before) => new Map([...before].map(([id, { measures }]) => [id, { measures, stale: true }])));
    const timer = setTimeout(() => {
      const ids = idsWanted();
      if (!content || ids.length === 0) return;
      worker.current ??= new Worker(new URL('./measures.worker.ts', import.meta.url), { type: 'module' });
      worker.current.onmessage = ({ data }: MessageEvent<Delivery>): void => {
        const fresh = data.measured.map(([id, measures]) => [id, { measures, stale: false }] as const);
        if (data.number === orders.current) setMeasured((before) => new Map([...before, ...fresh]));
      };
      worker.current.postMessage({ content, kind, ids, opponent, number } satisfies Order);
    }, ASK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [content, kind, opponent]);
  return measured;
}
