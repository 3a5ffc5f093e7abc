/**
 * Renews a recording for changed content, without changing what it tests. The only inputs that are ever replaced are
 * those that the route search itself wrote.
 */
import type { Playtest } from '../../schemas/playtest.ts';
import type { Game } from '../game/game.ts';
import { ContentError, type Input } from '../sim/index.ts';
import { contentHash, inputsHash } from './gameplay-hash.ts';
import { recordingOf } from './inputs-to-recording.ts';
import { runPlaytest } from './run-playtest.ts';

/** The fields of the playtest's file to change. */
type Changes = Partial<Pick<Playtest, 'madeOn' | 'inputs' | 'forMs' | 'searchedInputs'>>;

export type Renewal = { changes: Changes; how: string } | { changes: null; why: string };

interface RerecordOptions {
  /** The route search: ways through a side-view level, each as the input of every tick. */
  findWays: (game: Game, playtest: Playtest) => Iterable<Input[]>;
  /** Called often while playtests run. */
  onProgress: () => void;
}

type Passes = (changes: Partial<Playtest>) => boolean;

/** How many other seeds a bot tries, to tell bad luck from a broken game. */
const OTHER_SEEDS = 10;

const KEPT_INPUTS =
  'it fails, and a person may have played its inputs, so they are kept. Mend the game, or play it again in the editor';

/** Whether the search wrote these very inputs, or the file has none and asks for some with `"madeOn": ""`. */
function isForSearch({ inputs, madeOn, searchedInputs }: Playtest): boolean {
  return searchedInputs === inputsHash(inputs) || (inputs.length === 0 && madeOn === '');
}

/** The seed is part of the set-up, so another is only suggested. */
function adviceForBot({ bot, seed }: Playtest, passes: Passes): string {
  const others = Array.from({ length: OTHER_SEEDS }, (_, at) => seed + 1 + at);
  const lucky = others.find((other) => passes({ seed: other }));
  return lucky === undefined
    ? `the ${bot} bot fails it on seed ${seed}, and on the next ${OTHER_SEEDS} seeds too`
    : `the ${bot} bot fails it on seed ${seed}, but passes on seed ${lucky}. If any seed will do, change "seed" to that`;
}

function bySearch(game: Game, ways: Iterable<Input[]>, passes: Passes): Renewal {
  let why = 'the search finds no way to an exit';
  for (const way of ways) {
    const recording = recordingOf(game, way);
    if (passes(recording))
      return { changes: { ...recording, searchedInputs: inputsHash(recording.inputs) }, how: 'the search finds a way' };
    why = 'no way that the search finds does what it expects';
  }
  return { changes: null, why };
}

export function rerecord(game: Game, playtest: Playtest, { findWays, onProgress }: RerecordOptions): Renewal {
  const passes: Passes = (changes) =>
    runPlaytest(game, { ...playtest, ...changes }, '', { mostListed: 0, onProgress }).passed;
  if (passes({})) return { changes: { madeOn: contentHash(game.content) }, how: 'it still passes' };
  if (playtest.bot !== undefined) return { changes: null, why: adviceForBot(playtest, passes) };
  if (!game.side || !isForSearch(playtest)) return { changes: null, why: KEPT_INPUTS };
  try {
    return bySearch(game, findWays(game, playtest), passes);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { changes: null, why: error.message };
  }
}
