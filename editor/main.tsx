import './shell/theme.css';
import './controls/controls.css';
import { createRoot } from 'react-dom/client';
import { messageOf } from '../engine/game/phrases.ts';
import { Empty } from './controls/empty.tsx';
import { watchStarts } from './problems/start-check.ts';
import { guardComposition } from './controls/pressed-key.ts';
import { followAddress } from './shell/route.ts';
import { Shell } from './shell/shell.tsx';
import { applyTheme, preferredTheme } from './shell/theme.ts';
import { browserStorage } from './store/browser-storage.ts';
import { editor } from './store/editor.ts';
import { HAND_OVER, handOver, watchOtherPorts } from './store/other-ports.ts';
import { pageLink } from './store/server.ts';

const RETRY_MS = 2000;
const root = createRoot(document.getElementById('editor')!);

async function start(): Promise<void> {
  try {
    await editor.open();
  } catch (error) {
    const other = location.search && (
      <a className="link" href={pageLink.address}>
        Open the server's first game
      </a>
    );
    root.render(
      <Empty title="The game could not be opened" action={other}>
        {messageOf(error)} Trying again…
      </Empty>,
    );
    setTimeout(() => void start(), RETRY_MS);
    return;
  }
  watchOtherPorts(editor.store, pageLink.gameId!, editor.recover);
  followAddress();
  watchStarts();
  root.render(<Shell />);
}

function guardWork(): void {
  addEventListener('beforeunload', (event) => {
    void editor.flush();
    editor.keep();
    if (editor.store.getState().unsaved.length > 0) event.preventDefault();
  });
  // A browser may discard a hidden tab with no further event.
  document.addEventListener('visibilitychange', editor.keep);
  addEventListener('pagehide', editor.close);
  // A page that Back revives has closed its editor, and another tab may have taken up its work.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

if (new URLSearchParams(location.search).has(HAND_OVER)) {
  void handOver(browserStorage, pageLink.gameId ?? '');
} else {
  guardWork();
  guardComposition();
  applyTheme(preferredTheme());
  void start();
}
