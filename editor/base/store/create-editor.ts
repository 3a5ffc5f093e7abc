import { createStore } from 'zustand/vanilla';
import { readValue, setValue } from '../../../engine/content/edit-json-text.ts';
import { type Path } from '../../../engine/content/json-paths.ts';
import { FORMAT_VERSION, upgradeOf } from '../../../engine/content/upgrade-format.ts';
import { filesOf, isAsset, isUndecodable } from './document-bytes.ts';
import type { Disk } from '../game-storage/game-storage.ts';
import { createDocuments } from './apply-text-changes.ts';
import { createHistory, type Gesture } from './undo-history.ts';
import { createRecoverySchedule } from './recovery-schedule.ts';
import type { RecoveryStorage } from './recovery-storage.ts';
import { createSaving } from './sync-with-disk.ts';
import { INITIAL_STATE, type Changes, type Store } from './editor-state.ts';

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
  /** Stores the history and unsaved edits for recovery. Returns whether a reload would lose no edit. */
  keep: () => boolean;
  /** Takes up the unsaved edits of tabs that have closed. Opening does so by itself. */
  recover: () => Promise<void>;
  notify: (text: string) => void;
  close: () => void;
}

export function createEditor(disk: Disk, storage: RecoveryStorage): Editor {
  const store = createStore(() => INITIAL_STATE);
  const write = createDocuments(store);
  const history = createHistory(store, (changes) => {
    write(changes);
    saving.edited([...changes.keys()]);
  });
  const saving = createSaving(store, disk, (changes) => {
    history.beforeOutsideChange([...changes.keys()]);
    write(changes, true);
  });
  const keeping = createRecoverySchedule(store, saving, storage);

  function notify(text: string): void {
    store.setState({ notice: { text } });
  }

  function upgrade(): void {
    const texts = [...store.getState().texts].filter(([path]) => !isAsset(path));
    const { changes } = upgradeOf(filesOf(texts));
    if (changes.size === 0) return;
    history.edit(`Upgrade to format ${FORMAT_VERSION}`, changes);
    notify(`This game was upgraded to format ${FORMAT_VERSION}. Undo takes that back.`);
  }

  return {
    store,
    async open() {
      const { id, name, files } = await disk.read();
      store.setState({ name });
      saving.open(files);
      await keeping.open(id);
      upgrade();
      store.setState({ opened: true });
    },
    edit: (label, changes, merge) => history.edit(label, changes, merge),
    set(label, file, fields, merge) {
      const text = store.getState().texts.get(file);
      if (text !== undefined && isUndecodable(text))
        return notify(`${file} is not valid UTF-8. Open it to convert it first.`);
      if (text === undefined || readValue(text) === undefined)
        return notify(`${file} is not valid JSON. Fix it in its JSON view first.`);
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
    keep: () => keeping.keep(),
    recover: () => keeping.takeUp(),
    notify,
    close() {
      keeping.close();
      saving.close();
    },
  };
}
