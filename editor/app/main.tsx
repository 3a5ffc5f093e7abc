import './theme.css';
import '../base/controls/controls.css';
import { createRoot } from 'react-dom/client';
import { addFonts } from '../../engine/player/font/load-fonts.ts';
import { watchStarts } from '../features/problems/check-crashes-at-start.ts';
import { guardComposition } from '../base/controls/normalise-key-event.ts';
import { followAddress } from '../base/navigation/page-address.ts';
import { EditorWindow } from './editor-window.tsx';
import { applyTheme, preferredTheme } from '../base/store/theme.ts';
import { browserStorage } from '../base/store/browser-storage.ts';
import { editor } from '../base/store/editor-instance.ts';
import { HAND_OVER, handOver, watchOtherPorts } from '../base/store/recovery-across-ports.ts';
import { openGame, site } from '../base/game-storage/page-storage.ts';
import { goToLastGame, startSite } from '../features/site/start-site.ts';
import { followGameRecord } from '../features/site/use-game-record.ts';
import { GameNotOpened } from './game-not-opened.tsx';

const RETRY_MS = 2000;
const root = createRoot(document.getElementById('editor')!);

async function start(): Promise<void> {
  try {
    await editor.open();
  } catch (error) {
    root.render(<GameNotOpened error={error} />);
    setTimeout(() => void start(), RETRY_MS);
    return;
  }
  if (site) startSite(site);
  else watchOtherPorts(editor.store, openGame.id()!, editor.recover);
  followAddress();
  watchStarts();
  root.render(<EditorWindow />);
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
  // A page restored by the Back button has already closed its editor, and another tab may now own its unsaved work.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

if (new URLSearchParams(location.search).has(HAND_OVER)) {
  void handOver(browserStorage, openGame.id() ?? '');
} else if (!site || !goToLastGame(site)) {
  if (site) followGameRecord(site);
  guardWork();
  guardComposition();
  applyTheme(preferredTheme());
  // A font that is added later has the browser work out the style of the whole page again.
  addFonts();
  void start();
}
