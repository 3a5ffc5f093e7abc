import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recordingOf } from '../../engine/playtest/inputs-to-recording.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import {
  canLeave,
  decodeWorld,
  encodeWorld,
  hashWorld,
  LEAVE,
  makeChoice,
  makeInput,
  readLine,
  shownPanel,
  startWorld,
  step,
  swapContent,
  type Choice,
  type Input,
} from '../../engine/sim/index.ts';
import { problemsOf, SETTINGS, type Written } from '../content/game-files.ts';
import { box, play, tinyGame } from '../support/tiny-game.ts';

const GAME = {
  ...SETTINGS,
  stats: { ...SETTINGS.stats, xp: {}, level: { default: 1 } },
  gameVars: { quest: {}, gold: { keep: true, default: 3 } },
};
const show = (panel: string) => ({ do: 'show', panel });
const quest = (value: number) => ({ do: 'set', gameVar: 'quest', value });
const FILES: Written = {
  'game.json': GAME,
  'props/elder.json': { interact: {}, rules: { talk: { on: 'interact', then: [show('elder')] } } },
  'panels/elder.json': {
    pages: {
      thanks: {
        if: 'game.quest == 1',
        lines: [{ text: 'Thank you.', then: [quest(2), { do: 'give', what: 'ring' }] }],
      },
      hello: { once: true, lines: [{ text: 'A stranger!' }], next: 'ask' },
      ask: {
        lines: [{ text: 'Wolves.' }, { text: 'Never said', if: false }, { text: 'Will you help?' }],
        choices: { yes: { then: [quest(1)] }, again: { next: 'ask' }, rich: { needs: 'self.coins > 99' }, no: {} },
      },
    },
  },
  'panels/shop.json': {
    currency: { stat: 'coins' },
    vars: { cheap: { draft: 4 } },
    pages: {
      wares: {
        layout: 'list',
        choices: {
          potion: { item: 'potion', price: 'cheap', stock: 2 },
          ring: { item: 'ring', price: 5 },
          blood: { price: 10, currency: { stat: 'life' } },
          might: {
            price: '1 + game.quest',
            currency: { gameVar: 'gold' },
            then: [{ do: 'set', gameVar: 'quest', add: 1 }],
          },
        },
      },
    },
  },
  'panels/cards.json': { pages: { cards: { layout: 'cards', loot: 'gifts' } } },
  'loot/gifts.json': { entries: [{ any: { tagged: 'gift' } }] },
  ...Object.fromEntries([...'abcde'].map((id) => [`relics/${id}.json`, { tags: ['gift'] }])),
  'relics/ring.json': {},
  'relics/potion.json': {
    stacks: 9,
    consume: { if: 'self.life < self.maxLife', then: [{ do: 'heal', amount: 3 }] },
  },
  'relics/levels.json': {
    levelling: { experience: 'xp', level: 'level', needs: '5 * self.level' },
    rules: { reward: { on: 'levelUp', then: [show('cards')] } },
  },
};
const ELDER = { is: 'elder', at: [3, 4] };
const talk = (atMs: number) => ({ atMs, press: 'interact' });
const choose = (...names: string[]) => names.map((name) => ({ choose: name }));
const run = (playtest: Parameters<typeof play>[1], more: Written = {}) => play({ ...FILES, ...more }, playtest);
const inRoom = (...then: object[]) => ({ terrain: box(), rules: { go: { on: 'start', then } } });

function opened(panel: string, stats: Record<string, number> = {}, seed = 1) {
  const game = tinyGame(FILES);
  const world = startWorld(game, { room: 'hall', panel, hero: { stats }, seed });
  const offers = () => shownPanel(game, world)?.open.offers ?? [];
  return { game, world, offers, pick: (what: string) => makeChoice(game, world, { do: 'choose', what }) };
}

describe('a conversation', () => {
  it('opens on the first page that holds, and its replies change the game', () => {
    const played = run({
      things: [ELDER],
      inputs: [talk(100), ...choose('again', 'yes'), talk(300)],
      expect: [{ atMs: 200, that: 'game.quest == 1' }, 'game.quest == 2'],
    });
    expect([played.failures, played.hero.items]).toEqual([[], ['ring']]);
  });

  it('shows a page that is for once only once, and its replies beside its last line', () => {
    const { game, world, pick } = opened('elder');
    const seen = () => {
      const { open, page } = shownPanel(game, world)!;
      return `${page.lines[open.line].text as string} ${open.waitsFor}`;
    };
    const lines = [seen()];
    for (const _ of [1, 2]) lines.push((readLine(game, world), seen()));
    expect(lines).toEqual(['A stranger! reading', 'Wolves. reading', 'Will you help? choice']);
    pick('rich');
    expect(seen()).toBe('Will you help? choice');
    const twice = run({ things: [ELDER], inputs: [talk(100), talk(300), ...choose('no', 'no')] });
    expect(twice.of('show')).toHaveLength(3);
  });

  it('takes no time', () => {
    const timed = { 'statuses/slow.json': { durationMs: 500 } };
    const played = run(
      { hero: { items: ['slow'] }, things: [ELDER], inputs: [talk(100), ...choose('again', 'again', 'no')] },
      timed,
    );
    expect(played.times('lose')).toEqual([500]);
  });

  it('is what the thing was placed with, if it was', () => {
    const played = run({ things: [{ ...ELDER, panel: 'shop' }], inputs: [talk(100)] });
    expect(played.of('show').map(({ what }) => what)).toEqual(['shop']);
  });

  it('fails a playtest that gives an answer which is not there', () => {
    expect(run({ things: [ELDER], inputs: [talk(100), ...choose('yse')] }).failures).toEqual([
      'at 117 ms: "yse" is chosen, but the page offers yes, again, rich, no',
    ]);
  });

  it('that can never close is refused by name', () => {
    const circle = { 'panels/loop.json': { pages: { a: { if: 'game.quest < 2', then: [quest(1)], next: 'a' } } } };
    expect(run({ panel: 'loop' }, circle).failures.join()).toContain('The panel "loop" never closes');
  });

  it('plays to its end before a win that came with it', () => {
    const played = run({
      room: inRoom(show('elder'), { do: 'win' }),
      inputs: choose('yes'),
      expect: ['game.quest == 1'],
    });
    expect([played.failures, played.outcome]).toEqual([[], 'won']);
  });
});

describe('a shop', () => {
  it('takes the price, counts its stock, and says why something is refused', () => {
    const { world, offers, pick } = opened('shop', { coins: 14 });
    for (const what of ['potion', 'potion', 'potion', 'ring', 'ring', 'blood', 'might', 'might']) pick(what);
    expect(offers().map(({ refusal }) => refusal)).toEqual(['soldOut', 'owned', 'price', 'price']);
    expect([world.things[0].stats.coins, world.things[0].stats.life, ...world.gameVars]).toEqual([
      1,
      10,
      ['gold', 0],
      ['quest', 2],
    ]);
    expect(world.things[0].carried.map(({ id, stacks }) => [id, stacks])).toEqual([
      ['potion', 2],
      ['ring', 1],
    ]);
  });

  it('remembers its stock from one visit to the next, for each merchant', () => {
    const things = [
      { ...ELDER, panel: 'shop' },
      { ...ELDER, at: [9, 4], panel: 'shop' },
    ];
    const walk = { atMs: 400, hold: 'right', forMs: 1100 };
    const inputs = [
      talk(100),
      talk(200),
      walk,
      talk(1600),
      ...choose('potion', 'potion', LEAVE, 'potion', LEAVE, 'potion'),
    ];
    expect(run({ hero: { stats: { coins: 99 } }, things, inputs, forMs: 2000 }).hero.items).toHaveLength(3);
  });

  it('follows a price that is edited while it is open', () => {
    const { game, world, offers } = opened('shop');
    const edited = tinyGame({
      ...FILES,
      'panels/shop.json': { ...(FILES['panels/shop.json'] as object), vars: { cheap: 7 } },
    });
    swapContent(edited, world, game);
    expect(offers()[0].price).toBe(7);
  });
});

describe('cards', () => {
  it('are three different things that the hero lacks, and one must be taken', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { game, world, offers } = opened('cards', {}, seed);
      expect(new Set(offers().map(({ item }) => item)).size).toBe(3);
      expect(canLeave(shownPanel(game, world)!)).toBe(false);
    }
  });

  it('come once for each level, with the spare experience kept, until none is left to give', () => {
    const played = run({ hero: { items: ['levels'], stats: { xp: 17 } } });
    expect([played.hero.stats.level, played.hero.stats.xp, played.hero.items.length]).toEqual([3, 2, 3]);
    expect(run({ hero: { items: ['levels'], stats: { xp: 400 } } }).hero.items.toSorted()).toEqual([
      ...'abcde',
      'levels',
    ]);
  });

  it('can be heroes, and the chosen one outlasts a save', () => {
    const game = tinyGame({
      ...FILES,
      'game.json': { ...GAME, firstPanel: 'who' },
      'heroes/onin.json': { stats: { life: 10 }, items: ['sword'] },
      'heroes/ada.json': { stats: { life: 4 }, items: ['bow'] },
      'panels/who.json': { pages: { who: { layout: 'cards', choices: { a: { hero: 'onin' }, b: { hero: 'ada' } } } } },
    });
    const world = startWorld(game);
    step(game, world, { ...makeInput([]), choices: [{ do: 'choose', what: 'b' }] });
    const again = decodeWorld(encodeWorld(world));
    swapContent(game, again);
    const [{ is, stats, carried }] = again.things;
    expect([is, stats.life, stats.maxLife, carried.map(({ id }) => id)]).toEqual(['ada', 4, 4, ['bow']]);
  });
});

describe('the inventory', () => {
  it('equips what is kept for a slot, and uses up a potion only when it may', () => {
    const axe = { 'weapons/axe.json': { slot: 'melee', modifiers: { speed: { add: 4 } } } };
    const hero = { items: ['axe', 'sword', 'potion', 'potion'], stats: { life: 8, maxLife: 10 } };
    const inputs = [{ equip: 'axe' }, { consume: 'potion' }, { atMs: 100, consume: 'potion' }, { consume: 'ring' }];
    const { stats, items } = run({ hero, inputs }, axe).hero;
    expect([stats.speed, stats.life, items]).toEqual([100, 10, ['axe', 'sword', 'potion']]);
  });
});

describe('a scene', () => {
  it('holds the controls, keeps the hero safe, and makes a panel wait', () => {
    const room = inRoom({ do: 'scene', forMs: 500 }, { do: 'damage', to: 'hero' }, show('elder'));
    const played = run({
      room,
      inputs: [{ hold: 'right' }],
      expect: [{ atMs: 500, that: 'hero.column == 2' }, 'hero.column > 4', 'hero.life == 10'],
    });
    expect([played.failures, played.times('show')[0]]).toEqual([[], 483]);
  });
});

it('play with choices, saved and continued at any moment, is the same as its recording', () => {
  const hero = { at: [2, 4], items: ['levels', 'potion'], stats: { coins: 20, life: 3, maxLife: 10 } };
  const rules = {
    learn: { on: 'every', everyMs: 150, then: [{ do: 'set', to: 'hero', stat: 'xp', add: 4 }] },
    sell: { on: 'every', everyMs: 400, then: [show('shop')] },
  };
  const game = tinyGame({ ...FILES, 'playtests/it.json': { room: { terrain: box(), rules }, things: [ELDER], hero } });
  const playtest = game.content.playtests.it;
  fc.assert(
    fc.property(fc.array(fc.nat(99), { minLength: 150, maxLength: 150 }), (draws) => {
      let world = startWorld(game, playtest);
      let choices: Choice[] = [];
      const ticks: Input[] = [];
      const pick = (choice: Choice) => (choices.push(choice), makeChoice(game, world, choice));
      for (let turn = 0; turn < draws.length || shownPanel(game, world) || choices.length > 0; turn++) {
        const draw = draws[turn] ?? turn;
        const shown = shownPanel(game, world);
        const names = [
          ...(shown?.open.offers.map(({ name }) => name) ?? []),
          ...(shown && canLeave(shown) ? [LEAVE] : []),
        ];
        if (draw % 7 === 0) swapContent(game, (world = decodeWorld(encodeWorld(world))));
        if (shown?.open.waitsFor === 'reading') readLine(game, world);
        else if (shown) pick({ do: 'choose', what: names[draw % names.length] });
        else if (draw % 11 === 0) pick({ do: 'consume', what: 'potion' });
        else {
          const input = makeInput(draw % 5 === 0 ? ['interact'] : []);
          step(game, world, input);
          ticks.push({ ...input, choices });
          choices = [];
        }
      }
      step(game, world, makeInput([]));
      const replayed = runPlaytest(game, { ...playtest, ...recordingOf(game, [...ticks, makeInput([])]) }, 'it');
      expect([replayed.failures, replayed.hash]).toEqual([[], hashWorld(world)]);
    }),
    { numRuns: 15, seed: 14 },
  );
});

describe('a text', () => {
  const say = (text: string) => ({
    'props/sign.json': { vars: { price: { draft: 5 } }, rules: { a: { on: 'start', then: [{ do: 'say', text }] } } },
  });

  it('carries its values as they were when it was said', () => {
    const game = tinyGame({ ...FILES, ...say('{price * 2} of {game.gold}, {hero.life} {jump} {^_^} {nope}') });
    const world = startWorld(game, {
      room: 'hall',
      things: [
        { is: 'sign', at: [1, 1], stats: {}, vars: {}, path: [], facingDeg: 0, wave: 1, chance: 1, idle: false },
      ],
    });
    expect(world.events.find((event) => event.type === 'say')?.values).toEqual(
      new Map([
        ['price * 2', 10],
        ['game.gold', 3],
        ['hero.life', 10],
      ]),
    );
  });

  it.each([
    ['{prise}', 'Unknown name "prise". Did you mean "price"?'],
    ['{game.glod}', 'Did you mean "gold"?'],
    ['{hero.lfe}', 'Did you mean "life"?'],
    ['{game.gold +}', 'players will see {game.gold +} as it is written'],
    ['{jmup}', 'Did you mean "jump"?'],
  ])('with %s is warned of', (text, message) => {
    expect(problemsOf({ 'game.json': GAME, ...say(text) })).toEqual([expect.stringContaining(message)]);
  });
});

it.each([
  [{ pages: { a: { choices: { b: { price: 1 } } } } }, 'this price is in nothing'],
  [{ pages: { a: { next: 'c' } } }, 'unknown page "c"'],
  [{ pages: { a: {}, b: {} } }, 'nothing leads to the page "b"'],
  [{ pages: { a: { if: 'game.qest > 0' } } }, 'Did you mean "quest"?'],
  [{ pages: { a: { then: [{ do: 'set', var: 'quest', add: 1 }] } } }, 'Write "gameVar" in place of "var"'],
])('a mistake in a panel is named: %j', (panel, message) => {
  expect(problemsOf({ 'game.json': GAME, 'panels/it.json': panel })).toEqual([expect.stringContaining(message)]);
});
