import { makeGame, starterContent } from '../new/make-game.ts';
import type { BundlePath, Outcome } from '../command-outcome-and-errors.ts';

export async function newGame(folder: string, { from }: { from: string }, bundlePath: BundlePath): Promise<Outcome> {
  const files = await makeGame(folder, starterContent(from, folder), bundlePath);
  return {
    ok: true,
    json: { folder, files },
    lines: [`Made ${folder} from ${from}. To open it, go into that folder and run: npm start`],
  };
}
