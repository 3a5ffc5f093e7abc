/** Runs the Balance page's studies, checks, tunings and sweeps, with a pool of workers of its own to play the trials. */
import { expose } from 'comlink';
import type { Files } from '../../../engine/content/load.ts';
import { tunableGame, type TunableGame } from '../../../engine/content/try-draft-values.ts';
import { linkGame } from '../../../engine/game/game.ts';
import { playStudy, type OpenPlan } from '../../../engine/balance/play-study.ts';
import { whyNoRelicStudy } from '../../../engine/balance/relics/relic-findings.ts';
import { createPool, type PlayBatch, type TrialWorker } from '../../../engine/balance/worker-pool.ts';
import { reportOf, type Report } from '../../../engine/balance/build-report.ts';
import { needsWholeRuns } from '../../../engine/balance/target-measures.ts';
import { checkTargets, whyNothingToCheck } from '../../../engine/balance/check-targets.ts';
import type { TargetVerdict } from '../../../engine/balance/target-verdict.ts';
import type { TrialResult } from '../../../engine/balance/trial-types-and-setup.ts';
import { sweep, sweepValues, type SweepPoint } from '../../../engine/balance/tune/sweep-one-draft.ts';
import { SEARCH_SECONDS, searchClock, tune, type TuningStage, type Tuning } from '../../../engine/balance/tune/tune.ts';
import type { Content } from '../../../schemas/content.ts';
import type { Target } from '../../../schemas/target.ts';
import { connect } from '../../base/workers/connect.ts';

export interface TaskProgress {
  title: string;
  /** From 0 to 1, or null where there is no telling. */
  share: number | null;
}

/** A function of the page's. Await it when the page must have heard before the call returns. */
export type Listener<T> = (value: T) => void | Promise<void>;

const EVERY_MS = { progress: 100, report: 2000 };
const STAGES = { measuring: 'Measuring', confirming: 'Confirming on other seeds' };
/** One core is left for the editor. */
const WORKERS = Math.max(1, navigator.hardwareConcurrency - 1);

/** Passes on what `make` gives, unless it did so less than `everyMs` ago. */
function throttled<T>(listener: Listener<T>, everyMs: number): (make: () => T) => void {
  let last = -Infinity;
  return (make) => {
    if (performance.now() - last < everyMs) return;
    void listener(make());
    last = performance.now();
  };
}

function startWorker(): PlayBatch {
  const worker = connect<TrialWorker>(new Worker(new URL('./trials.worker.ts', import.meta.url), { type: 'module' }));
  return (batch) => worker.call((api) => api.play(batch));
}

function open(files: Files): TunableGame {
  const game = tunableGame(files);
  if (!game) throw new Error('The game has errors.');
  return game;
}

function counted(done: number, total: number, title: string = ''): TaskProgress {
  return { title: `${title}${done} of ${total}`, share: done / total };
}

async function study(
  { content, job, before }: { content: Content; job: OpenPlan; before: TrialResult[] },
  onProgress: Listener<TaskProgress>,
  onInterim: Listener<Report>,
): Promise<Report> {
  const [progress, interim] = [throttled(onProgress, EVERY_MS.progress), throttled(onInterim, EVERY_MS.report)];
  const game = linkGame(content);
  const why = job.studies.includes('relics') ? whyNoRelicStudy(game) : undefined;
  if (why) throw new Error(why);
  const soFar: TrialResult[] = [];
  const play = createPool(startWorker, WORKERS, (done, total, latest) => {
    soFar.push(...latest);
    progress(() => (job.runs === undefined ? { title: `${soFar.length} tries`, share: null } : counted(done, total)));
    // Findings are claims about all the tries, so they wait for the end.
    interim(() => ({ ...reportOf(game, soFar, before), findings: [], relics: [] }));
  });
  return reportOf(game, await playStudy(game, job, play), before);
}

async function check(
  { content, quick }: { content: Content; quick: boolean },
  onProgress: Listener<TaskProgress>,
  onVerdicts: Listener<TargetVerdict[]>,
): Promise<void> {
  const progress = throttled(onProgress, EVERY_MS.progress);
  const play = createPool(startWorker, WORKERS, (done, total) => progress(() => counted(done, total)));
  const verdicts: TargetVerdict[] = [];
  // Whole runs take minutes, so the other targets are shown first.
  for (const whole of quick ? [false] : [false, true]) {
    const targets = Object.entries(content.targets).filter(([, target]) => needsWholeRuns(target) === whole);
    verdicts.push(...(await checkTargets(content, Object.fromEntries(targets), { first: 1 }, play)));
    await onVerdicts(verdicts);
  }
  const why = whyNothingToCheck(content, quick);
  if (why) throw new Error(`Nothing was checked. ${why}`);
}

async function tuneDrafts(
  { files, quick }: { files: Files; quick: boolean },
  onProgress: Listener<TaskProgress>,
  onTuning: Listener<Tuning>,
): Promise<void> {
  const game = open(files);
  const why = whyNothingToCheck(game.content, quick);
  if (why) throw new Error(`There is nothing to tune to. ${why}`);
  const progress = throttled(onProgress, EVERY_MS.progress);
  const clock = searchClock(() => performance.now());
  let [stage, tries] = ['measuring' as TuningStage, 0];
  const play = createPool(startWorker, WORKERS, (done, total, latest) => {
    tries += latest.length;
    progress(() =>
      stage === 'searching'
        ? { title: `Searching: ${tries} tries`, share: null }
        : counted(done, total, `${STAGES[stage]}: `),
    );
  });
  const tuning = await tune(game, play, {
    quick,
    isLate: () => clock.ms() > SEARCH_SECONDS * 1000,
    onStage: (next) => clock.onStage((stage = next)),
    onProposal: (proposal) => void onTuning(proposal),
  });
  await onTuning(tuning);
}

async function sweepDraft(
  { files, file, pointer, target }: { files: Files; file: string; pointer: string; target: Target },
  onProgress: Listener<TaskProgress>,
  onPoint: Listener<SweepPoint>,
): Promise<void> {
  const progress = throttled(onProgress, EVERY_MS.progress);
  const game = open(files);
  const draft = game.drafts.find((one) => one.file === file && one.pointer === pointer)!;
  const steps = sweepValues(draft).length;
  let step = 0;
  const play = createPool(startWorker, WORKERS, (done, total) =>
    progress(() => ({ title: `Value ${step + 1} of ${steps}`, share: (step + done / total) / steps })),
  );
  for await (const point of sweep(game, draft, target, play)) {
    step += 1;
    await onPoint(point);
  }
}

const api = { study, check, tuneDrafts, sweepDraft };
export type BalanceWorker = typeof api;
expose(api);
