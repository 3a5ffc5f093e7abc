import { applyPatch, invertPatch, makePatch, type Patch } from './patch.ts';
import type { Changes, Step, Store } from './state.ts';

const MOST_STEPS = 1000;
/** Edits with one `merge` key make one step until they pause for this long. */
const MERGE_MS = 1000;

export interface Gesture {
  end(): void;
  /** Takes back the gesture's edits, and leaves no trace in the history. */
  bail(): void;
}

export interface History {
  /** Changes any number of files as one step. */
  edit(label: string, changes: Changes, merge?: string): void;
  /** Makes one step of every edit until it ends. */
  gesture(): Gesture;
  undo(): void;
  redo(): void;
  /** Stops the latest step from growing, so that it can never come to include someone else's change. */
  seal(): void;
}

/** The latest step while it can still grow: the texts and the history from before it. */
interface Growing {
  key: unknown;
  editedAt: number;
  origins: Map<string, string | null>;
  past: readonly Step[];
  future: readonly Step[];
}

export function createHistory(store: Store, write: (changes: Changes) => void): History {
  let growing: Growing | null = null;
  let gesture: Gesture | null = null;
  const textOf = (path: string): string | null => store.getState().texts.get(path) ?? null;

  function edit(label: string, changes: Changes, merge?: string): void {
    const real = new Map([...changes].filter(([path, text]) => text !== textOf(path)));
    if (real.size === 0) return;
    const key = gesture ?? merge;
    if (!growing || !key || growing.key !== key || (!gesture && Date.now() - growing.editedAt > MERGE_MS)) {
      const { past, future } = store.getState();
      growing = { key, editedAt: 0, origins: new Map(), past, future };
    }
    const { origins, past, future } = growing;
    growing.editedAt = Date.now();
    for (const path of real.keys()) if (!origins.has(path)) origins.set(path, textOf(path));
    write(real);
    const patches = [...origins]
      .filter(([path, origin]) => origin !== textOf(path))
      .map(([path, origin]) => makePatch(path, origin, textOf(path)));
    store.setState(
      patches.length > 0 ? { past: [...past, { label, patches }].slice(-MOST_STEPS), future: [] } : { past, future },
    );
  }

  function apply(patches: Patch[], refusal: string): boolean {
    growing = null;
    const changes = new Map<string, string | null>();
    for (const patch of patches) {
      const text = applyPatch(textOf(patch.path), patch);
      if (text === undefined) {
        store.setState({ notice: { text: `${refusal}: those lines of ${patch.path} were changed elsewhere.` } });
        return false;
      }
      changes.set(patch.path, text);
    }
    write(changes);
    return true;
  }

  return {
    edit,
    gesture() {
      const own: Gesture = {
        end() {
          if (gesture === own) gesture = null;
        },
        bail() {
          own.end();
          if (growing?.key !== own) return;
          const { origins, past, future } = growing;
          growing = null;
          write(origins);
          store.setState({ past, future });
        },
      };
      return (gesture = own);
    },
    undo() {
      const { past, future } = store.getState();
      const step = past.at(-1);
      if (!step) return;
      const done = apply(step.patches.map(invertPatch), `“${step.label}” was not undone`);
      store.setState({ past: past.slice(0, -1), future: done ? [...future, step] : future });
    },
    redo() {
      const { past, future } = store.getState();
      const step = future.at(-1);
      if (!step) return;
      const done = apply(step.patches, `“${step.label}” was not redone`);
      store.setState({ past: done ? [...past, step] : past, future: future.slice(0, -1) });
    },
    seal() {
      growing = null;
    },
  };
}
