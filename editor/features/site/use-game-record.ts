/** Where the open game lives, kept up to date. */
import { create } from 'zustand';
import { messageOf } from '../../../engine/game/error-message.ts';
import { openGame } from '../../base/game-storage/page-storage.ts';
import type { GameRecord } from '../../base/game-storage/site/game-database.ts';
import type { SiteStorage } from '../../base/game-storage/site/site-storage.ts';

export const useGameRecord = create<{
  /** Null if the game has been deleted. */
  record?: GameRecord | null;
  /** Why the browser's store can't be used. */
  error?: string;
  /** Whether the browser has promised not to clear the store by itself. */
  isPersistent: boolean;
}>(() => ({ isPersistent: false }));

let hasAsked = false;

/** Some browsers ask the designer, so this waits until there is something to lose. Plain http can't ask. */
async function askToPersist(): Promise<void> {
  hasAsked = true;
  useGameRecord.setState({ isPersistent: (await navigator.storage?.persist().catch(() => false)) ?? false });
}

export function followGameRecord(site: SiteStorage): void {
  async function look(): Promise<void> {
    try {
      const record = (await site.recordOf(openGame.id()!)) ?? null;
      useGameRecord.setState({ record, error: undefined });
      if (record?.filesKey && !hasAsked) await askToPersist();
    } catch (error) {
      useGameRecord.setState({ error: messageOf(error) });
    }
  }
  site.listen((id) => id === openGame.id() && void look());
  void look();
}
