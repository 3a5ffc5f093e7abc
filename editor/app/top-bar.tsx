import { Moon, Redo2, Sun, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../base/controls/button.tsx';
import { ImportButton } from '../features/import/import-button.tsx';
import { CommandMenu } from './command-menu/command-menu.tsx';
import { editor, useEditor } from '../base/store/editor-instance.ts';
import { ExportButton } from '../features/export/export-button.tsx';
import { GameSwitcher } from './game-switcher.tsx';
import { KeyList } from './keyboard-shortcut-list.tsx';
import { PAGES } from './pages-and-views.ts';
import { SaveState } from './save-indicator.tsx';
import { switchTheme } from '../base/store/theme.ts';

export function TopBar(): ReactNode {
  const dark = useEditor((state) => state.theme === 'dark');

  return (
    <header className="top-bar">
      <GameSwitcher />
      <nav className="pages grow" aria-label="Pages">
        {PAGES.map((page) => (
          <PageLink key={page.id} page={page} />
        ))}
      </nav>
      <SaveState />
      <UndoAndRedo />
      <span className="rule" />
      <CommandMenu />
      <ImportButton />
      <KeyList />
      <Button icon={dark ? Sun : Moon} label={dark ? 'Light theme' : 'Dark theme'} onClick={switchTheme} />
      <ExportButton />
    </header>
  );
}

function UndoAndRedo(): ReactNode {
  const undone = useEditor((state) => state.past.at(-1)?.label);
  const redone = useEditor((state) => state.future.at(-1)?.label);
  return (
    <>
      <Button
        icon={Undo2}
        label="Undo"
        tip={undone && `Undo “${undone}”`}
        keys="Ctrl+Z"
        disabled={!undone}
        onClick={editor.undo}
      />
      <Button
        icon={Redo2}
        label="Redo"
        tip={redone && `Redo “${redone}”`}
        keys="Ctrl+Shift+Z"
        disabled={!redone}
        onClick={editor.redo}
      />
    </>
  );
}

function PageLink({ page }: { page: (typeof PAGES)[number] }): ReactNode {
  const current = useEditor((state) => state.route.page === page.id);
  const count = useEditor((state) => page.count?.(state));
  return (
    <a href={`#/${page.id}`} aria-current={current ? 'page' : undefined}>
      {page.title} {count !== undefined && <span className="count">{count}</span>}
    </a>
  );
}
