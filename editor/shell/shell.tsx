import './shell.css';
import { Tooltip } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { Inspector } from '../inspector/inspector.tsx';
import { EventList } from '../preview/event-list.tsx';
import { LiveThing } from '../preview/live-thing.tsx';
import { Preview } from '../preview/preview.tsx';
import { usePlayback } from '../preview/state.ts';
import { ProblemList } from '../problems/problem-list.tsx';
import { QuestionPanel } from '../refactor/question-panel.tsx';
import { editor } from '../store/editor.ts';
import { preferences } from '../store/preferences.ts';
import { Boundary } from './boundary.tsx';
import { useKeys } from './keys.ts';
import { Sidebar } from './sidebar.tsx';
import { StatusBar, type Drawer } from './status-bar.tsx';
import { TopBar } from './top-bar.tsx';
import { Workspace } from './workspace.tsx';

/** The height of the preview's own bars, around the game. */
const PREVIEW_BARS = 94;

function useKeptLayout(id: string): Pick<ReturnType<typeof useDefaultLayout>, 'defaultLayout' | 'onLayoutChanged'> {
  const options = { id, storage: preferences, onlySaveAfterUserInteractions: true };
  const { defaultLayout, onLayoutChanged } = useDefaultLayout(options);
  return { defaultLayout, onLayoutChanged };
}

export function Shell(): ReactNode {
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
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <div className="shell">
        <Boundary name="top bar">
          <TopBar />
        </Boundary>
        <Group className="columns" {...columns}>
          <Panel id="files" defaultSize={196} minSize={140} maxSize={420} collapsible>
            <Boundary name="file list">
              <Sidebar />
            </Boundary>
          </Panel>
          <Separator className="divider" aria-label="Width of the file list" />
          <Panel id="work" minSize={380}>
            <main className="stack">
              <Boundary name="page">
                <Workspace />
              </Boundary>
              <Boundary name="problem list">{drawer === 'problems' && <ProblemList />}</Boundary>
              <Boundary name="event log">{drawer === 'events' && <EventList />}</Boundary>
            </main>
          </Panel>
          <Separator className="divider" aria-label="Width of the game" />
          <Panel id="side" defaultSize={sideWidth} minSize={320}>
            <Group orientation="vertical" {...side}>
              <Panel id="game" defaultSize={Math.round((sideWidth * 9) / 16) + PREVIEW_BARS} minSize={160}>
                <Boundary name="preview">
                  <Preview />
                </Boundary>
              </Panel>
              <Separator className="divider" aria-label="Height of the game" />
              <Panel id="inspector" minSize={80}>
                <Boundary name="inspector">{picked ? <LiveThing /> : <Inspector />}</Boundary>
              </Panel>
            </Group>
          </Panel>
        </Group>
        <Boundary name="question">
          <QuestionPanel />
        </Boundary>
        <Boundary name="status bar">
          <StatusBar drawer={drawer} onDrawer={setDrawer} />
        </Boundary>
      </div>
    </Tooltip.Provider>
  );
}
