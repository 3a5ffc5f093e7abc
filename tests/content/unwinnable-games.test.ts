import { describe, expect, it } from 'vitest';
import { checkStarts } from '../../engine/content/checks/playable/crashes-at-start.ts';
import { linkGame } from '../../engine/game/game.ts';
import { contentOf, problemsOf, SETTINGS, TERRAIN, type Written } from './game-files.ts';

const GAME = { ...SETTINGS, endless: false, gameVars: { quest: {}, clock: { perSecond: 1 } } };
const on = (event: string, action: object, more: object = {}) => ({
  rules: { it: { on: event, then: [action], ...more } },
});
const WIN = { do: 'win' };
const room = (...things: object[]) => ({ terrain: TERRAIN, things: things.map((thing) => ({ at: [3, 1], ...thing })) });
const hall = (...ids: string[]) => ({ 'rooms/hall.json': room(...ids.map((is) => ({ is }))) });
const found = (files: Written) => problemsOf({ 'game.json': GAME, ...files });

describe('an exit that waits for a number', () => {
  const flag = (condition: string) => ({
    'props/flag.json': { vars: { price: 3 }, ...on('touch', WIN, { if: condition }) },
    ...hall('flag'),
  });
  const COIN = { 'props/coin.json': on('touch', { do: 'set', to: 'hero', stat: 'coins', add: 1 }) };
  const shop = (choice: object) => ({
    'panels/shop.json': { pages: { only: { choices: { it: choice, bye: {} } } } },
    'props/clerk.json': on('touch', { do: 'show', panel: 'shop' }),
  });

  it.each<[string, Written]>([
    ['a stat', flag('hero.coins >= 10')],
    [
      'a stat that starts too low',
      { ...flag('other.isHero && other.coins >= price'), 'heroes/onin.json': { stats: { coins: 2 } } },
    ],
    ['a stat whose coin is never placed', { ...flag('hero.coins > 0'), ...COIN }],
    ['a pool', flag('hero.mana > 0')],
    ['a variable of the game', flag('game.quest == 2')],
    ['a variable of its own', flag('price == 0')],
    ['stacks of an item', { ...flag("stacks(hero, 'key') >= 3"), 'relics/key.json': {} }],
    [
      'the stat that using it asks for',
      { ...hall('flag'), 'props/flag.json': { interact: { if: 'other.coins > 0' }, ...on('interact', WIN) } },
    ],
    ['the stat that a reply needs', { ...shop({ needs: 'self.coins > 0', then: [WIN] }), ...hall('clerk') }],
  ])('is no way to end if nothing changes %s', (_, files) => {
    expect(found(files)).toEqual([
      expect.stringMatching(/no way to end: its exit waits for ".+", and nothing in play/),
    ]);
  });

  it.each<[string, Written]>([
    ['a placed coin adds to it', { ...flag('hero.coins >= 10'), ...COIN, ...hall('flag', 'coin') }],
    ['the hero starts with enough', { ...flag('hero.coins >= price'), 'heroes/onin.json': { stats: { coins: 3 } } }],
    [
      'its placement lowers the price',
      { ...flag('hero.coins >= price'), 'rooms/hall.json': room({ is: 'flag', vars: { price: 0 } }) },
    ],
    ['time changes it', flag('game.clock > 60')],
    ['play changes it', flag('hero.life < 3')],
    [
      'a relic raises it',
      {
        ...flag('hero.coins > 0'),
        'relics/purse.json': { modifiers: { coins: { add: 5 } } },
        'rooms/hall.json': room({ is: 'flag' }, { item: 'purse' }),
      },
    ],
    [
      'a reply sets it',
      {
        ...flag('game.quest == 2'),
        ...shop({ then: [{ do: 'set', gameVar: 'quest', value: 2 }] }),
        ...hall('flag', 'clerk'),
      },
    ],
    [
      'a shop gives the item',
      { ...flag("has(hero, 'key')"), 'relics/key.json': {}, ...shop({ item: 'key' }), ...hall('flag', 'clerk') },
    ],
    [
      'a status of every enemy adds to it',
      {
        ...flag('game.quest > 0'),
        'game.json': { ...GAME, enemiesCarry: ['counted'] },
        'statuses/counted.json': on('death', { do: 'set', gameVar: 'quest', add: 1 }),
      },
    ],
  ])('is a way to end if %s', (_, files) => expect(found(files)).toEqual([]));
});

describe('a hero who can deal no damage', () => {
  const BOSS = { 'enemies/king.json': { contact: {}, ...on('death', WIN) }, ...hall('king') };
  const armed = (attack: object) => ({
    'weapons/sword.json': { slot: 'melee', attack: { strike: {}, ...attack } },
    'heroes/onin.json': { items: ['sword'] },
  });
  const LOCKED_IN = {
    'enemies/king.json': {},
    'props/flag.json': on('touch', WIN),
    'floors/first.json': { rooms: [{ room: 'top' }, { room: 'hall', at: [1, 0] }] },
    'rooms/top.json': room({ is: 'flag' }),
    'rooms/hall.json': {
      terrain: ['#########', '#.......#', '#.......#', '#########'],
      things: [{ is: 'king', at: [7, 1] }],
    },
  };

  it.each<[string, Written]>([
    ['a boss must die', BOSS],
    ['his sword deals 0', { ...BOSS, ...armed({ damage: 0 }) }],
    ['the only weapon is never given', { ...BOSS, ...armed({}), 'heroes/onin.json': {} }],
    ['doors lock', LOCKED_IN],
    [
      'a room must be cleared',
      { 'enemies/king.json': {}, 'rooms/hall.json': { ...room({ is: 'king' }), ...on('roomClear', WIN) } },
    ],
  ])('is a problem if %s', (_, files) => {
    expect(found(files)).toEqual([
      expect.stringMatching(/^heroes\/onin.json.* can deal no damage.*"hall" until "king" dies/),
    ]);
  });

  it.each<[string, Written]>([
    [
      'he only has to get past',
      { 'enemies/king.json': {}, 'props/flag.json': on('touch', WIN), ...hall('king', 'flag') },
    ],
    [
      'he finds a weapon',
      { ...BOSS, ...armed({}), 'heroes/onin.json': {}, 'rooms/hall.json': room({ is: 'king' }, { item: 'sword' }) },
    ],
    [
      'his sword poisons',
      { ...BOSS, ...armed({ damage: 0, status: 'sick' }), 'statuses/sick.json': on('every', { do: 'damage' }) },
    ],
    [
      'a trap can do it',
      { ...BOSS, 'props/trap.json': on('touch', { do: 'kill', to: 'other' }), ...hall('king', 'trap') },
    ],
    [
      'lava can do it',
      {
        ...BOSS,
        'tilesets/hot.json': { legend: { L: { kills: true } } },
        'rooms/hall.json': {
          ...room({ is: 'king' }),
          tileset: 'hot',
          terrain: ['#####', '#...#', '#..L#', '#####'],
          start: [1, 1],
        },
      },
    ],
  ])('is none if %s', (_, files) => expect(found(files)).toEqual([]));
});

describe('what holds the player for good', () => {
  const ENDLESS = { 'game.json': { ...GAME, endless: true } };
  const played = (files: Written) =>
    checkStarts(linkGame(contentOf({ ...ENDLESS, ...files }))).map(({ message }) => message);
  const [lines, SCENE] = [[{ text: 'Hm.' }], { do: 'scene', forMs: 1500 }];
  const circles = (add: number) => {
    const then = [{ do: 'set', gameVar: 'quest', add }];
    return [
      { a: { choices: { go: { needs: 'game.quest > 9' }, ask: { then, next: 'a' } } } },
      { a: { if: 'game.quest < 9', lines, then, next: 'a' } },
    ].map((pages) => ({ 'panels/talk.json': { pages } }));
  };

  it('is a circle of pages that counts away from its exit, and not one that counts towards it', () => {
    for (const files of circles(-1)) expect(played(files)).toEqual([expect.stringContaining("can't close this panel")]);
    for (const files of circles(1)) expect(played(files)).toEqual([]);
  });

  it('is a rule that starts scenes as fast as they end, and not one that leaves a gap', () => {
    const bell = (more: object) => found({ ...ENDLESS, 'props/bell.json': on('every', SCENE, more) });
    for (const more of [{ everyMs: 1500 }, { everyMs: 100, if: 'distance(self, hero) < 40' }])
      expect(bell(more)).toEqual([expect.stringContaining('never gets the controls back')]);
    for (const more of [{ everyMs: 9000 }, { cooldownMs: 9000 }, { chance: 0.1 }]) expect(bell(more)).toEqual([]);
  });

  it('is a circle of states with a scene in each, and not one long scene', () => {
    const state = (to: string) => ({ then: [SCENE], next: [{ to, afterMs: 1450 }] });
    const circle = { 'props/bell.json': { states: { ding: state('dong'), dong: state('ding') } }, ...hall('bell') };
    expect(played(circle)).toEqual([expect.stringContaining('scenes follow one another without end')]);
    expect(played({ 'props/bell.json': on('start', { ...SCENE, forMs: 60_000 }), ...hall('bell') })).toEqual([]);
  });
});
