import { expect, test } from 'vitest';
import { controlOf, controlsInUse } from '../../engine/player/control-bindings.ts';
import { itemFigures } from '../../engine/player/words/item-figures.ts';
import { Words } from '../../engine/player/words/localise.ts';
import { hashWorld, makeInput, startWorld, step } from '../../engine/sim/index.ts';
import { gameOf, room, topDown, type Files } from './small-games.ts';

/** A hero with these items, and a target that stands within his reach. */
function play(items: string[], files: Files, hero: object = {}, settings: object = {}) {
  const game = gameOf(
    topDown(settings, {
      'heroes/knight.json': { stats: { life: 1000, speed: 100 }, immuneMs: 0, items, ...hero },
      'enemies/dummy.json': { stats: { life: 1e6, knockbackResistance: 1 }, body: { width: 16, height: 60 } },
      'projectiles/pellet.json': {},
      'rooms/hall.json': room([{ is: 'dummy', at: [4, 3] }]),
      ...files,
    }),
  );
  const world = startWorld(game);
  const card = (id: string, language = 'en', stacks = 1) =>
    itemFigures(game, world, new Words(game.settings, [language]), game.effects.get(id)!, stacks);
  const hits = (ticks: number, held = ['strike'], victim = 1) =>
    Array.from({ length: ticks }, () => {
      step(game, world, makeInput(held, world.things[1]));
      return world.events.flatMap((event) =>
        event.type === 'damage' && event.to === world.things[victim] ? event.amount : [],
      );
    }).flat();
  return { game, world, card, hits };
}

const weapon = (attack: object, more: object = {}) => ({ 'weapons/sword.json': { slot: 'hand', attack, ...more } });
const strike = { reach: 60 };

test("a weapon's card gives the damage and the rate that it has in play, with the hero's modifiers", () => {
  const { card, hits } = play(['sword', 'charm', 'charm'], {
    ...weapon({ damage: 'sharp + self.speed / 50', delayMs: 500, strike }, { vars: { sharp: 2 } }),
    'relics/charm.json': { stacks: 2, attackModifiers: { a: { damage: { mul: 1.5 }, rate: { add: 0.25 } } } },
  });
  expect(card('sword')).toEqual(['Damage 9', '3 a second']);
  expect(card('charm', 'en', 2)).toEqual(['Damage ×2.25', 'Attack rate +50%']);
  expect(card('charm', 'es')).toEqual(['Daño +50%', 'Cadencia +25%']);
  expect(hits(600)).toEqual(Array(30).fill(9));
});

test('a strike and the shots of one attack each have their line, and their own modifiers', () => {
  const { card, hits } = play(['sword', 'charm'], {
    ...weapon({ damage: 4, delayMs: 2000, cost: { life: 2 }, strike, shoot: { projectile: 'pellet', damage: 0.25 } }),
    'relics/charm.json': { attackModifiers: { a: { tagged: 'shot', damage: { mul: 2 }, count: { add: 2 } } } },
  });
  expect(card('sword', 'es')).toEqual(['Daño 4', 'Daño del disparo 0,5 × 3', '0,5 por segundo', 'Vida -2']);
  expect(hits(100)).toEqual([4, 0.5, 0.5, 0.5]);
});

test.each([
  ['event.count % 4 == 0 ? 9 : 3', 'Damage 3-9', 3, 9],
  ['round(random(2, 5))', 'Damage 2-5', 2, 5],
  ['chance(0.5) ? 8 : 1', 'Damage 1-8', 1, 8],
  ["has(other, 'dummy') ? 6 : 2", 'Damage 2-6', 6, 6],
  ['event.count * 2', 'Damage 2+', 2, 100],
])('the damage "%s" reads as "%s", which is what it deals', (damage, line, least, most) => {
  const { card, hits, world } = play(['sword'], weapon({ damage, delayMs: 100, strike }));
  const before = hashWorld(world);
  expect(card('sword')[0]).toBe(line);
  expect(hashWorld(world)).toBe(before);
  const dealt = hits(300);
  expect([Math.min(...dealt), Math.max(...dealt)]).toEqual([least, most]);
});

test('a weapon that the hero lacks is shown as it would be in place of his own', () => {
  const { card } = play(['sword'], {
    ...weapon({ strike }, { modifiers: { speed: { mul: 3 } } }),
    'weapons/axe.json': { slot: 'hand', attack: { damage: 'self.speed', delayMs: 300, gain: { life: 2 }, strike } },
  });
  expect(card('axe')).toEqual(['Damage 100', '3.3 a second', 'Life +2']);
});

test('a charged weapon gives its least and its most', () => {
  const use = { control: 'strike', chargeMs: 900, cooldownMs: 250, attack: { damage: '1 + 7 * event.charge', strike } };
  const { card, hits } = play(['charm'], { 'relics/charm.json': { use } });
  expect(card('charm')).toEqual(['Damage 1-8', 'Charge 0.9 s', 'Cooldown 0.25 s']);
  expect([...hits(80), ...hits(5, [])]).toEqual([8]);
});

test("armour's card says how much less the hero is hurt", () => {
  const { card, hits, world } = play(['mail'], {
    'equipment/mail.json': {
      modifiers: { defense: { add: 0.25 }, speed: { mul: 0.9 }, life: { add: 2 } },
      damageTaken: { fire: 0.5, ice: 0 },
    },
    'enemies/dummy.json': { attacks: { burn: { damage: 8, delayMs: 9000, tags: ['fire'], strike } } },
  });
  expect(card('mail')).toEqual([
    'Defence +25%',
    'Speed -10%',
    'Max Life +2',
    'Damage taken -50% (fire)',
    'Immune (ice)',
  ]);
  expect(card('mail', 'es').slice(2)).toEqual(['Vida máx. +2', 'Daño recibido -50% (fuego)', 'Inmune (hielo)']);
  expect(hits(200, [], 0)).toEqual([8 * 0.75 * 0.5]);
  expect(world.things[0].stats).toMatchObject({ speed: 90, maxLife: 1002 });
});

test('a card says when a cap cuts a stat short, when a change varies, and what a game calls its own tags', () => {
  const { card } = play(
    [],
    {
      'relics/charm.json': { modifiers: { defense: { add: 0.5 }, speed: { mul: "held('strike') ? 1.7 : 1" } } },
      'relics/salt.json': { attackModifiers: { a: { tagged: 'acid', if: 'self.life < 2', damage: { add: 1 } } } },
    },
    { caps: { defense: { max: 0.4 } } },
    { words: { tagAcid: { en: 'Acid', es: 'Ácido' } } },
  );
  expect(card('charm')).toEqual(['Defence +50% (at the limit)', 'Speed up to +70%']);
  expect(card('salt', 'es')).toEqual(['Daño +1 (ácido, a veces)']);
});

test('an item that gives moves names them, and brings their controls into the menus', () => {
  const moves = { crouch: {}, jetpack: { forMs: 1500 } };
  const { game, card } = play([], { 'relics/charm.json': { moves } }, {}, { view: 'side' });
  expect(card('charm')).toEqual(['Crouch', 'Flight 1.5 s']);
  expect(controlOf(game.effects.get('charm')!)).toBe('jump');
  expect(controlsInUse(game)).toContain('down');
});

test('a rule that changes hits gives its change and its odds', () => {
  const lucky = { on: 'beforeHit', chance: 0.25, then: [{ do: 'changeHit', mul: 3 }] };
  const { card, hits } = play(['sword', 'charm'], {
    ...weapon({ damage: 1, delayMs: 50, strike }),
    'relics/charm.json': { rules: { lucky } },
  });
  expect(card('charm')).toEqual(['Damage ×3 (25%)']);
  const dealt = hits(900);
  expect(dealt.filter((amount) => amount === 3).length / dealt.length).toBeCloseTo(0.25, 1);
});

test('the card of a further stack gives the damage that the weapon would then deal', () => {
  const { card } = play(['sword'], weapon({ damage: "5 * stacks(self, 'sword')", strike }, { stacks: 3 }));
  expect([card('sword')[0], card('sword', 'en', 2)[0]]).toEqual(['Damage 5', 'Damage 10']);
});
