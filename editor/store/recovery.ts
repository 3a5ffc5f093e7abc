import Type from 'typebox';
import { Check } from 'typebox/value';
import { ENCODINGS } from '../../engine/content/encoding.ts';
import type { Attic } from './attic.ts';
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
  keep(state: Recovered): void;
  /** Whether the unsaved edits that were last kept would outlast a reload. */
  isSafe(): boolean;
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
  /** Rises with each keeping, to tell whether the shelf or the attic has the later data. */
  count: Type.Optional(Type.Number()),
  past: steps,
  future: steps,
  unsaved: Type.Array(Type.Object({ path: Type.String(), text, version: text })),
  deleted: Type.Array(Type.Object({ path: Type.String(), encoding: Type.Enum([...ENCODINGS]) })),
});

type Counted = Recovered & { count?: number };

const NOTHING: Counted = { past: [], future: [], unsaved: [], deleted: [] };

/** Null for data that this release cannot read. */
function parse(read: () => string | null | undefined): Counted | null {
  try {
    const stored = read();
    if (stored === null || stored === undefined) return NOTHING;
    const kept: unknown = JSON.parse(stored);
    return Check(Kept, kept) ? kept : null;
  } catch {
    return null;
  }
}

/** The later one, with the unsaved files that only the other has: another tab may have kept those. */
function merged(shelved: Counted, stowed: Counted): Counted {
  const [earlier, later] =
    (stowed.count ?? 0) >= (shelved.count ?? 0) && stowed !== NOTHING ? [shelved, stowed] : [stowed, shelved];
  const more =
    later === stowed ? [] : earlier.unsaved.filter(({ path }) => !later.unsaved.some((kept) => kept.path === path));
  return { ...later, unsaved: [...later.unsaved, ...more] };
}

/** The shelf is written at once, even as the page closes. What doesn't fit there goes to the attic, whole. */
export async function openRecovery(shelf: Shelf, attic: Attic, gameId: string): Promise<Recovery> {
  const key = `roomwright:recovery:${gameId}`;
  const inAttic = await attic.get(key);
  const [shelved, stowed] = [parse(() => shelf.getItem(key)), parse(() => inAttic)];
  const first = shelved && stowed && merged(shelved, stowed);
  /** Unsaved edits of any other file belong to another tab, and stay on the shelf. */
  let ownPaths = new Set(first?.unsaved.map(({ path }) => path));
  let usesAttic = inAttic !== undefined;
  let count = first?.count ?? 0;
  let safeCount = count;

  /** Old history gives way to unsaved work. Says how much there was room for. */
  function shelve(whole: Counted): 'all' | 'edits' | 'nothing' {
    const most = Math.max(whole.past.length, whole.future.length);
    for (let steps = most; ; steps = Math.floor(steps / 2)) {
      const latest = (all: readonly Step[]): Step[] => all.slice(Math.max(0, all.length - steps));
      try {
        shelf.setItem(key, JSON.stringify({ ...whole, past: latest(whole.past), future: latest(whole.future) }));
        return steps === most ? 'all' : 'edits';
      } catch {
        if (steps === 0) return 'nothing';
      }
    }
  }

  return {
    recovered: first ?? NOTHING,
    foreign: !first,
    isSafe: () => safeCount === count,
    keep(state) {
      const stored = first && parse(() => shelf.getItem(key));
      const own = (count = Math.max(count, stored?.count ?? 0) + 1);
      if (!stored) return;
      const paths = new Set(state.unsaved.map(({ path }) => path));
      const others = stored.unsaved.filter(({ path }) => !ownPaths.has(path) && !paths.has(path));
      const whole = { version: RECOVERY_VERSION, count, ...state, unsaved: [...others, ...state.unsaved] };
      const fitted = shelve(whole);
      if (fitted !== 'nothing') safeCount = count;
      ownPaths = fitted === 'nothing' ? new Set([...ownPaths, ...paths]) : paths;
      if (fitted === 'all' && !usesAttic) return;
      usesAttic = fitted !== 'all';
      attic.put(key, usesAttic ? JSON.stringify(whole) : undefined).then(
        () => (safeCount = Math.max(safeCount, own)),
        // It stays unsafe, so the page asks before it closes.
        () => undefined,
      );
    },
  };
}
