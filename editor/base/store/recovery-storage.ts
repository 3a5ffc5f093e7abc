/** The three places that hold tabs' recovery records: `localStorage`, IndexedDB and the editor's server. */
import type { RecoveryCopy } from '../../../cli/server/protocol.ts';
import { readRecord, writeRecord, type RecoveryRecord } from './recovery-record.ts';

/** What recovery needs of the browser and the server. Any method but `lock` may throw or reject. */
export interface RecoveryStorage {
  /** Small, but written at once, even as the page closes. */
  local: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> & { keys(): string[] };
  /** For what doesn't fit in `local`. */
  large: {
    keys(): Promise<string[]>;
    get(key: string): Promise<string | undefined>;
    /** Undefined removes it. */
    put(key: string, value: string | undefined): Promise<void>;
  };
  /** The only place that a page on another port, or in another browser, can reach. A static site has none. */
  server?: {
    list(): Promise<RecoveryCopy[]>;
    /** Null removes it. */
    put(tab: string, record: string | null, inUse: boolean): Promise<void>;
    /** Says that a tab has closed. It gets through even as the page unloads. */
    release(tab: string): void;
    /** Tells pages on other ports whether this port holds work of a tab that the server has not got. */
    announce(game: string, tab: string, isStranded: boolean): void;
  };
  /** Outlasts a reload, and is copied when a tab is duplicated. */
  session: Pick<Storage, 'getItem' | 'setItem'>;
  /** Takes a lock that ends with the page. Gives its release, or undefined if another page has it. */
  lock(name: string, options: { wait: boolean }): Promise<(() => void) | undefined>;
}

/** The latest copy of a tab's record. */
export interface FoundRecord {
  tab: string;
  record: RecoveryRecord;
  inBrowser: boolean;
  onServer: boolean;
  /** Whether the tab is open on another port or in another browser, where locks don't reach. */
  openElsewhere: boolean;
}

export interface RecordStore {
  /** `refused` says why some record can't be read. Such a record is never changed. */
  find(): Promise<{ found: FoundRecord[]; refused?: 'newer' | 'unreadable' }>;
  /** `atOnce` is whether its unsaved edits are stored already, and `done` whether they are in the end. */
  putInBrowser(tab: string, record: RecoveryRecord): { atOnce: boolean; done: Promise<boolean> };
  removeFromBrowser(tab: string): Promise<void>;
}

/** The tab of a record of version 1, which all tabs shared. */
const SHARED = '';

export function lockName(game: string, tab: string): string {
  return `roomwright:recovery:${game}:${tab}`;
}

/** Whether it worked. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch {
    return false;
  }
}

/** Of two copies with one count, either may have been emptied by a later tab, or cut short for lack of room. */
function latestFirst(a: RecoveryRecord, b: RecoveryRecord): number {
  const steps = ({ past, future }: RecoveryRecord): number => past.length + future.length;
  return b.count - a.count || a.unsaved.length - b.unsaved.length || steps(b) - steps(a);
}

/** In a shared record, the earlier copy may have files that another tab left unsaved. */
function withOtherFiles(latest: RecoveryRecord, earlier: RecoveryRecord): RecoveryRecord {
  const others = earlier.unsaved.filter(({ path }) => !latest.unsaved.some((edit) => edit.path === path));
  return { ...latest, unsaved: [...latest.unsaved, ...others] };
}

export function recordsOf({ local, large, server }: RecoveryStorage, game: string): RecordStore {
  const prefix = `roomwright:recovery:${game}`;
  const keyOf = (tab: string): string => (tab === SHARED ? prefix : `${prefix}:${tab}`);
  const isOfGame = (key: string): boolean => key === prefix || key.startsWith(`${prefix}:`);
  const inLarge = new Set<string>();

  /** Old history gives way to unsaved work. Says how much there was room for. */
  function putInLocal(key: string, record: RecoveryRecord): 'all' | 'edits' | 'nothing' {
    const most = Math.max(record.past.length, record.future.length);
    for (let steps = most; ; steps = Math.floor(steps / 2)) {
      try {
        local.setItem(key, writeRecord(record, steps));
        return steps === most ? 'all' : 'edits';
      } catch {
        if (steps === 0) return 'nothing';
      }
    }
  }

  return {
    async find() {
      const copies: (RecoveryCopy & { place: 'local' | 'large' | 'server' })[] = [];
      const add = (place: 'local' | 'large', key: string, record: string | null | undefined): void => {
        if (record) copies.push({ tab: key.slice(prefix.length + 1), record, inUse: false, place });
      };
      await Promise.all([
        attempt(() => local.keys().forEach((key) => isOfGame(key) && add('local', key, local.getItem(key)))),
        attempt(async () => {
          for (const key of (await large.keys()).filter(isOfGame)) {
            inLarge.add(key);
            add('large', key, await large.get(key));
          }
        }),
        attempt(async () => (await server?.list())?.forEach((copy) => copies.push({ ...copy, place: 'server' }))),
      ]);
      const found: FoundRecord[] = [];
      let refused: 'newer' | 'unreadable' | undefined;
      for (const tab of new Set(copies.map((copy) => copy.tab))) {
        const own = copies.filter((copy) => copy.tab === tab);
        const read = own.map(({ record }) => readRecord(record));
        const records = read.flatMap((result) => (result.status === 'ok' ? [result.data] : []));
        for (const { status } of read) if (status !== 'ok' && refused !== 'newer') refused = status;
        if (records.length < own.length) continue;
        const [latest] = records.toSorted(latestFirst);
        const overflow = records[own.findIndex(({ place }) => place === 'large')];
        const inBrowser = own.some(({ place }) => place !== 'server');
        found.push({
          tab,
          record: tab === SHARED && overflow ? withOtherFiles(latest, overflow) : latest,
          inBrowser,
          onServer: own.some(({ place }) => place === 'server'),
          openElsewhere: !inBrowser && own.some(({ inUse }) => inUse),
        });
      }
      return { found, refused };
    },
    putInBrowser(tab, record) {
      const key = keyOf(tab);
      const fitted = putInLocal(key, record);
      const atOnce = fitted !== 'nothing';
      if (fitted === 'all') {
        const cleared = inLarge.delete(key) && attempt(() => large.put(key, undefined));
        return { atOnce, done: Promise.resolve(cleared).then(() => true) };
      }
      inLarge.add(key);
      return { atOnce, done: attempt(() => large.put(key, writeRecord(record))).then((stored) => stored || atOnce) };
    },
    async removeFromBrowser(tab) {
      const key = keyOf(tab);
      await attempt(() => local.removeItem(key));
      if (inLarge.delete(key)) await attempt(() => large.put(key, undefined));
    },
  };
}
