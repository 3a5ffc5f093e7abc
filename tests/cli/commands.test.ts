import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { decodePng } from '../../engine/picture/png.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';

const SLIME = 'enemies/slime.json';
const HALL = SMALL_GAME['rooms/hall.json'] as { terrain: string[] };

/** The small game with these files changed, and a way to call the command from the folder above it. */
function setUp(files: Record<string, unknown> = {}) {
  const folder = gameFolder({ ...SMALL_GAME, ...files });
  const cwd = join(folder, '..');
  return { folder, cwd, call: (line: string) => roomwright(line.split(' '), { cwd }) };
}

afterAll(removeScratchFolders);

test.each([
  ['--json', 'Name a command'],
  ['valdate game --json', 'unknown command'],
  ['validate --json', 'missing required argument'],
  ['validate game --strcit --json', '--strict'],
  ['validate nowhere --json', 'no such file or folder'],
  ['blanks game/game.json --json', 'is a file'],
  ['playtest game nowhere.json --json', 'nowhere.json'],
  ['floors game --seeds 9..1 --json', '1..500'],
  ['floors game --seeds 1..99999999999 --json', 'at most'],
  ['render game attic --out a.png --json', 'hall'],
  ['render game hall --out game/game.json/a.png --json', "can't write"],
  ['export game --json', '--out'],
  ['export game --out game.exe --json', '.html or .zip'],
  ['edit game --port 70000 --json', '65535'],
])('the wrong call "%s" exits with 2 and one JSON object that says why', async (line, reason) => {
  const { status, json, stderr } = await setUp().call(line);
  expect([status, json()]).toEqual([2, { error: expect.stringContaining(reason) }]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  'validate game',
  'blanks game',
  'playtest game',
  'floors game',
  'render game hall --out a.png',
  'export game --out a.html',
])('"%s" on broken content exits with 1 and names the file, line and column', async (line) => {
  const { call } = setUp({ [SLIME]: '{\n  "stats": { "lfe": 3 }\n}' });
  const [plain, asJson] = await Promise.all([call(line), call(`${line} --json`)]);
  expect([plain.status, asJson.status]).toEqual([1, 1]);
  expect(plain.stdout + plain.stderr).toContain(`${join('game', SLIME)}:2:14 error:`);
  expect(asJson.json().problems).toMatchObject([
    { severity: 'error', game: 'game', file: SLIME, line: 2, column: 14, message: expect.stringContaining('"life"') },
  ]);
});

describe('validate', () => {
  test('passes a sound game, and counts its drafts', async () => {
    const { status, stdout } = await setUp().call('validate game --strict');
    expect([status, stdout]).toEqual([0, 'game: 0 errors, 0 warnings, 1 draft\n']);
  });

  test('warns of a blank, which fails only --strict, and tells games apart', async () => {
    const { cwd, call } = setUp();
    writeFiles(join(cwd, 'other'), { ...SMALL_GAME, [SLIME]: { stats: { life: '__' } } });
    const { status, json } = await call('validate game other --json');
    expect([status, json().problems]).toMatchObject([0, [{ severity: 'warning', game: 'other', file: SLIME }]]);
    expect((await call('validate game other --strict')).status).toBe(1);
  });

  test('names the limit for a file too large to read at all', async () => {
    const { folder, call } = setUp({ 'props/huge.json': '{}' });
    truncateSync(join(folder, 'props/huge.json'), 3 * 1024 * 1024 * 1024);
    const { status, json } = await call('validate game --json');
    expect([status, json().problems]).toMatchObject([
      1,
      [{ file: 'props/huge.json', message: expect.stringContaining('16 MB') }],
    ]);
  });

  test('names the limit for a game whose files are too large together', async () => {
    const songs = Array.from({ length: 17 }, (_, index) => `music/song${index}.ogg`);
    const { folder, call } = setUp(Object.fromEntries(songs.map((song) => [song, ''])));
    for (const song of songs) truncateSync(join(folder, song), 16 * 1024 * 1024);
    const { status, json } = await call('validate game --json');
    expect([status, json().problems]).toMatchObject([1, [{ message: expect.stringContaining('256 MB a game') }]]);
  });

  test('reports a link that leaves the game instead of following it', async () => {
    const { folder, cwd, call } = setUp();
    writeFiles(cwd, { 'outside.json': {} });
    symlinkSync(join(cwd, 'outside.json'), join(folder, 'enemies/linked.json'));
    expect((await call('validate game --json')).json().problems).toMatchObject([
      { file: 'enemies/linked.json', message: expect.stringContaining('outside') },
    ]);
  });
});

describe('format', () => {
  const untidy = '{"stats":{"life":3}, // señor\n"name":"Limo"}';

  test('with --check lists untidy files and changes none, and without it makes the check pass', async () => {
    const { folder, call } = setUp({ [SLIME]: untidy });
    const before = snapshot(folder);
    const checked = await call('format game --check');
    expect([checked.status, checked.stdout]).toEqual([1, expect.stringContaining('slime.json')]);
    expect(snapshot(folder)).toEqual(before);
    expect((await call('format game')).status).toBe(0);
    expect(readFileSync(join(folder, SLIME), 'utf8')).toContain('// señor');
    expect(Object.keys(snapshot(folder))).toEqual(Object.keys(before));
    expect((await call('format game --check')).status).toBe(0);
  });

  test.each(['utf8', 'utf16le'] as const)('keeps %s with its byte order mark and line endings', async (encoding) => {
    const { folder, call } = setUp({
      [SLIME]: untidy,
      'enemies/twin.json': Buffer.from(`\uFEFF${untidy.replaceAll('\n', '\r\n')}`, encoding),
    });
    await call('format game');
    const tidy = readFileSync(join(folder, SLIME), 'utf8');
    expect(tidy).not.toBe(untidy);
    expect(readFileSync(join(folder, 'enemies/twin.json'), encoding)).toBe(`\uFEFF${tidy.replaceAll('\n', '\r\n')}`);
  });

  test('reports files that it cannot parse, leaves them as they are, and does the rest', async () => {
    const broken = { 'props/deep.json': '['.repeat(100_000), 'props/half.json': '{\n "name": "Pot", "stats": {' };
    const { folder, call } = setUp({ [SLIME]: untidy, ...broken });
    const { status, json } = await call('format game --json');
    expect([status, json().problems]).toMatchObject([
      1,
      [{ file: 'props/deep.json' }, { file: 'props/half.json', line: 2 }],
    ]);
    expect(snapshot(folder)).toMatchObject(broken);
    expect(readFileSync(join(folder, SLIME), 'utf8')).not.toBe(untidy);
  });

  test('touches nothing in a game of a newer format', async () => {
    const { folder, call } = setUp({ [SLIME]: untidy, 'game.json': '{"format":2}' });
    const before = snapshot(folder);
    const { status, stdout } = await call('format game');
    expect([status, stdout]).toEqual([1, expect.stringContaining('format 2')]);
    expect(snapshot(folder)).toEqual(before);
  });
});

test('blanks lists each open number once, where it is written', async () => {
  const { call } = setUp({ 'enemies/small.json': { extends: 'slime', stats: { speed: '__' } } });
  const { status, json } = await call('blanks game --json');
  expect([status, json()]).toEqual([
    0,
    {
      blanks: [
        { file: SLIME, pointer: '/stats/life', value: 10 },
        { file: 'enemies/small.json', pointer: '/stats/speed', value: null },
      ],
    },
  ]);
});

describe('playtest', () => {
  const expecting = (that: string) => ({ room: { terrain: HALL.terrain }, forMs: 100, expect: [that] });
  const files = { 'playtests/a.json': expecting('hero.life == 5'), 'playtests/b.json': expecting('hero.life == 4') };

  test("runs all of the game's playtests, and fails if one does", async () => {
    const { status, stdout } = await setUp(files).call('playtest game');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /ok +playtests\/a.json\nFAILED playtests\/b.json\n.*hero.life == 4.*\n1 passed, 1 failed\n$/s,
    );
  });

  test('runs the files given, from anywhere and in that order, whatever the others hold', async () => {
    const { cwd, call } = setUp({ ...files, 'playtests/broken.json': '{' });
    writeFiles(cwd, { 'mine/b.test.json': expecting('hero.life > 0') });
    const { status, json } = await call('playtest game mine/b.test.json game/playtests/a.json --json');
    expect([status, json().playtests]).toMatchObject([
      0,
      [
        { file: '../mine/b.test.json', passed: true, ms: 100 },
        { file: 'playtests/a.json', passed: true, things: { hero: { is: 'knight' } } },
      ],
    ]);
  });

  test('reports a problem in a file against that file, and runs the rest', async () => {
    const { cwd, call } = setUp(files);
    writeFiles(cwd, { 'mine.json': '{\n  "room": "attic"\n}' });
    const { status, json } = await call('playtest game mine.json game/playtests/a.json --json');
    expect(status).toBe(1);
    expect(json()).toMatchObject({
      playtests: [
        { file: '../mine.json', passed: false, failures: [expect.stringContaining('attic')] },
        { passed: true },
      ],
      problems: [{ file: '../mine.json', line: 2 }],
    });
  });
});

describe('floors', () => {
  const template = (role: string) => ({ terrain: HALL.terrain, role, pools: ['maze'] });
  const maze = (rooms: number) => ({
    'floors/cellar.json': { rooms: [{ room: 'hall' }], next: ['maze'] },
    'floors/maze.json': { generate: { minRooms: rooms, maxRooms: rooms } },
    'rooms/gate.json': template('start'),
    'rooms/one.json': template('fight'),
    'rooms/two.json': template('fight'),
  });

  test('lists every floor for every seed, and a pipe gets all of it', async () => {
    const { status, stdout, json } = await setUp(maze(3)).call('floors game --seeds 1..1000 --json');
    const { floors } = json();
    expect([status, floors.length]).toEqual([0, 2000]);
    expect(stdout.length).toBeGreaterThan(256 * 1024);
    expect(floors[0]).toMatchObject({ seed: 1, floor: 'cellar', rooms: [{ template: 'hall', doors: [] }] });
    const { seed, floor, rooms } = floors.at(-1);
    expect([seed, floor, rooms.length, rooms[0].role]).toEqual([1000, 'maze', 3, 'start']);
    expect(rooms[rooms[0].doors[0]].doors).toContain(rooms[0].id);
  });

  test("blames the floor's file when its pool is too small", async () => {
    const { status, json } = await setUp(maze(9)).call('floors game --seeds 1..3 --json');
    expect([status, json().problems]).toMatchObject([1, [{ file: 'floors/maze.json' }]]);
  });
});

test('render draws a room at the scale asked for', async () => {
  const { cwd, call } = setUp({
    'rooms/hall.json': { terrain: ['###', '#.#'], tileset: 'red' },
    'tilesets/red.json': { legend: { '.': { colour: '#ff0000' } } },
  });
  expect((await call('render game hall --out pictures/hall.png --scale 2')).status).toBe(0);
  const { width, height, data } = decodePng(readFileSync(join(cwd, 'pictures/hall.png')));
  const middle = (48 * width + 48) * 4;
  expect([width, height, ...data.subarray(middle, middle + 4)]).toEqual([96, 64, 255, 0, 0, 255]);
});
