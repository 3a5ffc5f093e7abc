import { guardComposition } from './controls/pressed-key.ts';
import './shell/theme.css';
import './controls/controls.css';
import { createRoot } from 'react-dom/client';
import { messageOf } from '../engine/game/phrases.ts';
import { Empty } from './controls/empty.tsx';
import { watchStarts } from './problems/start-check.ts';
import { followAddress } from './shell/route.ts';
import { Shell } from './shell/shell.tsx';
import { applyTheme, preferredTheme } from './shell/theme.ts';
import { editor } from './store/editor.ts';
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
  followAddress();
  watchStarts();
  root.render(<Shell />);
}

addEventListener('beforeunload', (event) => {
  void editor.flush();
  if (!editor.keep()) event.preventDefault();
});
addEventListener('pagehide', editor.keep);
guardComposition();
applyTheme(preferredTheme());
void start();
