import { Check, CircleAlert, Download, LoaderCircle, Moon, Redo2, Sun, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Thumbnail } from '../controls/thumbnail.tsx';
import { ImportButton } from '../import/import-button.tsx';
import { subjectOf, wordsOf } from '../store/definitions.ts';
import { editor, useEditor } from '../store/editor.ts';
import { exportGame } from './export-game.ts';
import { KeyList } from './key-list.tsx';
import { PAGES } from './registry.ts';
import { hrefOf } from './route.ts';
import { switchTheme } from './theme.ts';

export function TopBar(): ReactNode {
  const title = useEditor(({ game, name }) => wordsOf(game, game?.settings.title) ?? name);
  const undone = useEditor((state) => state.past.at(-1)?.label);
  const redone = useEditor((state) => state.future.at(-1)?.label);
  const dark = useEditor((state) => state.theme === 'dark');
  const [exporting, setExporting] = useState(false);
  useEffect(() => {
    document.title = `${title} · Roomwright`;
  }, [title]);

  function onExport(): void {
    setExporting(true);
    void exportGame().finally(() => setExporting(false));
  }

  return (
    <header className="top-bar">
      <a className="game-title" href="#/game">
        <Thumbnail kind="game" id="game" size={24} />
        <span className="clipped">{title}</span>
      </a>
      <nav className="pages grow" aria-label="Pages">
        {PAGES.map((page) => (
          <PageLink key={page.id} page={page} />
        ))}
      </nav>
      <SaveState />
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
      <span className="rule" />
      <ImportButton />
      <KeyList />
      <Button icon={dark ? Sun : Moon} label={dark ? 'Light theme' : 'Dark theme'} onClick={switchTheme} />
      <Button
        icon={exporting ? LoaderCircle : Download}
        label="Export"
        tip="Download the game as one HTML file"
        look="primary"
        disabled={exporting}
        onClick={onExport}
      />
    </header>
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

function SaveState(): ReactNode {
  const saving = useEditor((state) => state.unsaved.length > 0);
  const error = useEditor((state) => state.saveError);
  const clash = useEditor((state) => [...state.clashes.keys()].at(0));
  const halfTyped = useEditor((state) => state.halfTyped.at(0));
  const held = subjectOf(clash ?? halfTyped ?? '');
  const reason = clash ? `${clash} also changed on disk` : halfTyped ? `${halfTyped} is not valid JSON yet` : error;
  return (
    <span className={reason ? 'save-state warning' : 'save-state'} role="status" title={reason ?? undefined}>
      {reason ? <CircleAlert size={14} /> : saving ? <LoaderCircle size={14} /> : <Check size={14} />}
      <span>{reason ? 'Unsaved' : saving ? 'Saving…' : 'Saved'}</span>
      {reason && (
        <a className="clipped" href={held ? hrefOf(held, 'json') : undefined}>
          {reason}
        </a>
      )}
      {clash && !held && (
        <>
          <Button label="Keep mine" onClick={() => editor.resolveClash(clash, 'mine')} />
          <Button label="Take the disk's" onClick={() => editor.resolveClash(clash, 'theirs')} />
        </>
      )}
    </span>
  );
}
