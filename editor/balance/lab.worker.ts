/** Carries out one order, with a pool of workers of its own. Loading and summing up happen here too, off the page. */
import type { Files } from '../../engine/content/load.ts';
import { redraftable, type Redraftable } from '../../engine/content/redraft.ts';
import { linkGame } from '../../engine/game/game.ts';
import { messageOf } from '../../engine/game/phrases.ts';
import { trialsOf, type Job } from '../../engine/playtest/balance/plan.ts';
import { createPool, type Hand } from '../../engine/playtest/balance/pool.ts';
import { reportOf, type Report } from '../../engine/playtest/balance/report.ts';
import { checkTargets, needsWholeRuns, type Verdict } from '../../engine/playtest/balance/targets.ts';
import type { Played } from '../../engine/playtest/balance/trial.ts';
import { sweep, sweepValues, type SweepPoint } from '../../engine/playtest/tune/sweep.ts';
import { SEARCH_SECONDS, tune, type Stage, type Tuning } from '../../engine/playtest/tune/tune.ts';
import type { Content } from '../../schemas/content.ts';
import type { Target } from '../../schemas/target.ts';

export type Order =
  | { do: 'study'; content: Content; job: Job; before: Played[] }
  | { do: 'check'; content: Content; quick: boolean }
  | { do: 'tune'; files: Files; quick: boolean }
  | { do: 'sweep'; files: Files; file: string; pointer: string; target: Target };

export interface Progress {
  title: string;
  /** From 0 to 1, or null where there is no telling. */
  share: number | null;
}

export interface Note {
  progress?: Progress;
  report?: Report;
  verdicts?: Verdict[];
  tuning?: Tuning;
  point?: SweepPoint;
  failure?: string;
  done?: true;
}

const EVERY_MS = { progress: 100, report: 2000 };
const STAGES = { measuring: 'Measuring', confirming: 'Confirming on other seeds' };
/** One core is left for the editor. */
const WORKERS = Math.max(1, navigator.hardwareConcurrency - 1);

function tell(note: Note): void {
  postMessage(note);
}

/** Tells what `make` gives, unless it did so less than some time ago. */
function sparingly(everyMs: number): (make: () => Note) => void {
  let last = -Infinity;
  return (make) => {
    if (performance.now() - last < everyMs) return;
    tell(make());
    last = performance.now();
  };
}

function hire(): Hand {
  const worker = new Worker(new URL('./trials.worker.ts', import.meta.url), { type: 'module' });
  return (errand) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Played[]>): void => resolve(data);
      worker.onerror = ({ message }): void => reject(new Error(message || 'A worker could not be started.'));
      worker.postMessage(errand);
    });
}

function open(files: Files): Redraftable {
  const game = redraftable(files);
  if (!game) throw new Error('The game has errors.');
  return game;
}

async function carryOut(order: Order): Promise<void> {
  const [progress, interim] = [sparingly(EVERY_MS.progress), sparingly(EVERY_MS.report)];
  const count = (done: number, total: number, title: string = ''): void =>
    progress(() => ({ progress: { title: `${title}${done} of ${total}`, share: done / total } }));
  switch (order.do) {
    case 'study': {
      const game = linkGame(order.content);
      const soFar: Played[] = [];
      const play = createPool(hire, WORKERS, (done, total, latest) => {
        soFar.push(...latest);
        count(done, total);
        // Findings are claims about all the tries, and wait for them.
        interim(() => ({ report: { ...reportOf(game, soFar, order.before), findings: [] } }));
      });
      return tell({ report: reportOf(game, await play(order.content, trialsOf(game, order.job)), order.before) });
    }
    case 'check': {
      const play = createPool(hire, WORKERS, (done, total) => count(done, total));
      const verdicts: Verdict[] = [];
      // Whole runs take minutes, so the other targets are told first.
      for (const whole of order.quick ? [false] : [false, true]) {
        const targets = Object.entries(order.content.targets).filter(([, target]) => needsWholeRuns(target) === whole);
        verdicts.push(...(await checkTargets(order.content, Object.fromEntries(targets), { first: 1 }, play)));
        tell({ verdicts });
      }
      return;
    }
    case 'tune': {
      const deadline = performance.now() + SEARCH_SECONDS * 1000;
      let [stage, tries] = ['measuring' as Stage, 0];
      const play = createPool(hire, WORKERS, (done, total, latest) => {
        tries += latest.length;
        if (stage === 'searching') progress(() => ({ progress: { title: `Searching: ${tries} tries`, share: null } }));
        else count(done, total, `${STAGES[stage]}: `);
      });
      const isLate = (): boolean => performance.now() > deadline;
      const onProposal = (tuning: Tuning): void => tell({ tuning });
      const onStage = (next: Stage): void => void (stage = next);
      return tell({ tuning: await tune(open(order.files), play, { quick: order.quick, isLate, onStage, onProposal }) });
    }
    case 'sweep': {
      const game = open(order.files);
      const draft = game.drafts.find(({ file, pointer }) => file === order.file && pointer === order.pointer)!;
      const steps = sweepValues(draft).length;
      let step = 0;
      const play = createPool(hire, WORKERS, (done, total) =>
        progress(() => ({
          progress: { title: `Value ${step + 1} of ${steps}`, share: (step + done / total) / steps },
        })),
      );
      for await (const point of sweep(game, draft, order.target, play)) {
        step += 1;
        tell({ point });
      }
    }
  }
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  carryOut(data).then(
    () => tell({ done: true }),
    (error: unknown) => tell({ done: true, failure: messageOf(error) }),
  );
});
