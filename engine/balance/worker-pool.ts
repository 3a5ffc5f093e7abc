/** Spreads trials over workers. It knows nothing of threads, so the command and the editor share it. */
import type { Content } from '../../schemas/content.ts';
import { KINDS, type Kind } from '../../schemas/kinds.ts';
import { linkGame, type Game } from '../game/game.ts';
import { playTrial } from './play-trial.ts';
import type { TrialResult, Trial } from './trial-types-and-setup.ts';

/** Gives the results in the order of the trials, however they were shared out. */
export type PlayTrials = (content: Content, trials: readonly Trial[]) => Promise<TrialResult[]>;

export interface TrialBatch {
  /** The folders that differ from the worker's last batch. */
  changed: Partial<Content>;
  trials: Trial[];
}

/** Has one worker play a batch. It is given one batch at a time. */
export type PlayBatch = (batch: TrialBatch) => Promise<TrialResult[]>;

/** Trials are sent in batches of about this weight: enough to hide the messages, and few enough to share out evenly. */
const BATCH_WEIGHT = 12;
const WEIGHTS: Readonly<Record<Trial['of'], number>> = {
  run: BATCH_WEIGHT,
  room: 3,
  waves: 2,
  pickUp: 1,
  duel: 1,
  hits: 1,
  power: 1,
  approach: 1,
};

export interface TrialWorker {
  play(batch: TrialBatch): TrialResult[];
}

/** What each worker exposes. It keeps the game from one batch to the next. */
export function createTrialWorker(): TrialWorker {
  let game: Game | undefined;
  return {
    play({ changed, trials }) {
      if (!game || Object.keys(changed).length > 0) game = linkGame({ ...game?.content, ...changed } as Content);
      return trials.map((trial) => playTrial(game!, trial));
    },
  };
}

function changes(had: Content | undefined, content: Content): Partial<Content> {
  const parts: readonly (Kind | 'game')[] = [...KINDS, 'game'];
  const changed = parts.filter((part) => had?.[part] !== content[part]).map((part) => [part, content[part]]);
  return { ...(Object.fromEntries(changed) as Partial<Content>), ...(!had && { assets: {} }) };
}

/** Workers are started only when there is work for them. Wait for one call to end before making the next. */
export function createPool(
  startWorker: () => PlayBatch,
  size: number,
  onProgress: (done: number, total: number, latest: TrialResult[]) => void = () => {},
): PlayTrials {
  const workers: { play: PlayBatch; content?: Content }[] = [];
  return async (content, trials) => {
    const results = new Array<TrialResult>(trials.length);
    let [next, done] = [0, 0];
    // Drills take no time beside a bot's tries, and would make progress look further on than it is.
    const hasBots = trials.some((trial) => 'skill' in trial);
    const countedOf = (some: readonly Trial[]): number => some.filter((trial) => !hasBots || 'skill' in trial).length;
    const total = countedOf(trials);
    const work = async (_: unknown, index: number): Promise<void> => {
      while (next < trials.length) {
        const from = next;
        for (let weight = 0; weight < BATCH_WEIGHT && next < trials.length; next++) weight += WEIGHTS[trials[next].of];
        const worker = (workers[index] ??= { play: startWorker() });
        const batch = { changed: changes(worker.content, content), trials: trials.slice(from, next) };
        worker.content = content;
        const latest = await worker.play(batch);
        for (const [at, played] of latest.entries()) results[from + at] = played;
        const counted = countedOf(batch.trials);
        if (counted > 0) onProgress((done += counted), total, latest);
      }
    };
    await Promise.all(Array.from({ length: size }, work));
    return results;
  };
}
