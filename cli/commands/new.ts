import { makeGame } from '../new/make-game.ts';
import type { Outcome } from '../outcome.ts';

export function newGame(folder: string, { from }: { from: string }): Outcome {
  const files = makeGame(folder, from);
  const argument = /^[\w./\\:-]+$/.test(folder) ? folder : JSON.stringify(folder);
  return {
    ok: true,
    json: { folder, files },
    lines: [`Made ${folder} from ${from}. Open it with: npx roomwright edit ${argument}`],
  };
}
