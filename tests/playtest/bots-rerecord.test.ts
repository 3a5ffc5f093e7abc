import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { playtest } from '../../cli/commands/playtest.ts';
import { contentHash } from '../../engine/playtest/content-hash.ts';
import type { Written } from '../content/game-files.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME, snapshot } from '../support/game-folder.ts';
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

it('renews what a bot can pass again, lists the rest, and touches nothing else', async () => {
  const folder = gameFolder({
    ...SMALL_GAME,
    'props/flag.json': FLAG,
    'rooms/hall.json': { terrain: box(9, 7), start: [1, 2], things: [{ is: 'flag', at: [7, 5] }] },
    'playtests/missed.json': { notes: 'The flag has moved.', seed: 5, ...walk(500) },
    'playtests/hopeless.json': { ...walk(500), expect: ['hero.life == 99'] },
    'playtests/sound.json': { ...walk(500), expect: ['hero.column > 2'] },
    'playtests/written.json': { expect: WINS },
    'playtests/lucky.json': {
      madeOn: 'older',
      bot: 'novice',
      room: { terrain: box(), things: [{ is: 'flag', at: [2, 2], chance: 0.2 }] },
      forMs: 5000,
      expect: WINS,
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
    playtests: [false, true, true, true, false].map((passed) => ({ passed })),
    rerecorded: [
      { file: 'playtests/hopeless.json', renewed: false, reason: 'no bot passes it' },
      { file: 'playtests/lucky.json', renewed: true },
      { file: 'playtests/missed.json', renewed: true },
      { file: 'playtests/sound.json', renewed: true, reason: 'it still passes' },
    ],
  });
  const { madeOn } = written(folder, 'sound');
  expect(madeOn).toMatch(/^[0-9a-f]{16}$/);
  expect(written(folder, 'sound').inputs).toEqual([{ hold: 'right' }]);
  expect(written(folder, 'lucky').seed).toBeGreaterThan(1);
  const kept = { notes: 'The flag has moved.', seed: 5, expect: WINS };
  expect(written(folder, 'missed')).toEqual({ ...kept, madeOn, bot: 'expert', forMs: expect.any(Number) });
  const after = snapshot(folder);
  for (const id of ['hopeless', 'written']) expect(after[`playtests/${id}.json`]).toBe(before[`playtests/${id}.json`]);
}, 60_000);

it('renews a side-view recording with a way that the search finds', () => {
  const folder = gameFolder({
    ...SMALL_GAME,
    'game.json': { ...(SMALL_GAME['game.json'] as object), view: 'side' },
    'props/flag.json': FLAG,
    'rooms/hall.json': {
      terrain: ['............', '............', '............', '.....#......', '############'],
      start: [1, 3],
      things: [{ is: 'flag', at: [10, 3] }],
    },
    'playtests/blocked.json': walk(3000),
  });
  expect(playtest(folder, []).ok).toBe(false);
  expect(playtest(folder, [], { rerecord: true }).ok).toBe(true);
  expect(JSON.stringify(written(folder, 'blocked').inputs)).toContain('jump');
  expect(playtest(folder, [], { rerecord: true }).lines.at(-1)).toBe('No recording is stale.');
});
