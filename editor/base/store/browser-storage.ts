import { createStore, del, get, keys, set } from 'idb-keyval';
import type { RecoveryResponse } from '../../../cli/server/protocol.ts';
import { site } from '../game-storage/page-storage.ts';
import { pageLock } from './page-locks.ts';
import { announceStranded } from './recovery-across-ports.ts';
import type { RecoveryStorage } from './recovery-storage.ts';
import { apiUrl, request, requestJson } from '../game-storage/server/server-requests.ts';

const database = createStore('roomwright', 'recovery');

const onServer: RecoveryStorage['server'] = {
  list: async () => (await requestJson<RecoveryResponse>(apiUrl('recovery'))).copies,
  async put(tab, record, inUse) {
    await request(apiUrl('recovery'), { tab, record, inUse });
  },
  release(tab) {
    const body = new Blob([JSON.stringify({ tab, inUse: false })], { type: 'application/json' });
    navigator.sendBeacon(apiUrl('recovery'), body);
  },
  announce: announceStranded,
};

/** Each storage is named only when it is used, because a browser that blocks it throws as soon as it is named. */
export const browserStorage: RecoveryStorage = {
  local: {
    keys: () => Object.keys(localStorage),
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => localStorage.setItem(key, value),
    removeItem: (key) => localStorage.removeItem(key),
  },
  large: {
    keys: () => keys<string>(database),
    get: (key) => get<string>(key, database),
    put: (key, value) => (value === undefined ? del(key, database) : set(key, value, database)),
  },
  server: site ? undefined : onServer,
  session: {
    getItem: (key) => sessionStorage.getItem(key),
    setItem: (key, value) => sessionStorage.setItem(key, value),
  },
  lock: pageLock,
};
