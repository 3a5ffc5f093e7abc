import { SITE_INDEX_ID, type SiteIndex } from '../../../engine/site/site-index.ts';
import type { GameStorage, StoredGame } from './game-storage.ts';
import { pageLink } from './server/server-requests.ts';
import { serverStorage } from './server/server-storage.ts';
import { siteStorage, type SiteStorage } from './site/site-storage.ts';

const index = globalThis.document?.getElementById(SITE_INDEX_ID)?.textContent;

/** Undefined in a page that `roomwright edit` serves. */
export const site: SiteStorage | undefined = index
  ? siteStorage(JSON.parse(index) as SiteIndex, new URL(location.pathname, location.href))
  : undefined;

/** Where this page's games live. */
export const gameStorage: GameStorage = site ?? serverStorage(pageLink);

/** The game that this page edits. */
export const openGame: StoredGame = gameStorage.open(pageLink.gameId);
