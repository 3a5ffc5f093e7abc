import assert from 'node:assert';
import { fileState } from '../../cli/server/encode-game-file.ts';
import { createEditor } from '../../editor/base/store/create-editor.ts';
import type { Disk, DiskFile } from '../../editor/base/game-storage/game-storage.ts';
import type { RecoveryStorage } from '../../editor/base/store/recovery-storage.ts';

export const SLIME = 'enemies/slime.json';
export const HALL = 'rooms/hall.json';

/** A small game written by someone with habits of their own: comments, a byte order mark and Windows line endings. */
export const FILES: Record<string, string> = {
  'game.json': '{ "format": 1, "hero": "knight", "firstFloor": "cellar", "endless": true }',
  'heroes/knight.json': '{ "stats": { "life": 5, "speed": 80 } }\n',
  'floors/cellar.json': '{ "rooms": [{ "room": "hall" }] }\n',
  'props/chest.json': '{}\n',
  'props/raft.json': '{ "move": { "by": "path" } }\n',
  [SLIME]:
    '\uFEFF{\r\n  // Señor Limo\r\n  "stats": {\r\n    "life": { "draft": 10 },\r\n    "speed": 20, // slow\r\n  },\r\n}\r\n',
  [HALL]: `{
  "terrain": [
    "#########",
    "#.......#", // the gallery
    "#.......#",
    "#.......#",
    "#########"
  ],
  "start": [1, 2],
  "things": [{ "is": "slime", "at": [7, 2], "stats": { "life": { "draft": 3 } } }]
}
`,
};

/** A game's folder in memory, which answers as the editor's server does. */
export function memoryDisk(texts: Record<string, string | Uint8Array> = FILES) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  const watchers = new Set<(file: DiskFile) => void>();
  const describe = (path: string): DiskFile => fileState(path, files.get(path) ?? null);
  const announce = (file: DiskFile) => watchers.forEach((watcher) => watcher(file));
  const folder = {
    failure: null as string | null,
    /** Whether the server answers at all. */
    down: false,
    saves: 0,
    describe,
    announce,
    texts: () => Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.toString()])),
    write(path: string, text: string | Buffer | null, { unnoticed = false } = {}) {
      if (text === null) files.delete(path);
      else files.set(path, Buffer.from(text));
      if (!unnoticed) announce(describe(path));
    },
  };
  const disk: Disk = {
    read: async () => ({ id: 'game', name: 'game', files: [...files.keys()].map(describe) }),
    async save(changes) {
      if (folder.down) throw new Error('The server is down.');
      if (folder.failure) throw new Error(folder.failure);
      const stale = changes.filter(({ path, version }) => describe(path).version !== version);
      if (stale.length > 0) return { clashes: stale.map(({ path }) => describe(path)) };
      folder.saves++;
      for (const { path, base64 } of changes)
        folder.write(path, base64 === null ? null : Buffer.from(base64, 'base64'));
      return { versions: Object.fromEntries(changes.map(({ path }) => [path, describe(path).version])) };
    },
    watch(onChange) {
      watchers.add(onChange);
      return () => void watchers.delete(onChange);
    },
  };
  return Object.assign(folder, { disk, copies: new Map<string, { record: string; inUse: boolean }>() });
}

/** One port's `localStorage`, with the locks that its pages hold. */
export function memoryLocalStorage(room = Infinity) {
  const items = new Map<string, string>();
  return {
    items,
    locks: new Set<string>(),
    keys: () => [...items.keys()],
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      if (value.length > room) throw new Error('The storage is full.');
      items.set(key, value);
    },
    removeItem: (key: string) => void items.delete(key),
  };
}

/** One port's IndexedDB. */
export function memoryIndexedDb({ full = false } = {}) {
  const items = new Map<string, string>();
  return {
    items,
    keys: async () => [...items.keys()],
    get: async (key: string) => items.get(key),
    async put(key: string, value: string | undefined) {
      if (value === undefined) items.delete(key);
      else if (full) throw new Error('The storage is full.');
      else items.set(key, value);
    },
  };
}

type Folder = { disk: Disk } & Partial<Pick<ReturnType<typeof memoryDisk>, 'copies' | 'down'>>;

/** A server with no `copies` has none to give, and takes none. */
function memoryServer(folder: Folder): NonNullable<RecoveryStorage['server']> {
  const copies = () => {
    if (folder.down || !folder.copies) throw new Error('The server is down.');
    return folder.copies;
  };
  return {
    list: async () => [...copies()].map(([tab, copy]) => ({ tab, ...copy })),
    async put(tab, record, inUse) {
      if (record === null) copies().delete(tab);
      else copies().set(tab, { record, inUse });
    },
    release: (tab) => void Object.assign(copies().get(tab) ?? {}, { inUse: false }),
    announce() {},
  };
}

/** Opens a tab. With the `session` of an earlier one it is that tab reloaded, or a duplicate if that is still open. */
export async function openEditor<F extends Folder = ReturnType<typeof memoryDisk>>(
  folder = memoryDisk() as Folder as F,
  local = memoryLocalStorage(),
  large = memoryIndexedDb(),
  session = new Map<string, string>(),
) {
  const held = new Set<string>();
  let crashed = false;
  /** A page that has crashed does nothing more. */
  const whileAlive = <T extends object>(target: T): T =>
    new Proxy(target, { get: (_, key) => (crashed ? () => assert.fail('crashed') : Reflect.get(target, key)) });
  const editor = createEditor(whileAlive(folder.disk), {
    local: whileAlive(local),
    large: whileAlive(large),
    server: whileAlive(memoryServer(folder)),
    session: { getItem: (key) => session.get(key) ?? null, setItem: (key, value) => void session.set(key, value) },
    async lock(name) {
      if (local.locks.has(name)) return undefined;
      local.locks.add(name);
      held.add(name);
      return () => held.delete(name) && local.locks.delete(name);
    },
  });
  await editor.open();
  return {
    editor,
    folder,
    local,
    large,
    session,
    crash() {
      crashed = true;
      editor.close();
    },
    state: () => editor.store.getState(),
    text: (path: string) => editor.store.getState().texts.get(path)!,
    setLife: (life: number) => editor.set('Change life', SLIME, [[['stats', 'life', 'draft'], life]]),
  };
}
