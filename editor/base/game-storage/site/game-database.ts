/** The browser's store of one site's games. */
import { openDB, unwrap, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { FORMAT_VERSION } from '../../../../engine/content/upgrade-format.ts';
import { messageOf } from '../../../../engine/game/error-message.ts';
import type { GameSummary } from '../../../../engine/new-game/game-names.ts';
import type { Versioned } from './check-save.ts';

const DATABASE_VERSION = 1;

/** A shipped game has none until it is changed or downloaded. */
export interface GameRecord extends GameSummary {
  /** What its files are kept under. Null for an opened folder, and for a shipped game that is as it ships. */
  filesKey: string | null;
  folder?: FileSystemDirectoryHandle;
  /** The newest content format that the release which last saved it could read. */
  format: number;
  /** In milliseconds since 1970. */
  changedAt: number | null;
  downloadedAt: number | null;
}

type FileKey = [filesKey: string, path: string];

interface Schema extends DBSchema {
  games: { key: string; value: GameRecord };
  content: { key: FileKey; value: Versioned };
  /** What else a game's zip held. The editor doesn't read these, and they go out in its zip again. */
  others: { key: FileKey; value: Omit<Versioned, 'version'> };
}

const STORES = ['games', 'content', 'others'] as const;

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** The browser's store can't be used, as opposed to a refusal of ours. */
export class StoreError extends Error {}

export interface GameDatabase {
  /** `work` may wait for nothing but its transaction. */
  read<T>(work: (transaction: Transaction<'readonly'>) => Promise<T>): Promise<T>;
  /** All of `work` is stored or none, and then every tab is told that this game has changed. */
  write<T>(id: string, work: (transaction: Transaction) => Promise<T>, options?: { isSave: boolean }): Promise<T>;
  /** `isOwnSave` means that this tab's editor knows the change already. Returns a function that stops listening. */
  listen(listener: (id: string, isOwnSave: boolean) => void): () => void;
}

export function newRecord({ id, name, title, view }: GameSummary): GameRecord {
  return { id, name, title, view, filesKey: null, format: FORMAT_VERSION, changedAt: null, downloadedAt: null };
}

/** Every file of one game. Any path sorts before a list. */
export function allFilesOf(filesKey: string): IDBKeyRange {
  return IDBKeyRange.bound([filesKey], [filesKey, []]);
}

/** It waits for no answer, since hundreds would each wait for a frame of the preview. A failure ends the transaction. */
export function putFile(
  transaction: Transaction,
  store: 'content' | 'others',
  filesKey: string,
  file: Versioned | Schema['others']['value'],
): void {
  unwrap(transaction).objectStore(store).put(file, [filesKey, file.path]);
}

function explained(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (error.name === 'QuotaExceededError')
    return new StoreError(
      "This browser has no more room for the site. Download this game, and delete games that you don't need.",
    );
  return new StoreError(`This browser's store failed (${messageOf(error)}). Download this game to keep it.`);
}

/** `place` is the site's path. Sites on one origin may be of different releases, so each has a store of its own. */
export function openGameDatabase(place: string): GameDatabase {
  const name = `roomwright-games:${place}`;
  const channel = new BroadcastChannel(name);
  const listeners = new Set<Parameters<GameDatabase['listen']>[0]>();
  channel.addEventListener('message', ({ data }) => listeners.forEach((listener) => listener(String(data), false)));
  let connection: Promise<IDBPDatabase<Schema>> | undefined;

  async function connect(): Promise<IDBPDatabase<Schema>> {
    const disconnect = (): void => {
      void connection?.then((database) => database.close());
      connection = undefined;
    };
    try {
      return await (connection ??= openDB<Schema>(name, DATABASE_VERSION, {
        upgrade(database) {
          database.createObjectStore('games', { keyPath: 'id' });
          database.createObjectStore('content');
          database.createObjectStore('others');
        },
        blocking: disconnect,
        terminated: disconnect,
      }));
    } catch (error) {
      connection = undefined;
      if (error instanceof DOMException && error.name === 'VersionError')
        throw new Error('The games in this browser were stored by a newer Roomwright. Update the site to open them.');
      throw new StoreError("This browser doesn't let the site store anything. Download a game to keep your changes.");
    }
  }

  async function run<T, Mode extends 'readonly' | 'readwrite'>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    let transaction: Transaction<Mode> | undefined;
    try {
      transaction = (await connect()).transaction(STORES, mode, { durability: 'strict' });
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    } catch (error) {
      const cause = transaction?.error ?? error;
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      throw explained(cause);
    }
  }

  return {
    read: (work) => run('readonly', work),
    async write(id, work, options) {
      const result = await run('readwrite', work);
      channel.postMessage(id);
      for (const listener of listeners) listener(id, options?.isSave ?? false);
      return result;
    },
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
