/** The real command, and scratch games for it. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { bundlePath, ROOT } from '../../cli/bundles.js';

const BIN = join(ROOT, 'cli', 'bin.js');
export const SPELL_KEEPER = join(ROOT, 'content', 'spell-keeper');

const scratch = mkdtempSync(join(tmpdir(), 'roomwright-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const BUNDLES = ['cli', 'player', 'editor'];

/** Brings this checkout's bundles up to date, so that no build is on the clock. */
export async function buildBundles() {
  for (const name of BUNDLES) await bundlePath(name);
}

function roomwright(...args) {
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

const TELL_USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** Runs the command of a built checkout. Gives its JSON, the CPU time of all its threads, and its peak memory. */
export function measureCommand(root, ...args) {
  const command = ['--import', TELL_USAGE, join(root, 'cli', 'bin.js'), ...args, '--json'];
  const options = { maxBuffer: 1e9, encoding: 'utf8', env: { ...process.env, ROOMWRIGHT_NO_BUILD: '1' } };
  const { status, stdout, stderr } = spawnSync(process.execPath, command, options);
  if (status !== 0) throw new Error(`"${args.join(' ')}" failed in ${root}:\n${stdout}${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { output: JSON.parse(stdout), cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 };
}
