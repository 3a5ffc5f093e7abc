import { createDesignFollower } from './design-follows-edits.ts';
import { mergeDocument } from './merge-document.ts';
import { applyPatch, invertPatch, makePatch, type Patch } from './text-patch.ts';
import type { Changes, UndoStep, Store } from './editor-state.ts';

const MOST_STEPS = 1000;
/** Edits with one `merge` key make one step until they pause for this long. */
const MERGE_MS = 1000;
/** How many of a file's texts from before outside changes are remembered. */
const MOST_REPLACED = 8;

export interface Gesture {
  end(): void;
  /** Takes back the gesture's edits, and leaves no trace in the history. */
  bail(): void;
}

export interface History {
  /** Changes any number of files as one step, and the design document with them. */
  edit(label: string, changes: Changes, merge?: string): void;
  /** Makes one step of every edit until it ends. */
  gesture(): Gesture;
  undo(): void;
  redo(): void;
  /** Stops the latest step from growing. */
  seal(): void;
  /** Keeps someone else's change to these files out of every step. */
  beforeOutsideChange(paths: string[]): void;
}

/** The latest step, while further edits can join it. It holds the texts and the history from before the step. */
interface Growing {
  key: unknown;
  editedAt: number;
  origins: Map<string, string | null>;
  past: readonly UndoStep[];
  future: readonly UndoStep[];
}

export function createHistory(store: Store, write: (changes: Changes) => void): History {
  let growing: Growing | null = null;
  let gesture: Gesture | null = null;
  /** Texts that outside changes replaced, the latest first. */
  const replaced = new Map<string, string[]>();
  /** The files that this tab has edited since their last outside change. */
  const edited = new Set<string>();
  const withDesign = createDesignFollower(store);
  const textOf = (path: string): string | null => store.getState().texts.get(path) ?? null;

  function edit(label: string, changes: Changes, merge?: string): void {
    const real = new Map([...withDesign(changes, merge !== undefined)].filter(([path, text]) => text !== textOf(path)));
    if (real.size === 0) return;
    const key = gesture ?? merge;
    if (!growing || !key || growing.key !== key || (!gesture && Date.now() - growing.editedAt > MERGE_MS)) {
      const { past, future } = store.getState();
      growing = { key, editedAt: 0, origins: new Map(), past, future };
    }
    const { origins, past, future } = growing;
    growing.editedAt = Date.now();
    for (const path of real.keys()) if (!origins.has(path)) origins.set(path, textOf(path));
    for (const path of real.keys()) edited.add(path);
    write(real);
    const patches = [...origins]
      .filter(([path, origin]) => origin !== textOf(path))
      .map(([path, origin]) => makePatch(path, origin, textOf(path)));
    store.setState(
      patches.length > 0 ? { past: [...past, { label, patches }].slice(-MOST_STEPS), future: [] } : { past, future },
    );
  }

  /** If an outside change has touched the patch's lines, patches the text from before it, and merges the two. */
  function patched(patch: Patch): string | null | undefined {
    const current = textOf(patch.path);
    const direct = applyPatch(current, patch);
    if (direct !== undefined) return direct;
    const earlier = replaced.get(patch.path) ?? [];
    for (const [index, base] of earlier.entries()) {
      const mine = applyPatch(base, patch);
      if (typeof mine !== 'string') continue;
      earlier[index] = mine;
      return mergeDocument(patch.path, base, mine, current);
    }
    return undefined;
  }

  function apply(patches: Patch[], refusal: string): boolean {
    growing = null;
    const changes = new Map<string, string | null>();
    for (const patch of patches) {
      const text = patched(patch);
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
    beforeOutsideChange(paths) {
      for (const path of paths) {
        if (growing?.origins.has(path)) growing = null;
        const [text, earlier = []] = [textOf(path), replaced.get(path)];
        // A long run of outside changes must not push out the text that this tab's last step left.
        if (text !== null && (edited.delete(path) || earlier.length < MOST_REPLACED))
          replaced.set(path, [text, ...earlier].slice(0, MOST_REPLACED));
      }
    },
    seal() {
      growing = null;
    },
  };
}
