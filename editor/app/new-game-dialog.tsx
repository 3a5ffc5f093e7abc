import { FileUp } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useCallback, useState, type DragEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../engine/game/error-message.ts';
import { gameFromStarter } from '../../engine/new-game/game-from-starter.ts';
import { folderNameOf, genreOf } from '../../engine/new-game/game-names.ts';
import { ErrorBoundary } from '../base/controls/error-boundary.tsx';
import { lazyComponent } from '../base/controls/lazy-component.tsx';
import { chooseFiles } from '../base/controls/upload-and-download.tsx';
import { gameStorage } from '../base/game-storage/page-storage.ts';
import { newGameDialog, switchToGame, useGames } from '../base/navigation/switch-game.ts';

const VIEWS = { 'top-down': 'seen from above', side: 'seen from the side' };

const DOCUMENT_TYPES = '.md,.markdown,.txt,.docx';

const OpenAndReview = lazyComponent(() => import('../features/design-review/open-and-review.tsx'));

export function NewGame(): ReactNode {
  const open = useStore(newGameDialog, (state) => state.open);
  const [answers, setAnswers] = useState<Answers>({ title: '', pasted: '' });
  const change = useCallback(
    (some: Partial<Answers>) => setAnswers((old) => ({ ...old, refusal: undefined, ...some })),
    [],
  );
  return (
    <Dialog.Root open={open} onOpenChange={(now) => newGameDialog.setState({ open: now })}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Steps {...{ answers, change }} />
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** What the designer has answered. It outlasts the review and the dialog, so that Back or a stray Esc loses none of it. */
interface Answers {
  title: string;
  pasted: string;
  /** Until one is chosen, a document proposes its own. */
  starterId?: string;
  /** The document that is being reviewed. */
  source?: string | File;
  refusal?: string;
}

interface StepsProps {
  answers: Answers;
  change: (some: Partial<Answers>) => void;
}

function Steps({ answers, change }: StepsProps): ReactNode {
  const games = useGames();
  const refuse = useCallback((refusal: string) => change({ source: undefined, refusal }), [change]);
  const { title, starterId, source } = answers;
  const isReview = source !== undefined;
  function leave(event: Event): void {
    // A stray click or Esc would lose every correction.
    if (isReview) event.preventDefault();
  }
  function drop(event: DragEvent): void {
    const file = event.dataTransfer.files.item(0);
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isReview && games.placeOfNew) change({ source: file });
  }
  return (
    <Dialog.Content
      className={isReview ? 'popup new-game-review' : 'popup new-game'}
      aria-describedby={undefined}
      onInteractOutside={leave}
      onEscapeKeyDown={leave}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <Dialog.Title>{isReview ? 'New game: check what was found' : 'New game'}</Dialog.Title>
      {isReview ? (
        <ErrorBoundary name="review">
          <OpenAndReview
            {...{ source, title, starterId }}
            starters={games.starters ?? []}
            onRefusal={refuse}
            onBack={() => change({ source: undefined })}
          />
        </ErrorBoundary>
      ) : (
        <Questions {...{ games, answers, change }} />
      )}
    </Dialog.Content>
  );
}

interface QuestionsProps extends StepsProps {
  games: ReturnType<typeof useGames>;
}

function Questions({ games: { starters = [], placeOfNew, error }, answers, change }: QuestionsProps): ReactNode {
  const { title, pasted, refusal } = answers;
  const [busy, setBusy] = useState(false);
  const name = folderNameOf(title);
  const hasDocument = pasted.trim() !== '';
  const from = answers.starterId ?? (hasDocument ? undefined : 'top-down');

  async function make(): Promise<void> {
    if (hasDocument) return change({ source: pasted });
    setBusy(true);
    try {
      const files = gameFromStarter(await gameStorage.source('shipped', from), name, title.trim());
      await switchToGame(await gameStorage.create(name, files));
    } catch (cause) {
      change({ refusal: messageOf(cause) });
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
          onChange={({ target }) => change({ title: target.value })}
        />
      </label>
      <div className="new-game-document">
        <label className="caption" htmlFor="new-game-document">
          Design document
        </label>
        <button
          type="button"
          className="button"
          disabled={!placeOfNew}
          onClick={() => chooseFiles(DOCUMENT_TYPES, ([source]) => change({ source }))}
        >
          <FileUp size={14} /> Choose a file…
        </button>
        <textarea
          id="new-game-document"
          className="text-field"
          placeholder="If you have one, paste it here, or drop a Markdown, text or Word file. Its enemies, weapons and items will be in the game."
          value={pasted}
          onChange={({ target }) => change({ pasted: target.value })}
        />
      </div>
      <fieldset>
        <legend className="caption">Start from</legend>
        {hasDocument && (
          <label>
            <input type="radio" name="starter" checked={!from} onChange={() => change({ starterId: undefined })} />
            <span className="clipped grow">The nearest to the document</span>
          </label>
        )}
        {starters.map((starter) => (
          <label key={starter.id}>
            <input
              type="radio"
              name="starter"
              checked={starter.id === from}
              onChange={() => change({ starterId: starter.id })}
            />
            <span className="clipped grow">{starter.title}</span>
            <span className="muted">{[genreOf(starter), VIEWS[starter.view]].filter(Boolean).join(', ')}</span>
          </label>
        ))}
      </fieldset>
      <p className="muted" role="status" data-refused={Boolean(refusal ?? error)}>
        {refusal ?? error ?? (placeOfNew && name && `It will be in ${placeOfNew(name)}`)}
      </p>
      <footer>
        <Dialog.Close className="button outline">Cancel</Dialog.Close>
        <button className="button primary" disabled={!placeOfNew || !(name || hasDocument) || busy}>
          {hasDocument ? 'Read the document' : 'Make the game'}
        </button>
      </footer>
    </form>
  );
}
