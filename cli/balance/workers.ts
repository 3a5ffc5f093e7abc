/** Trials on every core. The command is one bundle, so a worker is that same file, which `main.ts` sends here. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { createHand, createPool, type Errand, type Hand, type PlayTrials } from '../../engine/playtest/balance/pool.ts';
import type { Played } from '../../engine/playtest/balance/trial.ts';
import { createProgress, type Progress } from './progress.ts';

export function serveTrials(): void {
  const hand = createHand();
  parentPort?.on('message', (errand: Errand) => parentPort?.postMessage(hand(errand)));
}

/** Does some work with a pool of workers, and ends them afterwards. */
export async function withWorkers<T>(
  jobs: number | undefined,
  work: (play: PlayTrials, progress: Progress) => Promise<T>,
): Promise<T> {
  const workers: Worker[] = [];
  const progress = createProgress();
  const hire = (): Hand => {
    const worker = new Worker(new URL(import.meta.url), { workerData: 'trials' });
    workers.push(worker);
    return async (errand) => {
      worker.postMessage(errand);
      const [played] = await once(worker, 'message');
      return played as Played[];
    };
  };
  try {
    return await work(createPool(hire, jobs ?? availableParallelism(), progress.count), progress);
  } finally {
    progress.end();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
