import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { KINDS } from '../../schemas/kinds.ts';
import { readAsSpelled } from '../files/read.ts';
import { causeOf } from '../outcome.ts';
import { fileState, isGamePath } from './file-state.ts';
import type { FileState } from './protocol.ts';

/**
 * When a file is read after an event. The first wait lets a writer that truncates finish. The second read catches
 * changes that chokidar drops, as it does any within 50 ms of another.
 */
const LOOK_AFTER_MS = [25, 200];

export interface GameWatcher {
  /** Reports a file now, if it differs from what was last reported. */
  look(path: string): void;
  close(): void;
}

/** Resolves once every later change to the game's files will be reported. */
export async function watchGame(root: string, report: (state: FileState) => void): Promise<GameWatcher> {
  const reported = new Map<string, string | null>();
  const look = (path: string): void => {
    let state: FileState;
    try {
      state = fileState(path, readAsSpelled(root, path));
    } catch (error) {
      console.error(`${path} can't be read: ${causeOf(error)}.`);
      return;
    }
    if (reported.get(path) === state.version) return;
    reported.set(path, state.version);
    report(state);
  };

  const pathOf = (absolute: string): string => relative(root, absolute).replaceAll(sep, '/');
  const watched = new Set<string>(['', ...KINDS]);
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    atomic: false,
    ignored: (absolute) => !watched.has(pathOf(absolute)) && !isGamePath(pathOf(absolute)),
  });
  watcher.on('error', (error) => console.error(`Changes on disk may be missed: ${causeOf(error)}.`));
  watcher.on('all', (_event, absolute) => {
    const path = pathOf(absolute);
    if (isGamePath(path)) for (const wait of LOOK_AFTER_MS) setTimeout(look, wait, path).unref();
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return { look, close: () => void watcher.close() };
}
