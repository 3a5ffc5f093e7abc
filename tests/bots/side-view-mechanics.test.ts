import { describe, expect, it } from 'vitest';
import { playTrial } from '../../engine/balance/play-trial.ts';
import { SIDE } from '../support/tiny-game.ts';
import { gameOf, hero, on, play } from './side-view-games.ts';

const sky = (rows: number, columns: number) => Array<string>(rows).fill('.'.repeat(columns));

describe('on ice', () => {
  const ICE = { 'tilesets/yard.json': { legend: { I: { is: 'solid', slideMs: 700 } } } };

  it('a bot stops for a pick-up by the edge', () => {
    const picture = [...sky(4, 18), '.F...@........k...', 'IIIIIIIIIIIIIII...'];
    const run = play(gameOf(picture, { k: { item: 'gem' } }, { ...ICE, 'relics/gem.json': {} }));
    expect([run.outcome, run.hero.carried.map(({ id }) => id)]).toEqual(['won', ['gem']]);
  });

  it('a bot waits at the edge for a ferry', () => {
    const ferry = {
      platform: true,
      body: { width: 48, height: 8 },
      stats: { speed: 40 },
      move: { by: 'path', waitMs: 600 },
    };
    const picture = [...sky(4, 26), '.@......................F.', 'IIIIIIII..f..........IIIII'];
    const game = gameOf(picture, { f: { is: 'ferry', path: [[18, 5]] } }, { ...ICE, 'props/ferry.json': ferry });
    expect(play(game).outcome).toBe('won');
  });
});

it('a hero who can only stomp soon clears a room', () => {
  const picture = [
    '#'.repeat(20),
    ...Array<string>(5).fill(`#${'.'.repeat(18)}#`),
    '#@.....e....e....e.#',
    '#'.repeat(20),
  ];
  const beetle = { stats: { life: 2, speed: 30 }, move: { by: 'patrol' }, contact: { damage: 1 }, stompable: true };
  const game = gameOf(
    picture,
    { e: { is: 'beetle' } },
    { 'enemies/beetle.json': beetle, ...hero({ stomp: { bounce: 300 } }) },
  );
  for (const seed of [1, 2, 3])
    expect(play(game, 'expert', seed, 15_000).world.things.filter(({ is, alive }) => is === 'beetle' && alive)).toEqual(
      [],
    );
});

it('a hero who can stomp fights a duel with its weapon, unless that does nothing', () => {
  const duel = (damageTaken: object) => {
    const beetle = { stats: { life: 6, speed: 30 }, move: { by: 'patrol' }, contact: {}, stompable: true, damageTaken };
    const game = gameOf(['@.', '##'], {}, { 'enemies/beetle.json': beetle, ...hero({ stomp: { bounce: 300 } }) });
    return playTrial(game, { of: 'duel', seed: 1, skill: 'expert', enemy: 'beetle', weapon: 'sword' });
  };
  const [soft, armoured] = [duel({}), duel({ sword: 0 })];
  expect([soft.outcome, armoured.outcome]).toEqual(['won', 'won']);
  expect(soft.ms).toBeLessThan(armoured.ms - 2000);
});

describe('a crate', () => {
  const send = (on: string, signal: string, condition: string) => ({
    on,
    if: condition,
    then: [{ do: 'signal', signal, to: 'link' }],
  });
  const FILES = {
    'props/crate.json': { solid: true, body: { width: 14, height: 14 }, pushable: {}, stats: { gravity: 900 } },
    'props/plate.json': {
      rules: {
        down: send('touch', 'open', 'other.isHero || other.pushable'),
        up: send('leave', 'shut', "count('crate', 13) == 0"),
      },
    },
    'props/gate.json': {
      solid: true,
      body: { width: 16, height: 16 },
      states: {
        shut: { next: [{ to: 'open', on: 'signal', signal: 'open' }] },
        open: { solid: false, next: [{ to: 'shut', on: 'signal', signal: 'shut' }] },
      },
    },
  };
  const KEY = { c: { is: 'crate' }, p: { is: 'plate', link: 'gate' }, g: { is: 'gate', name: 'gate' } };
  const gated = (...rows: string[]) => [
    '################',
    '#...........#..#',
    '#...........#..#',
    ...rows,
    '################',
  ];

  it.each([
    ['ahead', gated('#...........#..#', '#@..c..p....g.F#')],
    ['behind it', gated('#...........#..#', '#@.p...c....g.F#')],
    ['below', gated('#.....c..@..#..#', '#...#######.#..#', '#...........#..#', '#..p........g.F#')],
  ])('is pushed onto a plate that is %s', (_, picture) => {
    for (const seed of [1, 2]) expect(play(gameOf(picture, KEY, FILES), 'average', seed).outcome).toBe('won');
  });

  it('is pushed to a ledge that is too high without it', () => {
    const picture = [
      ...sky(2, 14),
      '............F.',
      '..........####',
      '..........####',
      '..........####',
      '#@..c.....####',
      '##############',
    ];
    const files = { ...FILES, ...hero({ stats: { life: 10, speed: 96, jump: 320, gravity: 900 } }) };
    expect(play(gameOf(picture, KEY, files)).outcome).toBe('won');
  });
});

describe('in a side view', () => {
  const FLAT = [...sky(4, 18), '.@....a....a....F.', '#'.repeat(18)];

  it('a bot jumps over a trap that drains through a variable', () => {
    const files = {
      'game.json': { ...(SIDE['game.json'] as object), gameVars: { curse: {} } },
      'props/trap.json': on('touch', { do: 'set', gameVar: 'curse', add: 1 }),
      ...hero({ rules: { it: { on: 'every', everyMs: 4000, if: 'game.curse > 0', then: [{ do: 'damage' }] } } }),
    };
    const { outcome, world } = play(gameOf(FLAT, { a: { is: 'trap' } }, files));
    expect([outcome, world.gameVars.get('curse')]).toEqual(['won', undefined]);
  });

  it('a bot heals with an ability when his life is low', () => {
    const fumes = { rules: { it: { on: 'every', everyMs: 1000, then: [{ do: 'damage', to: 'hero' }] } } };
    const uses = { mend: { control: 'ranged', cooldownMs: 3000, then: [{ do: 'heal', amount: 4 }] } };
    const game = gameOf(
      ['#####', '#...#', '#@.a#', '#####'],
      { a: { is: 'vent' } },
      { 'props/vent.json': fumes, ...hero({ uses }) },
    );
    const { outcome, usage } = play(game, 'novice', 1, 15_000);
    expect([outcome, usage.used.includes('mend')]).toEqual(['stuck', true]);
  });

  it('a weapon that a bot picked up and never fired is not counted as used', () => {
    const { hero: self, usage } = play(gameOf(FLAT, { a: { item: 'bow' } }));
    expect(self.carried.map(({ id }) => id)).toEqual(['bow']);
    expect(usage.unused).toContain('bow');
  });
});

it('a bot with one life tries his luck against a foe who bars the only way, and is not left stuck', () => {
  const picture = ['#'.repeat(16), `#${'.'.repeat(14)}#`, '#@......e.....F#', '#'.repeat(16)];
  const guard = { mustDie: false, stats: { life: 99 }, body: { width: 16, height: 32 }, contact: { damage: 1 } };
  const files = {
    'enemies/guard.json': guard,
    ...hero({ stats: { life: 1, speed: 100, jump: 310, gravity: 900 }, items: [] }),
  };
  const run = play(gameOf(picture, { e: { is: 'guard' } }, files), 'average', 1, 110_000);
  expect(run.outcome).toBe('lost');
  expect(run.world.tick).toBeGreaterThan(15 * 60);
});
