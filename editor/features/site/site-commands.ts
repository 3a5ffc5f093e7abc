import { FileArchive, FileDown, FolderOpen, RotateCcw, Trash2, type LucideIcon } from 'lucide-react';
import { chooseFiles } from '../../base/controls/upload-and-download.tsx';
import { site as pageSite } from '../../base/game-storage/page-storage.ts';
import { askToRemove } from './remove-game-dialog.tsx';
import { downloadGame, openFolder, openZip } from './game-in-and-out.ts';
import { resetGame } from './reset-and-delete.ts';
import { useGameRecord } from './use-game-record.ts';

export interface SiteCommand {
  title: string;
  icon: LucideIcon;
  run: () => unknown;
}

/** What a site adds to the game switcher and to Ctrl+K. Under `roomwright edit` there are none. */
export function siteCommands(): SiteCommand[] {
  const site = pageSite;
  if (!site) return [];
  const { record } = useGameRecord.getState();
  const isShipped = record && site.isShipped(record.id);
  return [
    {
      title: 'Open a zip…',
      icon: FileArchive,
      run: () => chooseFiles('.zip,application/zip', ([zip]) => void openZip(site, zip)),
    },
    'showDirectoryPicker' in window && { title: 'Open a folder…', icon: FolderOpen, run: () => openFolder(site) },
    { title: 'Download as a zip', icon: FileDown, run: () => downloadGame(site) },
    isShipped &&
      record.filesKey !== null && { title: 'Reset to the original', icon: RotateCcw, run: () => resetGame(site) },
    record &&
      !isShipped && {
        title: record.folder ? 'Take this folder off the list…' : 'Delete this game…',
        icon: Trash2,
        run: askToRemove,
      },
  ].flatMap((command) => command || []);
}
