import './editor-window.css';
import { useState, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { Inspector } from './inspector-panel.tsx';
import { GalleryDialog } from '../features/gallery/gallery-dialog.tsx';
import { EventList } from '../features/preview/event-list.tsx';
import { LiveThing } from '../features/preview/live-thing-inspector.tsx';
import { Preview } from '../features/preview/preview-panel.tsx';
import { usePlayback } from '../features/preview/playback-state.ts';
import { ProblemList } from '../features/problems/problem-list.tsx';
import { RefactorDialog } from '../features/refactor/refactor-dialog.tsx';
import { editor } from '../base/store/editor-instance.ts';
import { preferences } from '../base/store/preferences.ts';
import { ErrorBoundary } from '../base/controls/error-boundary.tsx';
import { useKeys } from '../base/controls/use-shortcuts.ts';
import { Sidebar } from './file-sidebar.tsx';
import { StatusBar, type Drawer } from './status-bar.tsx';
import { TopBar } from './top-bar.tsx';
import { Workspace } from './current-page-or-document.tsx';

/** The height of the preview's own bars, around the game. */
const PREVIEW_BARS = 94;

function useKeptLayout(id: string): Pick<ReturnType<typeof useDefaultLayout>, 'defaultLayout' | 'onLayoutChanged'> {
  const options = { id, storage: preferences, onlySaveAfterUserInteractions: true };
  const { defaultLayout, onLayoutChanged } = useDefaultLayout(options);
  return { defaultLayout, onLayoutChanged };
}

export function EditorWindow(): ReactNode {
  const [drawer, setDrawer] = useState<Drawer>(() => (editor.store.getState().broken ? 'problems' : null));
  const picked = usePlayback((state) => state.picked !== null);
  const [sideWidth] = useState(() => Math.round(Math.max(350, Math.min(640, innerWidth / 3))));
  const [columns, side] = [useKeptLayout('columns'), useKeptLayout('side')];
  useKeys({
    'Ctrl+Z': editor.undo,
    'Ctrl+Shift+Z': editor.redo,
    'Ctrl+Y': editor.redo,
    'Ctrl+S': () => void editor.flush(),
  });
  return (
    <div className="shell">
      <ErrorBoundary name="top bar">
        <TopBar />
      </ErrorBoundary>
      <Group className="columns" {...columns}>
        <Panel id="files" defaultSize={196} minSize={140} maxSize={420} collapsible>
          <ErrorBoundary name="file list">
            <Sidebar />
          </ErrorBoundary>
        </Panel>
        <Separator className="divider" aria-label="Width of the file list" />
        <Panel id="work" minSize={380}>
          <main className="stack">
            <ErrorBoundary name="page">
              <Workspace />
            </ErrorBoundary>
            <ErrorBoundary name="problem list">{drawer === 'problems' && <ProblemList />}</ErrorBoundary>
            <ErrorBoundary name="event log">{drawer === 'events' && <EventList />}</ErrorBoundary>
          </main>
        </Panel>
        <Separator className="divider" aria-label="Width of the game" />
        <Panel id="side" defaultSize={sideWidth} minSize={320}>
          <Group orientation="vertical" {...side}>
            <Panel id="game" defaultSize={Math.round((sideWidth * 9) / 16) + PREVIEW_BARS} minSize={160}>
              <ErrorBoundary name="preview">
                <Preview />
              </ErrorBoundary>
            </Panel>
            <Separator className="divider" aria-label="Height of the game" />
            <Panel id="inspector" minSize={80}>
              <ErrorBoundary name="inspector">{picked ? <LiveThing /> : <Inspector />}</ErrorBoundary>
            </Panel>
          </Group>
        </Panel>
      </Group>
      <ErrorBoundary name="question">
        <RefactorDialog />
      </ErrorBoundary>
      <GalleryDialog />
      <ErrorBoundary name="status bar">
        <StatusBar drawer={drawer} onDrawer={setDrawer} />
      </ErrorBoundary>
    </div>
  );
}
