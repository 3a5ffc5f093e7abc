import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { CHECKOUT, gameFolder, removeScratchFolders, scratchFolder, writeFiles } from '../support/game-folder.ts';

const SOURCES = ['engine', 'schemas', 'scripts', 'vite.config.ts', 'tsconfig.json', 'LICENSE'];

function copyOfCheckout() {
  const folder = scratchFolder();
  for (const name of [...SOURCES, 'cli', 'package.json'])
    cpSync(join(CHECKOUT, name), join(folder, name), { recursive: true });
  symlinkSync(join(CHECKOUT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const env = { ...process.env, ROOMWRIGHT_NO_BUILD: '' };
  const call = (...args: string[]) =>
    promisify(execFile)(process.execPath, [join(folder, 'cli/bin.js'), ...args], { env });
  return { folder, call };
}

afterAll(removeScratchFolders);

test('a checkout runs its current source, and builds only when that source has changed', async () => {
  const { folder, call } = copyOfCheckout();
  const together = await Promise.all([call('--help', '--json'), call('--help', '--json')]);
  for (const { stdout } of together) expect(JSON.parse(stdout).text).toContain('run playtests');

  writeFiles(folder, { 'engine/view/new.ts': '' });
  expect((await call('--help')).stderr).toBe('');

  const main = join(folder, 'cli/main.ts');
  writeFileSync(main, readFileSync(main, 'utf8').replace('run playtests', 'run them all'));
  expect((await call('--help')).stdout).toContain('run them all');
  expect(readdirSync(join(folder, 'dist'))).toEqual(['cli.js']);
});

test('once built, the command needs neither its sources nor any package', async () => {
  const { folder, call } = copyOfCheckout();
  await call('--version');
  unlinkSync(join(folder, 'node_modules'));
  for (const name of SOURCES) rmSync(join(folder, name), { recursive: true });
  expect((await call('validate', gameFolder())).stdout).toContain('0 errors');
});
