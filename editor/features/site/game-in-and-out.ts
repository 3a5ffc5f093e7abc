/** A game's ways into the site and out of it. Each says why when it fails. */
import { zipSync } from 'fflate';
import { encodingOf } from '../../../engine/content/text-encoding.ts';
import { fromBase64 } from '../../../engine/game/base64.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import { counted } from '../../../engine/game/plural.ts';
import { folderNameOf, whyNotAGameName } from '../../../engine/new-game/game-names.ts';
import { MOST_ZIP_BYTES, readGameZip } from '../../../engine/site/read-game-zip.ts';
import { download } from '../../base/controls/upload-and-download.tsx';
import { openGame } from '../../base/game-storage/page-storage.ts';
import type { SiteStorage } from '../../base/game-storage/site/site-storage.ts';
import { switchToGame } from '../../base/navigation/switch-game.ts';
import { base64Of } from '../../base/store/document-bytes.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { preferences } from '../../base/store/preferences.ts';

/** Tells the zip from the export for a web site, which has the game's plain name. */
const ZIP_ENDING = '-folder.zip';
const NOTICE_KEY = 'notice-after-switch';

/** What is on screen goes into the zip even if it could not be saved, and even if the store can't be read. */
export async function downloadGame(site: SiteStorage): Promise<void> {
  await editor.flush();
  const id = openGame.id()!;
  let failure: string | undefined;
  const stored = await site.readFolder(id).catch((error: unknown) => void (failure = messageOf(error)));
  const { name, texts, unsaved } = editor.store.getState();
  const files = new Map(stored);
  for (const path of new Set([...unsaved, ...texts.keys()])) {
    const [text, bytes] = [texts.get(path), files.get(path)];
    if (text === undefined) files.delete(path);
    else files.set(path, fromBase64(base64Of(path, text, bytes && encodingOf(bytes))));
  }
  const zip = zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
  download(name + ZIP_ENDING, new Blob([zip], { type: 'application/zip' }));
  const holds = failure
    ? `It holds the game that is on screen, and no other file. ${failure}`
    : "It is the game's folder.";
  editor.notify(`Downloaded ${name}${ZIP_ENDING}. ${holds}`);
  // A store that takes no save may not take this note either.
  await site.noteDownload(id).catch(() => {});
}

function gameNameOf(zipName: string, folder: string): string {
  const wanted = folder || zipName.replace(/(-folder)?( ?\(\d+\))?\.zip$/i, '');
  const names = [wanted, folderNameOf(wanted.slice(0, 60))];
  return names.find((name) => !whyNotAGameName(name)) ?? 'game';
}

/** It is always a new game, so a zip never replaces work. */
export async function openZip(site: SiteStorage, zip: File): Promise<void> {
  try {
    if (zip.size > MOST_ZIP_BYTES) throw new Error(`It is larger than ${MOST_ZIP_BYTES / 2 ** 20} MB.`);
    const { folder, files, outside } = readGameZip(new Uint8Array(await zip.arrayBuffer()));
    const game = await site.add(gameNameOf(zip.name, folder), files, 'number');
    const left = outside > 0 ? ` Left out: ${counted(outside, 'file')} outside the game's folder.` : '';
    preferences.setItem(NOTICE_KEY, `${zip.name} was copied into this browser, as ${game.name}.${left}`);
    await switchToGame(game);
  } catch (error) {
    editor.notify(`${zip.name} was not opened. ${messageOf(error)}`);
  }
}

export function showNoticeAfterSwitch(): void {
  const text = preferences.getItem(NOTICE_KEY);
  if (!text) return;
  preferences.setItem(NOTICE_KEY, '');
  if (!editor.store.getState().notice) editor.notify(text);
}

export async function openFolder(site: SiteStorage): Promise<void> {
  try {
    await switchToGame(await site.addFolder(await showDirectoryPicker({ mode: 'readwrite' })));
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) editor.notify(`The folder was not opened. ${messageOf(error)}`);
  }
}
