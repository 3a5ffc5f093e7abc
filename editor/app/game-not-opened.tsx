import type { ReactNode } from 'react';
import { messageOf } from '../../engine/game/error-message.ts';
import { EmptyState } from '../base/controls/empty-state.tsx';
import { gameStorage, openGame, site } from '../base/game-storage/page-storage.ts';
import { AllowFolderButton } from '../features/site/allow-folder-button.tsx';
import { removeGame } from '../features/site/reset-and-delete.ts';
import { useGameRecord } from '../features/site/use-game-record.ts';

/** Stands in for the whole window, with the ways on that there are. */
export function GameNotOpened({ error }: { error: unknown }): ReactNode {
  const isFolder = useGameRecord((state) => Boolean(state.record?.folder));
  const first = gameStorage.addressOf(null);
  const actions = (
    <>
      <AllowFolderButton className="button primary" />
      {location.search && gameStorage.addressOf(openGame.id()) !== first && (
        <a className="link" href={first}>
          {site ? "Open the site's first game" : "Open the server's first game"}
        </a>
      )}
      {isFolder && (
        <button className="link" onClick={() => site && void removeGame(site)}>
          Take this folder off the list
        </button>
      )}
    </>
  );
  return (
    <EmptyState title="The game could not be opened" action={actions}>
      {messageOf(error)} Trying again…
    </EmptyState>
  );
}
