import Type from 'typebox';
import { Check } from 'typebox/value';
import type { OffDisk } from './saving.ts';
import type { Step } from './state.ts';

const RECOVERY_VERSION = 1;

/** Where the browser keeps things between visits. Either method may throw. */
export type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

export interface Recovered extends OffDisk {
  past: readonly Step[];
  future: readonly Step[];
}

export interface Recovery {
  recovered: Recovered;
  /** Whether the shelf holds data that this release cannot read. That data is never replaced. */
  foreign: boolean;
  /** Returns whether the unsaved edits are now safe from a reload. */
  keep(state: Recovered): boolean;
}

const text = Type.Union([Type.String(), Type.Null()]);
const steps = Type.Array(
  Type.Object({
    label: Type.String(),
    patches: Type.Array(Type.Object({ path: Type.String(), before: text, after: text })),
  }),
);
const Kept = Type.Object({
  version: Type.Literal(RECOVERY_VERSION),
  past: steps,
  future: steps,
  unsaved: Type.Array(Type.Object({ path: Type.String(), text, version: text })),
  deleted: Type.Array(
    Type.Object({ path: Type.String(), encoding: Type.Enum(['utf-8-bom', 'utf-16le', 'utf-16be', 'latin1']) }),
  ),
});

const NOTHING: Recovered = { past: [], future: [], unsaved: [], deleted: [] };

export function openRecovery(shelf: Shelf, gameName: string): Recovery {
  const key = `roomwright:recovery:${gameName}`;

  function read(): Recovered | null {
    try {
      const stored = shelf.getItem(key);
      if (stored === null) return NOTHING;
      const kept: unknown = JSON.parse(stored);
      return Check(Kept, kept) ? kept : null;
    } catch {
      return null;
    }
  }

  const first = read();
  /** Unsaved edits of any other file belong to another tab, and stay on the shelf. */
  let ownPaths = new Set(first?.unsaved.map(({ path }) => path));

  return {
    recovered: first ?? NOTHING,
    foreign: !first,
    keep({ past, future, unsaved, deleted }) {
      const stored = read();
      if (!stored) return false;
      const paths = new Set(unsaved.map(({ path }) => path));
      const others = stored.unsaved.filter(({ path }) => !ownPaths.has(path) && !paths.has(path));
      // When the shelf is full, old history gives way to unsaved work.
      for (let count = Math.max(past.length, future.length); ; count = Math.floor(count / 2)) {
        const latest = (all: readonly Step[]): Step[] => all.slice(Math.max(0, all.length - count));
        const kept = { past: latest(past), future: latest(future), unsaved: [...others, ...unsaved], deleted };
        try {
          shelf.setItem(key, JSON.stringify({ version: RECOVERY_VERSION, ...kept }));
          ownPaths = paths;
          return true;
        } catch {
          if (count === 0) return false;
        }
      }
    },
  };
}
