import { describe, expect, it } from 'vitest';
import { attacking, dummy, play } from '../support/tiny-game.ts';

const rule = (on: string, then: object[], more: object = {}) => ({ rules: { it: { on, then, ...more } } });

/** The hero, with a sword of 2 and a bow of 3, attacks a dummy that has these fields. */
function strike(target: object, relic: object = {}, control = 'melee', forMs = 1, placed: object = {}) {
  return play(
    { 'enemies/dummy.json': { stats: { life: 1000 }, ...target }, 'relics/charm.json': relic },
    {
      hero: { items: ['sword', 'bow', 'charm'] },
      things: [dummy([3.5, 4], placed)],
      inputs: attacking(control, [3.5, 4], forMs),
      forMs: forMs + 400,
    },
  );
}

/** An enemy strikes the hero for 2 at once and every 500 ms. */
function struck(relic: object, hero: object = {}, attack: object = {}) {
  const jab = { damage: 2, knockback: 0, strike: { reach: 24 }, ...attack };
  return play(
    { 'enemies/thug.json': { stats: { life: 9 }, attacks: { jab } }, 'relics/charm.json': relic },
    { hero: { items: ['charm'], ...hero }, things: [{ name: 'thug', is: 'thug', at: [3, 4] }], forMs: 1200 },
  );
}

describe('before a hit lands', () => {
  it("the attacker's rules change it, and it lands as one hit", () => {
    const critical = rule('beforeHit', [{ do: 'changeHit', mul: 2 }], { chance: 0.25 });
    const amounts = strike({}, critical, 'melee', 100_000).amounts('damage');
    expect(amounts).toHaveLength(200);
    expect(new Set(amounts)).toEqual(new Set([2, 4]));
    expect(amounts.filter((amount) => amount === 4).length).toBeGreaterThan(30);
    expect(amounts.filter((amount) => amount === 4).length).toBeLessThan(70);
  });

  it('a variable absorbs it as far as it lasts, and the rest goes through', () => {
    const barrier = { vars: { left: 3 }, ...rule('beforeHurt', [{ do: 'absorbHit', var: 'left' }]) };
    const run = struck(barrier);
    expect(run.of('damage').map(({ ms, amount }) => [ms, amount])).toEqual([
      [500, 1],
      [1000, 2],
    ]);
  });

  it('a stat pays for it at a price', () => {
    const run = struck(rule('beforeHurt', [{ do: 'absorbHit', stat: 'mana', costs: 20 }]));
    expect([run.hero.stats.mana, run.hero.stats.life]).toEqual([0, 9]);
  });

  it.each([
    [180, []],
    [0, [2]],
  ])('a target that faces %i degrees and blocks from the front loses %j', (facingDeg, lost) => {
    const shield = rule('beforeHurt', [{ do: 'blockHit' }], { if: 'event.angleDeg < 90' });
    expect(strike(shield, {}, 'melee', 1, { facingDeg }).amounts('damage')).toEqual(lost);
  });

  it('where it lands can make a weak point', () => {
    const weak = (test: string) => rule('beforeHurt', [{ do: 'changeHit', mul: 3 }], { if: test });
    expect(strike(weak('event.column < self.column'), {}, 'ranged').amounts('damage')).toEqual([9]);
    expect(strike(weak('event.column > self.column'), {}, 'ranged').amounts('damage')).toEqual([3]);
  });

  it('its tags meet immunities and weaknesses', () => {
    const fiery = { attackModifiers: { fire: { tagged: 'strike', tags: ['fire'] } } };
    const amounts = (damageTaken: object, control: string) => strike({ damageTaken }, fiery, control).amounts('damage');
    expect([amounts({ fire: 0 }, 'melee'), amounts({ fire: 0 }, 'ranged')]).toEqual([[], [3]]);
    expect([amounts({ fire: 2, sword: 2 }, 'melee'), amounts({ dart: 0.5 }, 'ranged')]).toEqual([[8], [1.5]]);
  });

  it('it may pass a share of the defence', () => {
    const armour = { stats: { life: 10, defense: 1 } };
    expect(struck({}, armour).amounts('damage')).toEqual([]);
    expect(struck({}, armour, { ignoresDefense: 0.5 }).amounts('damage')).toEqual([1, 1, 1]);
  });
});

describe('a hit that interrupts', () => {
  it('drops a wind-up, and stuns for as long as it says', () => {
    const times = (onHit: object[]) =>
      play(
        {
          'enemies/thug.json': {
            stats: { life: 9, knockbackResistance: 1 },
            attacks: { jab: { windUpMs: 400, strike: {} } },
          },
          'weapons/club.json': { slot: 'melee', attack: { strike: {}, onHit } },
        },
        {
          hero: { items: ['club'] },
          things: [{ is: 'thug', at: [3, 4] }],
          inputs: attacking('melee', [3, 4], 1, 100),
          forMs: 1600,
        },
      ).times('damage', 'hero')[0];
    expect(times([])).toBe(400);
    expect(times([{ do: 'interrupt', to: 'other' }])).toBe(900);
    expect(times([{ do: 'interrupt', to: 'other', forMs: 1000 }])).toBe(1517);
  });
});

describe('attack modifiers', () => {
  const changing = (modifier: object, more: object = {}) => ({ attackModifiers: { it: modifier }, ...more });

  it('add, then multiply, for each stack', () => {
    const run = play(
      { 'relics/charm.json': changing({ damage: { add: 1, mul: 1.5 } }, { stacks: 2 }) },
      { hero: { items: ['sword', 'charm', 'charm'] }, things: [dummy([3, 4])], inputs: attacking('melee', [3, 4]) },
    );
    expect(run.amounts('damage')).toEqual([(2 + 2) * 2.25]);
  });

  it.each([50, 83, 500])('change the rate exactly, for a delay of %i ms', (delayMs) => {
    const count = (mul: number) =>
      play(
        {
          'relics/charm.json': changing({ rate: { mul } }),
          'weapons/pin.json': { slot: 'melee', attack: { delayMs, strike: {} } },
        },
        { hero: { items: ['pin', 'charm'] }, inputs: [{ hold: 'melee' }], forMs: 30_000 },
      ).of('attack').length;
    expect(count(1.5) / count(1)).toBeCloseTo(1.5, 2);
  });

  it('change only the attacks with their tag, and only while their condition holds', () => {
    const shots = changing({ tagged: 'shot', damage: { mul: 2 } });
    expect(['melee', 'ranged'].map((control) => strike({}, shots, control).amounts('damage'))).toEqual([[2], [6]]);
    expect(strike({}, changing({ if: 'self.life < 5', damage: { mul: 2 } })).amounts('damage')).toEqual([2]);
  });

  it('for shots leave alone the strike of a weapon that does both', () => {
    const run = play(
      {
        'relics/charm.json': changing({ tagged: 'shot', damage: { mul: 10 } }),
        'weapons/both.json': { extends: 'sword', attack: { shoot: { projectile: 'dart' } } },
      },
      { hero: { items: ['both', 'charm'] }, things: [dummy([3.5, 4])], inputs: attacking('melee', [4, 4]) },
    );
    expect(run.amounts('damage')).toEqual([2, 20]);
  });

  it('make a charged weapon fire by itself at full charge', () => {
    const use = {
      control: 'ranged',
      chargeMs: 800,
      attack: { damage: '10 * event.charge', shoot: { projectile: 'dart' } },
    };
    const run = play(
      { 'relics/charm.json': changing({ auto: true }), 'weapons/longbow.json': { use } },
      { hero: { items: ['longbow', 'charm'] }, things: [dummy([6, 4])], forMs: 1500 },
    );
    expect([run.times('attack'), run.amounts('damage')]).toEqual([
      [0, 800],
      [10, 10],
    ]);
  });

  it('give statuses, and run actions on a hit', () => {
    const run = play(
      {
        'relics/charm.json': changing({
          status: 'chill',
          onHit: [{ do: 'heal', stat: 'mana', amount: 'event.amount' }],
        }),
        'statuses/chill.json': {},
      },
      {
        hero: { items: ['sword', 'charm'], stats: { mana: 0, maxMana: 9 } },
        things: [dummy([3, 4])],
        inputs: attacking('melee', [3, 4]),
      },
    );
    expect([run.things.dummy.statuses, run.hero.stats.mana]).toEqual([['chill'], 2]);
  });

  it("reach the blast that a hero's shot leaves", () => {
    const run = play(
      {
        'relics/charm.json': changing({ damage: { mul: 2 } }),
        'projectiles/dart.json': {
          lastsMs: 100,
          ...rule('death', [{ do: 'attack', damage: 5, strike: { shape: 'circle', reach: 64 } }]),
        },
      },
      { hero: { items: ['bow', 'charm'] }, things: [dummy([6, 4])], inputs: attacking('ranged', [6, 4]) },
    );
    expect(run.amounts('damage')).toEqual([10]);
  });

  it('make weapons fire by themselves, at a foe and never at nothing', () => {
    const files = { 'relics/charm.json': changing({ tagged: 'shot', auto: true }) };
    const hero = { items: ['sword', 'bow', 'charm'] };
    const run = play(files, { hero, things: [dummy([9, 2])], forMs: 1200 });
    expect([run.of('attack').map(({ what }) => what), run.amounts('damage')]).toEqual([
      ['bow', 'bow', 'bow'],
      [3, 3],
    ]);
    expect(play(files, { hero }).of('attack')).toEqual([]);
  });

  it('an item with no slot attacks by itself if it is automatic', () => {
    const aura = { attack: { auto: true, strike: { shape: 'circle', reach: 40 } } };
    const run = play({ 'relics/aura.json': aura }, { hero: { items: ['aura'] }, things: [dummy([4, 4])], forMs: 900 });
    expect(run.times('damage')).toEqual([0, 500]);
  });
});

describe('an attack that lands more than once', () => {
  it('pays its gain once, for a whole burst', () => {
    const attack = { gain: { mana: 5 }, knockback: 0, shoot: { projectile: 'dart' }, burst: { count: 3, everyMs: 50 } };
    const run = play(
      { 'weapons/gun.json': { slot: 'ranged', attack } },
      {
        hero: { items: ['gun'], stats: { mana: 0, maxMana: 99 } },
        things: [dummy([9, 4])],
        inputs: attacking('ranged', [9, 4]),
      },
    );
    expect([run.of('damage').length, run.hero.stats.mana]).toEqual([3, 5]);
  });
});

describe('a strike', () => {
  it('is stopped by a solid prop', () => {
    const hits = (solid: boolean) =>
      play(
        { 'props/grate.json': { solid, body: { width: 4, height: 48 } } },
        {
          hero: { items: ['sword'] },
          things: [dummy([3.6, 4]), { is: 'grate', at: [2.8, 4] }],
          inputs: attacking('melee', [4, 4]),
        },
      ).of('damage').length;
    expect([hits(false), hits(true)]).toEqual([1, 0]);
  });
});
