import { Check, ChevronDown, Plus, Settings } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useEffect, type ReactNode } from 'react';
import { Thumbnail } from '../base/controls/thumbnail.tsx';
import { wordsOf } from '../base/store/definition-ids-and-names.ts';
import { useEditor } from '../base/store/editor-instance.ts';
import { openGame } from '../base/game-storage/page-storage.ts';
import { askForNewGame, switchToGame, useGames } from '../base/navigation/switch-game.ts';
import { siteCommands } from '../features/site/site-commands.ts';
import { NewGame } from './new-game-dialog.tsx';
import { go } from '../base/navigation/page-address.ts';

export function GameSwitcher(): ReactNode {
  const title = useEditor(({ game, name }) => wordsOf(game, game?.settings.title) ?? name);
  useEffect(() => {
    document.title = `${title} · Roomwright`;
  }, [title]);
  return (
    <>
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="game-title" aria-label={`${title}: switch game`}>
          <Thumbnail kind="game" id="game" size={24} />
          <span className="clipped">{title}</span>
          <ChevronDown size={14} className="muted" />
        </DropdownMenu.Trigger>
        <DropdownMenu.Content className="popup choices" align="start" sideOffset={4}>
          <Games />
          <DropdownMenu.Separator className="parting" />
          <DropdownMenu.Item onSelect={() => go('#/game')}>
            <Settings size={14} /> This game's settings
          </DropdownMenu.Item>
          <DropdownMenu.Item onSelect={askForNewGame}>
            <Plus size={14} /> New game…
          </DropdownMenu.Item>
          <SiteItems />
        </DropdownMenu.Content>
      </DropdownMenu.Root>
      <NewGame />
    </>
  );
}

function Games(): ReactNode {
  const { games, error } = useGames();
  if (!games) return <DropdownMenu.Item disabled>{error ?? 'Looking for games…'}</DropdownMenu.Item>;
  return games.map((game) => {
    const current = game.id === openGame.id();
    return (
      <DropdownMenu.Item key={game.id} aria-current={current} onSelect={() => void (current || switchToGame(game))}>
        <Check size={14} visibility={current ? undefined : 'hidden'} />
        <span className="clipped grow">{game.title}</span>
        <span className="muted">{game.name}</span>
      </DropdownMenu.Item>
    );
  });
}

function SiteItems(): ReactNode {
  return siteCommands().map(({ title, icon: Icon, run }) => (
    <DropdownMenu.Item key={title} onSelect={() => void run()}>
      <Icon size={14} /> {title}
    </DropdownMenu.Item>
  ));
}
