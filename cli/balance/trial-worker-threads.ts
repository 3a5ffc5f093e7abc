/** Plays trials on every core. The command is one bundle, so a worker is that same file, which `main.ts` sends here. */
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import {
  createPool,
  createTrialWorker,
  type PlayBatch,
  type PlayTrials,
  type TrialWorker,
} from '../../engine/balance/worker-pool.ts';
import { startProgress } from '../progress-line.ts';

/** Progress goes by a timer, since one batch of whole runs can take many seconds. */
const PROGRESS_EVERY_MS = 100;

export function serveTrials(): void {
  expose(createTrialWorker(), nodeEndpoint(parentPort!));
}

/**
 * Does some work with a pool of workers, shows its progress, and ends the workers afterwards. Work that can't know
 * how many tries it will need calls `setStage`, and its progress is then a count with no total.
 */
export async function withWorkers<T>(
  jobs: number | undefined,
  work: (play: PlayTrials, setStage: (title: string) => void) => Promise<T>,
): Promise<T> {
  const workers: Worker[] = [];
  let reject: (error: unknown) => void;
  const crashed = new Promise<never>((_, rejectIt) => (reject = rejectIt));
  function startWorker(): PlayBatch {
    const worker = new Worker(new URL(import.meta.url), { workerData: 'trials' }).on('error', reject);
    workers.push(worker);
    const remote = wrap<TrialWorker>(nodeEndpoint(worker));
    return (batch) => remote.play(batch);
  }

  let status = 'Playing';
  let stage: { title: string; tries: number } | undefined;
  // A study that may stop early asks for its tries in rounds, and each adds to the total.
  let earlier = 0;
  const play = createPool(startWorker, jobs ?? availableParallelism(), (done, total, latest) => {
    if (stage) stage.tries += latest.length;
    status = stage ? `${stage.title}: ${stage.tries} tries` : `Playing: ${earlier + done} of ${earlier + total} tries`;
    if (done === total) earlier += total;
  });
  function setStage(title: string): void {
    stage = { title, tries: 0 };
    status = title;
  }

  const progress = startProgress();
  const timer = setInterval(() => progress.show(status), PROGRESS_EVERY_MS);
  try {
    return await Promise.race([work(play, setStage), crashed]);
  } finally {
    clearInterval(timer);
    progress.end();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
