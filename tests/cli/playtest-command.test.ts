import { afterAll, expect, test } from 'vitest';
import { playtest } from '../../cli/commands/playtest.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { roomwright } from '../support/command.ts';
import { gameFolder, removeScratchFolders, SMALL_GAME } from '../support/game-folder.ts';
import { tinyGame } from '../support/tiny-game.ts';

afterAll(removeScratchFolders);

const [PASSES, FAILS] = [5, 4].map((life) => ({ forMs: 50, expect: [`hero.life == ${life}`] }));
const run = (files: object) => playtest(gameFolder({ ...SMALL_GAME, ...files }), []);

test.each(['playtests/bosses/b.json', 'playtests/a/b/c/d.json', 'playtests/b.json.txt', 'playtest/b.json'])(
  'the failing playtest %s is run, and fails the command',
  (file) => {
    expect(run({ 'playtests/a.json': PASSES, [file]: FAILS })).toMatchObject({
      ok: false,
      json: { playtests: [{ passed: true }, { file, failures: [expect.stringContaining('hero.life is 5')] }] },
    });
  },
);

test('a game with no playtests does not pass', () => {
  expect(run({ 'playtests/.hidden/a.json': PASSES })).toMatchObject({
    ok: false,
    json: { playtests: [], error: expect.stringContaining('no playtests') },
  });
});

test('a playtest with nothing to expect, and a copy that is not run, are named and not counted as passed', () => {
  const { lines, json } = run({ 'playtests/a.json': PASSES, 'playtests/b.json': {}, 'playtests/a copy.json': FAILS });
  expect(json).toMatchObject({ warnings: [{ file: 'playtests/b.json' }, { file: 'playtests/a copy.json' }] });
  expect(lines).toContain('played playtests/b.json');
  expect(lines.at(-1)).toBe('1 passed, 0 failed, 1 with nothing to expect');
});

/** Each tick, the hero is hurt and healed ten times. */
const PAIRS = Array.from({ length: 10 }, () => [
  { do: 'damage', to: 'hero', amount: 1 },
  { do: 'heal', to: 'hero', amount: 1 },
]).flat();
const RAIN = { 'props/rain.json': { rules: { fall: { on: 'every', everyMs: 1, then: PAIRS } } } };
const inRain = (ticks: number) => ({
  room: { terrain: ['#####', '#...#', '#####'] },
  things: [{ is: 'rain', at: [1, 1] }],
  forMs: (ticks * 1000) / 60,
  track: ['hero'],
  watch: { heals: { type: 'heal' } },
  expect: [`heals.count >= ${10 * (ticks - 1)}`],
});

test('a result lists the first events and places and counts the rest, while watches see them all', () => {
  const game = tinyGame({ ...RAIN, 'playtests/it.json': inRain(60) });
  const [whole, short] = [undefined, 7].map((mostListed) =>
    runPlaytest(game, game.content.playtests.it, '', { mostListed }),
  );
  expect([whole.failures, whole.leftOut]).toEqual([[], undefined]);
  expect(short).toEqual({
    ...whole,
    events: whole.events.slice(0, 7),
    tracks: { hero: whole.tracks.hero.slice(0, 7) },
    leftOut: { events: whole.events.length - 7, places: 53 },
  });
});

test('a playtest of millions of events gives its result in a small heap', async () => {
  const folder = gameFolder({ ...SMALL_GAME, ...RAIN, 'playtests/long.json': inRain(120_000) });
  // The first call may have to build the command, which needs more memory.
  await roomwright(['--version']);
  const { status, stdout } = await roomwright(['playtest', folder], {
    env: { NODE_OPTIONS: '--max-old-space-size=150' },
  });
  expect([status, stdout]).toEqual([0, 'ok     playtests/long.json\n1 passed, 0 failed\n']);
});
