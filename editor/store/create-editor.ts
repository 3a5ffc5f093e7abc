import { createStore } from 'zustand/vanilla';
import { readValue, setValue } from '../../engine/content/edit.ts';
import { type Path } from '../../engine/content/json.ts';
import type { Attic } from './attic.ts';
import type { Disk } from './disk.ts';
import { createDocuments } from './documents.ts';
import { createHistory, type Gesture } from './history.ts';
import { openRecovery, type Recovery, type Shelf } from './recovery.ts';
import { createSaving } from './saving.ts';
import { INITIAL_STATE, type Changes, type Store } from './state.ts';

const KEEP_AFTER_MS = 300;

/** A field and its new value. Undefined deletes the field, and an index one past the end appends. */
export type FieldChange = readonly [path: Path, value: unknown];

export interface Editor {
  store: Store;
  open: () => Promise<void>;
  /** Replaces, creates or deletes whole files as one step. Quick edits with the same `merge` key share a step. */
  edit: (label: string, changes: Changes, merge?: string) => void;
  /** Sets fields of one file as one step, changing only the lines concerned. */
  set: (label: string, file: string, fields: readonly FieldChange[], merge?: string) => void;
  gesture: () => Gesture;
  undo: () => void;
  redo: () => void;
  /** Ends a clash. The version that loses is one undo away. */
  resolveClash: (path: string, keep: 'mine' | 'theirs') => void;
  flush: () => Promise<void>;
  /** Puts the history and unsaved edits on the shelf. Returns whether a reload would now lose no edit. */
  keep: () => boolean;
  notify: (text: string) => void;
  close: () => void;
}

export function createEditor(disk: Disk, shelf: Shelf, attic: Attic): Editor {
  const store = createStore(() => INITIAL_STATE);
  const write = createDocuments(store);
  const history = createHistory(store, (changes) => {
    write(changes);
    saving.edited([...changes.keys()]);
  });
  const saving = createSaving(store, disk, (changes) => {
    history.seal();
    write(changes);
  });
  let recovery: Recovery | undefined;
  let keepTimer: ReturnType<typeof setTimeout> | undefined;
  /** Whether there is anything new to keep. A tab that only looks must not replace another's history. */
  let stale = false;

  function notify(text: string): void {
    store.setState({ notice: { text } });
  }

  function keep(): boolean {
    clearTimeout(keepTimer);
    keepTimer = undefined;
    const { past, future, unsaved } = store.getState();
    if (stale) recovery?.keep({ past, future, ...saving.offDisk() });
    stale = false;
    return unsaved.length === 0 || (recovery?.isSafe() ?? false);
  }

  store.subscribe((now, before) => {
    const saveMoved = now.unsaved !== before.unsaved && now.unsaved.length + before.unsaved.length > 0;
    if (!saveMoved && (!before.opened || (now.past === before.past && now.future === before.future))) return;
    stale = true;
    keepTimer ??= setTimeout(keep, KEEP_AFTER_MS);
  });

  return {
    store,
    async open() {
      const { id, name, files } = await disk.read();
      recovery = await openRecovery(shelf, attic, id);
      const { past, future } = recovery.recovered;
      store.setState({ name });
      saving.open(files, recovery.recovered);
      store.setState({ opened: true, past, future });
      if (recovery.foreign)
        notify("This browser's recovery data is newer or unreadable, and is left as it is. Undo will end at a reload.");
    },
    edit: (label, changes, merge) => history.edit(label, changes, merge),
    set(label, file, fields, merge) {
      const text = store.getState().texts.get(file);
      if (text === undefined || readValue(text) === undefined)
        return notify(`${file} is not valid JSON. Mend it in its JSON view first.`);
      const edited = fields.reduce((soFar, [path, value]) => setValue(soFar, path, value), text);
      history.edit(label, new Map([[file, edited]]), merge);
    },
    gesture: () => history.gesture(),
    undo: () => history.undo(),
    redo: () => history.redo(),
    resolveClash(path, kept) {
      const { clashes, texts } = store.getState();
      const [theirs, mine] = [clashes.get(path), texts.get(path) ?? null];
      if (theirs === undefined) return;
      saving.acknowledge(path);
      history.seal();
      if (kept === 'mine') write(new Map([[path, theirs]]));
      const label = kept === 'mine' ? `Keep my ${path}` : `Take the disk's ${path}`;
      history.edit(label, new Map([[path, kept === 'mine' ? mine : theirs]]));
    },
    flush: () => saving.flush(),
    keep,
    notify,
    close() {
      keep();
      saving.close();
    },
  };
}
