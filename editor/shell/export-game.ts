import { download } from '../controls/files.tsx';
import { editor } from '../store/editor.ts';

/** Downloads the game as one HTML file, or says why it cannot. The server exports what is on disk. */
export async function exportGame(): Promise<void> {
  await editor.flush();
  const { unsaved, name } = editor.store.getState();
  if (unsaved.length > 0) return editor.notify(`Not exported: ${unsaved.join(', ')} could not be saved.`);
  try {
    const response = await fetch('/api/export');
    if (!response.ok) return editor.notify(((await response.json()) as { error: string }).error);
    download(`${name}.html`, await response.blob());
    editor.notify(`Exported ${name}.html. It plays in any browser, with no network.`);
  } catch {
    editor.notify("Not exported: the editor's server is not answering.");
  }
}
