/** The games of an editor that is static files: those that ship with it, those in the browser, and opened folders. */
import { unzipSync } from 'fflate';
import { createStore } from 'zustand/vanilla';
import { isMeantFor, isWorthLoading } from '../../../../engine/content/classify-file-paths.ts';
import { fromBase64 } from '../../../../engine/game/base64.ts';
import { messageOf } from '../../../../engine/game/error-message.ts';
import { whyNotANewGame } from '../../../../engine/new-game/check-new-game.ts';
import type { GameSummary } from '../../../../engine/new-game/game-names.ts';
import type { SiteIndex } from '../../../../engine/site/site-index.ts';
import type { FileBytes, GameStorage, StoredGame } from '../game-storage.ts';
import { FOLDER_ID, gameListChanges, type GameListChanges } from './add-and-remove-games.ts';
import { browserGame } from './browser-game.ts';
import { folderGame } from './folder/folder-game.ts';
import { newRecord, openGameDatabase, StoreError, type GameDatabase, type GameRecord } from './game-database.ts';
import type { GameFiles } from './game-files.ts';

export interface SiteStorage extends GameStorage, GameListChanges, Pick<GameDatabase, 'listen'> {
  /** What recovery knows a game by. Sites on one origin share recovery's storage. */
  recoveryIdOf(id: string): string;
  isShipped(id: string): boolean;
  /** Rejects if the browser's store can't be used. */
  recordOf(id: string): Promise<GameRecord | undefined>;
  noteDownload(id: string): Promise<void>;
  /** The whole of a game's folder. */
  readFolder(id: string): Promise<FileBytes>;
}

async function fetchFile(url: URL): Promise<Response> {
  const response = await fetch(url).catch(() => {
    throw new Error("The site can't be reached, and this part of it is not kept for offline use yet.");
  });
  if (!response.ok) throw new Error('The site has been updated. Reload the page: your edits and undo are kept.');
  return response;
}

function summaryIn({ id, name, title, view }: GameSummary): GameSummary {
  return { id, name, title, view };
}

/** `page` is the address of the site's page. */
export function siteStorage(index: SiteIndex, page: URL): SiteStorage {
  const place = new URL('.', page).pathname;
  const database = openGameDatabase(place);
  const shippedGames = index.shipped.filter(({ id, isStarter }) => !isStarter || id === index.first);
  const changes = gameListChanges(database, shippedGames);
  const recoveryIdOf = (id: string): string => place + id;

  async function fetchZip(address: string): Promise<FileBytes> {
    const bytes = new Uint8Array(await (await fetchFile(new URL(address, page))).arrayBuffer());
    return new Map(Object.entries(unzipSync(bytes)));
  }

  async function recordOf(id: string): Promise<GameRecord | undefined> {
    const shipped = shippedGames.find((game) => game.id === id);
    const record = await database.read((transaction) => transaction.objectStore('games').get(id));
    return record ?? (shipped && newRecord(shipped));
  }

  function filesOf(id: string): GameFiles {
    if (id.startsWith(FOLDER_ID))
      return folderGame(async () => {
        const folder = (await recordOf(id))?.folder;
        if (!folder) throw new Error('This folder is not in the list of games. Open it again.');
        return folder;
      });
    const shipped = shippedGames.find((game) => game.id === id);
    return browserGame(database, id, shipped && { summary: shipped, fetch: () => fetchZip(shipped.zip) });
  }

  async function contentOf(files: GameFiles): Promise<FileBytes> {
    return new Map((await files.read()).files.map(({ path, base64 }) => [path, fromBase64(base64!)]));
  }

  function open(id: string): StoredGame {
    const files = filesOf(id);
    const access = createStore<{ refusal: string | null }>(() => ({ refusal: null }));
    return {
      id: () => id,
      access,
      async read() {
        const read = await files.read().catch((error: unknown) => {
          access.setState({ refusal: messageOf(error) });
          throw error;
        });
        access.setState({ refusal: null });
        return { id: recoveryIdOf(id), ...read };
      },
      save: files.save,
      watch(_onChange, onMissed) {
        // A page that the browser has frozen gets no messages.
        const onShown = (): unknown => document.hidden || onMissed();
        document.addEventListener('visibilitychange', onShown);
        const stop = files.watch(onMissed);
        return () => {
          document.removeEventListener('visibilitychange', onShown);
          stop();
        };
      },
      // What is on screen is exported, so that a full or blocked store stops nothing.
      async export(format, shown) {
        const [{ exportInPage }, player] = await Promise.all([import('./export-in-page.ts'), fetchZip(index.player)]);
        return exportInPage(shown, format, player);
      },
      async unloaded() {
        const paths = (await files.otherPaths()).filter(isWorthLoading).sort();
        const inFolder = (kind: string): string[] =>
          paths.filter((path) => path.includes('/') && isMeantFor(kind, path.split('/')[0]));
        return { playtests: inFolder('playtests'), targets: inFolder('targets') };
      },
    };
  }

  return {
    ...changes,
    listen: database.listen,
    recoveryIdOf,
    recordOf,
    isShipped: (id) => shippedGames.some((game) => game.id === id),
    open: (id) => open(id ?? index.first),
    async list() {
      const records = await database
        .read((transaction) => transaction.objectStore('games').getAll())
        .catch((error: unknown) => (error instanceof StoreError ? [] : Promise.reject(error)));
      const stored = new Map(records.filter(({ filesKey, folder }) => filesKey ?? folder).map((one) => [one.id, one]));
      const own = [...stored.values()].filter(({ id }) => !shippedGames.some((game) => game.id === id));
      const shipped = shippedGames.map((game) => stored.get(game.id) ?? game);
      return {
        games: [...shipped, ...own.sort((one, other) => one.name.localeCompare(other.name))].map(summaryIn),
        starters: index.shipped.map(summaryIn),
        placeOfNew: (name) => `this browser, as ${name}`,
      };
    },
    async create(name, files) {
      const refusal = whyNotANewGame(name, files);
      if (refusal) throw new Error(refusal);
      return changes.add(name, files, 'refuse');
    },
    async source(kind, id = '') {
      if (kind === 'other-game') return contentOf(filesOf(id));
      const zip = kind === 'library' ? index.library : index.shipped.find((game) => game.id === id)?.zip;
      if (!zip) throw new Error(`No game called "${id}" ships with this copy of Roomwright.`);
      return fetchZip(zip);
    },
    async readFolder(id) {
      const files = filesOf(id);
      return new Map([...(await contentOf(files)), ...(await files.readOthers())]);
    },
    noteDownload: (id) =>
      database.write(id, async (transaction) => {
        const games = transaction.objectStore('games');
        const shipped = shippedGames.find((game) => game.id === id);
        const record = (await games.get(id)) ?? (shipped && newRecord(shipped));
        if (record) await games.put({ ...record, downloadedAt: Date.now() });
      }),
    addressOf: (id) => `${page.pathname}?game=${encodeURIComponent(id ?? index.first)}`,
    checkReload: () => fetchFile(page).then(() => {}),
  };
}
