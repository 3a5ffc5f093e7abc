import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadPlayable } from '../../cli/load-game.ts';
import { reportOf } from '../../engine/balance/build-report.ts';
import { playTrial } from '../../engine/balance/play-trial.ts';
import { playtestOf } from '../../engine/balance/trial-types-and-setup.ts';
import { linkGame } from '../../engine/game/game.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { hashWorld } from '../../engine/sim/index.ts';
import { SKILLS } from '../../schemas/playtest.ts';
import { CHECKOUT } from '../support/game-folder.ts';
import { SIDE } from '../support/tiny-game.ts';
import { gameOf, hero, on, play, roomOf } from './side-view-games.ts';

const PIT = [
  '..............',
  '..............',
  '..............',
  '..............',
  '.@..........F.',
  '#####...######',
];
const WIDE_PIT = [
  '..................',
  '..................',
  '..................',
  '.@.a............F.',
  '######......######',
];
const CLIFF = [
  '..........',
  '........F.',
  '.......###',
  '.......###',
  '.......###',
  '.......###',
  '.@..a..###',
  '##########',
];

describe('getting about', () => {
  it('jumps a pit, and stays on this side of one that is too wide', () => {
    expect(play(gameOf(PIT)).outcome).toBe('won');
    const run = play(gameOf(WIDE_PIT, { a: { is: 'dummy' } }), 'expert', 1, 8000);
    expect([run.outcome, run.hero.alive]).toEqual(['stuck', true]);
  });

  it.each([
    ['a second jump', { modifiers: { airJumps: { add: 1 } } }],
    ['a dash', { use: { control: 'gem', cooldownMs: 400, then: [{ do: 'dash', distance: 80, forMs: 200 }] } }],
    [
      'a push that rules make',
      { use: { control: 'gem', cooldownMs: 2000, then: [{ do: 'push', towardsDeg: -90, speed: 400, firm: true }] } },
    ],
    ['a glider', { moves: { glide: { control: 'gem', speed: 30 } } }],
  ])('picks up %s, and crosses the wide pit with it', (_, relic) => {
    expect(play(gameOf(WIDE_PIT, { a: { item: 'gift' } }, { 'relics/gift.json': relic })).outcome).toBe('won');
  });

  it('waits for a ferry and rides it', () => {
    const ferry = {
      body: { width: 32, height: 8 },
      platform: true,
      flies: true,
      stats: { speed: 60 },
      move: { by: 'path', waitMs: 500 },
    };
    const picture = [
      '......................',
      '......................',
      '......................',
      '.@..................F.',
      '####.a............####',
      '####..............####',
    ];
    const game = gameOf(picture, { a: { is: 'ferry', path: [[16, 4]] } }, { 'props/ferry.json': ferry });
    expect(play(game).outcome).toBe('won');
  });

  it.each([
    [
      'a spring',
      {
        body: { width: 12, height: 8 },
        ...on('touch', { do: 'push', to: 'other', firm: true, towardsDeg: -90, speed: 480 }),
      },
    ],
    ['a teleporter', on('touch', { do: 'teleport', to: 'other', where: { near: 'link' } })],
    ['a crate', { solid: true, body: { width: 16, height: 40 } }],
  ])('gets up a cliff by %s', (_, prop) => {
    const key = { a: { is: 'help', link: 'top' }, b: { is: 'mark', name: 'top' } };
    const game = gameOf(CLIFF.with(1, '.......b.F'), key, { 'props/help.json': prop, 'props/mark.json': {} });
    expect(play(game).outcome).toBe('won');
  });

  it.each([
    ['a ladder', 'H', {}],
    ['water', '~', {}],
    ['jumps off the wall', '.', { moves: { wallJump: {} } }],
  ])('gets up a cliff by %s', (_, mark, more) => {
    const picture = CLIFF.map((line, row) =>
      row > 1 && row < 7 ? `${line.slice(0, 6).replace('a', '.')}${mark}###` : line,
    );
    expect(play(gameOf(picture, {}, hero(more))).outcome).toBe('won');
  });

  it('goes through a door between rooms, and through an exit to another floor', () => {
    const game = gameOf(
      ['########', '#.......', '#.@.....', '########'],
      {},
      {
        'floors/first.json': {
          gridSize: [8, 4],
          rooms: [
            { room: 'hall', at: [0, 0] },
            { room: 'porch', at: [1, 0] },
          ],
          next: ['second'],
        },
        'floors/second.json': { rooms: [{ room: 'last' }] },
        'rooms/porch.json': roomOf(['########', '.......#', '.....a.#', '########'], { a: { is: 'stairs' } }),
        'rooms/last.json': roomOf(PIT),
        'props/stairs.json': { interact: {}, ...on('interact', { do: 'goto' }) },
      },
    );
    const { outcome, world } = play(game);
    expect([outcome, world.floor]).toEqual(['won', 'second']);
  });
});

describe('what is in the way', () => {
  const CORRIDOR = ['################', '#..........#...#', '#..........#...#', '#.a...@....b.F.#', '################'];
  const gate = { solid: true, ...on('signal', { do: 'pose', solid: false }) };

  it('talks to someone, and gives the answer that gets it through a gate', () => {
    const choices = { no: { text: 'No' }, yes: { text: 'Yes', then: [{ do: 'give', what: 'pass', to: 'hero' }] } };
    const game = gameOf(
      CORRIDOR,
      { a: { is: 'keeper', link: 'gate' }, b: { is: 'gate', name: 'gate' } },
      {
        'props/gate.json': {
          solid: true,
          rules: { it: { on: 'touch', if: "has(other, 'pass')", then: [{ do: 'pose', solid: false }] } },
        },
        'relics/pass.json': {},
        'props/keeper.json': { interact: {}, ...on('interact', { do: 'show', panel: 'talk' }) },
        'panels/talk.json': { pages: { one: { choices } } },
      },
    );
    expect(play(game).outcome).toBe('won');
  });

  it('kills a guard whose death opens a gate, without being hurt', () => {
    const game = gameOf(
      CORRIDOR,
      { a: { is: 'guard', link: 'gate' }, b: { is: 'gate', name: 'gate' } },
      {
        ...hero({ items: ['sword'] }),
        'props/gate.json': gate,
        'enemies/guard.json': {
          stats: { life: 4, speed: 20 },
          move: { by: 'patrol' },
          contact: { damage: 1 },
          ...on('death', { do: 'signal', signal: 'open', to: 'link' }),
        },
      },
    );
    const run = play(game);
    expect([run.outcome, run.hero.stats.life]).toEqual(['won', 10]);
  });

  it('breaks a wall with the weapon that opens it', () => {
    const game = gameOf(
      CORRIDOR.map((line) => line.replace('b', '%')),
      { a: { item: 'pick' } },
      {
        'weapons/pick.json': {
          slot: 'melee',
          attack: { damage: 1, strike: { reach: 20 } },
          ...on('attack', { do: 'changeTerrain', ahead: 14, radius: 10 }),
        },
      },
    );
    expect(play(game).outcome).toBe('won');
  });

  it('jumps over a pick-up that poisons', () => {
    const game = gameOf(
      PIT.with(4, '.@....a.....F.').with(5, '#'.repeat(14)),
      { a: { is: 'berry' } },
      {
        'props/berry.json': { pickUp: {}, ...on('collect', { do: 'give', what: 'poison', to: 'other' }) },
        'statuses/poison.json': {
          durationMs: 3000,
          rules: { it: { on: 'every', everyMs: 200, then: [{ do: 'damage', amount: 1 }] } },
        },
      },
    );
    const run = play(game);
    expect([run.outcome, run.hero.stats.life]).toEqual(['won', 10]);
  });
});

describe('fair play', () => {
  it('plays alike until the side on which the flag stands comes on the screen', () => {
    const line = (left: string, right: string) => `.${left}${'.'.repeat(30)}@${'.'.repeat(30)}${right}.`;
    const [left, right] = [line('F', '.'), line('.', 'F')].map((row) =>
      play(gameOf(['.'.repeat(65), row, '#'.repeat(65)])),
    );
    expect([left.outcome, right.outcome]).toEqual(['won', 'won']);
    expect(left.inputs.slice(0, 120)).toEqual(right.inputs.slice(0, 120));
  });

  it('falls at a tight jump more often the worse its timing is', () => {
    const game = gameOf(
      PIT.with(5, '####....######')
        .map((row) => row.replace('F', '.') + row.slice(2).replace('@', '.'))
        .with(5, '####....##....##....######'),
      {},
      hero({ stats: { life: 1, speed: 84, jump: 300, gravity: 900 } }),
    );
    const wins = SKILLS.map(
      (skill) =>
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].filter((seed) => play(game, skill, seed).outcome === 'won').length,
    );
    expect(wins[0]).toBeLessThan(wins[2]);
    expect(wins[2]).toBe(12);
  });
});

describe('the side-view starter', () => {
  const { content } = loadPlayable(join(CHECKOUT, 'content', 'starters', 'side'));

  it('is won at every skill, and a run is the same whichever runs came before it', () => {
    const game = linkGame(content);
    for (const skill of SKILLS) expect(play(game, skill, 2, 60_000).outcome).toBe('won');
    const [later, first] = [game, linkGame(content)].map((one) => hashWorld(play(one, 'novice', 1, 60_000).world));
    expect(later).toBe(first);
  });
});

describe('in the lab', () => {
  const OGRE = {
    stats: { life: 1000, speed: 200 },
    flies: true,
    move: { by: 'chase' },
    sight: 999,
    contact: { damage: 100 },
  };

  it('wins a duel, and the playtest of that duel plays it again', () => {
    const game = gameOf(PIT, {}, { 'enemies/dummy.json': { stats: { life: 6 } } });
    const played = playTrial(game, { of: 'duel', seed: 3, skill: 'average', enemy: 'dummy', weapon: 'sword' });
    expect(played.outcome).toBe('won');
    const { events } = runPlaytest(game, playtestOf(game, played), 'duel');
    expect(events.filter(({ type }) => type === 'death').map(({ ms }) => Math.abs(ms - played.ms) < 20)).toEqual([
      true,
    ]);
  });

  it('maps the deaths that the hero comes back from, and loses a duel at the first', () => {
    const game = gameOf(
      PIT.with(2, '.......a......'),
      { a: { is: 'ogre' } },
      {
        'game.json': { ...(SIDE['game.json'] as object), respawn: { lives: 3, immuneMs: 0 } },
        'enemies/ogre.json': OGRE,
      },
    );
    const { deaths } = reportOf(game, [playTrial(game, { of: 'run', seed: 1, skill: 'novice' })]);
    expect(deaths.map(({ room, places }) => [room, places.map(({ killer }) => killer)])).toEqual([
      ['hall', ['ogre', 'ogre', 'ogre']],
    ]);
    const duel = playTrial(game, { of: 'duel', seed: 1, skill: 'novice', enemy: 'ogre' });
    expect([duel.outcome, duel.end?.cause, duel.damage]).toEqual(['lost', 'ogre', 10]);
  });

  it('says beside the figures that bots could not use what must be dragged', () => {
    const game = gameOf(
      PIT.with(4, '.@.a........F.'),
      { a: { is: 'magnet' } },
      { 'props/magnet.json': { draggable: { control: 'drag' } } },
    );
    const { tables } = reportOf(game, [playTrial(game, { of: 'run', seed: 1, skill: 'average' })]);
    expect(tables[0].notes.join()).toMatch(/could not work out.*magnet/);
  });
});
