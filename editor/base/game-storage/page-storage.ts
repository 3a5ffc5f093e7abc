import type { GameStorage, StoredGame } from './game-storage.ts';
import { pageLink } from './server/server-requests.ts';
import { serverStorage } from './server/server-storage.ts';

/** Where this page's games live. */
export const gameStorage: GameStorage = serverStorage(pageLink);

/** The game that this page edits. */
export const openGame: StoredGame = gameStorage.open(pageLink.gameId);
