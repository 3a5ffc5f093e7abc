import { latestVersion, migrate, type Migration } from '../../game/run-migrations.ts';

export type TextStorage = Pick<Storage, 'getItem' | 'setItem'>;

export interface StoredFormat<T> {
  migrations: readonly Migration<Record<string, unknown>>[];
  empty: T;
  /** Undefined if the data is not of this format. */
  read(data: Record<string, unknown>): T | undefined;
}

/** Why what is written lasts only as long as the page. */
export type StorageProblem = 'blocked' | 'full' | 'newer';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}

export function isString(value: unknown): value is string {
  return typeof value === 'string';
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Changes that storage has not taken, and what they make of the text that it holds. */
interface Unsaved<T> {
  changes: ((value: T) => T)[];
  text: string | null;
  value: T;
}

/** What storage holds. `unreadable` is its text, if that is not of the format. */
interface Loaded<T> {
  text: string | null;
  value: T;
  writable: boolean;
  unreadable?: string;
}

/**
 * One versioned value in storage. It never throws, and never destroys what it cannot read: a newer version's data is
 * left alone, and anything else is copied to `<key>.unreadable` before it is replaced.
 */
export class StoredValue<T extends object> {
  problem: StorageProblem | null = null;
  private readonly store: () => TextStorage;
  private readonly key: string;
  private readonly format: StoredFormat<T>;
  private unsaved: Unsaved<T> | null = null;

  /** `store` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(store: () => TextStorage, key: string, format: StoredFormat<T>) {
    this.store = store;
    this.key = key;
    this.format = format;
  }

  read(): T {
    return this.withUnsaved(this.load());
  }

  /** Changes what is stored now, so that what another tab wrote meanwhile is kept. */
  update(change: (value: T) => T): T {
    const loaded = this.load();
    const value = change(this.withUnsaved(loaded));
    const changes = this.unsaved?.changes ?? [];
    changes.push(change);
    this.write(loaded, value, changes);
    return value;
  }

  /** If storage will not take the value, it gives way to whatever another tab stores later. */
  replace(value: T): void {
    this.write(this.load(), value, []);
  }

  /** Tries again to write what storage refused. */
  retry(): void {
    if (this.unsaved) this.update((value) => value);
  }

  private withUnsaved({ text, value }: Loaded<T>): T {
    const { unsaved } = this;
    if (unsaved && unsaved.text !== text)
      Object.assign(unsaved, { text, value: unsaved.changes.reduce((changed, change) => change(changed), value) });
    return unsaved?.value ?? value;
  }

  private write({ text, writable, unreadable }: Loaded<T>, value: T, changes: Unsaved<T>['changes']): void {
    this.unsaved = { changes, text, value };
    if (!writable) return;
    try {
      if (unreadable !== undefined) this.setAside(unreadable);
      this.store().setItem(this.key, JSON.stringify({ version: latestVersion(this.format.migrations), ...value }));
      this.unsaved = this.problem = null;
    } catch (error) {
      this.problem = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  private load(): Loaded<T> {
    const { empty, migrations } = this.format;
    let text: string | null;
    try {
      text = this.store().getItem(this.key);
    } catch {
      this.problem = 'blocked';
      return { text: null, value: empty, writable: false };
    }
    if (text === null) return { text, value: empty, writable: true };
    const data = parse(text);
    const migrated = isRecord(data) ? migrate(data, data.version, migrations) : undefined;
    if (migrated?.status === 'newer') {
      this.problem = 'newer';
      return { text, value: empty, writable: false };
    }
    const value = migrated?.status === 'ok' ? this.format.read(migrated.data) : undefined;
    return value ? { text, value, writable: true } : { text, value: empty, writable: true, unreadable: text };
  }

  private setAside(text: string): void {
    for (let copy = 1; ; copy++) {
      const key = `${this.key}.unreadable${copy > 1 ? copy : ''}`;
      const there = this.store().getItem(key);
      if (there === null) this.store().setItem(key, text);
      if (there === null || there === text) return;
    }
  }
}
