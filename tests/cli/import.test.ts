import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { layer, png, tmx } from '../import/maps.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, snapshot, writeFiles } from '../support/game-folder.ts';

afterAll(removeScratchFolders);

test('import makes a room, takes a mapping, follows a map that moved, and changes nothing when it fails', async () => {
  const game = gameFolder();
  const cwd = join(game, '..');
  const map = tmx(2, 1, layer('Trees', '1,0'));
  writeFiles(cwd, {
    'mapas é/cueva.tmx': map,
    'mapas é/cave.png': png(16, 16),
    'iso.tmx': map.replace('orthogonal', 'isometric'),
    'right.json': { terrain: { 'layer:Trees': 'solid' } },
    'wrong.json': { terrain: { 'layer:Trees': 'soild' } },
  });
  const run = (file: string, ...more: string[]) =>
    roomwright(['import', file, '--into', 'game', '--json', ...more], { cwd });

  const before = snapshot(game);
  const [iso, wrong, dry, missing] = await Promise.all([
    run('iso.tmx'),
    run('mapas é/cueva.tmx', '--mapping', 'wrong.json'),
    run('mapas é/cueva.tmx', '--dry-run'),
    run('none.tmx'),
  ]);
  expect([iso, wrong, dry, missing].map(({ status }) => status)).toEqual([1, 1, 0, 2]);
  expect(iso.json()).toMatchObject({ rooms: [], problems: [{ severity: 'error', game: 'game', file: '../iso.tmx' }] });
  expect(wrong.json().problems[0].message).toContain('Did you mean "solid"?');
  expect(dry.json().mapping.terrain).toEqual({ 'layer:Trees': 'none' });
  expect(snapshot(game)).toEqual(before);

  expect((await run('mapas é/cueva.tmx', '--mapping', 'right.json')).json()).toMatchObject({
    problems: [],
    rooms: [{ id: 'cueva', name: 'cueva', width: 2, height: 1, tileSize: 16, filledCells: 1, objects: 0 }],
  });
  renameSync(join(cwd, 'mapas é'), join(cwd, 'maps'));
  writeFiles(cwd, { 'maps/cueva.tmx': map.replace('1,0', '0,1') });
  expect((await run('maps/cueva.tmx')).json().rooms).toMatchObject([{ id: 'cueva', updated: true }]);
  expect(JSON.parse(snapshot(game)['rooms/cueva.json']).terrain).toEqual(['.#']);
  expect((await roomwright(['format', '--check', game])).stdout).not.toContain('cueva');
}, 120_000);
