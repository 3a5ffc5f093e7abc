import { describe, expect, it } from 'vitest';
import { reportLines } from '../../cli/balance/terminal-report.ts';
import { reportOf } from '../../engine/balance/build-report.ts';
import { playTrial } from '../../engine/balance/play-trial.ts';
import type { Skill } from '../../engine/bots/bot.ts';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import { hashWorld, startWorld, step, type Input, type WorldEvent } from '../../engine/sim/index.ts';
import { SETTINGS, type Written } from '../content/game-files.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const on = (event: string, ...then: object[]) => ({ rules: { it: { on: event, then } } });
const onUse = (...then: object[]) => ({ interact: {}, ...on('interact', ...then) });
const bite = (everyMs: number) => ({ rules: { bite: { on: 'every', everyMs, then: [{ do: 'damage', amount: 1 }] } } });
const FILES: Written = {
  'props/exit.json': on('touch', { do: 'win' }),
  'props/gate.json': { ...onUse({ do: 'win' }), interact: { if: "has(other, 'pass')" } },
  'relics/pass.json': {},
  'statuses/venom.json': { durationMs: 600, ...bite(500) },
  'statuses/slowVenom.json': { durationMs: 9000, ...bite(8000) },
  'statuses/mired.json': { durationMs: 3000, modifiers: { speed: { mul: 0.2 } } },
};
const EXIT = { is: 'exit', at: [13, 4] };
const GATE = { is: 'gate', at: [13, 4] };
const room = (things: object[], terrain = box()) => ({ terrain, start: [2, 4], things });

/** A game whose first floor is one room with these things, unless the files say otherwise. */
function gameWith(files: Written, things: object[], settings: object = {}) {
  return tinyGame({
    ...FILES,
    'game.json': { ...SETTINGS, firstFloor: 'yard', ...settings },
    'floors/yard.json': { rooms: [{ room: 'yard' }] },
    'rooms/yard.json': room(things),
    ...files,
  });
}

function run(game: ReturnType<typeof tinyGame>, hero: object = {}, skill: Skill = 'expert', seed = 1) {
  const events: WorldEvent[] = [];
  const inputs: Input[] = [];
  const played = playWithBot(
    game,
    { seed, hero },
    {
      skill,
      limitMs: 40_000,
      onTick: (world, input) => {
        events.push(...world.events);
        inputs.push(input);
      },
    },
  );
  const [self] = played.world.things;
  return {
    ...played,
    inputs,
    hero: self,
    gained: events.flatMap((event) => (event.type === 'gain' && event.to === self ? event.what : [])),
    floors: events.flatMap((event) => (event.type === 'floorEnter' ? event.floor : [])),
    hurts: events.filter((event) => event.type === 'damage' && event.to === self).length,
  };
}

describe('a hazard', () => {
  const give = (what: string, more: object = {}) => ({ do: 'give', to: 'other', what, ...more });
  const HAZARDS = {
    'a trap that poisons': on('touch', give('venom')),
    'a poison that bites after eight seconds': on('touch', give('slowVenom')),
    'a trap that slows': on('touch', give('mired')),
    'a trap that lowers life with "set"': on('touch', { do: 'set', to: 'other', stat: 'life', add: -1 }),
    'a trap that ends the run': on('touch', { do: 'lose' }),
    'a poisoned pick-up': { pickUp: {}, ...on('collect', give('venom')) },
    'a shrine that poisons': onUse(give('venom')),
    'a cloud that poisons from afar': {
      rules: { seep: { on: 'every', everyMs: 200, then: [give('venom', { to: 'hero', within: 22 })] } },
    },
  };

  it.each(Object.entries(HAZARDS))('is neither sought out nor crossed: %s', (_, trap) => {
    const traps = [1, 4, 7].map((row) => ({ is: 'trap', at: [row === 4 ? 7 : 11, row] }));
    const { outcome, gained, hero } = run(gameWith({ 'props/trap.json': trap }, [...traps, EXIT]));
    expect([outcome, gained, hero.stats.life]).toEqual(['won', [], hero.stats.maxLife]);
  });

  it('is walked round when it is terrain that poisons', () => {
    const terrain = box().map((row, at) => (at > 1 && at < 8 ? `${row.slice(0, 6)}~~~${row.slice(9)}` : row));
    const files = {
      'tilesets/bog.json': { legend: { '~': { status: 'venom' } } },
      'rooms/yard.json': { ...room([EXIT], terrain), tileset: 'bog' },
    };
    expect(run(gameWith(files, []))).toMatchObject({ outcome: 'won', gained: [] });
  });
});

describe('between floors', () => {
  it.each([false, true])('he fetches a key and comes back once, with floors that start afresh: %s', (afresh) => {
    const files = {
      'props/way.json': on('touch', { do: 'goto' }),
      'floors/yard.json': { rooms: [{ room: 'yard' }], afresh },
      'floors/cave.json': { rooms: [{ room: 'cave' }], afresh },
      'rooms/cave.json': room([
        { item: 'pass', at: [6, 4] },
        { is: 'way', at: [12, 4], leadsTo: 'yard' },
      ]),
    };
    const { outcome, floors } = run(gameWith(files, [{ is: 'way', at: [5, 2], leadsTo: 'cave' }, GATE]));
    expect([outcome, floors]).toEqual(['won', ['cave', 'yard']]);
  });

  it('he does not go to and fro when there is nothing to find', () => {
    const files = {
      'props/way.json': on('touch', { do: 'goto' }),
      'floors/cave.json': { rooms: [{ room: 'cave' }] },
      'rooms/cave.json': room([{ is: 'way', at: [12, 4], leadsTo: 'yard' }]),
    };
    const { outcome, floors } = run(gameWith(files, [{ is: 'way', at: [5, 2], leadsTo: 'cave' }, GATE]));
    expect([outcome, floors]).toEqual(['stuck', ['cave', 'yard']]);
  });
});

describe('in a panel', () => {
  const keeper = { 'props/keeper.json': onUse({ do: 'show', panel: 'talk' }) };
  const KEEPER = { is: 'keeper', at: [5, 2] };

  it('he finds the replies that earn the key, and avoids one that kills', () => {
    const pages = {
      ask: {
        choices: {
          insult: { text: 'No', then: [{ do: 'kill' }] },
          bye: { text: 'Bye' },
          help: { text: 'Yes', next: 'more' },
        },
      },
      more: { choices: { back: { text: 'Back', next: 'ask' }, take: { text: 'Take', item: 'pass' } } },
    };
    expect(run(gameWith({ ...keeper, 'panels/talk.json': { pages } }, [KEEPER, GATE])).outcome).toBe('won');
  });

  it('he comes back to a shop once he can pay, and leaves what would harm him', () => {
    const choices = {
      brew: { text: 'Brew', price: 1, then: [{ do: 'give', what: 'venom' }] },
      pass: { item: 'pass', price: 2 },
    };
    const files = {
      ...keeper,
      'props/coin.json': { pickUp: {}, ...on('collect', { do: 'set', to: 'other', stat: 'coins', add: 1 }) },
      'panels/talk.json': { currency: { stat: 'coins' }, pages: { wares: { layout: 'list', choices } } },
    };
    const coins = [9, 11, 12].map((column) => ({ is: 'coin', at: [column, 7] }));
    expect(run(gameWith(files, [KEEPER, GATE, ...coins]))).toMatchObject({ outcome: 'won', gained: ['pass'] });
  });

  it('he takes the card that does most for the weapon that he has, whatever its rarity', () => {
    const doubles = (tagged: string) => ({ attackModifiers: { more: { tagged, damage: { mul: 2 } } } });
    const files = {
      'relics/whetstone.json': doubles('strike'),
      'relics/quiver.json': doubles('shot'),
      'panels/cards.json': {
        pages: {
          one: { layout: 'cards', choices: { a: { item: 'pass' }, b: { item: 'whetstone' }, c: { item: 'quiver' } } },
        },
      },
    };
    const game = gameWith(files, [EXIT], { firstPanel: 'cards' });
    expect(['sword', 'bow'].map((weapon) => run(game, { items: [weapon] }).gained)).toEqual([
      ['whetstone'],
      ['quiver'],
    ]);
  });

  it('he cannot foresee a gamble, and his inputs alone replay the run', () => {
    const bet = (name: string) => ({ text: name, then: [{ do: 'give', what: 'venom', if: 'chance(0.5)' }] });
    const game = gameWith(
      { 'panels/cards.json': { pages: { one: { layout: 'cards', choices: { a: bet('A'), b: { text: 'B' } } } } } },
      [EXIT],
      {
        firstPanel: 'cards',
      },
    );
    const seeds = Array.from({ length: 24 }, (_, seed) => seed);
    const runs = seeds.map((seed) => run(game, {}, 'expert', seed));
    expect(runs.some(({ gained }) => gained.includes('venom'))).toBe(true);
    for (const seed of seeds) {
      const world = startWorld(game, { seed });
      for (const input of runs[seed].inputs) step(game, world, input);
      expect(hashWorld(world)).toBe(hashWorld(runs[seed].world));
    }
  });
});

describe('with what he carries', () => {
  it('he drinks a potion only when he is low, and never a poison', () => {
    const files = {
      'relics/tonic.json': { consume: { then: [{ do: 'set', stat: 'life', add: 4 }] } },
      'relics/hemlock.json': { consume: { then: [{ do: 'give', what: 'venom' }] } },
    };
    const left = (life: number) =>
      run(gameWith(files, [EXIT]), { items: ['tonic', 'hemlock'], stats: { life, maxLife: 10 } }).hero.carried.map(
        ({ id }) => id,
      );
    expect([left(9), left(3)]).toEqual([['tonic', 'hemlock'], ['hemlock']]);
  });

  it('he puts on the better armour', () => {
    const armour = (add: number) => ({ slot: 'body', modifiers: { defense: { add } } });
    const files = { 'equipment/mail.json': armour(0.5), 'equipment/rags.json': armour(0.1) };
    const game = gameWith(files, [EXIT], { slots: { ...SETTINGS.slots, body: {} } });
    expect(run(game, { items: ['mail', 'rags'] }).hero.chosen.get('body')).toBe('mail');
  });

  it('he dashes out of a strike that he is too slow to walk out of', () => {
    const slam = { range: 999, delayMs: 1500, windUpMs: 450, strike: { shape: 'circle', reach: 50 } };
    const files = {
      'relics/boots.json': {
        use: { control: 'interact', cooldownMs: 500, then: [{ do: 'dash', distance: 56, forMs: 100 }] },
      },
      'enemies/ogre.json': {
        stats: { life: 30, knockbackResistance: 1 },
        attacks: { slam },
        ...on('death', { do: 'win' }),
      },
    };
    const game = gameWith({ ...files, 'rooms/yard.json': room([{ is: 'ogre', at: [10, 7] }], box(21, 15)) }, []);
    const [walking, dashing] = [['sword'], ['sword', 'boots']].map((items) =>
      run(game, { items, stats: { life: 99, speed: 50 } }),
    );
    expect(dashing.outcome).toBe('won');
    expect(dashing.hurts).toBeLessThan(walking.hurts / 2);
  });

  it('he bombs a cracked wall, and stands clear', () => {
    const blast = on('end', { do: 'changeTerrain', radius: 24 }, { do: 'damage', to: 'hero', within: 24 });
    const terrain = box().map((row, at) => row.slice(0, 7) + (at === 4 ? '%' : '#') + row.slice(8));
    const files = {
      'tilesets/cave.json': { legend: { '%': { is: 'solid', becomes: '.' } } },
      'props/lit.json': { lastsMs: 1200, ...blast },
      'relics/bombs.json': { use: { control: 'interact', cooldownMs: 500, then: [{ do: 'spawn', what: 'lit' }] } },
      'rooms/yard.json': { ...room([EXIT], terrain), tileset: 'cave' },
    };
    expect(run(gameWith(files, []), { items: ['bombs'] })).toMatchObject({ outcome: 'won', hurts: 0 });
  });
});

describe('against an enemy that is immune', () => {
  const golem = (more: object) => ({
    'enemies/golem.json': { stats: { life: 6 }, ...on('death', { do: 'win' }), ...more },
  });
  const GOLEM = [{ is: 'golem', at: [10, 4] }];
  const melee = (damage: number, tags: string[]) => ({
    slot: 'melee',
    tags,
    attack: { damage, delayMs: 400, strike: { reach: 24 } },
  });
  const ARMS = { 'weapons/axe.json': melee(5, ['edge']), 'weapons/mace.json': melee(1, ['blunt']) };

  it.each([
    ['its damageTaken', { damageTaken: { edge: 0 } }],
    [
      'a rule',
      {
        rules: {
          hard: { on: 'beforeHurt', if: "has(event, 'edge')", then: [{ do: 'blockHit' }] },
          end: { on: 'death', then: [{ do: 'win' }] },
        },
      },
    ],
  ])('he changes to a weaker weapon that gets through %s', (_, defence) => {
    const { outcome, hero } = run(gameWith({ ...ARMS, ...golem(defence) }, GOLEM), { items: ['mace', 'axe'] });
    expect([outcome, hero.chosen.get('melee')]).toEqual(['won', 'mace']);
  });

  it('he uses a bomb when no weapon gets through, and fetches more when he runs out', () => {
    const spend = [
      { do: 'set', stat: 'bombs', add: -1 },
      { do: 'spawn', what: 'lit' },
    ];
    const files = {
      ...ARMS,
      ...golem({ damageTaken: { edge: 0 } }),
      'props/lit.json': {
        lastsMs: 500,
        ...on('end', { do: 'attack', damage: 2, strike: { shape: 'circle', reach: 36 } }),
      },
      'props/crate.json': onUse({ do: 'set', to: 'other', stat: 'bombs', value: 1 }),
      'relics/bag.json': { use: { control: 'ranged', if: 'self.bombs > 0', then: spend } },
    };
    const game = gameWith(files, [...GOLEM, { is: 'crate', at: [4, 2] }], { stats: { ...SETTINGS.stats, bombs: {} } });
    expect(run(game, { items: ['axe', 'bag'] }).outcome).toBe('won');
  });

  it('he gives up on one that nothing harms, and goes on', () => {
    const game = gameWith({ ...ARMS, ...golem({ damageTaken: { edge: 0 } }) }, [...GOLEM, EXIT]);
    expect(run(game, { items: ['axe'] }).outcome).toBe('won');
  });
});

it('a report says what was never used and what was not worked out, under the win rate', () => {
  const files = {
    'props/idol.json': onUse({ do: 'cue', shake: 1 }),
    'relics/tonic.json': { consume: { then: [{ do: 'set', stat: 'life', add: 4 }] } },
  };
  const game = gameWith(files, [EXIT, { is: 'idol', at: [5, 2] }, { item: 'tonic', at: [4, 4] }]);
  const lines = reportLines(reportOf(game, [playTrial(game, { of: 'run', seed: 1, skill: 'average' })]));
  const table = lines.slice(lines.indexOf('Win rate'), lines.indexOf(''));
  expect(table.slice(-2)).toEqual([
    expect.stringMatching(/never used them.*: idol, tonic\.$/),
    expect.stringMatching(/could not work out.*: idol\.$/),
  ]);
});

it('a run goes the same way whatever was played before it', () => {
  const files = { 'props/trap.json': on('touch', { do: 'give', to: 'other', what: 'venom' }) };
  const things = [{ is: 'trap', at: [7, 4] }, { item: 'bow', at: [4, 2] }, { item: 'sword', at: [9, 6] }, EXIT];
  const hashes = (seeds: number[]) => {
    const game = gameWith(files, things);
    return Object.fromEntries(seeds.map((seed) => [seed, hashWorld(run(game, {}, 'average', seed).world)]));
  };
  expect(hashes([3, 2, 1])).toEqual(hashes([1, 2, 3]));
});

it('an expert finds a hidden room by feeling the walls, which an average bot with a way on does not', () => {
  const files = {
    'rooms/vault.json': room([{ item: 'pass', at: [7, 4] }]),
    'floors/yard.json': { rooms: [{ room: 'yard' }, { room: 'vault', at: [0, 1], hidden: true }] },
  };
  const game = gameWith(files, [{ is: 'exit', at: [11, 2] }]);
  expect([run(game).gained, run(game, {}, 'average').gained]).toEqual([['pass'], []]);
});
