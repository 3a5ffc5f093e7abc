/**
 * Copies of tabs' unsaved work, which the server stores without reading. A browser's storage belongs to one port, so
 * these are how the work reaches a page on another. They are kept in the user's own folder, outside every game.
 */
import { mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../engine/content/text-encoding.ts';
import { own } from '../../engine/content/json-paths.ts';
import { isPresent, readLimited } from '../files/read-inside-folder.ts';
import { transact } from '../files/transaction.ts';
import { codeOf } from '../command-outcome-and-errors.ts';
import { HttpError } from './http-error.ts';
import type { RecoveryCopy } from './protocol.ts';
import { userFolder } from './user-folder.ts';

/** An open tab sends its copy again well within this, even when the browser slows its timers to one a minute. */
const IN_USE_MS = 150_000;
const TAB = /^[\da-f-]{36}$/;

function folderOf(game: string): string {
  return join(userFolder(), 'recovery', game);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** A tab is in use while `<tab>.open` is recent, and names a server that still runs. */
function isInUse(path: string): boolean {
  const [pid, time] = String(readLimited(path)).split(' ').map(Number);
  return pid > 0 && Date.now() - time < IN_USE_MS && isRunning(pid);
}

export function listCopies(game: string): RecoveryCopy[] {
  const folder = folderOf(game);
  return (isPresent(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const tab = name.replace(/\.json$/, '');
    const bytes = TAB.test(tab) && readLimited(join(folder, name), Infinity);
    return bytes ? [{ tab, record: decodeText(bytes), inUse: isInUse(join(folder, `${tab}.open`)) }] : [];
  });
}

/** Stores the copy that a request holds. A tab that came by a port which is open only for a moment is not counted as in use. */
export function storeCopy(game: string, request: unknown, isReopened: boolean): void {
  const [tab, record, inUse] = ['tab', 'record', 'inUse'].map((field) => own(request, field));
  const isRecord = typeof record === 'string' || record === null || record === undefined;
  if (typeof tab !== 'string' || !TAB.test(tab) || !isRecord || typeof inUse !== 'boolean')
    throw new HttpError(400, 'A recovery copy must be { tab, record, inUse }.');
  mkdirSync(folderOf(game), { recursive: true, mode: 0o700 });
  const folder = realpathSync(folderOf(game));
  const texts = new Map([[`${tab}.open`, inUse && record && !isReopened ? `${process.pid} ${Date.now()}` : null]]);
  if (record !== undefined) texts.set(`${tab}.json`, record);
  transact(folder, () =>
    [...texts].map(([path, text]) => ({
      path,
      before: readLimited(join(folder, path), Infinity),
      after: text === null ? null : Buffer.from(text),
      mode: 0o600,
    })),
  );
}
