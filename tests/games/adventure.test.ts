import { expect, test } from 'vitest';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { controlsInUse } from '../../engine/player/control-bindings.ts';
import { earnedEnding } from '../../engine/player/earned-ending.ts';
import { makeInput, startWorld, step } from '../../engine/sim/index.ts';
import { filesIn } from '../parts/shipped-files.ts';

const files = filesIn('content/starters/adventure');
const game = linkGame(loadGame(files).content!);

test.each([
  [2, 'The bell rings again'],
  [3, 'Everyone is home'],
])('bringing the bell home with %i ducklings ends in "%s"', (ducklings, en) => {
  const world = startWorld(game, { room: 'village', gameVars: { quest: 4, ducklings } });
  const elder = world.things.find(({ is }) => is === 'elder')!;
  Object.assign(world.things[0], { x: elder.x, y: elder.y + 16 });
  while (world.outcome === 'running' && world.tick < 600)
    step(game, world, makeInput(world.tick === 5 ? ['interact'] : []));
  expect([world.outcome, earnedEnding(game, world).title]).toMatchObject(['won', { en }]);
});

test('the keys that switch weapons are listed only once one slot has two to switch between', () => {
  const axe = JSON.stringify({ extends: 'sword' });
  const withAxe = linkGame(loadGame(new Map([...files, ['weapons/axe.json', axe]])).content!);
  expect([game, withAxe].map((each) => controlsInUse(each).includes('nextWeapon'))).toEqual([false, true]);
});
