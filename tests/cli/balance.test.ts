import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, scratchFolder, snapshot, writeFiles } from '../support/game-folder.ts';
import {
  DEADLY_OGRE,
  ENDLESS_OGRE,
  hitsTarget,
  BALANCE_GAME,
  relicPair,
  TOUGH_ENEMIES,
} from '../support/balance-game.ts';

afterAll(removeScratchFolders);

test('a report is the same on any number of jobs, and when merged from separate seeds', async () => {
  const [game, cwd] = [gameFolder(BALANCE_GAME), scratchFolder()];
  const balance = (...args: string[]) => roomwright(['balance', game, '--json', ...args], { cwd });
  const [whole] = await Promise.all([
    balance('--runs', '5', '--jobs', '3'),
    balance('--runs', '3', '--jobs', '1', '--out', 'a.json'),
    balance('--runs', '2', '--seed', '4', '--jobs', '1', '--out', 'b.json'),
  ]);
  expect(whole.json()).toMatchObject({ runs: 5, wins: 5, stuck: 0 });
  expect(whole.json().simulatedMs).toBeGreaterThan(10_000);
  writeFiles(cwd, { 'other.json': { played: 3 } });
  const [merged, twice, other] = await Promise.all(
    [['b.json', 'a.json'], ['a.json', 'a.json'], ['other.json']].map((files) => balance('--merge', ...files)),
  );
  expect(merged.stdout).toBe(whole.stdout);
  expect([twice.status, twice.json().error]).toEqual([2, expect.stringContaining('its own seeds')]);
  expect([other.status, other.json().error]).toEqual([2, expect.stringContaining('is not a JSON report')]);
  writeFiles(game, DEADLY_OGRE);
  expect((await balance('--merge', 'a.json')).json().error).toContain('other content');
});

test('the study of relics names the files of an overpowered pair, whatever the number of jobs', async () => {
  const [game, cwd] = [gameFolder({ ...BALANCE_GAME, ...TOUGH_ENEMIES, ...relicPair(40) }), scratchFolder()];
  const balance = (...args: string[]) => roomwright(['balance', game, ...args], { cwd });
  const study = ['--study', 'relics', '--json', '--jobs'];
  const [one, three] = await Promise.all([balance(...study, '1', '--out', 'a.json'), balance(...study, '3')]);
  expect(one.stdout).toBe(three.stdout);
  expect(one.json().findings).toMatchObject([{ type: 'strongPair', files: ['relics/flint.json', 'relics/oil.json'] }]);
  expect((await balance('--merge', 'a.json')).stdout).toContain(one.json().findings[0].message);
});

test('CSV and HTML keep content as text, and the page needs no other file', async () => {
  const game = gameFolder({
    ...BALANCE_GAME,
    ...DEADLY_OGRE,
    'game.json': { ...BALANCE_GAME['game.json'], title: '<script>alert(1)</script>' },
    'weapons/-2-3.json': BALANCE_GAME['weapons/mace.json'],
  });
  const cwd = scratchFolder();
  const { status } = await roomwright(
    ['balance', game, '--runs', '2', '--jobs', '1', '--out', 'r.csv', '--out', 'r.html'],
    { cwd },
  );
  const [csv, html] = ['r.csv', 'r.html'].map((file) => readFileSync(join(cwd, file), 'utf8'));
  expect(status).toBe(0);
  expect(csv).toContain("power,,'-2-3,");
  expect(csv).toContain('wins,,cellar,average,,share,0,0,0.6576,2,');
  expect(html).not.toMatch(/<script|(href|src)="(?!data:)/);
  expect(html.match(/<circle/g)).toHaveLength(2);
});

test('a stuck run is written as a playtest that plays', async () => {
  const [game, folder] = [gameFolder({ ...BALANCE_GAME, ...ENDLESS_OGRE }), scratchFolder()];
  const report = (
    await roomwright(['balance', game, '--runs', '1', '--jobs', '1', '--recordings', folder, '--json'])
  ).json();
  const files = readdirSync(folder).map((name) => join(folder, name));
  const { playtests } = (await roomwright(['playtest', game, ...files, '--json'])).json();
  expect(playtests).toMatchObject([{ outcome: 'running', ms: report.simulatedMs }]);
});

test('--check fails on a missed target until tune --write moves its draft, in the document too, and nothing else', async () => {
  const game = gameFolder({
    ...BALANCE_GAME,
    'enemies/rat.json': '{\r\n  // Still a guess.\r\n  "stats": { "life": { "draft": 6, "max": 60 } }\r\n}\r\n',
    'targets/tough.json': hitsTarget('rat', 'sword', 8, 10),
    'targets/hard.json': { measure: { by: 'wins' }, max: 0.1, tries: 2 },
    'design.md': 'A rat has [__](enemies/rat.json#/stats/life) life.',
  });
  const before = snapshot(game);
  const run = (command: string, ...args: string[]) => roomwright([command, game, '--jobs', '1', ...args]);
  const [missed, dry] = await Promise.all([run('balance', '--check', '--quick'), run('tune', '--quick')]);
  expect([missed.status, missed.stdout]).toEqual([1, expect.stringContaining('targets/tough.json is missed')]);
  expect([dry.status, dry.stdout, snapshot(game)]).toEqual([0, expect.stringContaining('6 → 15'), before]);
  await run('tune', '--quick', '--write');
  expect(snapshot(game)).toEqual({
    ...before,
    'enemies/rat.json': before['enemies/rat.json'].replace('6,', '15,'),
    'design.md': before['design.md'].replace('__', '15'),
  });
  const [quick, whole] = await Promise.all([run('balance', '--check', '--quick'), run('balance', '--check')]);
  expect([quick.status, whole.status]).toEqual([0, 1]);
});

test.each([
  ['no target', {}, [], 'no target'],
  [
    'no target with a range',
    { 'targets/a.json': { measure: { by: 'wins' }, min: 0, tries: 1 } },
    [],
    'could be missed',
  ],
  [
    'only targets that --quick leaves out',
    { 'targets/a.json': { measure: { by: 'wins' }, min: 1 } },
    ['--quick'],
    'whole runs',
  ],
  [
    'a target in a subfolder',
    { 'targets/a.json': hitsTarget('rat', 'sword', 3, 3), 'targets/rats/b.json': hitsTarget('rat', 'sword', 8, 9) },
    [],
    'targets/rats/b.json',
  ],
])('--check and tune fail on a game with %s', async (_, files, flags, cause) => {
  const game = gameFolder({ ...BALANCE_GAME, ...files });
  for (const command of [['balance', '--check'], ['tune']]) {
    const { status, stdout } = await roomwright([...command, game, '--json', ...flags]);
    expect([status, stdout]).toEqual([1, expect.stringContaining(cause)]);
  }
});

test.each([
  [['--runs', '0'], 'whole number'],
  [['--skill', 'godlike'], 'novice'],
  [['--out', 'report.pdf'], '.html'],
])('balance %j is a wrong call', async (args, cause) => {
  const { status, json } = await roomwright(['balance', gameFolder(BALANCE_GAME), '--json', ...args]);
  expect([status, json().error]).toEqual([2, expect.stringContaining(cause)]);
});
