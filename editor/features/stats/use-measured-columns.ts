import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { messageOf } from '../../../engine/game/error-message.ts';
import type { Content } from '../../../schemas/content.ts';
import type { Kind } from '../../../schemas/kinds.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { connect, type Connection } from '../../base/workers/connect.ts';
import type { Measures } from './measured-columns.ts';
import type { MeasuresWorker } from './measured-columns.worker.ts';

const ASK_AFTER_MS = 150;
/** Results are shown in batches, so that a long table is not drawn again for each row. */
const SHOW_EVERY_MS = 120;

/** By id. Null while the game has an error, when nothing can be measured. */
export type Measured = ReadonlyMap<string, { measures: Measures; stale: boolean }> | null;

interface Result {
  measures: Measures;
  content: Content;
  opponent: string | undefined;
}

/** Each definition's measures as they come in. After an edit the old ones stay, as stale, until they are replaced. */
export function useMeasures(kind: Kind, opponent: string | undefined, wanted: () => string[]): Measured {
  const content = useEditor(({ broken, playable }) => (broken ? null : playable));
  const [results, setResults] = useState<ReadonlyMap<string, Result>>(new Map());
  const worker = useRef<Connection<MeasuresWorker>>(null);
  const idsWanted = useEffectEvent(wanted);
  useEffect(
    () => () => {
      worker.current?.stop();
      worker.current = null;
    },
    [],
  );
  useEffect(() => {
    if (!content) return undefined;
    const superseded = new AbortController();
    const measureAll = async (ids: string[]): Promise<void> => {
      if (ids.length === 0) return;
      worker.current ??= connect(
        new Worker(new URL('./measured-columns.worker.ts', import.meta.url), { type: 'module' }),
      );
      const connection = worker.current;
      await connection.call((api) => api.setContent(content));
      while (ids.length > 0) {
        const batch = new Map<string, Result>();
        for (const start = performance.now(); ids.length > 0 && performance.now() - start < SHOW_EVERY_MS;) {
          if (superseded.signal.aborted) return;
          const [id] = ids.splice(0, 1);
          batch.set(id, {
            measures: await connection.call((api) => api.measure(kind, id, opponent)),
            content,
            opponent,
          });
        }
        setResults((before) => new Map([...before, ...batch]));
      }
    };
    const timer = setTimeout(() => {
      measureAll(idsWanted()).catch((error: unknown) => {
        worker.current?.stop();
        worker.current = null;
        editor.notify(`The measured columns could not be worked out: ${messageOf(error)}`);
      });
    }, ASK_AFTER_MS);
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  }, [content, kind, opponent]);
  return useMemo(() => {
    const isStale = (result: Result): boolean => result.content !== content || result.opponent !== opponent;
    return content && new Map([...results].map(([id, result]) => [id, { ...result, stale: isStale(result) }]));
  }, [results, content, opponent]);
}
