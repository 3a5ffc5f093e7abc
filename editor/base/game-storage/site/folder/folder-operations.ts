/** Single steps in a folder that the designer has opened, by paths with "/". */
import { versioned, type Versioned } from '../check-save.ts';

export type Folder = FileSystemDirectoryHandle;

export function isMissing(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'NotFoundError';
}

export async function unlessMissing<T>(action: Promise<T>): Promise<T | undefined> {
  try {
    return await action;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

async function parentOf(root: Folder, path: string, create: boolean = false): Promise<[parent: Folder, name: string]> {
  const [name, ...rest] = path.split('/');
  return rest.length === 0
    ? [root, name]
    : parentOf(await root.getDirectoryHandle(name, { create }), rest.join('/'), create);
}

export async function namesIn(folder: Folder): Promise<string[]> {
  const names: string[] = [];
  for await (const name of folder.keys()) names.push(name);
  return names.sort();
}

/** Every file under a folder. `enters` is asked about each folder's path, which ends in "/". */
export async function listFiles(
  folder: Folder,
  enters: (path: string) => boolean,
  prefix: string = '',
): Promise<[path: string, FileSystemFileHandle][]> {
  const found: Promise<[string, FileSystemFileHandle][] | undefined>[] = [];
  const files: [string, FileSystemFileHandle][] = [];
  for await (const [name, entry] of folder.entries()) {
    const path = prefix + name;
    if (entry.kind === 'file') files.push([path, entry]);
    else if (enters(`${path}/`)) found.push(unlessMissing(listFiles(entry, enters, `${path}/`)));
  }
  return [...files, ...(await Promise.all(found)).flatMap((more) => more ?? [])];
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export function readFile(root: Folder, path: string): Promise<Versioned | undefined> {
  return unlessMissing(
    parentOf(root, path).then(async ([parent, name]) =>
      versioned(path, await bytesOf(await (await parent.getFileHandle(name)).getFile())),
    ),
  );
}

/** The file of just this name. On macOS and Windows, `slime.json` would otherwise open `Slime.json`. */
export async function readAsSpelled(root: Folder, path: string): Promise<Versioned | undefined> {
  const file = await readFile(root, path);
  if (!file) return undefined;
  const [parent, name] = await parentOf(root, path);
  return (await namesIn(parent)).some((entry) => entry.normalize() === name.normalize()) ? file : undefined;
}

/** The browser replaces a file in one step. A new file is empty until then. */
export async function writeFile(root: Folder, path: string, bytes: Uint8Array): Promise<void> {
  const [parent, name] = await parentOf(root, path, true);
  const stream = await (await parent.getFileHandle(name, { create: true })).createWritable();
  try {
    await stream.write(bytes as Uint8Array<ArrayBuffer>);
  } catch (error) {
    await stream.abort().catch(() => {});
    throw error;
  }
  await stream.close();
}

export async function removeFile(root: Folder, path: string): Promise<void> {
  await unlessMissing(parentOf(root, path).then(([parent, name]) => parent.removeEntry(name)));
}
