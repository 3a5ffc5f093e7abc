import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../engine/game/error-message.ts';
import { gameFromStarter } from '../../engine/new-game/game-from-starter.ts';
import { folderNameOf } from '../../engine/new-game/game-names.ts';
import { gameStorage } from '../base/game-storage/page-storage.ts';
import { newGameDialog, switchToGame, useGames } from '../base/navigation/switch-game.ts';

const VIEWS = { 'top-down': 'seen from above', side: 'seen from the side' };

export function NewGame(): ReactNode {
  const open = useStore(newGameDialog, (state) => state.open);
  return (
    <Dialog.Root open={open} onOpenChange={(now) => newGameDialog.setState({ open: now })}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content className="popup new-game" aria-describedby={undefined}>
          <Dialog.Title>New game</Dialog.Title>
          <Questions />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Questions(): ReactNode {
  const { starters = [], placeOfNew, error } = useGames();
  const [title, setTitle] = useState('');
  const [from, setFrom] = useState('top-down');
  const [refusal, setRefusal] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const name = folderNameOf(title);

  async function make(): Promise<void> {
    setBusy(true);
    try {
      const files = gameFromStarter(await gameStorage.source('shipped', from), name);
      await switchToGame(await gameStorage.create(name, files));
    } catch (cause) {
      setRefusal(messageOf(cause));
      setBusy(false);
    }
  }

  if (placeOfNew === null)
    return (
      <>
        <p className="muted">
          The editor writes only where it was started, and that is not a folder of games. Make one from the command
          line, or start the editor on the folder that holds this game.
        </p>
        <pre>{'roomwright new my-game\nroomwright edit my-game'}</pre>
        <footer>
          <Dialog.Close className="button outline">Close</Dialog.Close>
        </footer>
      </>
    );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void make();
      }}
    >
      <label>
        <span className="caption">Name</span>
        <input
          className="text-field"
          placeholder="My Game"
          maxLength={60}
          value={title}
          onChange={(event) => {
            setTitle(event.target.value);
            setRefusal(null);
          }}
        />
      </label>
      <fieldset>
        <legend className="caption">Start from</legend>
        {starters.map(({ id, title: called, view }) => (
          <label key={id}>
            <input type="radio" name="starter" checked={id === from} onChange={() => setFrom(id)} />
            <span className="clipped grow">{called}</span>
            <span className="muted">{VIEWS[view]}</span>
          </label>
        ))}
      </fieldset>
      <p className="muted" role="status" data-refused={Boolean(refusal ?? error)}>
        {refusal ?? error ?? (placeOfNew && `It will be in ${placeOfNew(name || '…')}`)}
      </p>
      <footer>
        <Dialog.Close className="button outline">Cancel</Dialog.Close>
        <button className="button primary" disabled={!placeOfNew || !name || busy}>
          Make the game
        </button>
      </footer>
    </form>
  );
}
