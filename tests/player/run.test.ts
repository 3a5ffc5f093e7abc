import { expect, test } from 'vitest';
import type { Game } from '../../engine/game/game.ts';
import { recordStart, recordTick } from '../../engine/player/autosave.ts';
import { Run } from '../../engine/player/current-run.ts';
import { floorAfterSkip, PROGRESS } from '../../engine/player/storage/progress.ts';
import { openSaves } from '../../engine/player/storage/open-saves.ts';
import { hashWorld, makeInput } from '../../engine/sim/index.ts';
import { gameOf, room, topDown } from './small-games.ts';

/** Walking right finds a charm, then the stairs, and on the next floor a nettle. */
function twoFloors(restart: string) {
  return topDown(
    { screens: { death: { restart } } },
    {
      'floors/cellar.json': { rooms: [{ room: 'hall' }], next: ['crypt'] },
      'floors/crypt.json': { rooms: [{ room: 'vault' }] },
      'rooms/hall.json': room([
        { item: 'charm', at: [4, 3] },
        { is: 'goal', at: [8, 3] },
      ]),
      'rooms/vault.json': room([{ is: 'nettle', at: [8, 3] }]),
    },
  );
}

function play(game: Game, until: (run: Run) => boolean, trial = false) {
  const data = new Map<string, string>();
  const saves = openSaves(
    () => ({ getItem: (key) => data.get(key) ?? null, setItem: (key, text) => data.set(key, text) }),
    'k',
  );
  const run = Run.begin(game, { setup: {}, trial });
  recordStart(game, saves, run);
  while (!until(run) && run.world.tick < 600) {
    run.advance(game, makeInput(['right']));
    recordTick(game, saves, run);
  }
  expect(until(run)).toBe(true);
  return { run, saves, data };
}

const dead = (run: Run) => run.world.outcome === 'lost';
const inCrypt = (run: Run) => run.world.floor === 'crypt';
const items = (run: Run) => run.world.things[0].carried.map(({ id }) => id);

test('restarting a floor gives back what the hero carried into it', () => {
  const game = gameOf(twoFloors('floor'));
  const { run } = play(game, dead);
  expect(run.deathCause).toEqual({ by: 'killer', id: 'nettle' });
  const again = run.again(game);
  expect([again.world.floor, again.world.outcome, items(again)]).toEqual(['crypt', 'running', ['sword', 'charm']]);
});

test('restarting a run loses everything found', () => {
  const game = gameOf(twoFloors('run'));
  const again = play(game, dead).run.again(game);
  expect([again.world.floor, items(again)]).toEqual(['cellar', ['sword']]);
});

test('a trial restarts from its setup and saves nothing', () => {
  const game = gameOf(twoFloors('floor'));
  const { run, data } = play(game, dead, true);
  expect(run.again(game).world.floor).toBe('cellar');
  expect(data.size).toBe(0);
});

test('death ends the saved run and keeps the progress', () => {
  const { saves } = play(gameOf(twoFloors('run')), dead);
  expect(saves.run.look()).toBeNull();
  expect(saves.progress.read()).toMatchObject({
    reached: ['cellar', 'crypt'],
    finished: [{ floor: 'cellar' }],
    paths: [['cellar', 'crypt']],
    items: ['sword', 'charm'],
  });
});

test('a saved run resumes as the very world that entered the room', () => {
  const game = gameOf(twoFloors('run'));
  const { run, saves } = play(game, inCrypt);
  expect(hashWorld(Run.resume(game, saves.run.look()!)!.world)).toBe(hashWorld(run.world));
});

test('a saved run takes on changed numbers, but not the loss of its floor or a damaged save', () => {
  const saved = play(gameOf(twoFloors('run')), inCrypt).saves.run.look()!;
  const tougher = gameOf({ ...twoFloors('run'), 'heroes/knight.json': { stats: { life: 8 } } });
  expect(Run.resume(tougher, saved)?.world.things[0].stats.life).toBe(8);
  expect(Run.resume(gameOf(topDown()), saved)).toBeUndefined();
  expect(Run.resume(tougher, { ...saved, world: saved.world.slice(0, 200) })).toBeUndefined();
});

test('once a skippable first floor is finished, a new run starts after it', () => {
  const cellar = { rooms: [{ room: 'hall' }], next: ['crypt'], skippable: true };
  const game = gameOf({ ...twoFloors('run'), 'floors/cellar.json': cellar });
  expect(floorAfterSkip(game, PROGRESS.empty)).toBeUndefined();
  const { run, saves } = play(game, dead);
  const again = run.again(game, floorAfterSkip(game, saves.progress.read()));
  expect([again.world.floor, items(again)]).toEqual(['crypt', ['sword']]);
});

test('a continued run restarts on the level that was picked for it', () => {
  const game = gameOf(twoFloors('run'));
  const saved = Run.begin(game, { setup: { floor: 'crypt' }, trial: false }).saved(game)!;
  expect(Run.resume(game, saved)?.again(game).world.floor).toBe('crypt');
});
