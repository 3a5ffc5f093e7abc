/** The real command, and scratch games for it. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from '../../cli/bundles.js';

export const BIN = join(ROOT, 'cli', 'bin.js');
export const SPELL_KEEPER = join(ROOT, 'content', 'spell-keeper');

const scratch = mkdtempSync(join(tmpdir(), 'roomwright-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function roomwright(...args) {
  const options = { maxBuffer: 1e9, stdio: ['ignore', 'pipe', 'inherit'] };
  return JSON.parse(execFileSync(process.execPath, [BIN, ...args, '--json'], options));
}

/** A new folder of these files. Text is written as it is, and anything else as JSON. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'game-'));
  for (const [path, value] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof value === 'string' ? value : `${JSON.stringify(value, null, 2)}\n`);
  }
  return folder;
}

export function exported(game) {
  const out = join(folderOf({}), 'index.html');
  roomwright('export', game, '--out', out);
  return out;
}
