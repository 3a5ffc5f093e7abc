import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { writeNewFile } from '../files/file-operations.ts';
import { warn } from '../printable.ts';

/** Long enough for a browser to start on a slow computer. */
const KEEP_PAGE_MS = 60_000;

/**
 * Any account can list a process's arguments, so the browser is given a private file that leads to the address. The
 * file is in plain sight in the home folder, because a browser installed as a snap can open no hidden or temporary one.
 */
export function openBrowser(url: string): void {
  const opener = process.platform === 'win32' ? 'explorer' : process.platform === 'darwin' ? 'open' : 'xdg-open';
  const fail = (): void => warn('No browser could be opened. Open the address yourself.');
  try {
    const page = join(homedir(), `open-roomwright-${new URL(url).port}.html`);
    const remove = (): void => rmSync(page, { force: true });
    const html = `<!doctype html><meta http-equiv="refresh" content="0; url=${url}"><title>Roomwright</title><a href="${url}">Open the editor</a>\n`;
    remove();
    writeNewFile(page, Buffer.from(html), 0o600);
    process.once('exit', remove);
    setTimeout(remove, KEEP_PAGE_MS).unref();
    spawn(opener, [page], { stdio: 'ignore', detached: true }).on('error', fail).unref();
  } catch {
    fail();
  }
}
