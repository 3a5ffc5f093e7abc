/** What `roomwright site` tells the editor about the files beside it. It is in the page, so it is of the page's version. */
import type { GameSummary } from '../new-game/game-names.ts';

/** The id of the element that holds the index as JSON. A page without one is served by `roomwright edit`. */
export const SITE_INDEX_ID = 'site-index';
export const SERVICE_WORKER = 'service-worker.js';

export interface ShippedGame extends GameSummary {
  zip: string;
  /** A starter is only for new games, and is not in the list of games. */
  isStarter: boolean;
}

/** Each zip is given by its address from the page, which has a hash of its bytes in it. */
export interface SiteIndex {
  version: string;
  /** The id of the game that a first visit opens. */
  first: string;
  shipped: ShippedGame[];
  library: string;
  player: string;
}

/** What the service worker is told. */
export interface OfflineFiles {
  version: string;
  files: { url: string; revision: string | null; integrity?: string }[];
}
