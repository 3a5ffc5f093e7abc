import { messageOf } from '../../../engine/game/error-message.ts';
import { download } from '../../base/controls/upload-and-download.tsx';
import { editor } from '../../base/store/editor-instance.ts';
import { apiUrl, request } from '../../base/store/server-requests.ts';

export const EXPORTS = {
  html: { title: 'One .html file', use: 'It plays in a browser, with no network.' },
  zip: { title: 'A .zip for a web site', use: 'Upload it to a site that hosts browser games.' },
};

/** Downloads the game, or says why it cannot. The server exports what is on disk. */
export async function downloadExport(as: keyof typeof EXPORTS): Promise<void> {
  await editor.flush();
  const { unsaved, name } = editor.store.getState();
  if (unsaved.length > 0) return editor.notify(`Not exported: ${unsaved.join(', ')} could not be saved.`);
  try {
    download(`${name}.${as}`, await (await request(apiUrl('export', { as }))).blob());
    editor.notify(`Exported ${name}.${as}. ${EXPORTS[as].use}`);
  } catch (error) {
    const where = editor.store.getState().problems.length > 0 ? ' See Problems, at the bottom left.' : '';
    editor.notify(`Not exported. ${messageOf(error)}${where}`);
  }
}
