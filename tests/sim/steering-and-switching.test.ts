import { expect, test } from 'vitest';
import { SETTINGS } from '../content/game-files.ts';
import { play } from '../support/tiny-game.ts';

test.each([
  [true, 'hero.velocityX > 0'],
  [false, 'hero.velocityX == 0'],
])('with lastKeyWins %s, pressing right while left is held gives %s', (lastKeyWins, that) => {
  const played = play(
    { 'heroes/onin.json': { move: { by: 'player', lastKeyWins } } },
    {
      hero: { at: [9, 4] },
      inputs: [{ hold: 'left' }, { atMs: 200, hold: 'right', forMs: 400 }],
      expect: [{ atMs: 500, that }, 'hero.velocityX < 0'],
    },
  );
  expect(played.failures).toEqual([]);
});

/** The weapons that attack, as the hero presses these controls in turn. */
function attacksAfter(slot: object, weapon: object, presses: string[]) {
  const files = {
    'game.json': { ...SETTINGS, slots: { quiver: slot } },
    'weapons/sword.json': { slot: 'quiver', ...weapon },
    'weapons/bow.json': { slot: 'quiver', ...weapon },
  };
  const inputs = presses.map((press, nth) => ({ atMs: nth * 200, press }));
  return play(files, { hero: { items: ['sword', 'bow'] }, inputs })
    .of('attack')
    .map(({ what }) => what);
}

test('a slot is switched by its own control, before a shot and after, though its weapons are fired by a use', () => {
  const weapon = { use: { control: 'ranged', attack: { shoot: { projectile: 'dart' } } } };
  expect(attacksAfter({ switchedBy: 'melee' }, weapon, ['melee', 'ranged', 'melee', 'ranged'])).toEqual([
    'sword',
    'bow',
  ]);
});

test.each([
  [undefined, ['bow', 'sword']],
  ['nextWeapon', ['bow', 'sword']],
  ['melee', ['bow', 'bow']],
])('nextWeapon, in a slot that is switched by %s, gives the attacks %j', (switchedBy, attacks) => {
  const weapon = { attack: { delayMs: 100, strike: {} } };
  expect(attacksAfter({ control: 'ranged', switchedBy }, weapon, ['ranged', 'nextWeapon', 'ranged'])).toEqual(attacks);
});
