import type { Loaded } from '../../engine/content/load.ts';
import { isError } from '../../engine/content/problem.ts';
import { counted } from '../../engine/game/phrases.ts';
import { annotationOf } from '../annotations.ts';
import { gameRoot, readGameFiles } from '../game-folder.ts';
import { reportLevels, type LevelReport } from '../levels.ts';
import { loadFiles } from '../load-game.ts';
import { Refusal, type Outcome } from '../outcome.ts';
import { inGame, problemLine } from '../problems.ts';

function check(root: string, routes: boolean): Pick<Loaded, 'problems' | 'blanks'> & { levels: LevelReport[] } {
  try {
    const read = readGameFiles(root);
    const { content, problems, blanks } = loadFiles(read);
    const levels = content && routes ? reportLevels(content, read.files) : [];
    return { problems: [...problems, ...levels.flatMap((level) => level.problems)], blanks, levels };
  } catch (error) {
    if (error instanceof Refusal) return { problems: error.problems, blanks: [], levels: [] };
    throw error;
  }
}

export function validate(
  games: string[],
  { strict = false, routes = true }: { strict?: boolean; routes?: boolean },
): Outcome {
  const reports = games.map(gameRoot).map((root, index) => {
    const { problems, blanks, levels } = check(root, routes);
    const errors = problems.filter(isError).length;
    const drafts = blanks.filter(({ value }) => value !== null).length;
    return { problems, levels, counts: { game: games[index], errors, warnings: problems.length - errors, drafts } };
  });
  return {
    ok: reports.every(({ counts }) => counts.errors === 0 && !(strict && counts.warnings > 0)),
    json: {
      problems: reports.flatMap(({ problems, counts }) => inGame(counts.game, problems)),
      games: reports.map(({ counts }) => counts),
      levels: reports.flatMap(({ levels, counts: { game } }) => levels.map(({ json }) => ({ game, ...json }))),
    },
    annotations: reports.flatMap(({ problems, counts }) => problems.flatMap((one) => annotationOf(counts.game, one))),
    lines: reports.flatMap(({ problems, levels, counts: { game, errors, warnings, drafts } }) => [
      ...levels.flatMap(({ lines: [head, ...rest] }) => [`${game}: ${head}`, ...rest]),
      ...problems.map((problem) => problemLine(game, problem)),
      `${game}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}, ${counted(drafts, 'draft')}`,
    ]),
  };
}
