import { expect, test } from 'vitest';
import type { Run } from '../../engine/player/current-run.ts';
import { gameOf, room, topDown, type Files } from './small-games.ts';
import { browser } from './tabs.ts';

const earn = (add: number, gameVar = 'gold') => ({ do: 'set', gameVar, add });
const on = (event: string, ...then: object[]) => ({ rules: { act: { on: event, then } } });
const touched = (...then: object[]) => ({ rules: { act: { on: 'touch', if: 'other.isHero', then } } });
const ended = ({ world }: Run) => world.outcome !== 'running';
const valueIn = ({ run }: { run: Run }, name = 'gold') => run.world.gameVars.get(name) ?? 0;

/** Walking right passes the giver, and ends in a nettle. */
function tabsOf(files: Files, giver: object = { is: 'giver' }, restart = 'floor') {
  const gameVars = { gold: { keep: true }, might: { keep: true }, keys: {} };
  const hall = room([
    { ...giver, at: [3, 3] },
    { is: 'nettle', at: [11, 3] },
  ]);
  const coin = { pickUp: {}, body: { width: 70, height: 70 }, ...on('collect', earn(2)) };
  const all = {
    'heroes/knight.json': { stats: { life: 3, speed: 60 } },
    'props/coin.json': coin,
    'loot/purse.json': { entries: [{ thing: 'coin' }] },
    'rooms/hall.json': hall,
    ...files,
  };
  return browser(gameOf(topDown({ gameVars, screens: { death: { restart } } }, all))).openTab;
}

const frail = { stats: { life: 1 }, ...touched({ do: 'kill' }) };
const slayer = {
  stats: { life: 3 },
  rules: {
    crush: { on: 'touch', then: [{ do: 'damage', to: 'other', tagged: 'giver', amount: 9 }] },
    bounty: { on: 'kill', then: [earn(2)] },
  },
};

test.each<[string, Files, object?]>([
  ['a chest', { 'props/giver.json': touched(earn(2)) }],
  ['what a chest spills', { 'props/giver.json': touched({ do: 'spawn', loot: 'purse' }) }],
  ["an enemy's drop", { 'enemies/giver.json': { ...frail, loot: { table: 'purse' } } }],
  ["the hero's bounty for a kill", { 'enemies/giver.json': { stats: { life: 1 } }, 'heroes/knight.json': slayer }],
  [
    'a gift in a conversation',
    {
      'props/giver.json': touched({ do: 'show', panel: 'gift' }),
      'panels/gift.json': { pages: { a: { then: [earn(2)] } } },
    },
  ],
  ['an item', { 'relics/idol.json': on('start', earn(2)) }, { item: 'idol' }],
])('%s pays a kept variable once, however the floor is restarted', (_, files, giver) => {
  const openTab = tabsOf(files, giver);
  const first = openTab().begin().holdUntil(['right'], ended);
  expect(valueIn(first)).toBe(2);
  expect(valueIn(first.restart().restart().holdUntil(['right'], ended))).toBe(2);
  expect(valueIn(openTab().continue().holdUntil(['right'], ended))).toBe(2);
  expect(valueIn(openTab().begin().holdUntil(['right'], ended))).toBe(4);
});

test('a pick-up that the floor needs is there again, and pays nothing more', () => {
  const openTab = tabsOf({ 'props/giver.json': { pickUp: {}, ...on('collect', earn(2), earn(1, 'keys')) } });
  const again = openTab().begin().holdUntil(['right'], ended).restart().holdUntil(['right'], ended);
  expect([valueIn(again), valueIn(again, 'keys')]).toEqual([2, 1]);
});

test('a pick-up that only pays is gone', () => {
  const { run } = tabsOf({}, { is: 'coin' })().begin().holdUntil(['right'], ended).restart();
  expect(run.world.things.map(({ is }) => is)).toEqual(['knight', 'nettle']);
});

test('a trade delivers, and a death counts, in every try', () => {
  const openTab = tabsOf({
    'props/giver.json': touched(earn(1, 'might'), earn(-5)),
    'heroes/knight.json': { stats: { life: 3 }, ...on('death', earn(100)) },
  });
  const again = openTab().begin().holdUntil(['right'], ended).restart().holdUntil(['right'], ended);
  expect([valueIn(again), valueIn(again, 'might')]).toEqual([190, 2]);
});

test.each([
  ['a kept variable stays bought', 'gold', 2],
  ["the run's own variable goes back with its price", 'keys', 0],
])('an item that was paid with %s when the floor restarts', (_, gameVar, stacks) => {
  const wares = { layout: 'list', then: [earn(5, gameVar)], choices: { idol: { item: 'idol', price: 2 } } };
  const openTab = tabsOf({
    'props/giver.json': touched({ do: 'show', panel: 'stall' }),
    'panels/stall.json': { currency: { gameVar }, pages: { wares } },
    'relics/idol.json': { stacks: 9 },
  });
  const tab = openTab()
    .begin()
    .holdUntil(['right'], ({ world }) => world.panels.length > 0);
  for (const what of ['idol', 'idol', 'leave']) tab.choose({ do: 'choose', what });
  tab.holdUntil(['right'], ended);
  const idols = ({ run }: { run: Run }) => run.world.things[0].carried.find(({ id }) => id === 'idol')?.stacks ?? 0;
  expect([idols(tab), idols(openTab().continue()), idols(tab.restart())]).toEqual([2, stacks, stacks]);
});
