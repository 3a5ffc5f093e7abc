/** `fight.json` is a world that the first release saved in the middle of a fight, and how that release played on. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { decodeWorld, makeInput, step, swapContent } from '../../engine/sim/index.ts';
import { CHECKOUT } from '../support/game-folder.ts';
import { AIM, HELD, linesOf } from './fight-log.ts';

const FROZEN = join(CHECKOUT, 'tests', 'format-1');

test('a save of format 1 from the middle of a fight plays on as it did in that release', () => {
  const fight = JSON.parse(readFileSync(join(FROZEN, 'fight.json'), 'utf8'));
  const added = Object.entries(fight.added).map(([path, value]) => [path, JSON.stringify(value)] as const);
  const files = new Map<string, string | Uint8Array>([...readGameFiles(join(FROZEN, 'game')).files, ...added]);
  const game = linkGame(loadGame(files).content!);
  const world = decodeWorld(fight.world);
  swapContent(game, world);
  expect(world.shots.count).toBeGreaterThan(2);
  expect(world.things).toMatchObject([
    { name: 'hero' },
    { name: 'gate', solid: true },
    { name: 'spitter', activeAttacks: [{ releasesLeft: 2 }] },
    { name: 'mauler', acting: { animation: 'windUp' } },
  ]);
  const events = Array.from({ length: 300 }, () => {
    const { tick } = world;
    step(game, world, makeInput(HELD, AIM));
    return linesOf(tick, world.events);
  });
  expect(events.flat()).toEqual(fight.events);
  expect(world.things.map(({ name, x, y, stats }) => [name, x, y, stats.life].join(' '))).toEqual(fight.ends);
});
