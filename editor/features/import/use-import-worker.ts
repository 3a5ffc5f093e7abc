/** The dialog's side of the import worker. Closing the dialog ends the worker, and so cancels whatever it was doing. */
import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { editor } from '../../base/store/editor-instance.ts';
import { connect } from '../../base/workers/connect.ts';
import type { DroppedFiles } from './list-dropped-files.ts';
import type { ImportApi } from './import.worker.ts';

export type WorkerCall<T> = (api: Remote<ImportApi>) => Promise<T>;

export interface ImportWorker {
  /** Questions are put in turn. One that is no longer wanted by its turn is skipped, and gives undefined. */
  ask<T>(dropped: DroppedFiles, question: WorkerCall<T>, isWanted: () => boolean): Promise<T | undefined>;
  stop(): void;
}

function startWorker(): ImportWorker {
  const connection = connect<ImportApi>(new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }));
  const sent: { texts?: unknown; dropped?: DroppedFiles } = {};
  let queue: Promise<unknown> = Promise.resolve();
  return {
    stop: () => connection.stop(),
    ask(dropped, question, isWanted) {
      const answer = queue.then(() =>
        connection.call(async (api) => {
          if (!isWanted()) return undefined;
          const { texts } = editor.store.getState();
          if (sent.texts !== texts) await api.setGame((sent.texts = texts));
          if (sent.dropped !== dropped) await api.setDropped((sent.dropped = dropped));
          return question(api);
        }),
      );
      queue = answer.catch(() => {});
      return answer;
    },
  };
}

export function useImportWorker(): ImportWorker | undefined {
  const [worker, setWorker] = useState<ImportWorker>();
  useEffect(() => {
    const started = startWorker();
    setWorker(started);
    return () => started.stop();
  }, []);
  return worker;
}

export interface WorkerResult<T> {
  /** Undefined until the present question is answered. */
  current?: T;
  /** The last answer, which may be to an earlier question. */
  last?: T;
}

/** Asks again whenever `question` is another function. A failure goes to the nearest boundary. */
export function useWorkerResult<T>(
  worker: ImportWorker | undefined,
  dropped: DroppedFiles,
  question: WorkerCall<T> | undefined,
): WorkerResult<T> {
  const [answer, setAnswer] = useState<{ to: [WorkerCall<T>, DroppedFiles]; value?: T }>();
  useEffect(() => {
    let isWanted = true;
    if (question)
      worker
        ?.ask(dropped, question, () => isWanted)
        .then(
          (value) => isWanted && setAnswer({ to: [question, dropped], value }),
          (error: unknown) =>
            setAnswer(() => {
              throw error;
            }),
        );
    return () => void (isWanted = false);
  }, [worker, dropped, question]);
  const isCurrent = answer !== undefined && answer.to[0] === question && answer.to[1] === dropped;
  return { current: isCurrent ? answer.value : undefined, last: answer?.value };
}
