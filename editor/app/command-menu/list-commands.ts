import { NOUNS } from '../../../engine/content/message-wording.ts';
import { KINDS } from '../../../schemas/kinds.ts';
import { keepRun, toggleRecording } from '../../features/preview/recording-commands.ts';
import { playFrom, watchPlaytest } from '../../features/preview/play-room-or-playtest.ts';
import {
  play,
  restart,
  stepOnce,
  toggle,
  toggleFullScreen,
  togglePause,
  togglePicking,
} from '../../features/preview/start-and-control-preview.ts';
import { showDialog } from '../../features/refactor/definition-commands.ts';
import { FILE_ACTIONS } from '../../features/refactor/file-action-buttons.tsx';
import { downloadExport } from '../../features/export/download-export.ts';
import { siteCommands } from '../../features/site/site-commands.ts';
import { openGallery } from '../../base/navigation/open-gallery.ts';
import { askForNewGame } from '../../base/navigation/switch-game.ts';
import { fitting, PAGES, VIEWS } from '../pages-and-views.ts';
import { documentOf, go, hrefOf } from '../../base/navigation/page-address.ts';
import { switchTheme } from '../../base/store/theme.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { EditorState } from '../../base/store/editor-state.ts';
import { pressButton } from './commands-from-buttons.ts';

export interface MenuCommand {
  title: string;
  keys?: string;
  run: () => unknown;
}

/** What can be done to the open document. */
function documentCommands({ route, game }: EditorState): MenuCommand[] {
  const subject = documentOf(route);
  if (!subject) return [];
  const { kind, id } = subject;
  const playtest = kind === 'playtests' ? game?.content.playtests[id] : undefined;
  const doors = (kind === 'rooms' && game?.rooms.get(id)?.doors) || [];
  return [
    ...(kind === 'game'
      ? []
      : FILE_ACTIONS.map(({ title, run }) => ({ title: `${title}: ${id}`, run: () => run({ kind, id }) }))),
    ...fitting(VIEWS, kind).map((view) => ({
      title: `${view.title} view of ${id}`,
      run: () => go(hrefOf(subject, view.id)),
    })),
    ...doors.map((door) => ({ title: `Play from the ${door} door`, run: () => playFrom({ room: id, door }) })),
    ...(playtest ? [{ title: `Watch ${id}`, run: () => watchPlaytest(id, playtest) }] : []),
  ];
}

export function commandsOf(state: EditorState): MenuCommand[] {
  const [undone, redone] = [state.past.at(-1), state.future.at(-1)];
  return [
    { title: 'Play', keys: 'Ctrl+Enter', run: play },
    ...PAGES.map(({ id, title }) => ({ title: `Go to ${title}`, run: () => go(`#/${id}`) })),
    ...documentCommands(state),
    ...(undone ? [{ title: `Undo “${undone.label}”`, keys: 'Ctrl+Z', run: editor.undo }] : []),
    ...(redone ? [{ title: `Redo “${redone.label}”`, keys: 'Ctrl+Shift+Z', run: editor.redo }] : []),
    ...KINDS.map((kind) => ({ title: `New ${NOUNS[kind]}…`, run: () => showDialog({ about: 'create', kind }) })),
    { title: 'Gallery of parts…', run: () => openGallery({ kind: 'enemies' }) },
    { title: 'New game…', run: askForNewGame },
    ...siteCommands(),
    { title: state.preview.paused ? 'Go on playing' : 'Pause', keys: 'F8', run: togglePause },
    { title: 'Step one tick', keys: 'F9', run: stepOnce },
    { title: 'Restart the preview', run: restart },
    { title: 'Record a playtest, or stop', run: toggleRecording },
    { title: 'Keep this run as a playtest', run: keepRun },
    { title: 'Inspect a live thing', run: togglePicking },
    { title: 'Show or hide hit boxes and ranges', run: () => toggle('boxes') },
    { title: 'Make the hero invulnerable, or not', run: () => toggle('invulnerable') },
    { title: 'Full screen', run: toggleFullScreen },
    { title: 'Import from Tiled, LDtk or Aseprite…', run: () => pressButton('Import') },
    { title: 'Keys and shortcuts', keys: '?', run: () => pressButton('Keys') },
    { title: 'Save now', keys: 'Ctrl+S', run: editor.flush },
    { title: 'Export as .html', run: () => downloadExport('html') },
    { title: 'Export as .zip', run: () => downloadExport('zip') },
    { title: state.theme === 'dark' ? 'Light theme' : 'Dark theme', run: switchTheme },
  ];
}
