import { expect, test } from 'vitest';
import { makeBot } from '../../engine/bots/bot.ts';
import { makeInput, startWorld, step } from '../../engine/sim/index.ts';
import { gameOf, room, topDown } from '../player/small-games.ts';

/** The hero wears `worn`, and `lying` is a few steps to his right. */
function scene(replaced: string, equips: string, worn: string[], lying: string) {
  const armour = (rarity: string) => ({ slot: 'body', rarity, equips });
  const game = gameOf(
    topDown(
      { slots: { hand: { control: 'strike' }, body: { replaced } } },
      {
        'equipment/rags.json': armour('common'),
        'equipment/mail.json': armour('rare'),
        'rooms/hall.json': room([{ item: lying, at: [4, 3] }]),
      },
    ),
  );
  const world = startWorld(game, { hero: { items: worn } });
  const [hero] = world.things;
  const hold = (control: string, ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) step(game, world, makeInput([control]));
    return [hero.chosen.get('body'), hero.carried.length - 1];
  };
  return { game, world, hero, hold };
}

test.each([
  ['dropped', 'ifRarer', [], 'rags', 'rags', 1],
  ['dropped', 'ifRarer', ['rags'], 'mail', 'mail', 1],
  ['dropped', 'ifRarer', ['mail'], 'rags', 'mail', 1],
  ['dropped', 'whenAsked', ['rags'], 'mail', 'rags', 1],
  ['kept', 'whenAsked', ['rags'], 'mail', 'rags', 2],
  ['kept', 'whenAsked', [], 'mail', undefined, 0],
  ['kept', 'always', ['mail'], 'rags', 'rags', 2],
])(
  'with a %s slot and %s, wearing %j and walking over %s leaves him in %s',
  (replaced, equips, worn, lying, ...wanted) => {
    expect(scene(replaced, equips, worn, lying).hold('right', 14)).toEqual(wanted);
  },
);

test('the interact control puts on what walking over it left', () => {
  const { hold } = scene('dropped', 'ifRarer', ['mail'], 'rags');
  hold('right', 14);
  expect(hold('interact', 1)).toEqual(['rags', 1]);
});

test('a bot asks for the item that it wants', () => {
  const { game, world, hero } = scene('dropped', 'whenAsked', ['rags'], 'mail');
  const bot = makeBot(game, 'expert', 1);
  for (let tick = 0; tick < 200; tick++) step(game, world, bot.input(world));
  expect(hero.chosen.get('body')).toBe('mail');
});
