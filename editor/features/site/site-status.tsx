import './site.css';
import { CircleAlert, Folder, Globe, RefreshCw } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import type { SiteStorage } from '../../base/game-storage/site/site-storage.ts';
import { AllowFolderButton } from './allow-folder-button.tsx';
import { describeDownload } from './describe-download.ts';
import { downloadGame } from './game-in-and-out.ts';
import { updateNow, useOffline } from './offline-and-updates.ts';
import { RemoveGameDialog } from './remove-game-dialog.tsx';
import { useGameRecord } from './use-game-record.ts';

const OFFLINE = {
  fetching: 'The site is being fetched, to work offline.',
  ready: 'The site works offline.',
  failed: 'The site could not be kept for offline use. It tries again when you come back to this tab.',
  unavailable:
    'The site needs its server here. Working offline takes an https address, in a window that is not private.',
};

/** A few words for the status bar, and the whole of it. */
function whereItLives({ record, error, isPersistent }: ReturnType<typeof useGameRecord.getState>): [string, string] {
  if (error || !record)
    return ['Not kept in this browser', error ?? 'It was deleted. Download it to keep what is on screen.'];
  if (record.folder)
    return [
      `In the folder “${record.name}”`,
      'Every edit is saved to that folder on your computer, and changes made there show here.',
    ];
  if (record.filesKey === null)
    return [
      'As it ships · changes are kept in this browser',
      'Your first change makes a copy in this browser. You can reset it later.',
    ];
  const risk = isPersistent
    ? "Clearing the browser's site data deletes it."
    : 'The browser may delete it when it is short of room, when site data is cleared, or when a private window closes.';
  return [
    `In this browser · ${describeDownload(record)}`,
    `This game is in this browser only, and on no server. ${risk} Download a zip to keep a copy.`,
  ];
}

/** The site's part of the status bar. */
export function SiteStatus({ site }: { site: SiteStorage }): ReactNode {
  const state = useGameRecord();
  const { status, update } = useOffline();
  if (state.record === undefined && !state.error) return null;
  const [short, long] = whereItLives(state);
  const isLost = Boolean(state.error) || !state.record;
  const Icon = isLost ? CircleAlert : state.record?.folder ? Folder : Globe;
  return (
    <>
      <AllowFolderButton className="site-action" />
      {update && (
        <button className="site-action" onClick={() => void updateNow(update)}>
          <RefreshCw size={13} /> Update Roomwright
        </button>
      )}
      <Popover.Root>
        <Popover.Trigger className={isLost ? 'warning' : undefined} data-offline={status}>
          <Icon size={13} /> {short}
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="popup where-it-lives"
            aria-label="Where this game lives"
            sideOffset={6}
            collisionPadding={8}
          >
            <strong>{short}</strong>
            <p>{long}</p>
            <button className="button primary" onClick={() => void downloadGame(site)}>
              Download as a zip
            </button>
            <p className="muted">{OFFLINE[status]}</p>
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      <RemoveGameDialog site={site} />
    </>
  );
}
