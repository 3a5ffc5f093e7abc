import { makeGame, starterContent } from '../new/make-game.ts';
import type { BundlePath, Outcome } from '../command-outcome-and-errors.ts';

interface Options {
  from?: string;
  design?: string;
}

const TO_OPEN = 'To open it, go into that folder and run: npm start';

export async function newGame(folder: string, { from, design }: Options, bundlePath: BundlePath): Promise<Outcome> {
  if (design === undefined) {
    const starter = from ?? 'top-down';
    const files = await makeGame(folder, starterContent(starter, folder), bundlePath);
    return { ok: true, json: { folder, files }, lines: [`Made ${folder} from ${starter}. ${TO_OPEN}`] };
  }
  const { contentFromDesign } = await import('../new/content-from-design.ts');
  const { starter, content, things, lines } = await contentFromDesign(design, from, folder, bundlePath);
  const files = await makeGame(folder, content, bundlePath);
  return {
    ok: true,
    json: { folder, files, from: starter, things },
    lines: [...lines, `Made ${folder} from ${starter} and ${design}. ${TO_OPEN}`],
  };
}
