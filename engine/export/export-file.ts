/** Makes the file that players get. */
import { strToU8, zipSync } from 'fflate';
import ownLicence from '../../LICENSE?raw';
import type { Content } from '../../schemas/content.ts';
import { decodeText } from '../content/text-encoding.ts';
import type { Loaded } from '../content/load.ts';
import { fileProblem, type Problem } from '../content/problem.ts';
import { pageHtml } from './page-html.ts';
import { playedContent } from './strip-designer-content.ts';

export type ExportFormat = '.html' | '.zip';

/** An entry of the list that the bundler writes. */
interface Licence {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** A fixed date, so that equal games give equal archives. */
const ARCHIVE_DATE = new Date(2000, 0, 1, 12);

/** An error for each `"__"`. A game can't be exported while it has one. */
export function unfilledBlanks({ blanks, problems }: Loaded): Problem[] {
  // The loader's warning about a blank knows its line and column.
  const warnings = new Map(problems.map((problem) => [`${problem.file}#${problem.pointer}`, problem]));
  return blanks
    .filter(({ value }) => value === null)
    .map(({ file, pointer }) => ({
      ...(warnings.get(`${file}#${pointer}`) ?? fileProblem(file, '')),
      severity: 'error',
      pointer,
      message: `${pointer} is still "__". Give it a number or a draft.`,
    }));
}

/** Roomwright's licence, and those of the libraries in a bundle. */
export function licenceText(opening: string, bundle: ReadonlyMap<string, Uint8Array>): string {
  const licences = JSON.parse(decodeText(bundle.get('licences.json')!)) as Licence[];
  const entries = licences.map(({ name, version, identifier, text = '' }) =>
    `${name} ${version}${identifier ? ` (${identifier})` : ''}\n\n${text}`.trim(),
  );
  const own = `${opening}\n\n${ownLicence}`;
  return `${[own.trim(), ...entries].join('\n\n----\n\n')}\n`;
}

/** `player` holds the files of the player's bundle, by their paths in it. */
export function exportFile(
  content: Content,
  format: ExportFormat,
  player: ReadonlyMap<string, Uint8Array>,
): Uint8Array {
  const text = (path: string): string => decodeText(player.get(path)!);
  const licences = licenceText(
    "This game was made with Roomwright. It includes Roomwright's player and the libraries below.",
    player,
  );
  const page = strToU8(pageHtml(playedContent(content), text('player.js'), licences));
  if (format === '.html') return page;
  return zipSync({ 'index.html': page, 'licences.txt': strToU8(licences) }, { mtime: ARCHIVE_DATE });
}
