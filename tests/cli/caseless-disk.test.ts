import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { versionOf } from '../../cli/files/read-inside-folder.ts';
import { saveChanges } from '../../cli/server/save-changes.ts';
import { gameFolder } from '../support/game-folder.ts';
import { base64 } from './server-client.ts';

const disk = vi.hoisted(() => ({ failsAt: '' }));

// As on macOS and Windows, a name opens the file that has it in any case.
vi.mock('node:fs', async (original) => {
  const [fs, { basename, dirname, join: joined }] = [
    await original<typeof import('node:fs')>(),
    await import('node:path'),
  ];
  function found(path: string) {
    const names = fs.existsSync(dirname(path)) ? fs.readdirSync(dirname(path)) : [];
    const name = names.find((other) => other.toLowerCase() === basename(path).toLowerCase());
    return name ? joined(dirname(path), name) : path;
  }
  const caseless = (['accessSync', 'existsSync', 'lstatSync', 'readFileSync', 'rmSync', 'statSync'] as const).map(
    (name) => [name, (path: string, options: unknown): unknown => Reflect.apply(fs[name], fs, [found(path), options])],
  );
  function renameSync(from: string, to: string) {
    if (basename(to) === disk.failsAt) throw new Error('the disk failed');
    fs.renameSync(from, found(to));
  }
  const realpathSync = (path: string) => (fs.existsSync(found(path)) ? path : fs.realpathSync(path));
  return { ...fs, ...(Object.fromEntries(caseless) as object), renameSync, realpathSync };
});

test('on a disk that ignores case, a rename of case alone is saved, can be sent again, and is rolled back whole', () => {
  const root = gameFolder({ 'enemies/rat.json': {} });
  const bytes = readFileSync(join(root, 'enemies/rat.json'));
  const made = { path: 'enemies/Rat.json', base64: bytes.toString('base64'), version: null };
  const renaming = [made, { path: 'enemies/rat.json', base64: null, version: versionOf(bytes) }];
  const names = () => readdirSync(join(root, 'enemies'));
  expect(saveChanges(root, [{ ...made, base64: base64('{ "name": "Other" }') }])).toHaveProperty('clashes');

  disk.failsAt = 'vole.json';
  expect(() => saveChanges(root, [...renaming, { ...made, path: 'enemies/vole.json' }])).toThrow('the disk failed');
  expect(names()).toEqual(['rat.json']);

  for (const attempt of ['first', 'again']) {
    expect(saveChanges(root, renaming), attempt).toHaveProperty('versions');
    expect(names(), attempt).toEqual(['Rat.json']);
  }
  expect(readFileSync(join(root, 'enemies/Rat.json'))).toEqual(bytes);
});
