import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { loadGame } from '../../engine/content/load.ts';
import { roomwright } from '../support/command.ts';
import { CHECKOUT, copyOfGame, snapshot, writeFiles } from '../support/game-folder.ts';

const ENEMIES =
  'archerSkeleton book carnivorousPlant slime knight lavaGolem magicSkeleton poisonousGoblin standardSkeleton'.split(
    ' ',
  );
const WALL = '#'.repeat(25);
const OPEN = `#${'.'.repeat(23)}#`;
const PILLARS = '#....#.....#.#.....#....#';

/** A minute of every enemy and most weapons at once, with a hero who can't fall and never stands still. */
const BUSY = {
  seed: 7,
  room: { terrain: [WALL, OPEN, OPEN, OPEN, PILLARS, OPEN, OPEN, OPEN, OPEN, OPEN, PILLARS, OPEN, OPEN, OPEN, WALL] },
  hero: {
    at: [12, 7],
    stats: { mana: 1000, defense: 0.999 },
    items: ['posionDagger', 'chargeSword', 'magicSword', 'ChofSword', 'iceStaff', 'magicKnife', 'thompson', 'shotgun'],
  },
  things: ENEMIES.flatMap((is, at) => [
    { is, at: [2 + 2.5 * at, 2], stats: { life: 400 } },
    { is, at: [2 + 2.5 * at, 12] },
  ]),
  inputs: [
    { hold: 'melee' },
    { hold: 'ranged' },
    ...Array.from({ length: 120 }, (_, at) => [
      { atMs: at * 500, aim: [(at * 7.3) % 24, (at * 3.1) % 14] },
      { atMs: at * 500, move: [((at * 5) % 7) / 3 - 1, ((at * 3) % 5) / 2 - 1] },
      { atMs: at * 500 + 100, press: at % 5 === 0 ? 'nextWeapon' : 'interact' },
    ]).flat(),
  ],
  forMs: 60_000,
};

test('a busy minute ends in the same world in Node and in Chromium', async ({ page }) => {
  const folder = copyOfGame('spell-keeper');
  writeFiles(folder, { 'playtests/busy.json': BUSY });
  const [inNode] = (await roomwright(['playtest', folder, join(folder, 'playtests', 'busy.json'), '--json'])).json()
    .playtests;
  expect(inNode).toMatchObject({ passed: true, ms: 60_000 });
  expect(inNode.events.length).toBeGreaterThan(1000);

  const lib = {
    entry: join(CHECKOUT, 'tests', 'browser', 'playtest-page.ts'),
    name: 'playtests',
    formats: ['iife' as const],
  };
  const bundle = [await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } })].flat()[0];
  if (!('output' in bundle)) throw new Error('The script was not built.');
  await page.addScriptTag({ content: bundle.output[0].code });
  const { content } = loadGame(
    new Map(Object.entries(snapshot(folder)).map(([path, bytes]) => [path, Buffer.from(bytes, 'latin1')])),
  );
  const inChromium = JSON.parse(
    await page.evaluate<string>(`JSON.stringify(playtests.run(${JSON.stringify(content)}, 'busy'))`),
  );

  expect(inChromium.hash).toBe(inNode.hash);
  expect(inChromium).toEqual(inNode);
});
