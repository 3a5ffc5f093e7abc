/** Adds to the problem list the rooms that stop the game as they start. A worker plays them after each pause in editing. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { GameProblem } from '../../../engine/content/checks/index.ts';
import { locateInFiles } from '../../../engine/content/load-stages/locate-problems.ts';
import type { Content } from '../../../schemas/content.ts';
import { ACTOR_KINDS, EFFECT_KINDS } from '../../../schemas/kinds.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { connect, type Connection } from '../../base/workers/connect.ts';
import { updateBetween } from '../../base/workers/content-updates.ts';
import type { StartsWorker } from './crashes-at-start.worker.ts';

const CHECK_AFTER_MS = 1000;
const PLAYED = ['game', ...ACTOR_KINDS, ...EFFECT_KINDS, 'rooms', 'floors', 'loot', 'panels', 'tilesets'] as const;
const UNPLAYED = { sprites: {}, sounds: {}, music: {}, playtests: {}, targets: {}, assets: {} };

/** What to say while the check is taking long, or if it could not be run. */
export const useStartCheck = create<{ status: string | null }>(() => ({ status: null }));

let worker: Connection<StartsWorker> | undefined;
/** What the worker has. */
let sent: Content | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let current: { content: Content; isRunning: boolean; crashes: GameProblem[] } | undefined;

function addToProblems(crashes: readonly GameProblem[]): void {
  const { texts, problems } = editor.store.getState();
  if (crashes.length > 0)
    editor.store.setState({ problems: [...problems, ...crashes.map((crash) => locateInFiles(texts, crash))] });
}

async function run(check: NonNullable<typeof current>): Promise<void> {
  worker ??= connect(new Worker(new URL('./crashes-at-start.worker.ts', import.meta.url), { type: 'module' }));
  const show = (text: string): void => {
    if (check.isRunning) useStartCheck.setState({ status: `Still checking: ${text}…` });
  };
  let status: string | null = null;
  check.isRunning = true;
  const played = { ...check.content, ...UNPLAYED };
  const update = updateBetween(sent, played);
  sent = played;
  try {
    check.crashes = await worker.call((checkStarts) => checkStarts(update, proxy(show)));
  } catch {
    stop();
    status = "Rooms could not be played to see that they start. Is the editor's server up?";
  }
  check.isRunning = false;
  useStartCheck.setState({ status });
  if (check === current) addToProblems(check.crashes);
}

/** While the mouse is held, as in a stroke, an edit is on its way that would make the answer useless. */
function runAfterPause(check: NonNullable<typeof current>): void {
  timer = setTimeout(() => (document.body.matches(':active') ? runAfterPause(check) : void run(check)), CHECK_AFTER_MS);
}

function stop(): void {
  clearTimeout(timer);
  if (current?.isRunning) {
    current.isRunning = false;
    worker?.stop();
    worker = sent = undefined;
  }
  current = undefined;
  useStartCheck.setState({ status: null });
}

/** The loader has just replaced the problems, so what still holds is added again. */
function afterLoad(): void {
  const { playable: content, broken } = editor.store.getState();
  if (!content || broken) return stop();
  const last = current;
  if (last && PLAYED.every((kind) => content[kind] === last.content[kind])) return addToProblems(last.crashes);
  stop();
  runAfterPause((current = { content, isRunning: false, crashes: [] }));
}

export function watchStarts(): void {
  afterLoad();
  editor.store.subscribe((now, before) => now.texts !== before.texts && afterLoad());
}
