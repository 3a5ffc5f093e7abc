import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { roomwright } from '../support/command.ts';
import { gameFolder, scratchFolder, SMALL_GAME, snapshot } from '../support/game-folder.ts';

const BAT = '\uFEFF{\r\n  // Frail.\r\n  "stats": { "life": 1.5 }\r\n}\r\n';

it('sheet writes CSV, lists what an edited one would change, and changes it only with --write', async () => {
  const game = gameFolder({ ...SMALL_GAME, 'enemies/bat.json': BAT });
  const [before, csv] = [snapshot(game), join(scratchFolder(), 'enemies.csv')];
  const sheet = (...options: string[]) => roomwright(['sheet', game, 'enemies', ...options]);
  expect((await sheet('--out', csv, '--decimal-comma')).status).toBe(0);
  const written = readFileSync(csv, 'utf8');

  writeFileSync(csv, written.replace('bat;;1,5', 'bat;;mucho'));
  const refused = await sheet('--in', csv, '--write');
  expect([refused.status, refused.stdout]).toEqual([
    1,
    expect.stringContaining(`${csv}:2:3 error: stats.life of "bat"`),
  ]);

  writeFileSync(csv, written.replace('bat;;1,5', 'bat;;2,25'));
  expect((await sheet('--in', csv)).stdout).toContain('bat  stats.life  1.5 → 2.25\n1 number would change.');
  expect(snapshot(game)).toEqual(before);

  expect((await sheet('--in', csv, '--write', '--json')).json().written).toEqual(['enemies/bat.json']);
  expect(readFileSync(join(game, 'enemies/bat.json'), 'utf8')).toBe(BAT.replace('1.5', '2.25'));
  expect((await sheet()).status).toBe(2);
});
