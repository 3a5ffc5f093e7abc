/** Decides when a tab's work is stored for recovery, and when the work of closed tabs is taken up. */
import { openRecovery, type Recovery } from './recover-unsaved-work.ts';
import type { RecoveryStorage } from './recovery-storage.ts';
import type { Saving } from './sync-with-disk.ts';
import type { Store } from './editor-state.ts';

const KEEP_AFTER_MS = 300;
const RETRY_MS = 1500;
/** Sending unsaved work again tells the server that its tab is still open. */
const REFRESH_MS = 20_000;

const REFUSALS = {
  newer: 'Some recovery data is from a newer Roomwright, and is left as it is. Update Roomwright to open it.',
  unreadable: "Some recovery data can't be read, and is left as it is.",
};

export interface RecoverySchedule {
  open(game: string): Promise<void>;
  /** Stores the history and unsaved edits. Returns whether a reload would lose no edit. */
  keep(): boolean;
  takeUp(): Promise<void>;
  close(): void;
}

export function createRecoverySchedule(store: Store, saving: Saving, storage: RecoveryStorage): RecoverySchedule {
  let recovery: Recovery | undefined;
  let keepTimer: ReturnType<typeof setTimeout> | undefined;
  let copyTimer: ReturnType<typeof setTimeout> | undefined;
  let hasChanged = false;
  let isSafe = true;
  let round = 0;
  /** Whether a closed tab left edits to a file that is unsaved here. They are taken up once it is saved. */
  let isWaiting = false;
  let takingUp = Promise.resolve();

  async function copy(): Promise<boolean> {
    const copied = (await recovery?.copyToServer()) ?? false;
    clearTimeout(copyTimer);
    if (recovery && storage.server && (!copied || store.getState().unsaved.length > 0))
      copyTimer = setTimeout(() => void copy(), copied ? REFRESH_MS : RETRY_MS);
    return copied;
  }

  function keep(): boolean {
    clearTimeout(keepTimer);
    keepTimer = undefined;
    if (hasChanged && recovery) {
      const [{ atOnce, done }, own] = [recovery.keep(), ++round];
      [hasChanged, isSafe] = [false, atOnce];
      void Promise.all([done, copy()]).then((stored) => {
        if (own !== round) return;
        isSafe = stored.includes(true);
        if (store.getState().recoverable !== isSafe) store.setState({ recoverable: isSafe });
      });
    }
    return isSafe || store.getState().unsaved.length === 0;
  }

  function takeUp(): Promise<void> {
    isWaiting = false;
    return (takingUp = takingUp.then(async () => {
      const before = store.getState().unsaved;
      const { files, waiting } = (await recovery?.takeUp()) ?? { files: [], waiting: false };
      const { unsaved } = store.getState();
      const restored = unsaved.filter((path) => files.includes(path));
      const more = restored.length > 1 ? ` and ${restored.length - 1} more` : '';
      store.setState({
        moreToRecover: (isWaiting = waiting),
        ...(restored.length > 0 && { notice: { text: `Recovered unsaved edits to ${restored[0]}${more}.` } }),
      });
      // The file in the way may have been saved meanwhile.
      if (waiting && [...before, ...files].some((path) => !unsaved.includes(path))) void takeUp();
    }));
  }

  function watch(): void {
    store.subscribe((now, before) => {
      if (isWaiting && before.unsaved.some((path) => !now.unsaved.includes(path))) void takeUp();
      const saveMoved = now.unsaved !== before.unsaved && now.unsaved.length + before.unsaved.length > 0;
      if (!saveMoved && now.past === before.past && now.future === before.future) return;
      hasChanged = true;
      keepTimer ??= setTimeout(keep, KEEP_AFTER_MS);
    });
  }

  return {
    async open(game) {
      recovery = await openRecovery(storage, game, {
        work: () => ({
          past: [...store.getState().past],
          future: [...store.getState().future],
          ...saving.unsavedWork(),
        }),
        restore(work, { history }) {
          if (!saving.restore(work)) return false;
          if (history) store.setState({ past: work.past, future: work.future });
          // Restoring may find that an edit reached the disk after all, which the record must not go on denying.
          hasChanged ||= work.unsaved.length > 0;
          return true;
        },
      });
      watch();
      keep();
      await takeUp();
      if (recovery?.refused) store.setState({ notice: { text: REFUSALS[recovery.refused] } });
    },
    keep,
    takeUp,
    close() {
      keep();
      clearTimeout(copyTimer);
      recovery?.close();
      recovery = undefined;
    },
  };
}
