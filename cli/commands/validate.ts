import type { Loaded } from '../../engine/content/load.ts';
import { isError } from '../../engine/content/problem.ts';
import { counted } from '../../engine/game/phrases.ts';
import { annotationOf } from '../annotations.ts';
import { gameRoot, readGameFiles } from '../game-folder.ts';
import { loadFiles } from '../load-game.ts';
import { Refusal, type Outcome } from '../outcome.ts';
import { inGame, problemLine } from '../problems.ts';

function check(root: string): Pick<Loaded, 'problems' | 'blanks'> {
  try {
    return loadFiles(readGameFiles(root));
  } catch (error) {
    if (error instanceof Refusal) return { problems: error.problems, blanks: [] };
    throw error;
  }
}

export function validate(games: string[], { strict = false }: { strict?: boolean }): Outcome {
  const reports = games.map(gameRoot).map((root, index) => {
    const { problems, blanks } = check(root);
    const errors = problems.filter(isError).length;
    const drafts = blanks.filter(({ value }) => value !== null).length;
    return { problems, counts: { game: games[index], errors, warnings: problems.length - errors, drafts } };
  });
  return {
    ok: reports.every(({ counts }) => counts.errors === 0 && !(strict && counts.warnings > 0)),
    json: {
      problems: reports.flatMap(({ problems, counts }) => inGame(counts.game, problems)),
      games: reports.map(({ counts }) => counts),
    },
    lines: reports.flatMap(({ problems, counts: { game, errors, warnings, drafts } }) => [
      ...problems.flatMap((problem) => [problemLine(game, problem), ...annotationOf(game, problem)]),
      `${game}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}, ${counted(drafts, 'draft')}`,
    ]),
  };
}
