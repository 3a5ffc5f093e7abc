import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, scratchFolder } from './game-folder.ts';

export interface CommandOptions {
  cwd?: string;
  env?: Record<string, string>;
}

let home = '';

/** The editor keeps its secret in the home folder. One test file's servers share a scratch home. */
export function scratchHome() {
  if (!existsSync(home)) home = scratchFolder();
  return { HOME: home, USERPROFILE: home };
}

/** The environment in which a command gets a signal, or an error, at its nth rename to a path that matches. */
export function interruption(signalOrCode: string, nth: number, pattern: string) {
  const preload = JSON.stringify(join(CHECKOUT, 'tests', 'support', 'interrupt.cjs'));
  return {
    NODE_OPTIONS: `--require ${preload}`,
    INTERRUPT: `${signalOrCode} ${nth} ${pattern}`,
    ROOMWRIGHT_NO_BUILD: '1',
  };
}

/** Starts the real command. `output` grows as it prints. */
export function startCommand(args: string[], { cwd, env }: CommandOptions = {}) {
  const child = spawn(process.execPath, [join(CHECKOUT, 'cli', 'bin.js'), ...args], {
    cwd,
    env: { ...process.env, ...(args[0] === 'edit' && scratchHome()), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const closed = once(child, 'close').then(([status]) => status as number | null);
  return { child, output, closed };
}

/** Runs the real command to its end. `json` throws unless standard output is exactly one JSON value. */
export async function roomwright(args: string[], options?: CommandOptions) {
  const { output, closed } = startCommand(args, options);
  const status = await closed;
  return { status, ...output, json: () => JSON.parse(output.stdout) };
}
