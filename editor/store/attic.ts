/** Room for what is too large for the shelf. It is slow, so it may not finish as a page closes. */
export interface Attic {
  /** Undefined if there is nothing, or no attic. */
  get(key: string): Promise<string | undefined>;
  /** Undefined removes it. Rejects if it could not be kept. */
  put(key: string, value: string | undefined): Promise<void>;
}

const STORE = 'recovery';

let database: Promise<IDBDatabase> | undefined;

async function transact(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest): Promise<unknown> {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open('roomwright', 1);
    opening.onupgradeneeded = (): void => void opening.result.createObjectStore(STORE);
    opening.onsuccess = (): void => resolve(opening.result);
    opening.onerror = (): void => reject(opening.error ?? new Error('IndexedDB is blocked.'));
  });
  const transaction = (await database).transaction(STORE, mode);
  const request = act(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = (): void => resolve(request.result);
    transaction.onabort = (): void => reject(transaction.error ?? new Error('IndexedDB is full.'));
  });
}

export const browserAttic: Attic = {
  get: (key) => transact('readonly', (store) => store.get(key)).catch(() => undefined) as Promise<string | undefined>,
  async put(key, value) {
    await transact('readwrite', (store) => (value === undefined ? store.delete(key) : store.put(value, key)));
  },
};
