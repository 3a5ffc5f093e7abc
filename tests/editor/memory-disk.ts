import { fileState } from '../../cli/server/file-state.ts';
import type { Attic } from '../../editor/store/attic.ts';
import { createEditor } from '../../editor/store/create-editor.ts';
import type { Disk, DiskFile } from '../../editor/store/disk.ts';
import type { Shelf } from '../../editor/store/recovery.ts';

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
  return Object.assign(folder, { disk });
}

export function memoryShelf(room = Infinity) {
  const items = new Map<string, string>();
  const shelf: Shelf = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (value.length > room) throw new Error('The storage is full.');
      items.set(key, value);
    },
  };
  return Object.assign(shelf, { items });
}

export function memoryAttic({ full = false } = {}) {
  const items = new Map<string, string | undefined>();
  const attic: Attic = {
    get: async (key) => items.get(key),
    async put(key, value) {
      if (full) throw new Error('The storage is full.');
      items.set(key, value);
    },
  };
  return Object.assign(attic, { items });
}

export async function openEditor(folder = memoryDisk(), shelf = memoryShelf(), attic = memoryAttic()) {
  const editor = createEditor(folder.disk, shelf, attic);
  await editor.open();
  return {
    editor,
    folder,
    shelf,
    attic,
    state: () => editor.store.getState(),
    text: (path: string) => editor.store.getState().texts.get(path)!,
    setLife: (life: number) => editor.set('Change life', SLIME, [[['stats', 'life', 'draft'], life]]),
  };
}
