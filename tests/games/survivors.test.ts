import { expect, test } from 'vitest';
import { setValue } from '../../engine/content/edit-json-text.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { controlsInUse } from '../../engine/player/control-bindings.ts';
import { earnedEnding } from '../../engine/player/earned-ending.ts';
import { NO_INPUT, startWorld, step } from '../../engine/sim/index.ts';
import { filesIn } from '../parts/shipped-files.ts';

const files = filesIn('content/starters/survivors');
const game = linkGame(loadGame(files).content!);
const stretches = Object.entries(game.actors.get('greatPumpkin')!.states!).filter(([, { next }]) => next.length > 0);

test('the night lasts as long as its countdown says', () => {
  const fromMs = stretches.reduce((sum, [, { next }]) => sum + Number(next[0].afterMs), 0);
  expect(game.settings.hud.find(({ show }) => show === 'countdown')).toMatchObject({ fromMs });
});

test('a hero who lives until dawn wins with the lesser ending', () => {
  const file = 'props/greatPumpkin.json';
  const shortened = stretches.reduce(
    (text, [name]) => setValue(text, ['states', name, 'next', 0, 'afterMs'], 50),
    String(files.get(file)),
  );
  const short = linkGame(loadGame(new Map([...files, [file, shortened]])).content!);
  const world = startWorld(short);
  while (world.outcome === 'running' && world.tick < 600) step(short, world, NO_INPUT);
  expect([world.outcome, earnedEnding(short, world).title]).toMatchObject(['won', { en: 'You saw the dawn' }]);
});

test('the key for using things is listed only once the game has something to take with it', () => {
  const altar = { rules: { lay: { on: 'start', then: [{ do: 'offer', loot: 'small' }] } } };
  const withOffer = linkGame(loadGame(new Map([...files, ['props/altar.json', JSON.stringify(altar)]])).content!);
  expect([game, withOffer].map((each) => controlsInUse(each).includes('interact'))).toEqual([false, true]);
});
