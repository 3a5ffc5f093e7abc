import ownLicence from '../../LICENSE?raw';
import type { Loaded } from '../../engine/content/load.ts';
import { fileProblem } from '../../engine/content/problem.ts';
import { counted } from '../../engine/game/phrases.ts';
import { loadPlayable } from '../load-game.ts';
import { Refusal, type BundlePath } from '../outcome.ts';
import { readBundle } from '../read-bundle.ts';
import { pageHtml } from './page-html.ts';

/** An entry of the list that the bundler writes. */
interface Licence {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

function refuseBlanks({ blanks, problems }: Loaded): void {
  const empty = blanks.filter(({ value }) => value === null);
  if (empty.length === 0) return;
  // The loader's warning about a blank knows its line and column.
  const warnings = new Map(problems.map((problem) => [`${problem.file}#${problem.pointer}`, problem]));
  throw new Refusal(
    `The game can't be exported with ${counted(empty.length, 'blank')} ("__") left.`,
    empty.map(({ file, pointer }) => ({
      ...(warnings.get(`${file}#${pointer}`) ?? fileProblem(file, '')),
      severity: 'error',
      pointer,
      message: `${pointer} is still "__". Give it a number or a draft.`,
    })),
  );
}

function licenceText(licences: Licence[]): string {
  const entries = licences.map(({ name, version, identifier, text = '' }) =>
    `${name} ${version}${identifier ? ` (${identifier})` : ''}\n\n${text}`.trim(),
  );
  const own = `This game was made with Roomwright. It includes Roomwright's player and the libraries below.\n\n${ownLicence}`;
  return `${[own.trim(), ...entries].join('\n\n----\n\n')}\n`;
}

/** The game as one page. Throws a Refusal if it has errors or blanks. */
export async function exportPage(root: string, bundlePath: BundlePath): Promise<{ html: string; licences: string }> {
  const loaded = loadPlayable(root, ['playtests', 'targets']);
  refuseBlanks(loaded);
  const bundle = readBundle(await bundlePath('player'));
  const text = (name: string): string => new TextDecoder().decode(bundle.get(name));
  const licences = licenceText(JSON.parse(text('licences.json')) as Licence[]);
  return { html: pageHtml(loaded.content, text('player.js'), licences), licences };
}
