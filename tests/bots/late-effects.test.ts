import { describe, expect, it } from 'vitest';
import { playWithBot } from '../../engine/bots/play-with-bot.ts';
import { SETTINGS, type Written } from '../content/game-files.ts';
import { box, tinyGame } from '../support/tiny-game.ts';

const on = (event: string, ...then: object[]) => ({ rules: { it: { on: event, then } } });
const raise = (gameVar: string, add = 1) => ({ do: 'set', gameVar, add });
const bite = (condition: string) => ({ on: 'every', everyMs: 4000, if: condition, then: [{ do: 'damage' }] });
const FILES: Written = {
  'game.json': {
    ...SETTINGS,
    firstFloor: 'yard',
    stats: { ...SETTINGS.stats, coins: {}, rot: {} },
    gameVars: { curse: {}, might: {}, score: {}, tar: { perSecond: -1, min: 0 }, clock: { perSecond: 1 } },
  },
  'floors/yard.json': { rooms: [{ room: 'yard' }] },
  'heroes/onin.json': {
    stats: { life: 10, speed: 96, coins: 3 },
    items: ['sword', 'charm'],
    rules: { curse: bite('game.curse > 0'), rot: bite('self.rot > 0') },
  },
  'relics/charm.json': {
    modifiers: { speed: { mul: 'game.tar > 0 ? 0.2 : 1' } },
    attackModifiers: { it: { damage: { mul: '1 + game.might' } } },
  },
  'props/exit.json': on('touch', { do: 'win' }),
  'props/gate.json': { solid: true, body: { width: 16, height: 16 }, ...on('signal', { do: 'remove' }) },
};
/** A wall down column 11, with a gap in row 4. */
const WALLED = box().map((row, at) => (at === 4 ? row : `${row.slice(0, 11)}#${row.slice(12)}`));
const GATE = { is: 'gate', name: 'gate', at: [11, 4] };

function play(things: object[], files: Written, room: object = {}, limitMs = 20_000) {
  const yard = { terrain: WALLED, start: [2, 4], things: [...things, { is: 'exit', at: [13, 4] }], ...room };
  const game = tinyGame({ ...FILES, 'rooms/yard.json': yard, ...files });
  const run = playWithBot(game, {}, { skill: 'expert', limitMs });
  return { ...run, hero: run.world.things[0], vars: Object.fromEntries(run.world.gameVars) };
}

describe('what acts through a number', () => {
  const ACROSS = [3, 4, 5].map((row) => ({ is: 'trap', at: [6, row] }));
  const counted = (...then: object[]) => [...then, raise('score')];

  it.each([
    ['a trap that drains through a variable', on('touch', ...counted(raise('curse')))],
    ['a trap that slows through a variable', on('touch', ...counted(raise('tar', 10)))],
    ['a trap that drains through a stat', on('touch', ...counted({ do: 'set', to: 'other', stat: 'rot', add: 1 }))],
    ['a pick-up that curses', { pickUp: {}, ...on('collect', ...counted(raise('curse'))) }],
    [
      'a pick-up that bites once, late',
      { pickUp: {}, ...on('collect', ...counted({ do: 'give', to: 'other', what: 'ache' })) },
    ],
  ])('is neither sought out nor crossed: %s', (_, trap) => {
    const ache = { durationMs: 4000, ...on('end', { do: 'damage', amount: 3 }) };
    const { outcome, vars } = play(ACROSS, { 'props/trap.json': trap, 'statuses/ache.json': ache });
    expect([outcome, vars.score]).toEqual(['won', undefined]);
  });

  it('is sought out if the number does no harm', () => {
    expect(play(ACROSS, { 'props/trap.json': on('touch', raise('score')) }).vars.score).toBeGreaterThanOrEqual(3);
  });

  it('is used in the end if it is the only way on', () => {
    const lever = { interact: {}, ...on('interact', raise('tar', 5), { do: 'signal', signal: 'open', to: 'link' }) };
    const things = [GATE, { is: 'lever', link: 'gate', at: [9, 4] }];
    expect(play(things, { 'props/lever.json': lever }, {}, 100_000).outcome).toBe('won');
  });

  it('is chosen among cards by what it does to him', () => {
    const card = (gameVar: string) => ({ text: gameVar, then: [raise(gameVar)] });
    const choices = { curse: card('curse'), score: card('score'), might: card('might') };
    const files = { 'panels/cards.json': { pages: { it: { layout: 'cards', choices } } } };
    const { usage } = play([], files, on('roomEnter', { do: 'show', panel: 'cards' }));
    expect(usage.used.filter((id) => id.startsWith('cards/'))).toEqual(['cards/might']);
  });
});

describe('the answer that opens the way', () => {
  const signal = (delayMs: number) => ({ do: 'signal', signal: 'ask', to: 'other', delayMs });
  const keeper = {
    interact: {},
    rules: {
      talk: { on: 'interact', then: [{ do: 'show', panel: 'talk' }] },
      open: { on: 'signal', then: [{ do: 'signal', signal: 'open', to: 'link' }] },
    },
  };
  const KEY = { do: 'give', what: 'key' };
  const LOCK = {
    'statuses/key.json': {},
    'props/gate.json': {
      solid: true,
      rules: { it: { on: 'touch', if: "has(other, 'key')", then: [{ do: 'remove' }] } },
    },
  };
  const talk = (page: object, files: Written = {}, limitMs?: number) =>
    play(
      [GATE, { is: 'keeper', link: 'gate', at: [5, 2] }],
      {
        'props/keeper.json': keeper,
        'panels/talk.json': { currency: { stat: 'coins' }, pages: { it: page } },
        ...files,
      },
      {},
      limitMs,
    );
  const replies = (action: object) => ({ choices: { no: { text: 'No' }, yes: { text: 'Yes', then: [action] } } });
  const wares = (action: object) => ({
    layout: 'list',
    choices: { hat: { text: 'Hat', price: 2 }, way: { text: 'Way', price: 2, then: [action] } },
  });

  it.each([20, 1000, 9000])('is given, or bought, when its signal takes %d ms', (delayMs) => {
    expect([replies, wares].map((page) => talk(page(signal(delayMs))).outcome)).toEqual(['won', 'won']);
  });

  it('is given, or bought, when the key is a status', () => {
    expect([replies, wares].map((page) => talk(page(KEY), LOCK).outcome)).toEqual(['won', 'won']);
  });

  it('is given in its turn when no trial tells it from the others', () => {
    const files = { ...LOCK, 'statuses/key.json': { durationMs: 20_000 } };
    expect(talk(replies(KEY), files, 60_000).outcome).toBe('won');
  });

  it('is not one whose signal hurts, and the report has that it was never given', () => {
    const angry = {
      ...keeper,
      rules: { ...keeper.rules, open: { on: 'signal', then: [{ do: 'damage', to: 'hero' }] } },
    };
    const { hero, usage } = talk(replies(signal(500)), { 'props/keeper.json': angry }, 5000);
    expect(hero.stats.life).toBe(10);
    expect(usage.unused).toContain('talk/yes');
  });
});

it('a bot dashes over terrain that it cannot walk across', () => {
  const { outcome, hero } = play(
    [{ item: 'cloak', at: [4, 4] }],
    {
      'tilesets/moat.json': { legend: { '~': { damage: 1, putsBack: true } } },
      'relics/cloak.json': {
        use: { control: 'ranged', cooldownMs: 1500, then: [{ do: 'dash', distance: 48, immune: true }] },
      },
    },
    { tileset: 'moat', terrain: box().map((row) => `${row.slice(0, 9)}${row[9] === '.' ? '~' : '#'}${row.slice(10)}`) },
  );
  expect([outcome, hero.stats.life]).toEqual(['won', 10]);
});
