/**
 * Gets back work that a tab left while the server was down, when the server returns on another port.
 *
 * A browser's storage belongs to one port, but its cookies don't. So a tab whose work the server has not got sets a
 * cookie, which holds no content. A page on another port sees it, has the server answer on the old port for a moment,
 * and loads a hidden frame from there, which hands the work to the server.
 */
import { writeRecord } from './recovery-record.ts';
import { attempt, lockName, recordsOf, type RecoveryStorage } from './recovery-storage.ts';
import { apiUrl, request } from '../game-storage/server/server-requests.ts';
import type { Store } from './editor-state.ts';

const COOKIE = 'roomwright-unsaved-';
const COOKIE_SECONDS = 365 * 24 * 60 * 60;
const LOOK_MS = 2000;
/** A frame that has not finished by then is loaded again. */
const FRAME_MS = 10_000;

/** The query that makes the editor's page hand work over instead of opening. */
export const HAND_OVER = 'hand-over';

export function announceStranded(game: string, tab: string, isStranded: boolean): void {
  const value = `${location.port}:${encodeURIComponent(game)}`;
  document.cookie = `${COOKIE}${tab}=${value}; path=/; samesite=strict; max-age=${isStranded ? COOKIE_SECONDS : 0}`;
}

function strandedTabs(game: string): { tab: string; port: string }[] {
  return document.cookie.split('; ').flatMap((cookie) => {
    const [, tab, port, of] = new RegExp(`^${COOKIE}([\\w-]+)=(\\d+):(.*)$`).exec(cookie) ?? [];
    return of === encodeURIComponent(game) ? [{ tab, port }] : [];
  });
}

/** Runs in the hidden frame. A tab that is still open sends its own work, once its port answers. */
export async function handOver(storage: RecoveryStorage, game: string): Promise<void> {
  for (const { tab } of strandedTabs(game).filter(({ port }) => port === location.port)) {
    const unlock = await storage.lock(lockName(game, tab), { wait: false });
    if (!unlock) continue;
    await attempt(async () => {
      const left = (await recordsOf(storage, game).find()).found.find((found) => found.tab === tab);
      if (left?.record.unsaved.length) await storage.server?.put(tab, writeRecord(left.record), false);
      announceStranded(game, tab, false);
    });
    unlock();
  }
}

/** Looks for stranded work for as long as the page is open. `onArrived` means that some has reached the server. */
export function watchOtherPorts(store: Store, game: string, onArrived: () => Promise<void>): void {
  const frames = new Map<string, HTMLIFrameElement>();
  let earlier: string[] = [];

  async function fetchFrom(port: string): Promise<void> {
    if (frames.has(port) || !(await attempt(() => request(apiUrl('reopen-port'), { port: Number(port) })))) return;
    const frame = document.createElement('iframe');
    frame.hidden = true;
    frame.src = `http://${location.hostname}:${port}/?${new URLSearchParams({ game, [HAND_OVER]: '' })}`;
    frames.set(port, document.body.appendChild(frame));
    setTimeout(() => frames.delete(port) && frame.remove(), FRAME_MS);
  }

  async function look(): Promise<void> {
    const stranded = strandedTabs(game).filter(({ port }) => port !== location.port);
    const tabs = stranded.map(({ tab }) => tab);
    if (earlier.some((tab) => !tabs.includes(tab))) await onArrived();
    earlier = tabs;
    const strandedPort = stranded.length > 0 ? Number(stranded[0].port) : null;
    if (strandedPort !== store.getState().strandedPort) store.setState({ strandedPort });
    for (const port of new Set(stranded.map((found) => found.port))) await fetchFrom(port);
    setTimeout(() => void attempt(look), frames.size > 0 ? LOOK_MS / 8 : LOOK_MS);
  }

  void attempt(look);
}
