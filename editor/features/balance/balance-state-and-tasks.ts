/** The Balance page's state, and its one task at a time. Both outlast the page, so the designer can edit while bots play. */
import { proxy, type Remote } from 'comlink';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import type { Files } from '../../../engine/content/load.ts';
import { withDraftValues } from '../../../engine/content/try-draft-values.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import type { Study } from '../../../engine/balance/list-study-trials.ts';
import type { Report } from '../../../engine/balance/build-report.ts';
import type { TargetVerdict } from '../../../engine/balance/target-verdict.ts';
import { playtestOf, type TrialResult, type Replay } from '../../../engine/balance/trial-types-and-setup.ts';
import { trialText } from '../../../engine/balance/figures-in-words.ts';
import type { Skill } from '../../../engine/bots/bot.ts';
import type { SweepPoint } from '../../../engine/balance/tune/sweep-one-draft.ts';
import { staleMove, type Tuning } from '../../../engine/balance/tune/tune.ts';
import { toTicks } from '../../../engine/sim/index.ts';
import type { Content } from '../../../schemas/content.ts';
import { KINDS } from '../../../schemas/kinds.ts';
import type { Target } from '../../../schemas/target.ts';
import { watchPlaytest } from '../preview/play-room-or-playtest.ts';
import { seek, setPaused } from '../preview/start-and-control-preview.ts';
import { filesOf } from '../../base/store/document-bytes.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { connect, type Connection } from '../../base/workers/connect.ts';
import type { BalanceWorker, Listener, TaskProgress } from './balance.worker.ts';

export type Tab = Study | 'sweep' | 'targets';

export interface Studied {
  content: Content;
  report: Report;
  whole: boolean;
  /** The trials from before the last edit, which the figures are compared with. */
  before: TrialResult[];
}

export interface Swept {
  draft: Pick<Blank, 'file' | 'id' | 'pointer'>;
  target: Target;
  points: SweepPoint[];
}

interface BalanceState {
  running: (TaskProgress & { tab: Tab }) | null;
  failure: { tab: Tab; message: string } | null;
  setups: Record<Study, { skills: readonly Skill[]; seeds: number; untilClear?: boolean }>;
  studies: Partial<Record<Study, Studied>>;
  /** Whether checking and tuning include whole runs. */
  wholeRuns: boolean;
  checked: { content: Content; verdicts: TargetVerdict[] } | null;
  tuned: { content: Content; tuning: Tuning } | null;
  swept: Swept | null;
}

const UNPLAYED: readonly string[] = ['targets', 'playtests', 'sprites', 'sounds', 'music'];

export const balanceStore = createStore<BalanceState>(() => ({
  running: null,
  failure: null,
  setups: {
    runs: { skills: ['novice', 'average', 'expert'], seeds: 20 },
    duels: { skills: ['average'], seeds: 5 },
    rooms: { skills: ['average'], seeds: 10 },
    items: { skills: ['average'], seeds: 10 },
    relics: { skills: ['average'], seeds: 30, untilClear: true },
  },
  studies: {},
  wholeRuns: true,
  checked: null,
  tuned: null,
  swept: null,
}));

export function useBalance<T>(select: (state: BalanceState) => T): T {
  return useStore(balanceStore, select);
}

function playsAlike(one: Content, other: Content): boolean {
  return one.game === other.game && KINDS.every((kind) => UNPLAYED.includes(kind) || one[kind] === other[kind]);
}

/** Whether the game has been edited, in a way that changes play, since it was this content. */
export function useIsStale(content: Content | undefined): boolean {
  return useEditor(({ playable }) => !!content && !!playable && !playsAlike(content, playable));
}

let worker: Connection<BalanceWorker> | undefined;

/** Ending this worker also ends those that it started. */
export function cancel(): void {
  worker?.stop();
  worker = undefined;
  balanceStore.setState({ running: null });
}

/** Wraps a function so that the worker can call it. Calls that arrive after the task has ended are ignored. */
type Listen = <T>(listener: (value: T) => void) => Listener<T>;

function startTask(
  tab: Tab,
  task: (api: Remote<BalanceWorker>, onProgress: Listener<TaskProgress>, listen: Listen) => Promise<void>,
): void {
  cancel();
  balanceStore.setState({ running: { tab, title: 'Starting', share: null }, failure: null });
  const mine = (worker = connect(new Worker(new URL('./balance.worker.ts', import.meta.url), { type: 'module' })));
  const listen: Listen = (listener) => proxy((value) => (worker === mine ? listener(value) : undefined));
  const onProgress = listen((progress: TaskProgress) => balanceStore.setState({ running: { tab, ...progress } }));
  void mine
    .call((api) => task(api, onProgress, listen))
    .catch((error: unknown) => balanceStore.setState({ failure: { tab, message: messageOf(error) } }))
    .finally(() => worker === mine && cancel());
}

function filesNow(): Files {
  const texts = [...editor.store.getState().texts].filter(([path]) => !path.startsWith('playtests/'));
  return filesOf(texts);
}

/** Nothing can be started while the game has an error, so this is what its files say. */
function contentNow(): Content {
  return editor.store.getState().playable!;
}

export function startStudy(study: Study): void {
  const content = contentNow();
  const { setups, studies } = balanceStore.getState();
  const { skills, seeds, untilClear } = setups[study];
  const last = studies[study];
  const before = !last ? [] : playsAlike(last.content, content) ? last.before : last.report.played;
  const job = { studies: [study], skills, seed: 1, ...(!untilClear && { runs: seeds, tries: seeds }) };
  const keep = (report: Report, whole: boolean = false): void =>
    balanceStore.setState((state) => ({ studies: { ...state.studies, [study]: { content, before, report, whole } } }));
  startTask(study, async (api, onProgress, listen) =>
    keep(await api.study({ content, job, before }, onProgress, listen<Report>(keep)), true),
  );
}

export function startCheck(): void {
  const [content, quick] = [contentNow(), !balanceStore.getState().wholeRuns];
  const keep = (verdicts: TargetVerdict[]): void => balanceStore.setState({ checked: { content, verdicts } });
  startTask('targets', (api, onProgress, listen) => api.check({ content, quick }, onProgress, listen(keep)));
}

export function startTune(): void {
  const [content, files, quick] = [contentNow(), filesNow(), !balanceStore.getState().wholeRuns];
  const keep = (tuning: Tuning): void =>
    balanceStore.setState({ tuned: { content, tuning }, checked: { content, verdicts: tuning.before } });
  balanceStore.setState({ tuned: null });
  startTask('targets', (api, onProgress, listen) => api.tuneDrafts({ files, quick }, onProgress, listen(keep)));
}

/** Discards the tuning, and stops any whole runs that are still confirming it. */
export function dropTuning(): void {
  if (balanceStore.getState().running?.tab === 'targets') cancel();
  balanceStore.setState({ tuned: null });
}

/** Makes every move as one step of the history. */
export function applyTuning(): void {
  const { tuned } = balanceStore.getState();
  const { texts, blanks, broken } = editor.store.getState();
  if (!tuned) return;
  const { moves, after } = tuned.tuning;
  const stale = staleMove(moves, blanks);
  if (stale) return editor.notify(`${stale.file} ${stale.pointer} has changed since the search. Tune again.`);
  const asSearched = !broken && playsAlike(tuned.content, contentNow());
  editor.edit(
    'Tune',
    withDraftValues(
      texts,
      moves.map((move) => [move, move.to]),
    ),
  );
  const content = { ...contentNow(), targets: tuned.content.targets };
  dropTuning();
  balanceStore.setState({ checked: asSearched ? { content, verdicts: after } : null });
}

export function startSweep({ file, id, pointer }: Swept['draft'], target: Target): void {
  balanceStore.setState({ swept: { draft: { file, id, pointer }, target, points: [] } });
  const files = filesNow();
  const keep = (point: SweepPoint): void =>
    balanceStore.setState(({ swept }) => ({ swept: swept && { ...swept, points: [...swept.points, point] } }));
  startTask('sweep', (api, onProgress, listen) =>
    api.sweepDraft({ files, file, pointer, target }, onProgress, listen(keep)),
  );
}

/** Plays a trial in the preview, on the game as it is now. */
export function watch(replay: Replay): void {
  const { game } = editor.store.getState();
  const { trial } = replay;
  if (!game) return;
  if ('weapon' in trial && trial.weapon !== undefined && !game.effects.has(trial.weapon))
    return editor.notify(`The game has no weapon "${trial.weapon}".`);
  watchPlaytest(trialText(trial), playtestOf(game, replay));
  if (replay.fromMs) seek(toTicks(replay.fromMs), () => setPaused(false));
}
