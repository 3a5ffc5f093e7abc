import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import {
  CHECKOUT,
  gameFolder,
  removeScratchFolders,
  SMALL_GAME,
  snapshot,
  writeFiles,
} from '../support/game-folder.ts';

const AWKWARD = '</title></script><!--<script> $& "Añil"';

async function exported(files: Record<string, unknown>, name = 'game.html') {
  const folder = gameFolder({ ...SMALL_GAME, ...files });
  const out = join(folder, '..', 'out', name);
  writeFiles(join(out, '..'), { [name]: 'the last export' });
  return { out, ...(await roomwright(['export', folder, '--out', out, '--json'])) };
}

afterAll(removeScratchFolders);

test('the page holds its content, player, title, icon and licences, and no playtest or target', async () => {
  const { status, out } = await exported({
    'game.json': { ...(SMALL_GAME['game.json'] as object), title: AWKWARD },
    'playtests/half-written.json': '{',
    'playtests/secret.json': {},
    'targets/easy.json': { measure: { by: 'wins' }, min: 0.5 },
  });
  const html = readFileSync(out, 'utf8');
  const scripts = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map((match) => match[1]);
  const markup = html.replaceAll(/<script.*?<\/script>/gs, '');
  expect([status, scripts.length]).toEqual([0, 2]);
  expect(scripts.some((script) => script.includes('<!--'))).toBe(false);
  const { game, enemies, playtests, targets } = JSON.parse(scripts[0]);
  expect([game.title, enemies.slime.stats.life, playtests, targets]).toEqual([AWKWARD, 10, {}, {}]);
  expect(() => new Script(scripts[1])).not.toThrow();
  expect(markup).toMatch(/<title>[^<]*Añil[^<]*<\/title>/);
  expect([...markup.matchAll(/(?:src|href)="([^",]*)/g)].map((match) => match[1])).toEqual(['data:image/png;base64']);
  for (const notice of ['excalibur', 'Redistribution and use', 'Open Font License']) expect(markup).toContain(notice);
  expect(markup).toContain(readFileSync(join(CHECKOUT, 'LICENSE'), 'utf8'));
  expect(markup).not.toMatch(/^(react|ajv|typebox|monaco-editor) \d/m);
});

test('a zip has the same page at its root, beside the licences', async () => {
  const zip = unzipSync(readFileSync((await exported({}, 'game.zip')).out));
  expect(Object.keys(zip)).toEqual(['index.html', 'licences.txt']);
  expect(strFromU8(zip['licences.txt'])).toContain('excalibur');
  expect(strFromU8(zip['index.html']) === readFileSync((await exported({})).out, 'utf8')).toBe(true);
});

test('blanks are refused and listed, and the last export is kept', async () => {
  const { status, json, out } = await exported({ 'enemies/slime.json': { stats: { life: '__', speed: '__' } } });
  expect([status, json().problems]).toMatchObject([
    1,
    [
      { file: 'enemies/slime.json', pointer: '/stats/life', line: 3 },
      { file: 'enemies/slime.json', pointer: '/stats/speed', line: 4 },
    ],
  ]);
  expect(snapshot(join(out, '..'))).toEqual({ 'game.html': 'the last export' });
});
