import type { Blank } from '../../engine/content/load.ts';
import { isError } from '../../engine/content/problem.ts';
import { counted } from '../../engine/game/plural.ts';
import { gameRoot, readGameFiles } from '../read-game-folder.ts';
import { loadFiles } from '../load-game.ts';
import type { Outcome } from '../command-outcome-and-errors.ts';
import { inGame, problemLine } from '../format-problems.ts';
import { withProgress } from '../progress-line.ts';

function table(open: Blank[]): string[] {
  const widest = (key: 'file' | 'pointer'): number => open.reduce((most, row) => Math.max(most, row[key].length), 0);
  const [fileWidth, pointerWidth] = [widest('file'), widest('pointer')];
  return open.map(({ file, pointer, value, used, field }) => {
    const number = `${used}${field.unit ? ` ${field.unit}` : ''}`;
    return `${file.padEnd(fileWidth)}  ${pointer.padEnd(pointerWidth)}  ${value === null ? `__ (plays as ${number})` : number}`;
  });
}

export function blanks(game: string): Outcome {
  const { blanks: open, problems } = withProgress((show) => loadFiles(readGameFiles(gameRoot(game)), show));
  const errors = problems.filter(isError);
  const empty = open.filter(({ value }) => value === null).length;
  return {
    ok: errors.length === 0,
    json: {
      blanks: open.map(({ file, pointer, value }) => ({ file, pointer, value })),
      ...(errors.length > 0 && { problems: inGame(game, errors) }),
    },
    lines: [
      ...table(open),
      ...errors.map((problem) => problemLine(game, problem)),
      `${counted(open.length, 'open number')}, ${empty} with no value yet`,
    ],
  };
}
