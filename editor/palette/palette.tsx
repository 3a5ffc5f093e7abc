import { chordOf } from '../controls/pressed-key.ts';
import './palette.css';
import { Command as Menu } from 'cmdk';
import { ChevronRight, Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Thumbnail } from '../controls/thumbnail.tsx';
import { switchTo, useGames } from '../shell/games.ts';
import { go, hrefOf } from '../shell/route.ts';
import { fileOf, KIND_TITLES, nameOf, subjectOf } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';
import { openGameId } from '../store/server.ts';
import type { Subject } from '../store/state.ts';
import { commandsOf, type Command } from './commands.ts';

const MOST_SHOWN = 50;

interface Choice extends Command {
  subject?: Subject;
}

/** 0 if a word of the query is missing. A whole name beats the start of one, which beats the start of a word. */
function scoreOf({ title, subject }: Choice, query: string): number {
  const names = [title, subject?.id ?? ''].map((name) => name.toLowerCase());
  const text = `${names.join(' ')} ${subject?.kind ?? ''}`;
  const words = query.split(/\s+/);
  if (!words.every((word) => text.includes(word))) return 0;
  if (query === '') return 1;
  if (names.includes(query)) return subject?.kind === 'sprites' || subject?.kind === 'playtests' ? 4 : 5;
  if (names.some((name) => name.startsWith(query))) return 3;
  return words.every((word) => ` ${text}`.includes(` ${word}`)) ? 2 : 1;
}

/** Ctrl+K: every command and every file, by typing. */
export function Palette(): ReactNode {
  const [open, setOpen] = useState(false);
  const chosen = useRef<Choice>(undefined);
  useEffect(() => {
    // On the way down, because Monaco takes Ctrl+K as the start of a chord.
    const onKey = (event: KeyboardEvent): void => {
      if (chordOf(event) !== 'Ctrl+K') return;
      event.preventDefault();
      event.stopPropagation();
      setOpen((was) => !was);
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
  const cameFrom = useRef<Element>(null);

  /** A command runs once the focus is back where it was, so that it can take it elsewhere. */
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
    const others = games?.filter(({ id }) => id !== openGameId()) ?? [];
    return [
      ...commandsOf(state),
      ...files.map((subject) => ({ title: nameOf(state.game, subject), subject, run: () => go(hrefOf(subject)) })),
      ...others.map((game) => ({ title: `Switch to ${game.title}`, run: () => switchTo(game) })),
    ];
  }, [games]);
  // cmdk's own filter needs every row in the page, which is too slow with thousands of files.
  const found = all
    .map((choice, index) => ({ choice, index, score: scoreOf(choice, query.trim().toLowerCase()) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SHOWN);
  return (
    <Menu label="Find a command or a file" shouldFilter={false} vimBindings={false} loop>
      <div className="bar search">
        <Search size={15} />
        <Menu.Input placeholder="Type a command, or the name of anything…" value={query} onValueChange={setQuery} />
        <kbd>Esc</kbd>
      </div>
      <Menu.List label="Matches" className="choices">
        {found.map(({ choice, index }) => (
          <Menu.Item key={index} value={String(index)} onSelect={() => onChoose(choice)}>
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
