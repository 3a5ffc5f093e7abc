import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { openGame } from '../../base/game-storage/page-storage.ts';
import { useGameRecord } from './use-game-record.ts';

const READ_AND_WRITE = { mode: 'readwrite' } as const;

/** Shows while the browser's permission for the open folder has lapsed. A browser asks again only after a click. */
export function AllowFolderButton({ className }: { className: string }): ReactNode {
  const folder = useGameRecord((state) => state.record?.folder);
  const refusal = useStore(openGame.access, (state) => state.refusal);
  const [state, setState] = useState<PermissionState>('granted');
  useEffect(() => void folder?.queryPermission(READ_AND_WRITE).then(setState), [folder, refusal]);
  if (!folder || state === 'granted') return null;
  return (
    <button className={className} onClick={() => void folder.requestPermission(READ_AND_WRITE).then(setState)}>
      Allow the folder
    </button>
  );
}
