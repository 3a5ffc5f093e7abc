import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { layer, png, tileset, tmx } from '../import/maps.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';

afterAll(removeScratchFolders);

test("import takes a world's maps whatever the case of their images' names, and stops at a clash until --keep", async () => {
  const game = gameFolder();
  const cwd = join(game, '..');
  const map = (csv: string) => tmx(3, 1, layer('Walls', csv), tileset().replace('cave.png', 'Art\\CAVE.PNG'));
  const world = { maps: [{ fileName: 'a.tmx' }, { fileName: 'b.tmx' }] };
  writeFiles(cwd, { 'a.tmx': map('1,0,0'), 'b.tmx': map('0,0,1'), 'art/cave.png': png(16, 16), 'all.world': world });
  const run = (...more: string[]) => roomwright(['import', 'all.world', '--into', 'game', ...more], { cwd });
  const room = () => JSON.parse(snapshot(game)['rooms/a.json']);
  expect((await run('--json')).json()).toMatchObject({ problems: [], rooms: [{ id: 'a' }, { id: 'b' }] });

  writeFiles(game, { 'rooms/a.json': { ...room(), terrain: ['#_^'] } });
  writeFiles(cwd, { 'a.tmx': map('1,1,0'), 'b.tmx': map('0,1,1') });
  const before = snapshot(game);
  const stopped = await run();
  expect(stopped.status).toBe(1);
  expect(stopped.stdout).toMatch(/the terrain at \[1, 0\] is "Pit" in the room, and "Solid" in the map[^]*--keep room/);
  expect(snapshot(game)).toEqual(before);
  expect((await run('--keep', 'map', '--json')).json().clashes).toMatchObject([{ file: 'rooms/a.json', kept: 'map' }]);
  expect(room().terrain).toEqual(['##^']);
}, 120_000);

test('sheet reads Windows-1252 once --encoding names it', async () => {
  const game = gameFolder({ ...SMALL_GAME, 'enemies/araña.json': { stats: { life: 2 } } });
  const cwd = join(game, '..');
  writeFiles(cwd, { 's.csv': Buffer.from('id;life\naraña;3', 'latin1') });
  const run = (...more: string[]) => roomwright(['sheet', 'game', 'enemies', '--in', 's.csv', ...more], { cwd });
  const runs = await Promise.all([run(), run('--encoding', 'windows-1252'), run('--encoding', 'martian')]);
  expect(runs.map(({ status }) => status)).toEqual([1, 0, 2]);
  expect(runs[0].stdout).toContain('--encoding windows-1252');
  expect(runs[1].stdout).toContain('araña  stats.life  2 → 3');
}, 120_000);
