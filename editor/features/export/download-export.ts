import { messageOf } from '../../../engine/game/error-message.ts';
import { download } from '../../base/controls/upload-and-download.tsx';
import { editor } from '../../base/store/editor-instance.ts';
import { openGame } from '../../base/game-storage/page-storage.ts';
import { filesOf } from '../../base/store/document-bytes.ts';

export const EXPORTS = {
  html: { title: 'One .html file', use: 'It plays in a browser, with no network.' },
  zip: { title: 'A .zip for a web site', use: 'Upload it to a site that hosts browser games.' },
};

/** Downloads the game, or says why it cannot. */
export async function downloadExport(as: keyof typeof EXPORTS): Promise<void> {
  await editor.flush();
  const { texts, unsaved, name } = editor.store.getState();
  try {
    download(`${name}.${as}`, await openGame.export(`.${as}`, filesOf(texts), unsaved));
    editor.notify(`Exported ${name}.${as}. ${EXPORTS[as].use}`);
  } catch (error) {
    const where = editor.store.getState().problems.length > 0 ? ' See Problems, at the bottom left.' : '';
    editor.notify(`Not exported. ${messageOf(error)}${where}`);
  }
}
