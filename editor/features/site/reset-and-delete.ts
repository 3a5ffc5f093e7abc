import { messageOf } from '../../../engine/game/error-message.ts';
import { openGame } from '../../base/game-storage/page-storage.ts';
import type { SiteStorage } from '../../base/game-storage/site/site-storage.ts';
import { browserStorage } from '../../base/store/browser-storage.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { recordsOf } from '../../base/store/recovery-storage.ts';

/** It asks no question, since the changed game is kept. */
export async function resetGame(site: SiteStorage): Promise<void> {
  try {
    await editor.flush();
    const { unsaved } = editor.store.getState();
    if (unsaved.length > 0) throw new Error(`${unsaved.join(', ')} could not be saved, and would be lost.`);
    const kept = await site.reset(openGame.id()!);
    editor.store.setState({ past: [], future: [] });
    editor.notify(`The game is as it ships.${kept ? ` Your version is in the list of games, as ${kept.name}.` : ''}`);
  } catch (error) {
    editor.notify(`Not reset. ${messageOf(error)}`);
  }
}

/** Its undo history goes too, and the page moves on to the first game. */
export async function removeGame(site: SiteStorage): Promise<void> {
  const id = openGame.id()!;
  try {
    await editor.flush();
    await site.remove(id);
  } catch (error) {
    return editor.notify(`Not deleted. ${messageOf(error)}`);
  }
  editor.close();
  const records = recordsOf(browserStorage, site.recoveryIdOf(id));
  for (const { tab } of (await records.find()).found) await records.removeFromBrowser(tab);
  editor.store.setState({ unsaved: [] });
  location.replace(site.addressOf(null));
}
