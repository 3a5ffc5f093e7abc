/** A real folder behind the handles that a browser gives for one. It behaves as Chromium's do. */
import fs from 'node:fs';
import { basename, join, relative } from 'node:path';

export interface FolderConditions {
  permission: PermissionState;
  /** Called before each write or removal, with the path in the folder. It may throw, or never return. */
  beforeChange?: (path: string) => unknown;
}

function asBrowser<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new DOMException(message, code === 'ENOENT' ? 'NotFoundError' : 'InvalidModificationError');
  }
}

export class FolderHandle {
  readonly kind = 'directory';
  readonly name: string;
  readonly path: string;
  readonly conditions: FolderConditions;
  readonly top: string;

  constructor(path: string, conditions: FolderConditions = { permission: 'granted' }, top = path) {
    this.name = basename(path);
    this.path = path;
    this.conditions = conditions;
    this.top = top;
  }

  get handle() {
    return this as unknown as FileSystemDirectoryHandle;
  }

  queryPermission = async () => this.conditions.permission;
  isSameEntry = async (other: FolderHandle) => other.path === this.path;

  async getDirectoryHandle(name: string, { create = false } = {}) {
    const path = join(this.path, name);
    asBrowser(() => (create && !fs.existsSync(path) ? fs.mkdirSync(path) : fs.statSync(path)));
    return new FolderHandle(path, this.conditions, this.top);
  }

  async getFileHandle(name: string, { create = false } = {}) {
    const path = join(this.path, name);
    asBrowser(() => (create ? fs.appendFileSync(path, '') : fs.statSync(path)));
    return this.file(name);
  }

  async removeEntry(name: string, { recursive = false } = {}) {
    const path = join(this.path, name);
    await this.conditions.beforeChange?.(relative(this.top, path));
    asBrowser(() => fs.rmSync(path, { recursive }));
  }

  async *values() {
    for (const entry of asBrowser(() => fs.readdirSync(this.path, { withFileTypes: true })))
      yield entry.isDirectory()
        ? new FolderHandle(join(this.path, entry.name), this.conditions, this.top)
        : this.file(entry.name);
  }

  async *keys() {
    for await (const { name } of this.values()) yield name;
  }

  async *entries() {
    for await (const entry of this.values()) yield [entry.name, entry];
  }

  private file(name: string) {
    const path = join(this.path, name);
    let written: Uint8Array;
    return {
      kind: 'file',
      name,
      getFile: async () =>
        asBrowser(() => new File([fs.readFileSync(path)], name, { lastModified: fs.statSync(path).mtimeMs })),
      createWritable: async () => ({
        write: async (bytes: Uint8Array) => {
          await this.conditions.beforeChange?.(relative(this.top, path));
          written = bytes;
        },
        abort: async () => {},
        close: async () => asBrowser(() => fs.writeFileSync(path, written)),
      }),
    };
  }
}
