import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { loadGame, startRun } from '../../api/index.ts';
import { readGameFolder } from '../../api/node.ts';
import { roomwright } from '../support/command.ts';
import { CHECKOUT, gameFolder, removeScratchFolders, SMALL_GAME } from '../support/game-folder.ts';

afterAll(removeScratchFolders);

const smallGame = () => loadGame(readGameFolder(gameFolder())).game!;

it('a run stepped by a program ends as the same playtest does', async () => {
  const playtest = { seed: 7, inputs: [{ hold: 'right' }, { aim: [7, 2] }], forMs: 500 };
  const folder = gameFolder({ ...SMALL_GAME, 'playtests/walk.json': playtest });
  const run = startRun(structuredClone(loadGame(readGameFolder(folder)).game!), { seed: 7 });
  const [before] = run.things();
  while (run.ms < 500) run.step({ hold: ['right'], aim: [7, 2] });

  const [result] = (await roomwright(['playtest', folder, '--json'])).json().playtests;
  expect(run.hash()).toBe(result.hash);
  expect(run.things()[0]).toEqual({ name: 'hero', ...result.things.hero });
  expect([before.at, run.things()[0].at[0] > 3]).toEqual([[1, 2], true]);
});

it('a step gives its events, and none once the game is over', () => {
  const files = { ...SMALL_GAME, 'enemies/slime.json': { move: { by: 'chase' }, contact: { damage: 5 } } };
  const run = startRun(loadGame(readGameFolder(gameFolder(files))).game!);
  const events = Array.from({ length: 1000 }, () => run.step()).flat();
  expect(events).toMatchObject([
    { type: 'damage', to: 'hero', amount: 5 },
    { type: 'death', to: 'hero' },
  ]);
  expect([run.outcome, run.ms - events[1].ms < 20]).toEqual(['lost', true]);
});

it('a program answers a panel, which otherwise gets its first choice', () => {
  const folder = gameFolder({
    ...SMALL_GAME,
    'game.json': { ...(SMALL_GAME['game.json'] as object), firstPanel: 'gift' },
    'panels/gift.json': { pages: { only: { choices: { first: { item: 'cap' }, second: { item: 'cloak' } } } } },
    'relics/cap.json': {},
    'relics/cloak.json': {},
  });
  const itemsAfter = (choose?: string[]) => {
    const run = startRun(loadGame(readGameFolder(folder)).game!);
    run.step({ choose });
    return run.things()[0].items;
  };
  expect([itemsAfter(['second']), itemsAfter()]).toEqual([['cloak'], ['cap']]);
});

it('bad files give problems, and bad calls say what is wrong', () => {
  const { game, problems } = loadGame(
    new Map([...readGameFolder(gameFolder()), ['enemies/slime.json', '{ "stat": {} }']]),
  );
  expect(problems).toEqual([
    { severity: 'error', file: 'enemies/slime.json', line: 1, column: 3, message: expect.stringContaining('"stats"') },
  ]);
  expect(() => startRun(game!)).toThrow(/problems/);
  expect(() => startRun(smallGame(), { room: 'attic' })).toThrow(/"attic"/);
  expect(() => startRun(smallGame(), { floor: 'attic' })).toThrow(/"attic"/);
  expect(() => startRun(smallGame(), { seed: 0.5 })).toThrow(/whole number/);
  expect(() => startRun(smallGame()).step({ hold: ['fly'] })).toThrow(/no control "fly"/);
  expect(() => startRun(smallGame()).step({ aim: [NaN, 0] })).toThrow(/"aim"/);

  const folder = gameFolder();
  symlinkSync(join(CHECKOUT, 'package.json'), join(folder, 'enemies', 'stranger.json'));
  expect(() => readGameFolder(folder)).toThrow(/stranger\.json.*outside/);
  expect(() => readGameFolder(join(folder, 'nowhere'))).toThrow(/no such file or folder/);
});
