/** The files of a site: the editor's bundle, with the games, the library and the player that its server would hand out. */
import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { GAME_FILE } from '../../engine/content/classify-file-paths.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { valueAt } from '../../engine/content/json-paths.ts';
import { decodeText } from '../../engine/content/text-encoding.ts';
import { licenceText } from '../../engine/export/export-file.ts';
import { summaryOf } from '../../engine/new-game/game-names.ts';
import { SERVICE_WORKER, type OfflineFiles, type ShippedGame } from '../../engine/site/site-index.ts';
import type { BundlePath } from '../command-outcome-and-errors.ts';
import { readLimited, versionOf } from '../files/read-inside-folder.ts';
import { listStarters, PACKAGE_ROOT } from '../new/list-starters.ts';
import { readBundle } from '../read-bundle.ts';
import { gameRoot, readGameFiles } from '../read-game-folder.ts';
import { appIcon, ICON_SIZES, sitePage, webManifest } from './site-page.ts';

type Files = Map<string, Uint8Array>;

const PAGE = 'index.html';
/** A fixed date, so that a game that has not changed is not fetched again. */
const ARCHIVE_DATE = new Date(2000, 0, 1, 12);

/** Adds a file under a name that changes with its bytes, so that no cache can mix two versions. Returns that name. */
function addAsset(files: Files, name: string, extension: string, bytes: Uint8Array): string {
  const path = `assets/${name}-${versionOf(bytes).slice(0, 10)}.${extension}`;
  files.set(path, bytes);
  return path;
}

function addZip(files: Files, name: string, zipped: Files): string {
  return addAsset(files, name, 'zip', zipSync(Object.fromEntries(zipped), { mtime: ARCHIVE_DATE }));
}

/** content/site.json names it. The copy of Roomwright in a game has only starters, and opens one of those. */
function firstGame(shipped: readonly ShippedGame[]): string {
  const settings = readLimited(join(PACKAGE_ROOT, 'content', 'site.json'));
  const wanted = valueAt(settings && readValue(decodeText(settings)), ['opens']);
  return (shipped.find(({ id }) => id === wanted) ?? shipped[0]).id;
}

function serviceWorker(script: Uint8Array, version: string, files: Files): Buffer {
  const offlineFiles: OfflineFiles = {
    version,
    files: [...files].map(([url, bytes]) => ({
      url,
      revision: url.startsWith('assets/') ? null : versionOf(bytes),
      ...(url !== PAGE && { integrity: `sha256-${createHash('sha256').update(bytes).digest('base64')}` }),
    })),
  };
  return Buffer.concat([Buffer.from(`self.offlineFiles = ${JSON.stringify(offlineFiles)};\n`), script]);
}

/** The page and the service worker come last, so that a folder which is being served never names a missing file. */
export async function siteFiles(bundlePath: BundlePath): Promise<Files> {
  const editor = readBundle(await bundlePath('editor'));
  const files: Files = new Map([...editor].filter(([path]) => path.startsWith('assets/')));
  const shipped = [...listStarters()].map(([id, folder]): ShippedGame => {
    const game = readGameFiles(gameRoot(folder)).files;
    const isStarter = basename(dirname(folder)) === 'starters';
    return { ...summaryOf(id, id, game.get(GAME_FILE)), isStarter, zip: addZip(files, id, game) };
  });
  const library = addZip(files, 'library', readBundle(await bundlePath('library')));
  const player = addZip(files, 'player', readBundle(await bundlePath('player')));
  const icons = ICON_SIZES.map((size) => ({ size, src: addAsset(files, `icon-${size}`, 'png', appIcon(size)) }));
  files.set('manifest.webmanifest', Buffer.from(webManifest(icons)));

  const [html, script] = [decodeText(editor.get(PAGE)!), editor.get(SERVICE_WORKER)!];
  const index = { first: firstGame(shipped), shipped, library, player };
  const version = versionOf(Buffer.from([...files.keys(), sitePage(html, { ...index, version: '' })].join()));
  const page = Buffer.from(sitePage(html, { ...index, version }));
  return new Map([
    ...files,
    ['licences.txt', Buffer.from(licenceText("This is Roomwright's editor. It includes the libraries below.", editor))],
    // GitHub Pages would otherwise leave out files whose names start with "_".
    ['.nojekyll', new Uint8Array()],
    [PAGE, page],
    [SERVICE_WORKER, serviceWorker(script, version, new Map([...files, [PAGE, page]]))],
  ]);
}
