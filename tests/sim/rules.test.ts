import { describe, expect, it } from 'vitest';
import { attacking, dummy, play } from '../support/tiny-game.ts';

const thorns = { rules: { prick: { on: 'hurt', then: [{ do: 'damage', to: 'other', amount: 'event.amount * 2' }] } } };
const poison = { durationMs: 1000, rules: { bite: { on: 'every', everyMs: 400, then: [{ do: 'damage' }] } } };
const oneAttack = { hero: { items: ['sword'] }, things: [dummy([3, 4])], inputs: attacking('melee', [3, 4]) };

describe('rules', () => {
  it('never fire on what they caused, so two thorn carriers do not loop', () => {
    const run = play(
      { 'relics/thorns.json': thorns, 'enemies/dummy.json': { stats: { life: 100 }, items: ['thorns'] } },
      { ...oneAttack, hero: { items: ['sword', 'thorns'] } },
    );
    expect(run.of('damage').map(({ to, amount }) => [to, amount])).toEqual([
      ['dummy', 2],
      ['hero', 4],
      ['dummy', 8],
    ]);
  });

  it('see the life really lost, and the shooter as other', () => {
    const run = play(
      { 'enemies/dummy.json': { stats: { life: 1 }, ...thorns } },
      { hero: { items: ['bow'] }, things: [dummy([8, 4])], inputs: attacking('ranged', [8, 4]) },
    );
    expect(run.of('damage')).toMatchObject([
      { to: 'dummy', amount: 1 },
      { from: 'dummy', to: 'hero', amount: 2 },
    ]);
  });

  it("of a weapon hear only its own attacks, and a relic's hear them all", () => {
    const counting = (add: number) => ({ count: { on: 'hit', then: [{ do: 'set', stat: 'coins', add }] } });
    const run = play(
      { 'weapons/axe.json': { extends: 'sword', rules: counting(1) }, 'relics/tally.json': { rules: counting(10) } },
      { ...oneAttack, hero: { items: ['axe', 'bow', 'tally'] }, inputs: [...oneAttack.inputs, { press: 'ranged' }] },
    );
    expect(run.hero.stats.coins).toBe(21);
  });

  it('and modifiers of a weapon that is put away do nothing', () => {
    const files = {
      'weapons/boots.json': {
        slot: 'melee',
        modifiers: { speed: { mul: 2 } },
        rules: { tick: { on: 'every', everyMs: 100, then: [{ do: 'damage' }] } },
      },
    };
    expect(play(files, { hero: { items: ['boots', 'sword'] }, forMs: 250 }).hero.stats).toMatchObject({
      speed: 96,
      life: 10,
    });
    expect(play(files, { hero: { items: ['sword', 'boots'] }, forMs: 250 }).hero.stats).toMatchObject({
      speed: 192,
      life: 8,
    });
  });

  it("run in written order, a parent's first", () => {
    const setting = (value: string) => ({ on: 'start', then: [{ do: 'set', stat: 'coins', value }] });
    const run = play(
      {
        'relics/parent.json': { rules: { z: setting('self.coins + 1') } },
        'relics/child.json': { extends: 'parent', rules: { a: setting('self.coins * 10') } },
      },
      { hero: { items: ['child'] } },
    );
    expect(run.hero.stats.coins).toBe(10);
  });

  it('respect their cooldown and their chance', () => {
    const rule = (more: object) => ({
      'relics/r.json': {
        rules: { tick: { on: 'every', everyMs: 17, ...more, then: [{ do: 'set', stat: 'coins', add: 1 }] } },
      },
    });
    const setup = { hero: { items: ['r'] }, forMs: 10_000 };
    expect(play(rule({ cooldownMs: 1000 }), setup).hero.stats.coins).toBe(10);
    expect(play(rule({ chance: 0.25 }), setup).hero.stats.coins).toBeCloseTo(150, -2);
  });

  it.each([
    ['a chain', 1],
    ['a flood', 50],
  ])('that run away in %s stop the playtest and are named', (_name, count) => {
    const files = {
      'props/seed.json': { rules: { sprout: { on: 'start', then: [{ do: 'spawn', what: 'seed', count }] } } },
      'relics/sow.json': { rules: { sow: { on: 'every', everyMs: 100, then: [{ do: 'spawn', what: 'seed' }] } } },
    };
    const run = play(files, { hero: { items: ['sow'] } });
    expect(run.passed).toBe(false);
    expect(run.failures).toEqual([expect.stringMatching(/^at 100 ms: .*"sprout" of seed/)]);
  });

  it('spawn up to a limit of living things', () => {
    const nest = { rules: { hatch: { on: 'every', everyMs: 100, then: [{ do: 'spawn', what: 'chick', limit: 2 }] } } };
    const run = play(
      { 'enemies/nest.json': nest, 'enemies/chick.json': { lastsMs: 500 } },
      { things: [{ is: 'nest', at: [9, 4], idle: true }], forMs: 900 },
    );
    expect(run.times('spawn')).toEqual([100, 200, 700, 800]);
  });

  it('that heap up chasers without end stop play with the cause, long before the limit of live things', () => {
    const rules = { breed: { on: 'every', everyMs: 16, then: [{ do: 'spawn', what: 'rat', count: 7 }] } };
    const run = play({ 'enemies/rat.json': { move: { by: 'chase' }, rules } }, { things: [{ is: 'rat', at: [9, 4] }] });
    expect(run.failures).toEqual([expect.stringMatching(/4096 of "rat" are heaped together, past the limit of/)]);
  });

  it('hear each touch in a crowd once, wherever the crowd stands', () => {
    const rules = { bump: { on: 'touch', then: [{ do: 'damage' }] } };
    const touches = (column: number, row: number) => {
      const things = Array.from({ length: 40 }, (_, nth) => ({ is: 'rat', at: [column + nth / 100, row - nth / 100] }));
      return play({ 'enemies/rat.json': { stats: { life: 99 }, rules } }, { things, forMs: 50 }).of('damage').length;
    };
    expect([touches(7.5, 3.5), touches(7, 4), touches(8.5, 4.5)]).toEqual(Array(3).fill(40 * 39));
  });

  it("of a room reach its things by name, even a group's name", () => {
    const room = {
      terrain: ['#####', '#...#', '#####'],
      things: [dummy([3, 1], { name: 'all' })],
      rules: { smite: { on: 'roomEnter', if: 'all.life > 50', then: [{ do: 'damage', to: 'all', amount: 9 }] } },
    };
    expect(play({}, { room, hero: { at: [1, 1] } }).of('damage')).toMatchObject([{ to: 'all', amount: 9 }]);
  });
});

describe('statuses', () => {
  const venom = {
    'statuses/poison.json': poison,
    'weapons/fang.json': { extends: 'sword', attack: { damage: 0, status: 'poison' } },
  };
  const twice = { ...oneAttack, hero: { items: ['fang'] }, inputs: attacking('melee', [3, 4], 600), forMs: 3000 };

  it('keep their rhythm through a refresh, and credit whoever gave them', () => {
    const run = play(venom, twice);
    expect(run.of('damage').map(({ ms, from }) => [ms, from])).toEqual([
      [400, 'hero'],
      [800, 'hero'],
      [1200, 'hero'],
    ]);
    expect([run.times('gain'), run.times('lose')]).toEqual([[0], [1500]]);
  });

  it('stack up to their limit, and each stack modifies', () => {
    const files = { ...venom, 'statuses/poison.json': { stacks: 2, modifiers: { speed: { mul: 0.5 } } } };
    expect(play(files, { ...twice, inputs: attacking('melee', [3, 4], 2000) }).things.dummy.stats.speed).toBe(15);
  });
});

describe('life', () => {
  it('is safe from infinite damage behind immunity, which is not a hurt, but not from a kill', () => {
    const files = (then: object) => ({
      'statuses/safe.json': { immune: true },
      'relics/thorns.json': thorns,
      'enemies/dummy.json': { rules: { smite: { on: 'every', everyMs: 100, then: [{ to: 'hero', ...then }] } } },
    });
    const setup = { hero: { items: ['safe', 'thorns'] }, things: [dummy([9, 4])] };
    const blocked = play(files({ do: 'damage', amount: 'Infinity' }), setup);
    expect([blocked.hero.stats.life, blocked.events]).toEqual([10, []]);
    const killed = play(files({ do: 'kill' }), setup);
    expect([killed.outcome, killed.events]).toEqual(['lost', [{ ms: 100, type: 'death', to: 'hero' }]]);
  });

  it('runs out once: later hits and heals in the tick do nothing', () => {
    const files = {
      'enemies/dummy.json': {
        stats: { life: 4 },
        rules: { mend: { on: 'hurt', if: 'self.life == 0', then: [{ do: 'heal', amount: 9 }] } },
      },
      'weapons/bow.json': { slot: 'ranged', attack: { damage: 3, shoot: { projectile: 'dart', count: 5 } } },
    };
    const run = play(files, { hero: { items: ['bow'] }, things: [dummy([5, 4])], inputs: attacking('ranged', [5, 4]) });
    expect([run.amounts('damage'), run.of('heal').length, run.of('death').length]).toEqual([[3, 1], 0, 1]);
  });

  it('stops at each phase of a boss, which is then immune for a while', () => {
    const boss = { stats: { life: 90 }, phases: { two: { belowLife: 0.5, immuneMs: 900 }, three: { belowLife: 0.2 } } };
    const run = play(
      { 'enemies/dummy.json': boss, 'weapons/doom.json': { extends: 'sword', attack: { damage: 'Infinity' } } },
      { ...oneAttack, hero: { items: ['doom'] }, inputs: attacking('melee', [3, 4], 3000), forMs: 3000 },
    );
    expect(run.of('damage').map(({ ms, amount }) => [ms, amount])).toEqual([
      [0, 45],
      [1000, 27],
      [1500, 18],
    ]);
  });
});

describe('stats', () => {
  it("are (base + adds) × multipliers, within the actor's own caps", () => {
    const files = {
      'heroes/onin.json': { stats: { speed: 100 }, caps: { speed: { max: 200 }, maxLife: { max: 20 } } },
      'relics/double.json': { modifiers: { speed: { mul: 1.5 } } },
      'relics/plus.json': { modifiers: { speed: { add: 20 } } },
    };
    expect(play(files, { hero: { items: ['double', 'plus'] } }).hero.stats.speed).toBe(180);
    const capped = play(files, {
      hero: { stats: { speed: 900, life: 900 } },
      things: [dummy([9, 4], { stats: { speed: 900, life: 900 } })],
    });
    expect([capped.hero.stats, capped.things.dummy.stats]).toMatchObject([
      { speed: 200, life: 20, maxLife: 20 },
      { speed: 900, life: 900, maxLife: 900 },
    ]);
  });

  it('follow an expression in a modifier, without feeding on themselves', () => {
    const files = {
      'relics/rage.json': {
        modifiers: { speed: { add: 'self.life < 10 ? self.speed : 0' } },
        rules: { cut: { on: 'every', everyMs: 500, then: [{ do: 'damage' }] } },
      },
    };
    expect(play(files, { hero: { items: ['rage'] }, forMs: 400 }).hero.stats.speed).toBe(96);
    expect(play(files, { hero: { items: ['rage'] }, forMs: 900 }).hero.stats.speed).toBe(192);
  });

  it('are reported as "Infinity" when they are', () => {
    expect(
      play({ 'relics/r.json': { modifiers: { coins: { add: 'Infinity' } } } }, { hero: { items: ['r'] } }).hero.stats
        .coins,
    ).toBe('Infinity');
  });
});
