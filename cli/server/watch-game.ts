/**
 * Reports changes to a game's files. It goes by comparing the folder with what it last saw. The system's events only
 * say when to look sooner, because they stop when a watched folder is removed or renamed, and on network disks.
 */
import { statSync, watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';
import { GAME_FILE, isGamePath } from '../../engine/content/classify-file-paths.ts';
import { KINDS } from '../../schemas/kinds.ts';
import { isPresent, readAsSpelled } from '../files/read-inside-folder.ts';
import { betweenEdits, stampsIn } from '../read-game-folder.ts';
import { causeOf } from '../command-outcome-and-errors.ts';
import { warn } from '../printable.ts';
import { fileState } from './encode-game-file.ts';
import type { FileState } from './protocol.ts';

/** Lets a writer that truncates a file finish. */
const AFTER_EVENT_MS = 25;
/** A checkout removes files and then puts them back, so a removal is reported only once it has lasted this long. */
const REMOVAL_MS = 300;
/** The coarsest that a disk's clock is. */
const CLOCK_TICK_MS = 2000;
const POLL_MS = 500;
/** In a large game, looks are spaced out to at least this many times their own length. */
const POLL_SPACING = 50;

export interface GameWatcher {
  /** Notes the versions that a page was given, so that every page hears of whatever differs from them. */
  told(versions: ReadonlyMap<string, string | null>, isEveryFile?: boolean): void;
  close(): void;
}

interface Listener {
  changed(files: FileState[]): void;
  /** The folder, or its game.json, is not there. Its files are not reported as deleted. */
  missing(): void;
}

export function isMissing(root: string): boolean {
  try {
    return !isPresent(join(root, GAME_FILE));
  } catch {
    return true;
  }
}

function isFresh(path: string): boolean {
  try {
    return Date.now() - statSync(path).ctimeMs < CLOCK_TICK_MS;
  } catch {
    return false;
  }
}

function watchFolders(root: string, onEvent: () => void): FSWatcher[] {
  return ['', ...KINDS].flatMap((name) => {
    try {
      return watch(join(root, name), { persistent: false }, onEvent).on('error', onEvent);
    } catch {
      // Most games lack some kinds, and polling covers a folder that can't be watched.
      return [];
    }
  });
}

export function watchGame(root: string, listener: Listener): GameWatcher {
  /** What the pages have been told. */
  const versions = new Map<string, string | null>();
  /** A file whose stamp is missing or differs is read at the next look. */
  let stamps = new Map<string, string>();
  /** Files that are read once more. A second write in the same tick of the disk's clock would leave their stamps equal. */
  let recent: string[] = [];
  let removalSince: number | undefined;
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let isSoon = false;
  let lastError = '';

  const differing = (now: ReadonlyMap<string, string>): string[] =>
    [...new Set([...now.keys(), ...versions.keys()])].filter(
      (path) => isGamePath(path) && (!now.has(path) || now.get(path) !== stamps.get(path)),
    );

  function read(path: string, restored: ReadonlyMap<string, Uint8Array | null>): FileState[] {
    try {
      return [fileState(path, restored.has(path) ? restored.get(path)! : readAsSpelled(root, path))];
    } catch (error) {
      if (!recent.includes(path)) warn(`${path} can't be read: ${causeOf(error)}.`);
      return [];
    }
  }

  function compare(): void {
    if (isMissing(root)) {
      removalSince = undefined;
      return listener.missing();
    }
    if (removalSince === undefined && recent.length === 0 && differing(stampsIn(root)).length === 0) return;
    for (const watcher of watchers) watcher.close();
    watchers = watchFolders(root, lookSoon);
    const { now, changed, states } = betweenEdits(root, ({ stamps: found, restored }) => {
      const paths = differing(found);
      return {
        now: found,
        changed: paths,
        states: [...new Set([...paths, ...recent])].flatMap((path) => read(path, restored)),
      };
    });
    const news = states.filter(({ path, version }) => version !== (versions.get(path) ?? null));
    if (news.some(({ version }) => version === null)) {
      removalSince ??= performance.now();
      if (performance.now() - removalSince < REMOVAL_MS || isMissing(root)) return lookSoon();
    }
    [stamps, recent, removalSince] = [now, changed.filter((path) => isFresh(join(root, path))), undefined];
    for (const { path, version } of states) versions.set(path, version);
    for (const path of changed) if (!now.has(path)) versions.delete(path);
    if (news.length > 0) listener.changed(news);
  }

  function look(): void {
    const started = performance.now();
    isSoon = false;
    try {
      compare();
      lastError = '';
    } catch (error) {
      if (causeOf(error) !== lastError) warn(`Changes on disk can't be read: ${causeOf(error)}`);
      lastError = causeOf(error);
    }
    const wait = Math.min(Math.max(POLL_MS, (performance.now() - started) * POLL_SPACING), 10 * POLL_MS);
    if (!isSoon) timer = setTimeout(look, wait).unref();
  }

  function lookSoon(): void {
    if (isSoon) return;
    isSoon = true;
    clearTimeout(timer);
    timer = setTimeout(look, AFTER_EVENT_MS).unref();
  }

  look();
  return {
    told(given, isEveryFile = false) {
      for (const path of new Set([...given.keys(), ...(isEveryFile ? versions.keys() : [])])) {
        if ((given.get(path) ?? null) === (versions.get(path) ?? null)) continue;
        // No file has this version, so the next look reports the file however it stands.
        versions.set(path, 'unknown');
        stamps.delete(path);
        lookSoon();
      }
    },
    close() {
      clearTimeout(timer);
      for (const watcher of watchers) watcher.close();
    },
  };
}
