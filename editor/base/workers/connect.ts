import { wrap, type Remote } from 'comlink';

/** A worker that has called comlink's `expose`. */
export interface Connection<Api> {
  /** Rejects if the worker can't be loaded, or crashes. After `stop` it never answers. */
  call<Result>(ask: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  stop(): void;
}

/** The caller makes the worker, because the bundler must see `new Worker(new URL(…))` written out. */
export function connect<Api>(worker: Worker): Connection<Api> {
  const api = wrap<Api>(worker);
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  worker.addEventListener('error', (event) => {
    failure = new Error(event.message || "The editor could not start its background work. Is the editor's server up?");
    for (const reject of waiting) reject(failure);
  });
  return {
    call: (ask) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.add(reject);
        void ask(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    stop: () => worker.terminate(),
  };
}
