/** A game in a real folder that the designer has opened. Only the game's content is ever written. */
import { GAME_FILE, isContentPath } from '../../../../../engine/content/classify-file-paths.ts';
import { fromBase64 } from '../../../../../engine/game/base64.ts';
import { isLeftOutOfZip, MOST_ZIP_BYTES } from '../../../../../engine/site/read-game-zip.ts';
import { KINDS, LIMITS } from '../../../../../schemas/kinds.ts';
import type { DiskFile } from '../../game-storage.ts';
import { checkChanges, diskFile, refuseNewerFormat, versioned } from '../check-save.ts';
import type { GameFiles } from '../game-files.ts';
import { bytesOf, isMissing, listFiles, readFile, unlessMissing, type Folder } from './folder-operations.ts';
import { betweenEdits, saveInFolder } from './folder-transaction.ts';

const LEAST_POLL_MS = 1000;
const MOST_POLL_MS = 5000;
/** Within those bounds, the pause between two looks at the folder is this many times as long as a look. */
const POLL_SHARE = 10;

function goneError(root: Folder): Error {
  return new Error(`The folder "${root.name}" or its ${GAME_FILE} has gone. Put it back to carry on.`);
}

function explained(root: Folder, error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (isMissing(error)) return goneError(root);
  if (error.name === 'QuotaExceededError') return new Error(`The disk that holds "${root.name}" is full.`);
  return new Error(`The folder "${root.name}" can't be used: ${error.message}`);
}

/** Each content file, with its size and date but not yet its bytes. One past the limit is left out, as by the server. */
async function listContent(root: Folder): Promise<Map<string, File>> {
  const listed = await listFiles(root, (path) => KINDS.some((kind) => path === `${kind}/`));
  const found = await Promise.all(
    listed
      .filter(([path]) => isContentPath(path))
      .map(async ([path, handle]) => [path, await unlessMissing(handle.getFile())] as const),
  );
  const files = new Map(found.flatMap(([path, file]) => (file && file.size <= LIMITS.fileBytes ? [[path, file]] : [])));
  if (!files.has(GAME_FILE)) throw goneError(root);
  if (files.size > LIMITS.files || sizeOf(files.values()) > LIMITS.gameBytes)
    throw new Error(
      `The game is past the limits of ${LIMITS.files.toLocaleString('en')} files and ${LIMITS.gameBytes / 2 ** 20} MB.`,
    );
  return files;
}

function sizeOf(files: Iterable<File>): number {
  return [...files].reduce((sum, { size }) => sum + size, 0);
}

function stampOf({ size, lastModified }: File): string {
  return `${size} ${lastModified}`;
}

async function listOthers(root: Folder): ReturnType<typeof listFiles> {
  const listed = await listFiles(root, (path) => !isLeftOutOfZip(path));
  return listed.filter(([path]) => !isContentPath(path) && !isLeftOutOfZip(path));
}

export function folderGame(findFolder: () => Promise<Folder>): GameFiles {
  let found: Folder | undefined;
  /** What the last read found. It is empty if that failed. */
  let known = new Map<string, { stamp: string; file: DiskFile }>();
  let isOpen = false;
  /** The version of game.json that the editor last saved. A newer format that was typed here must stay undoable. */
  let savedSettings: string | null | undefined;

  async function inFolder<T>(action: (root: Folder) => Promise<T>): Promise<T> {
    const root = (found ??= await findFolder());
    if ((await root.queryPermission({ mode: 'readwrite' })) !== 'granted')
      throw new Error(`The browser needs your permission to use the folder "${root.name}".`);
    try {
      return await betweenEdits(root, () => action(root));
    } catch (error) {
      throw explained(root, error);
    }
  }

  async function read(root: Folder): ReturnType<GameFiles['read']> {
    const earlier = known;
    known = new Map();
    const entries = [...(await listContent(root))].map(async ([path, file]) => {
      const [stamp, same] = [stampOf(file), earlier.get(path)];
      if (same?.stamp === stamp) return [path, same] as const;
      return [path, { stamp, file: diskFile(path, versioned(path, await bytesOf(file))) }] as const;
    });
    known = new Map(await Promise.all(entries));
    if (!isOpen) refuseNewerFormat(fromBase64(known.get(GAME_FILE)!.file.base64!));
    isOpen = true;
    return { name: root.name, files: [...known.values()].map(({ file }) => file) };
  }

  async function hasChanged(root: Folder): Promise<boolean> {
    const files = await listContent(root);
    return files.size !== known.size || [...files].some(([path, file]) => known.get(path)?.stamp !== stampOf(file));
  }

  return {
    read: () => inFolder(read),
    save: (changes) =>
      inFolder(async (root) => {
        const settings = await readFile(root, GAME_FILE);
        if (!settings) throw goneError(root);
        if (settings.version !== savedSettings) refuseNewerFormat(settings.bytes);
        for (const { path } of changes) known.delete(path);
        const result = await saveInFolder(root, checkChanges(changes));
        if ('versions' in result && GAME_FILE in result.versions) savedSettings = result.versions[GAME_FILE];
        return result;
      }),
    watch(onChange) {
      const watching = new AbortController();
      let timer: ReturnType<typeof setTimeout> | undefined;
      async function look(): Promise<void> {
        clearTimeout(timer);
        const started = performance.now();
        // After a failure the editor reads the game, and so learns the cause. It does so again once the cause has gone.
        const changed = !document.hidden && (await inFolder(hasChanged).catch(() => (known.clear(), true)));
        if (watching.signal.aborted) return;
        if (changed) onChange();
        clearTimeout(timer);
        timer = setTimeout(
          () => void look(),
          Math.min(MOST_POLL_MS, Math.max(LEAST_POLL_MS, (performance.now() - started) * POLL_SHARE)),
        );
      }
      // Other programs are mostly used while this window is behind theirs.
      addEventListener('focus', () => void look(), { signal: watching.signal });
      timer = setTimeout(() => void look(), LEAST_POLL_MS);
      return () => {
        watching.abort();
        clearTimeout(timer);
      };
    },
    otherPaths: () => inFolder(async (root) => (await listOthers(root)).map(([path]) => path)),
    readOthers: () =>
      inFolder(async (root) => {
        const listed = await listOthers(root);
        const files = await Promise.all(listed.map(([, handle]) => handle.getFile()));
        if (sizeOf(files) > MOST_ZIP_BYTES)
          throw new Error(`The folder holds more than ${MOST_ZIP_BYTES / 2 ** 20} MB.`);
        const bytes = await Promise.all(files.map(bytesOf));
        return new Map(listed.map(([path], at) => [path, bytes[at]]));
      }),
  };
}
