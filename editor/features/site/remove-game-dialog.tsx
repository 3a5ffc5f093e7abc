import { AlertDialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { SiteStorage } from '../../base/game-storage/site/site-storage.ts';
import { describeDownload } from './describe-download.ts';
import { downloadGame } from './game-in-and-out.ts';
import { removeGame } from './reset-and-delete.ts';
import { useGameRecord } from './use-game-record.ts';

const useAsking = create(() => ({ open: false }));

export function askToRemove(): void {
  useAsking.setState({ open: true });
}

/** Undo can't bring a game back, so this asks first. */
export function RemoveGameDialog({ site }: { site: SiteStorage }): ReactNode {
  const { open } = useAsking();
  const record = useGameRecord((state) => state.record);
  if (!record) return null;
  const { title, name, folder } = record;
  return (
    <AlertDialog.Root open={open} onOpenChange={(now) => useAsking.setState({ open: now })}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="veil" />
        <AlertDialog.Content className="popup remove-game">
          <AlertDialog.Title>{folder ? `Take “${name}” off the list?` : `Delete ${title}?`}</AlertDialog.Title>
          <AlertDialog.Description className="muted">
            {folder
              ? 'The folder and its files stay on your computer, and you can open it again.'
              : `This deletes ${name} from this browser for good. It was ${describeDownload(record)}.`}
          </AlertDialog.Description>
          <footer>
            {!folder && (
              <button className="button outline" onClick={() => void downloadGame(site)}>
                Download it first
              </button>
            )}
            <AlertDialog.Cancel className="button outline">Cancel</AlertDialog.Cancel>
            <AlertDialog.Action className="button primary" onClick={() => void removeGame(site)}>
              {folder ? 'Take it off' : 'Delete'}
            </AlertDialog.Action>
          </footer>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
