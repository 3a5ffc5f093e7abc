import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { roomwright } from '../support/command.ts';
import { CHECKOUT, copyOfGame, writeFiles } from '../support/game-folder.ts';

const SLOW = { timeout: 120_000 };
const TERRAIN = ['############', ...Array(6).fill('#..........#'), '############'];

function copyFiles(from: string, into: string, paths: string[]) {
  for (const path of paths) cpSync(join(CHECKOUT, 'content', from, `${path}.json`), join(into, `${path}.json`));
}

function declare(folder: string, additions: Record<string, object>) {
  const settings = JSON.parse(readFileSync(join(folder, 'game.json'), 'utf8'));
  for (const [field, added] of Object.entries(additions)) settings[field] = { ...settings[field], ...added };
  writeFiles(folder, { 'game.json': settings });
}

async function errorsOf(folder: string) {
  const { problems } = (await roomwright(['validate', folder, '--no-routes', '--json'])).json();
  return (problems as { severity: string; file: string; message: string }[])
    .filter(({ severity }) => severity === 'error')
    .map(({ file, message }) => `${file}: ${message}`);
}

async function failuresOf(folder: string, playtest: object) {
  writeFiles(folder, { 'playtests/visitor.json': { room: { terrain: TERRAIN }, ...playtest } });
  const played = await roomwright(['playtest', folder, join(folder, 'playtests', 'visitor.json'), '--json']);
  return played.json().playtests[0].failures;
}

test('the Runic Skull charges and fires at the pointer in a top-down game', SLOW, async () => {
  const folder = copyOfGame('spell-keeper');
  copyFiles('goblin-relics', folder, [
    'relics/skull_rune',
    'projectiles/skull_shot',
    'sprites/skull_rune',
    'sprites/skullShot',
    'sprites/goblinPalette',
    'sounds/pickUp',
    'sounds/skullCharge',
    'sounds/skullShot',
  ]);
  expect(await errorsOf(folder)).toEqual([expect.stringMatching(/^relics\/skull_rune\.json: .*"skull".*game\.json/)]);
  declare(folder, { controls: { skull: { keys: ['KeyJ'] } } });
  expect(await errorsOf(folder)).toEqual([]);

  const failures = await failuresOf(folder, {
    hero: { at: [2, 6], items: ['skull_rune'] },
    things: [{ name: 'dummy', is: 'slime', at: [7, 1], stats: { life: 100 }, idle: true }],
    inputs: [
      { atMs: 0, aim: [7, 1] },
      { atMs: 0, hold: 'skull', forMs: 1200 },
      { atMs: 3000, hold: 'skull', forMs: 100 },
      { atMs: 7200, hold: 'skull', forMs: 100 },
    ],
    forMs: 9000,
    watch: { hits: { type: 'damage', from: 'hero', to: 'dummy' } },
    expect: ['hits.count == 2', 'hits.first > 2 * hits.last'],
  });
  expect(failures).toEqual([]);
});

test('the shotgun spends mana and fires the way the hero faces in a side-view game', SLOW, async () => {
  const folder = copyOfGame('goblin-relics');
  copyFiles('spell-keeper', folder, [
    'weapons/shotgun',
    'projectiles/pellet',
    'sprites/shotgun',
    'sprites/pellet',
    'sprites/keeperPalette',
    'sounds/shotgun',
  ]);
  expect(await errorsOf(folder)).toEqual([
    expect.stringMatching(/^weapons\/shotgun\.json: .*"ranged".*game\.json/),
    expect.stringMatching(/^weapons\/shotgun\.json: .*"mana".*game\.json/),
  ]);
  declare(folder, {
    slots: { ranged: { control: 'ranged' } },
    controls: { ranged: { keys: ['MouseRight'] } },
    stats: { mana: { pool: true } },
  });
  expect(await errorsOf(folder)).toEqual([]);

  const dummy = { is: 'goblin', stats: { life: 100 }, idle: true };
  const failures = await failuresOf(folder, {
    hero: { at: [6, 6], items: ['shotgun'], stats: { mana: 12 } },
    things: [
      { ...dummy, name: 'ahead', at: [4, 6] },
      { ...dummy, name: 'behind', at: [8, 6] },
    ],
    inputs: [
      { atMs: 0, press: 'left' },
      { atMs: 100, hold: 'ranged', forMs: 1000 },
    ],
    forMs: 1500,
    watch: { pellets: { type: 'spawn', what: 'pellet' } },
    expect: ['pellets.count == 30', 'hero.mana == 2', 'ahead.life < 100', 'behind.life == 100'],
  });
  expect(failures).toEqual([]);
});
