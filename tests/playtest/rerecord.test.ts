import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { playtest } from '../../cli/commands/playtest.ts';
import { contentHash } from '../../engine/playtest/gameplay-hash.ts';
import type { Written } from '../content/game-files.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

afterAll(removeScratchFolders);

const WINS = ["outcome == 'won'"];
const FLAG = { rules: { reach: { on: 'touch', then: [{ do: 'win' }] } } };
const walk = (forMs: number) => ({ madeOn: 'older', inputs: [{ hold: 'right' }], forMs, expect: WINS });
const written = (folder: string, id: string) =>
  JSON.parse(readFileSync(join(folder, 'playtests', `${id}.json`), 'utf8'));

describe('the hash of content', () => {
  const hashWith = (files: Written) => contentHash(tinyGame(files).content);
  const hit = { do: 'damage' };
  const wolf = (fields: object) => ({ 'enemies/wolf.json': { rules: { a: { on: 'hurt', then: [hit] } }, ...fields } });
  const plain = hashWith(wolf({}));

  it.each<[string, Written]>([
    ['names and lights', wolf({ name: 'Wolf', description: 'Grey.', light: { radius: 9 }, notes: 'Fast?' })],
    ['what is said', wolf({ rules: { a: { then: [{ do: 'say', text: 'Ow' }, hit], on: 'hurt' } } })],
    ['sounds and playtests', { ...wolf({}), 'sounds/howl.json': {}, 'playtests/it.json': { forMs: 5 } }],
  ])('ignores %s', (_, files) => expect(hashWith(files)).toBe(plain));

  it.each<[string, Written, Written]>([
    ['a stat', wolf({ stats: { life: 3 } }), wolf({ stats: { life: 4 } })],
    ['a variable named like a field for show', wolf({ vars: { light: 1 } }), wolf({ vars: { light: 2 } })],
    [
      'the scatter of shots',
      wolf({ attacks: { spit: { shoot: { projectile: 'dart' } } } }),
      wolf({ attacks: { spit: { shoot: { projectile: 'dart', scatter: 1 } } } }),
    ],
    ['terrain', { 'rooms/den.json': { terrain: box(5, 5) } }, { 'rooms/den.json': { terrain: box(6, 5) } }],
  ])('follows %s', (_, before, after) => expect(hashWith(before)).not.toBe(hashWith(after)));
});

it('renews a recording that still passes, and changes no seed, length or input of one that fails', async () => {
  const byBot = { madeOn: 'older', bot: 'novice', expect: WINS };
  const folder = gameFolder({
    ...SMALL_GAME,
    'props/flag.json': FLAG,
    'rooms/hall.json': { terrain: box(9, 7), start: [1, 2], things: [{ is: 'flag', at: [7, 5] }] },
    'playtests/missed.json': walk(500),
    'playtests/slow.json': { ...byBot, forMs: 100 },
    'playtests/sound.json': { ...walk(500), expect: ['hero.column > 2'] },
    'playtests/written.json': { expect: WINS },
    'playtests/lucky.json': {
      ...byBot,
      room: { terrain: box(), things: [{ is: 'flag', at: [2, 2], chance: 0.3 }] },
      forMs: 5000,
    },
  });
  const before = snapshot(folder);
  const isStale = (id: string) =>
    playtest(folder, [join(folder, 'playtests', `${id}.json`)])
      .lines.join()
      .includes('is stale');
  expect(['missed', 'sound', 'written'].map(isStale)).toEqual([true, false, false]);

  const { status, json } = await roomwright(['playtest', folder, '--rerecord', '--json']);
  expect(status).toBe(1);
  expect(json()).toMatchObject({
    playtests: [false, false, false, true, false].map((passed) => ({ passed })),
    rerecorded: [
      { file: 'playtests/lucky.json', renewed: false, reason: expect.stringMatching(/but passes on seed \d+/) },
      { file: 'playtests/missed.json', renewed: false, reason: expect.stringContaining('a person may have played') },
      { file: 'playtests/slow.json', renewed: false, reason: expect.stringContaining('the next 10 seeds too') },
      { file: 'playtests/sound.json', renewed: true, reason: 'it still passes' },
    ],
  });
  const { madeOn } = written(folder, 'sound');
  expect(madeOn).toMatch(/^[0-9a-f]{16}$/);
  const sound = before['playtests/sound.json'].replace('older', madeOn);
  expect(snapshot(folder)).toEqual({ ...before, 'playtests/sound.json': sound });
}, 60_000);

describe('in a side-view game', () => {
  const level = (wallAt: number) => ({
    'rooms/hall.json': {
      terrain: [...Array(3).fill('.'.repeat(14)), '#'.padStart(wallAt, '.').padEnd(14, '.'), '#'.repeat(14)],
      start: [1, 3],
      things: [{ is: 'flag', at: [12, 3] }],
    },
  });
  const sideFolder = (recording: object) =>
    gameFolder({
      ...SMALL_GAME,
      ...level(4),
      'game.json': { ...(SMALL_GAME['game.json'] as object), view: 'side' },
      'props/flag.json': FLAG,
      'playtests/win.json': recording,
    });
  const renew = (folder: string) => playtest(folder, [], { rerecord: true });

  it.each([
    ['walking', walk(3000)],
    ['standing still', { ...walk(3000), inputs: [] }],
  ])('a failing recording of a person %s is left as it is', (_, recording) => {
    const folder = sideFolder(recording);
    const before = snapshot(folder);
    expect([renew(folder).ok, snapshot(folder)]).toEqual([false, before]);
  });

  it('the search fills in a recording that asks for it, and renews its own inputs until a person edits them', () => {
    const folder = sideFolder({ madeOn: '', expect: WINS });
    expect(renew(folder).ok).toBe(true);
    expect(renew(folder).lines.at(-1)).toBe('No recording is stale.');
    const found = written(folder, 'win');
    writeFiles(folder, level(11));
    expect([playtest(folder, []).ok, renew(folder).ok]).toEqual([false, true]);

    const edited = { ...found, inputs: [...found.inputs, { atMs: 0, press: 'left' }] };
    writeFiles(folder, { 'playtests/win.json': edited });
    expect([renew(folder).ok, written(folder, 'win')]).toEqual([false, edited]);
  });
});
