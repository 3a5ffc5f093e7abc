import { checkStarts } from '../../engine/content/checks/playable/crashes-at-start.ts';
import type { Loaded, OnProgress } from '../../engine/content/load.ts';
import { isError } from '../../engine/content/problem.ts';
import { locateInFiles } from '../../engine/content/load-stages/locate-problems.ts';
import { linkGame } from '../../engine/game/game.ts';
import { counted } from '../../engine/game/plural.ts';
import { annotationOf } from '../github-annotations.ts';
import { gameRoot, readGameFiles } from '../read-game-folder.ts';
import { reportLevels, type LevelReport } from '../level-route-report.ts';
import { loadFiles } from '../load-game.ts';
import { CommandRefusal, type Outcome } from '../command-outcome-and-errors.ts';
import { inGame, problemLine } from '../format-problems.ts';
import { withProgress } from '../progress-line.ts';
import { unportableFiles } from '../check-portable-names.ts';

function check(
  root: string,
  routes: boolean,
  show: OnProgress,
): Pick<Loaded, 'problems' | 'blanks'> & { levels: LevelReport[] } {
  try {
    const read = readGameFiles(root);
    const { content, problems, blanks } = loadFiles(read, show);
    const starts = content
      ? checkStarts(linkGame(content), show).map((problem) => locateInFiles(read.files, problem))
      : [];
    const levels = content && routes && !starts.some(isError) ? reportLevels(content, read.files, show) : [];
    const more = [...unportableFiles(root, problems), ...starts, ...levels.flatMap((level) => level.problems)];
    return { problems: [...problems, ...more], blanks, levels };
  } catch (error) {
    if (error instanceof CommandRefusal) return { problems: error.problems, blanks: [], levels: [] };
    throw error;
  }
}

export function validate(
  games: string[],
  { strict = false, routes = true }: { strict?: boolean; routes?: boolean },
): Outcome {
  const reports = games.map(gameRoot).map((root, index) => {
    const { problems, blanks, levels } = withProgress((show) =>
      check(root, routes, (text) => show(`${games[index]}: ${text}`)),
    );
    const errors = problems.filter(isError).length;
    const drafts = blanks.filter(({ value }) => value !== null).length;
    return { problems, levels, counts: { game: games[index], errors, warnings: problems.length - errors, drafts } };
  });
  return {
    ok: reports.every(({ counts }) => counts.errors === 0 && !(strict && counts.warnings > 0)),
    json: {
      problems: reports.flatMap(({ problems, counts }) => inGame(counts.game, problems)),
      games: reports.map(({ counts }) => counts),
      levels: reports.flatMap(({ levels, counts: { game } }) =>
        levels.flatMap(({ json }) => (json ? { game, ...json } : [])),
      ),
      softLocksNotTried: reports.flatMap(({ levels, counts: { game } }) =>
        levels.flatMap(({ json, softLocksNotTried }) =>
          softLocksNotTried.map((what) => ({ game, level: json?.level, what })),
        ),
      ),
    },
    annotations: reports.flatMap(({ problems, counts }) => problems.flatMap((one) => annotationOf(counts.game, one))),
    lines: reports.flatMap(({ problems, levels, counts: { game, errors, warnings, drafts } }) => [
      ...levels.flatMap(({ lines }) => lines.map((line, at) => (at === 0 ? `${game}: ${line}` : line))),
      ...problems.map((problem) => problemLine(game, problem)),
      `${game}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}, ${counted(drafts, 'draft')}`,
    ]),
  };
}
