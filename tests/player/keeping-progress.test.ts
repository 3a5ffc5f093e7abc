import { describe, expect, test } from 'vitest';
import { recordTick } from '../../engine/player/autosave.ts';
import type { Run } from '../../engine/player/current-run.ts';
import { makeChoice, NO_INPUT, shownPanel } from '../../engine/sim/index.ts';
import { gameOf, room, topDown, type Files } from './small-games.ts';
import { browser } from './tabs.ts';

/** Walking right finds a charm and the stairs, and then a ring and what ends the run. */
function twoFloors(settings: object = {}, last = 'nettle', files: Files = {}) {
  return gameOf(
    topDown(settings, {
      'relics/ring.json': {},
      'floors/cellar.json': { rooms: [{ room: 'hall' }], next: ['crypt'] },
      'floors/crypt.json': { rooms: [{ room: 'vault' }] },
      'rooms/hall.json': room([
        { item: 'charm', at: [4, 3] },
        { is: 'goal', at: [8, 3] },
      ]),
      'rooms/vault.json': room([
        { item: 'ring', at: [4, 3] },
        { is: last, at: [8, 3] },
      ]),
      ...files,
    }),
  );
}

const RIGHT = ['right'];
const ended = ({ world }: Run) => world.outcome !== 'running';
const items = ({ world }: Run) => world.things[0].carried.map(({ id }) => id);
const has = (item: string) => (run: Run) => items(run).includes(item);
const after = (ticks: number) => (run: Run) => run.world.tick >= ticks;

describe('one tab', () => {
  test('after a death, Continue gives what restarting the floor would', () => {
    const { openTab } = browser(twoFloors({ screens: { death: { restart: 'floor' } } }));
    openTab().begin().holdUntil(RIGHT, ended);
    const { run } = openTab().continue();
    expect([run.world.floor, run.world.outcome, items(run)]).toEqual(['crypt', 'running', ['sword', 'charm']]);
  });

  test('a crash costs no item, and at most ten seconds', () => {
    const { openTab } = browser(twoFloors());
    const tab = openTab().begin().holdUntil(RIGHT, has('charm'));
    const continued = openTab().continue();
    expect(items(continued.run)).toEqual(items(tab.run));
    continued.holdUntil([], after(2000));
    expect(openTab().continue().run.world.tick).toBeGreaterThanOrEqual(1400);
  });

  test('a run that full storage refused can be continued in the page, and is written once there is room', () => {
    const { openTab, storage } = browser(twoFloors());
    const page = openTab();
    storage.full = true;
    page.begin().holdUntil(RIGHT, has('charm'));
    expect(page.saves.run.problem).toBe('full');
    const tab = page.continue();
    storage.full = false;
    tab.save();
    expect([page.saves.run.problem, page.saves.progress.problem]).toEqual([null, null]);
    expect(items(openTab().continue().run)).toContain('charm');
  });

  test('skipping the first floor gives its reward once, and playing it gives none', () => {
    const cellar = { rooms: [{ room: 'hall' }], next: ['crypt'], skippable: true, skipReward: ['charm'] };
    const { openTab } = browser(twoFloors({}, 'nettle', { 'floors/cellar.json': cellar }));
    expect(items(openTab().begin().run)).toEqual(['sword']);
    openTab().begin({ floor: 'crypt' });
    const tab = openTab().continue();
    expect(items(tab.run)).toEqual(['sword', 'charm']);
    expect(items(tab.holdUntil(RIGHT, ended).restart().run)).toEqual(['sword', 'charm']);
  });

  test('a win is compared with earlier wins from the same start', () => {
    const { openTab } = browser(twoFloors({}, 'goal'));
    const win = (wait: number, floor?: string) =>
      openTab().begin({ floor }).holdUntil([], after(wait)).holdUntil(RIGHT, ended).run;
    const [first, second, third] = [win(60), win(0), win(120)];
    const msOf = ({ world }: Run) => Math.round((world.tick * 1000) / 60);
    expect([first, second, third].map(({ bestBefore }) => bestBefore?.bestMs)).toEqual([
      undefined,
      msOf(first),
      msOf(second),
    ]);
    expect(win(0, 'crypt').bestBefore?.bestMs).toBeLessThan(msOf(second));
  });
});

describe('a forgotten tab', () => {
  test('writes its old run over no newer save', () => {
    const { openTab } = browser(twoFloors());
    const old = openTab().begin().holdUntil([], after(5));
    openTab().continue().holdUntil(RIGHT, has('ring'));
    expect(old.save()).toBe(false);
    old.holdUntil(RIGHT, ended).restart();
    expect(items(openTab().continue().run)).toContain('ring');
  });

  test('revives no dead run', () => {
    const { openTab } = browser(twoFloors());
    const old = openTab().begin().holdUntil([], after(5));
    openTab().continue().holdUntil(RIGHT, ended);
    old.save();
    expect(openTab().saves.run.look()).toBeNull();
  });

  test('that is only closed leaves the title of another free to continue', () => {
    const { openTab } = browser(twoFloors());
    const old = openTab().begin().holdUntil([], after(5));
    old.save();
    const other = openTab();
    old.save();
    expect(other.saves.run.changedElsewhere).toBe(false);
  });

  test('loses nothing that either found, even if storage was full for a while', () => {
    const { openTab, storage } = browser(twoFloors());
    const old = openTab().begin();
    storage.full = true;
    old.holdUntil(RIGHT, has('charm'));
    storage.full = false;
    openTab().begin({ floor: 'crypt' }).holdUntil(RIGHT, has('ring'));
    old.save();
    expect(openTab().saves.progress.read().items.toSorted()).toEqual(['charm', 'ring', 'sword']);
    expect(items(openTab().continue().run)).toEqual(['sword', 'ring']);
  });

  test('goes on saving after the player has emptied the storage', () => {
    const { openTab, data } = browser(twoFloors());
    const tab = openTab().begin();
    data.clear();
    tab.tick(NO_INPUT);
    expect(tab.save()).toBe(true);
    expect(openTab().continue().run.world.tick).toBe(1);
  });
});

describe('a kept variable', () => {
  const earn = (add: number | string) => [{ do: 'set', gameVar: 'gold', add }];
  /** Walking right finds two coins, and then a nettle. */
  const goldGame = (settings: object = {}, files: Files = {}) =>
    gameOf(
      topDown(
        { gameVars: { gold: { keep: true }, quest: {} }, ...settings },
        {
          'props/coin.json': {
            pickUp: {},
            rules: { pay: { on: 'collect', then: [...earn(1), { do: 'set', gameVar: 'quest', add: 1 }] } },
          },
          'rooms/hall.json': room([
            { is: 'coin', at: [4, 3] },
            { is: 'coin', at: [6, 3] },
            { is: 'nettle', at: [10, 3] },
          ]),
          ...files,
        },
      ),
    );
  const gold = ({ world }: Run) => world.gameVars.get('gold') ?? 0;

  test('goes on into the next run, and a variable of the run does not', () => {
    const { openTab } = browser(goldGame());
    const { run } = openTab().begin().holdUntil(RIGHT, ended).restart();
    expect([...run.world.gameVars]).toEqual([['gold', 2]]);
    expect(gold(openTab().begin().holdUntil(RIGHT, ended).run)).toBe(4);
  });

  test('is neither lost nor doubled, whenever the browser crashes and whatever the old tab then does', () => {
    const game = goldGame();
    for (let crash = 0; crash < 50; crash += 3) {
      const { openTab } = browser(game);
      const old = openTab()
        .begin()
        .holdUntil([], after(40))
        .holdUntil(RIGHT, after(40 + crash));
      openTab().continue().holdUntil(RIGHT, ended);
      old.holdUntil(RIGHT, ended).restart();
      expect(openTab().kept(), `after a crash at ${crash}`).toEqual({ gold: 2 });
    }
  });

  test('stays through a restart of the floor, whose coins are not there again', () => {
    const { openTab } = browser(goldGame({ screens: { death: { restart: 'floor' } } }));
    const tab = openTab().begin().holdUntil(RIGHT, ended).restart();
    expect(gold(tab.run)).toBe(2);
    tab.holdUntil(RIGHT, ended);
    expect(gold(openTab().continue().holdUntil(RIGHT, ended).run)).toBe(2);
  });

  test('that is spent in a shop stays spent when the page closes at once, and the shop is still open', () => {
    const wares = { layout: 'list', choices: { charm: { item: 'charm', price: 1 } } };
    const shop = { currency: { gameVar: 'gold' }, pages: { wares } };
    const game = goldGame({ firstPanel: 'shop' }, { 'panels/shop.json': shop });
    const { openTab } = browser(game);
    const { run, saves } = openTab().begin().holdUntil(RIGHT, ended).restart();
    makeChoice(game, run.world, { do: 'choose', what: 'charm' });
    recordTick(game, saves, run);
    const continued = openTab().continue().run;
    expect([gold(continued), items(continued)]).toEqual([1, ['sword', 'charm']]);
    expect(shownPanel(game, continued.world)?.page.layout).toBe('list');
  });

  test('that becomes infinite costs no other progress', () => {
    const coin = { pickUp: {}, rules: { pay: { on: 'collect', then: earn('Infinity') } } };
    const { openTab } = browser(goldGame({}, { 'props/coin.json': coin }));
    openTab().begin().holdUntil(RIGHT, ended);
    expect(openTab().saves.progress.read()).toMatchObject({
      reached: ['cellar'],
      gameVars: [['gold', Number.MAX_VALUE]],
    });
  });
});

describe('the cause of a death', () => {
  const causeIn = (settings: object, files: Files) =>
    browser(gameOf(topDown(settings, files)))
      .openTab()
      .begin()
      .holdUntil(RIGHT, ended).run.deathCause;
  const side = { view: 'side', tileset: 'bog' };
  const level = (ground: string) => ({
    'tilesets/bog.json': { legend: { '~': { name: 'Acid', kills: true } } },
    'floors/cellar.json': { rooms: [{ room: 'hall' }] },
    'rooms/hall.json': { terrain: ['.'.repeat(12), '.'.repeat(12), ground], start: [1, 1] },
  });

  test('is a fall, or terrain by its name', () => {
    expect(causeIn(side, level('###.........'))).toEqual({ by: 'fall' });
    expect(causeIn(side, level('###~~~~~~~~~'))).toEqual({ by: 'terrain', name: 'Acid' });
  });

  test("is the hero's own item, when its rule killed him", () => {
    const files = {
      'relics/charm.json': { rules: { curse: { on: 'start', then: [{ do: 'kill' }] } } },
      'rooms/hall.json': room([{ item: 'charm', at: [4, 3] }]),
    };
    expect(causeIn({}, files)).toEqual({ by: 'killer', id: 'charm' });
  });
});
