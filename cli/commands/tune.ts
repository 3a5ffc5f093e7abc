import { encodeLike } from '../../engine/content/text-encoding.ts';
import { withDraftValues, tunableGame } from '../../engine/content/try-draft-values.ts';
import { counted } from '../../engine/game/plural.ts';
import { heldText, targetRangeText } from '../../engine/balance/figures-in-words.ts';
import {
  cautionsOf,
  SEARCH_SECONDS,
  searchClock,
  staleMove,
  tune as tuneDrafts,
  type DraftMove,
  type Tuning,
} from '../../engine/balance/tune/tune.ts';
import { whyNothingToCheck } from '../../engine/balance/check-targets.ts';
import { aligned, measuredText, statusText } from '../balance/terminal-report.ts';
import { refuseUnreadTargets } from '../balance/refuse-unloaded-targets.ts';
import { withWorkers } from '../balance/trial-worker-threads.ts';
import { writeGameFiles } from '../files/write-for-commands.ts';
import { gameRoot } from '../read-game-folder.ts';
import { loadPlayable } from '../load-game.ts';
import { CommandRefusal, type Outcome } from '../command-outcome-and-errors.ts';

interface Options {
  write?: boolean;
  quick?: boolean;
  runs?: number;
  seconds?: number;
  jobs?: number;
}

const STAGES = { measuring: 'Measuring', searching: 'Searching', confirming: 'Confirming' };

/** The files are read again, since a search takes long enough for someone to have edited them. */
function writeMoves(root: string, moves: readonly DraftMove[]): void {
  const { files, blanks } = loadPlayable(root);
  const stale = staleMove(moves, blanks);
  if (stale)
    throw new CommandRefusal(`${stale.file} ${stale.pointer} changed during the search, so nothing was written.`);
  const texts = withDraftValues(
    files,
    moves.map((move) => [move, move.to]),
  );
  const rewrites = [...texts].map(([path, text]) => {
    const before = files.get(path)!;
    return { path, before, after: encodeLike(before, text) };
  });
  writeGameFiles(root, rewrites);
}

function linesOf(tuning: Tuning, written: boolean): string[] {
  const { moves, before, after } = tuning;
  const targets = after.map((now, at) => [
    statusText(now),
    now.id,
    targetRangeText(now),
    measuredText(before[at]),
    measuredText(now),
  ]);
  const moved = counted(moves.length, 'draft');
  return [
    ...aligned(moves.map(({ file, pointer, from, to }) => [file, pointer, `${from ?? '"__"'} → ${to}`])),
    '',
    'On seeds that the search did not use:',
    ...aligned([['', 'target', 'wanted', 'before', 'after'], ...targets]),
    ...cautionsOf(tuning),
    heldText(after),
    moves.length === 0 ? 'No draft moves.' : written ? `Wrote ${moved}.` : `Add --write to move ${moved}.`,
  ];
}

export async function tuneCommand(folder: string, options: Options): Promise<Outcome> {
  const { write = false, quick = false, seconds = SEARCH_SECONDS, runs, jobs } = options;
  const root = gameRoot(folder);
  const tunable = tunableGame(loadPlayable(root).files)!;
  refuseUnreadTargets(root);
  const why = whyNothingToCheck(tunable.content, quick);
  if (why) throw new CommandRefusal(`There is nothing to tune to. ${why}`);
  const clock = searchClock(() => performance.now());
  const tuning = await withWorkers(jobs, (play, setStage) =>
    tuneDrafts(tunable, play, {
      quick,
      runs,
      isLate: () => clock.ms() > seconds * 1000,
      onStage(stage) {
        clock.onStage(stage);
        setStage(STAGES[stage]);
      },
    }),
  );
  const searchMs = Math.round(clock.ms());
  const written = write && tuning.moves.length > 0;
  if (written) writeMoves(root, tuning.moves);
  return {
    ok: tuning.after.every(({ holds }) => holds),
    json: { ...tuning, written, searchMs },
    lines: [`Searched for ${Math.round(searchMs / 1000)} s.`, ...linesOf(tuning, written)],
  };
}
