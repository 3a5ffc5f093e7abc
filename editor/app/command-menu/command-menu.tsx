import './command-menu.css';
import { Command as Menu } from 'cmdk';
import { ChevronRight, Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { chordOf } from '../../base/controls/normalise-key-event.ts';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { galleryRequest } from '../../base/navigation/open-gallery.ts';
import { switchToGame, useGames } from '../../base/navigation/switch-game.ts';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { fileOf, KIND_TITLES, nameOf, subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { openGame } from '../../base/game-storage/page-storage.ts';
import { buttonCommands } from './commands-from-buttons.ts';
import { commandsOf, type MenuCommand } from './list-commands.ts';
import { usePartCommands } from './part-commands.ts';
import { matching, namesOf, type Findable } from './rank-matches.ts';

const MOST_SHOWN = 50;

type Choice = MenuCommand & Findable;

function keyOf({ title, subject }: Choice): string {
  return subject ? fileOf(subject) : title;
}

/** Ctrl+K: every command and every file, by typing. */
export function CommandMenu(): ReactNode {
  const [open, setOpen] = useState(false);
  const chosen = useRef<Choice>(undefined);
  useEffect(() => {
    // This listens in the capture phase, because Monaco takes Ctrl+K as the start of a chord.
    const onKey = (event: KeyboardEvent): void => {
      if (chordOf(event) !== 'Ctrl+K') return;
      event.preventDefault();
      event.stopPropagation();
      // The gallery has the preview's player, which many commands need.
      if (!galleryRequest.getState().request) setOpen((was) => !was);
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
  const cameFrom = useRef<Element>(null);

  /** Runs the command after the dialog has restored the focus, so that the command can move it. */
  function afterClosing(event: Event): void {
    event.preventDefault();
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
    chosen.current?.run();
    chosen.current = undefined;
  }

  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Button icon={Search} label="Commands and files" keys="Ctrl+K" onClick={() => setOpen(true)} />
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content
          className="popup command-palette"
          aria-describedby={undefined}
          onOpenAutoFocus={() => (cameFrom.current = document.activeElement)}
          onCloseAutoFocus={afterClosing}
        >
          <Dialog.Title className="unseen">Commands and files</Dialog.Title>
          <Choices
            onChoose={(choice) => {
              chosen.current = choice;
              setOpen(false);
            }}
          />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Choices({ onChoose }: { onChoose: (choice: Choice) => void }): ReactNode {
  const [query, setQuery] = useState('');
  const { games } = useGames();
  const all = useMemo((): Choice[] => {
    const state = editor.store.getState();
    const files = [...state.texts.keys()].flatMap((path) => subjectOf(path) ?? []);
    // Of equal matches, the weapon comes before its sprite and its playtest, as in the list of files.
    const kinds = Object.keys(KIND_TITLES);
    files.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
    const others = games?.filter(({ id }) => id !== openGame.id()) ?? [];
    const commands = commandsOf(state);
    const isListed = (label: string): boolean => commands.some(({ title }) => title.startsWith(label));
    return [
      ...commands,
      ...files.map((subject) => ({
        title: nameOf(state.game, subject),
        names: namesOf(state, subject),
        subject,
        run: () => go(hrefOf(subject)),
      })),
      ...buttonCommands().filter(({ title }) => !isListed(title)),
      ...others.map((game) => ({
        title: `Switch to ${game.title}${others.some((other) => other !== game && other.title === game.title) ? ` (${game.id})` : ''}`,
        run: () => switchToGame(game),
      })),
    ];
  }, [games]);
  const parts = usePartCommands(query.trim() !== '');
  // cmdk's own filter needs every row in the page, which is too slow with thousands of files.
  const found = [...matching(all, query), ...matching(parts, query)].slice(0, MOST_SHOWN);
  return (
    <Menu label="Find a command or a file" shouldFilter={false} vimBindings={false} loop>
      <div className="bar search">
        <Search size={15} />
        <Menu.Input placeholder="Type a command, or the name of anything…" value={query} onValueChange={setQuery} />
        <kbd>Esc</kbd>
      </div>
      <Menu.List label="Matches" className="choices">
        {found.map((choice) => (
          <Menu.Item key={keyOf(choice)} value={keyOf(choice)} onSelect={() => onChoose(choice)}>
            {choice.subject ? (
              <Thumbnail {...choice.subject} size={20} />
            ) : (
              <ChevronRight size={14} className="muted" />
            )}
            <span className="clipped grow">{choice.title}</span>
            {choice.subject && <span className="muted clipped">{fileOf(choice.subject)}</span>}
            {choice.keys && <kbd>{choice.keys}</kbd>}
          </Menu.Item>
        ))}
      </Menu.List>
      <Menu.Empty className="muted padded">Nothing matches.</Menu.Empty>
    </Menu>
  );
}
