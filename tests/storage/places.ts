/** The places where games live, with as much of a browser as their code needs. */
import 'fake-indexeddb/auto';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { vi } from 'vitest';
import type { Disk, GameStorage } from '../../editor/base/game-storage/game-storage.ts';
import { serverStorage } from '../../editor/base/game-storage/server/server-storage.ts';
import { siteStorage } from '../../editor/base/game-storage/site/site-storage.ts';
import { followEvents } from '../cli/server-client.ts';
import { FILES } from '../editor/memory-disk.ts';
import { startEditor } from '../support/editor-server.ts';
import { gameFolder, scratchFolder, writeFiles } from '../support/game-folder.ts';
import { FolderHandle, type FolderConditions } from './folder-handle.ts';

const clone = structuredClone;
vi.stubGlobal('structuredClone', (value: { folder?: unknown }) =>
  value?.folder instanceof FolderHandle ? { ...value } : clone(value),
);
const page = new EventTarget();
vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
vi.stubGlobal('addEventListener', page.addEventListener.bind(page));

/** The last request for each Web Lock. Clearing it is what closing a page does. */
export const locks = new Map<string, Promise<unknown>>();
vi.stubGlobal('navigator', {
  locks: {
    request(name: string, action: () => Promise<unknown>) {
      const turn = (locks.get(name) ?? Promise.resolve()).then(action, action);
      locks.set(name, turn);
      return turn;
    },
  },
});

vi.stubGlobal(
  'EventSource',
  class extends EventTarget {
    static CLOSED = 2;
    readyState = 1;
    close: () => void;
    constructor(url: string) {
      super();
      const send = (type: string, data?: unknown) => this.dispatchEvent(new MessageEvent(type, { data }));
      const [address, query] = url.split('api/events');
      this.close = followEvents(
        address,
        (file) => send('message', JSON.stringify(file)),
        () => send('open'),
        query,
      );
    }
  },
);

/** The designer comes back to the window, which makes an opened folder be looked at without a wait. */
export function focusWindow() {
  page.dispatchEvent(new Event('focus'));
}

export function bytesOf(texts: Record<string, string | Uint8Array>) {
  return new Map(Object.entries(texts).map(([path, text]) => [path, new Uint8Array(Buffer.from(text))]));
}

export function textsOf(files: ReadonlyMap<string, Uint8Array>) {
  return Object.fromEntries([...files].map(([path, bytes]) => [path, String(Buffer.from(bytes))]));
}

export async function textsIn(game: Pick<Disk, 'read'>) {
  const { files } = await game.read();
  return Object.fromEntries(files.map(({ path, base64 }) => [path, String(Buffer.from(base64!, 'base64'))]));
}

/** Reads a game. The function that it gives saves texts on the versions that were read. Null deletes. */
export async function readToSave(game: Pick<Disk, 'read' | 'save'>) {
  const { files } = await game.read();
  return (texts: Record<string, string | Uint8Array | null>) =>
    game.save(
      Object.entries(texts).map(([path, text]) => ({
        path,
        base64: text === null ? null : Buffer.from(text).toString('base64'),
        version: files.find((file) => file.path === path)?.version ?? null,
      })),
    );
}

let sites = 0;

/** A site that ships one game, "cave". Each call of the function that it gives is another tab. */
export function newSite(path = `/site-${++sites}/`) {
  return (shipped: Record<string, string> = FILES) => {
    const zip = `data:;base64,${Buffer.from(zipSync(Object.fromEntries(bytesOf(shipped)))).toString('base64')}`;
    const cave = { id: 'cave', name: 'cave', title: 'cave', view: 'top-down', zip, isStarter: false } as const;
    const index = { version: '1', first: 'cave', shipped: [cave], library: zip, player: zip };
    return siteStorage(index, new URL(path, 'https://example.test'));
  };
}

export async function openedFolder(files: Record<string, unknown> = FILES) {
  const [newTab, folder] = [newSite(), gameFolder(files)];
  const conditions: FolderConditions = { permission: 'granted' };
  const { id } = await newTab().addFolder(new FolderHandle(folder, conditions).handle);
  return { newTab, id, folder, conditions, game: newTab().open(id) };
}

/** A game of FILES. */
export interface Place {
  newTab(): GameStorage;
  id: string;
}

let made = 0;

/** One server for all tests, with a new game for each. */
export async function serveFolderOfGames() {
  const home = scratchFolder();
  writeFiles(join(home, 'first'), FILES);
  const server = await startEditor(home);
  const newTab = () => serverStorage({ address: server.url, gameId: null });
  async function place(): Promise<Place> {
    const name = `game-${++made}`;
    writeFiles(join(home, name), FILES);
    return { newTab, id: (await newTab().list()).games.find((game) => game.name === name)!.id };
  }
  return { place, stop: server.stop };
}
