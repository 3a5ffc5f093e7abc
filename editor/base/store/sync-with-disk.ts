import { readValue } from '../../../engine/content/edit-json-text.ts';
import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import { encodingOf, type Encoding } from '../../../engine/content/text-encoding.ts';
import { fromBase64 } from '../../../engine/game/base64.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import { base64Of, documentFromBytes, isAsset, isUndecodable } from './document-bytes.ts';
import type { Disk, DiskFile } from '../game-storage/game-storage.ts';
import { mergeDocument } from './merge-document.ts';
import type { Changes, Store } from './editor-state.ts';

const SAVE_AFTER_MS = 200;
const GATHER_MS = 15;
const RETRY_MS = 1500;

/** An edit that has not reached the disk, and the version of the file that it was made on. */
export interface UnsavedEdit {
  path: string;
  text: string | null;
  version: string | null;
  /** That version's text, to merge from. Null if there is none to merge from. */
  base: string | null;
}

/** What a later page can't learn from the disk. */
export interface UnsavedWork {
  unsaved: UnsavedEdit[];
  /** How each deleted file was encoded, so that undo can bring back its very bytes. */
  deleted: { path: string; encoding: Encoding }[];
}

interface OnDisk {
  text: string | null;
  version: string | null;
  encoding?: Encoding;
}

export interface Saving {
  open(files: DiskFile[]): void;
  /** Lays edits from an earlier visit on top. Says false, and does nothing, if one of their files is unsaved here. */
  restore(recovered: UnsavedWork): boolean;
  /** Notes that these files were edited together. */
  edited(paths: string[]): void;
  /** Saves what can be saved now. Resolves once the disk has answered. */
  flush(): Promise<void>;
  /** Ends a clash. The next save replaces the version that is on disk. */
  acknowledge(path: string): void;
  unsavedWork(): UnsavedWork;
  close(): void;
}

function decode({ path, base64, version }: DiskFile): OnDisk {
  if (base64 === null || isAsset(path)) return { text: base64, version };
  const bytes = fromBase64(base64);
  return { text: documentFromBytes(bytes), encoding: encodingOf(bytes), version };
}

/** Keeps the documents and the disk in step. `receive` is handed the changes that come from outside. */
export function createSaving(store: Store, disk: Disk, receive: (changes: Changes) => void): Saving {
  const known = new Map<string, OnDisk>();
  const clashing = new Map<string, OnDisk>();
  /** Each file as it last came from outside. Undo may go back to that even if it is not JSON. */
  const arrived = new Map<string, string | null>();
  const ownVersions = new Set<string>();
  const dirty = new Set<string>();
  /** Texts that were sent with no answer yet. They may be on disk, so their files count as unsaved even if undone. */
  const unanswered = new Map<string, string | null>();
  /** Files of one edit reach the disk together or not at all. */
  let groups: string[][] = [];
  /** Changes on disk that have yet to be looked at. A checkout brings hundreds, which are taken in together. */
  const reported = new Map<string, DiskFile>();
  /** How far the reports have got with each file. A save or a read can get ahead of them. */
  const lastReported = new Map<string, string | null>();
  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopWatching: (() => void) | undefined;

  const textOf = (path: string): string | null => store.getState().texts.get(path) ?? null;
  const versionOf = (path: string): string | null => known.get(path)?.version ?? null;

  function isHalfTyped(path: string): boolean {
    const text = textOf(path);
    if (text === null || isAsset(path) || path === DESIGN_FILE || isUndecodable(text)) return false;
    return text !== arrived.get(path) && readValue(text) === undefined;
  }

  function publish(): void {
    for (const [path, theirs] of clashing) {
      if (theirs.text !== textOf(path)) continue;
      known.set(path, theirs);
      clashing.delete(path);
    }
    for (const path of dirty)
      if (!clashing.has(path) && !unanswered.has(path) && textOf(path) === (known.get(path)?.text ?? null))
        dirty.delete(path);
    groups = groups.filter((group) => group.some((path) => dirty.has(path)));
    store.setState({
      unsaved: [...dirty],
      halfTyped: [...dirty].filter(isHalfTyped),
      clashes: new Map([...clashing].map(([path, { text }]) => [path, text])),
      ...(dirty.size === 0 && { saveError: null }),
    });
  }

  /** One exchange with the disk at a time, so that saves are ordered and never mistaken for outside changes. */
  function enqueue(job: () => Promise<void> | void): Promise<void> {
    queue = queue.then(job).catch((error: unknown) => {
      if (dirty.size === 0) return;
      store.setState({ saveError: messageOf(error) });
      saveIn(RETRY_MS);
    });
    return queue;
  }

  function saveIn(ms: number): void {
    if (stopWatching) timer ??= setTimeout(() => void flush(), ms);
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    void enqueue(takeReports);
    return enqueue(save);
  }

  function readyToSave(): string[] {
    const held = new Set([...clashing.keys(), ...store.getState().halfTyped]);
    for (let size = 0; size !== held.size;) {
      size = held.size;
      for (const group of groups) if (group.some((path) => held.has(path))) group.forEach((path) => held.add(path));
    }
    return [...dirty].filter((path) => !held.has(path));
  }

  async function save(): Promise<void> {
    if (dirty.size > 0 && store.getState().saveError) await readAgain();
    const sent = readyToSave().map((path) => ({ path, text: textOf(path), encoding: known.get(path)?.encoding }));
    if (sent.length === 0) return;
    for (const { path, text } of sent) unanswered.set(path, text);
    const answer = await disk.save(
      sent.map(({ path, text, encoding }) => ({
        path,
        base64: text === null ? null : base64Of(path, text, encoding),
        version: versionOf(path),
      })),
    );
    unanswered.clear();
    store.setState({ saveError: null });
    if ('clashes' in answer) {
      takeIn(answer.clashes);
    } else {
      for (const { path, text, encoding } of sent) {
        known.set(path, { text, encoding, version: answer.versions[path] ?? null });
        ownVersions.add(`${path} ${versionOf(path)}`);
      }
      publish();
    }
    if (readyToSave().length > 0) saveIn(SAVE_AFTER_MS);
  }

  /** Merges the disk's version of an unsaved file into `changes`, or else notes a clash. */
  function reconcile(path: string, theirs: OnDisk, changes: Map<string, string | null>): void {
    const base = known.get(path)?.text ?? null;
    const hasNoNews = unanswered.get(path) === theirs.text || (base !== null && base === theirs.text);
    const merged = hasNoNews ? textOf(path) : mergeDocument(path, base, textOf(path), theirs.text);
    if (merged === undefined) return void clashing.set(path, theirs);
    clashing.delete(path);
    known.set(path, { encoding: known.get(path)?.encoding, ...theirs });
    if (merged !== textOf(path)) changes.set(path, merged);
  }

  function takeIn(files: DiskFile[]): void {
    const changes = new Map<string, string | null>();
    for (const file of files) {
      const { path } = file;
      if (file.version === versionOf(path)) {
        if (clashing.delete(path)) known.set(path, decode(file));
        continue;
      }
      const theirs = decode(file);
      arrived.set(path, theirs.text);
      if (dirty.has(path)) {
        reconcile(path, theirs, changes);
      } else {
        known.set(path, { encoding: known.get(path)?.encoding, ...theirs });
        changes.set(path, theirs.text);
      }
    }
    if (changes.size > 0) receive(changes);
    publish();
    if (dirty.size > 0) saveIn(SAVE_AFTER_MS);
  }

  async function readAgain(): Promise<void> {
    const { files } = await disk.read();
    const present = new Set(files.map(({ path }) => path));
    const gone = [...known.keys(), ...clashing.keys()].filter((path) => !present.has(path));
    takeIn([...files, ...gone.map((path) => ({ path, base64: null, version: null }))]);
    unanswered.clear();
    publish();
  }

  async function takeReports(): Promise<void> {
    const news = [...reported.values()].filter(
      ({ path, version }) => version !== versionOf(path) || clashing.has(path),
    );
    // A report may be older than what this tab knows, if the tab got ahead of the reports or once saved that version.
    const mayBeLate = news.some(
      ({ path, version }) =>
        (lastReported.get(path) ?? null) !== versionOf(path) || ownVersions.has(`${path} ${version}`),
    );
    for (const { path, version } of reported.values()) lastReported.set(path, version);
    reported.clear();
    if (mayBeLate) await readAgain();
    else if (news.length > 0) takeIn(news);
  }

  return {
    open(files) {
      for (const file of files) known.set(file.path, decode(file));
      for (const { path, version } of files) lastReported.set(path, version);
      for (const [path, { text }] of known) arrived.set(path, text);
      receive(arrived);
      stopWatching = disk.watch(
        (file) => {
          if (reported.size === 0) setTimeout(() => void enqueue(takeReports), GATHER_MS);
          reported.set(file.path, file);
        },
        () => void enqueue(readAgain),
      );
    },
    restore({ unsaved, deleted }) {
      if (unsaved.some(({ path }) => dirty.has(path))) return false;
      for (const { path, encoding } of deleted)
        if (!known.has(path)) known.set(path, { text: null, version: null, encoding });
      const edits = unsaved.filter(({ path, text }) => text !== textOf(path));
      if (edits.length === 0) return true;
      receive(new Map(edits.map(({ path, text }) => [path, text])));
      const changes = new Map<string, string | null>();
      for (const { path, version, base } of edits) {
        dirty.add(path);
        if (version === versionOf(path)) continue;
        const theirs = known.get(path) ?? { text: null, version: null };
        known.set(path, { text: base, version, encoding: theirs.encoding });
        reconcile(path, theirs, changes);
      }
      if (changes.size > 0) receive(changes);
      groups.push(edits.map(({ path }) => path).filter((path) => !isHalfTyped(path)));
      publish();
      saveIn(SAVE_AFTER_MS);
      return true;
    },
    edited(paths) {
      for (const path of paths) dirty.add(path);
      if (paths.length > 1) groups.push(paths);
      publish();
      saveIn(SAVE_AFTER_MS);
    },
    flush,
    acknowledge(path) {
      const theirs = clashing.get(path);
      if (theirs) known.set(path, theirs);
      clashing.delete(path);
    },
    unsavedWork: () => ({
      unsaved: [...dirty].map((path) => ({
        path,
        text: textOf(path),
        version: versionOf(path),
        base: isAsset(path) ? null : (known.get(path)?.text ?? null),
      })),
      deleted: [...known].flatMap(([path, { text, encoding }]) =>
        text === null && encoding && encoding !== 'utf-8' ? [{ path, encoding }] : [],
      ),
    }),
    close() {
      clearTimeout(timer);
      stopWatching?.();
      stopWatching = undefined;
    },
  };
}
