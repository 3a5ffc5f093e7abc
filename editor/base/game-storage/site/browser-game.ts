/** A game in the browser's store. A shipped game is read from the site until its first save, which copies all of it. */
import { unwrap } from 'idb';
import { GAME_FILE } from '../../../../engine/content/classify-file-paths.ts';
import { FORMAT_VERSION } from '../../../../engine/content/upgrade-format.ts';
import { summaryOf, type GameSummary } from '../../../../engine/new-game/game-names.ts';
import { randomId } from '../../../../engine/new-game/random-id.ts';
import type { FileBytes, SaveResult } from '../game-storage.ts';
import { checkChanges, diskFile, resultOf, versioned, type Change, type Versioned } from './check-save.ts';
import {
  allFilesOf,
  newRecord,
  putFile,
  StoreError,
  type GameDatabase,
  type GameRecord,
  type Transaction,
} from './game-database.ts';
import type { GameFiles } from './game-files.ts';

/** The game of this id that ships with the site. */
export interface Original {
  summary: GameSummary;
  fetch(): Promise<FileBytes>;
}

export function browserGame(database: GameDatabase, id: string, original: Original | undefined): GameFiles {
  let shipped: Map<string, Versioned> | undefined;
  /** Once it is, a store that fails or has been cleared must not put the shipped game on screen in its place. */
  let isKnownToBeChanged = false;

  async function fetchShipped(): Promise<Map<string, Versioned>> {
    return (shipped ??= new Map([...(await original!.fetch())].map(([path, bytes]) => [path, versioned(path, bytes)])));
  }

  async function recordIn(transaction: Transaction | Transaction<'readonly'>): Promise<GameRecord> {
    const record = await transaction.objectStore('games').get(id);
    if (record && record.format > FORMAT_VERSION)
      throw new Error('This game was saved by a newer Roomwright, and is left untouched. Update the site to open it.');
    if (record && (record.filesKey !== null || original)) return record;
    if (original && !isKnownToBeChanged) return newRecord(original.summary);
    throw new Error('This game is not in this browser. It was deleted, or was made in another browser.');
  }

  async function readContent(): Promise<{ name: string; files: Versioned[] }> {
    const { name, files } = await database
      .read(async (transaction) => {
        const { name: called, filesKey } = await recordIn(transaction);
        const stored = filesKey === null ? null : await transaction.objectStore('content').getAll(allFilesOf(filesKey));
        return { name: called, files: stored };
      })
      .catch((error: unknown) => {
        if (!(error instanceof StoreError) || !original || isKnownToBeChanged) throw error;
        return { name: original.summary.name, files: null };
      });
    isKnownToBeChanged = files !== null;
    return { name, files: files ?? [...(await fetchShipped()).values()] };
  }

  /** Gives null if it needs the shipped files, which can't be fetched in a transaction. */
  async function saveIn(transaction: Transaction, changes: Change[]): Promise<SaveResult | null> {
    const record = await recordIn(transaction);
    const { filesKey: storedKey } = record;
    if (storedKey === null && !shipped) return null;
    const content = transaction.objectStore('content');
    const stored = await Promise.all(
      changes.map(async ({ path }) => (storedKey === null ? shipped!.get(path) : content.get([storedKey, path]))),
    );
    const result = resultOf(changes, stored);
    if ('clashes' in result) return result;

    const filesKey = storedKey ?? randomId(16);
    if (storedKey === null) for (const file of shipped!.values()) putFile(transaction, 'content', filesKey, file);
    for (const { path, after } of changes) {
      if (after) putFile(transaction, 'content', filesKey, after);
      else unwrap(content).delete([filesKey, path]);
    }
    const settings = changes.find(({ path }) => path === GAME_FILE)?.after;
    const summary = settings && summaryOf(id, record.name, settings.bytes);
    await transaction
      .objectStore('games')
      .put({ ...record, ...summary, filesKey, format: FORMAT_VERSION, changedAt: Date.now() });
    return result;
  }

  async function save(changes: Change[]): Promise<SaveResult> {
    const result = await database.write(id, (transaction) => saveIn(transaction, changes), { isSave: true });
    if (!result) return fetchShipped().then(() => save(changes));
    isKnownToBeChanged ||= 'versions' in result;
    return result;
  }

  return {
    async read() {
      const { name, files } = await readContent();
      return { name, files: files.map((file) => diskFile(file.path, file)) };
    },
    save: async (changes) => save(checkChanges(changes)),
    watch: (onChange) => database.listen((changed, isOwnSave) => changed === id && !isOwnSave && onChange()),
    otherPaths: () =>
      database.read(async (transaction) => {
        const { filesKey } = await recordIn(transaction);
        const keys = filesKey === null ? [] : await transaction.objectStore('others').getAllKeys(allFilesOf(filesKey));
        return keys.map(([, path]) => path);
      }),
    readOthers: () =>
      database.read(async (transaction) => {
        const { filesKey } = await recordIn(transaction);
        const files = filesKey === null ? [] : await transaction.objectStore('others').getAll(allFilesOf(filesKey));
        return new Map(files.map(({ path, bytes }) => [path, bytes]));
      }),
  };
}
