import { extname } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { exportPage } from '../export/export-page.ts';
import { writeOutputs } from '../files/outputs.ts';
import { gameRoot } from '../game-folder.ts';
import { CallError, type BundlePath, type Outcome } from '../outcome.ts';

/** A fixed date, so that equal games give equal archives. */
const ARCHIVE_DATE = new Date(2000, 0, 1, 12);

export async function exportBytes(
  root: string,
  extension: '.html' | '.zip',
  bundlePath: BundlePath,
): Promise<Uint8Array> {
  const { html, licences } = await exportPage(root, bundlePath);
  const page = strToU8(html);
  if (extension === '.html') return page;
  return zipSync({ 'index.html': page, 'licences.txt': strToU8(licences) }, { mtime: ARCHIVE_DATE });
}

export async function exportGame(game: string, { out }: { out: string }, bundlePath: BundlePath): Promise<Outcome> {
  const extension = extname(out).toLowerCase();
  if (extension !== '.html' && extension !== '.zip')
    throw new CallError(`--out must end in .html or .zip, and "${out}" does not.`);
  const root = gameRoot(game);
  const bytes = await exportBytes(root, extension, bundlePath);
  writeOutputs(root, [{ path: out, data: bytes }]);
  return {
    ok: true,
    json: { out, bytes: bytes.length },
    lines: [`Wrote ${out} (${Math.ceil(bytes.length / 1024)} KB)`],
  };
}
