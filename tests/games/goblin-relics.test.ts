import fc from 'fast-check';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readGameFiles } from '../../cli/read-game-folder.ts';
import { loadGame } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { findRoute } from '../../engine/route-search/find-route.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { give, heroOf, listCarried, placement, rollLoot, startWorld, thingByName } from '../../engine/sim/index.ts';
import type { Content } from '../../schemas/content.ts';
import type { Place } from '../../schemas/fields.ts';
import { CHECKOUT } from '../support/game-folder.ts';

const loaded = loadGame(readGameFiles(join(CHECKOUT, 'content', 'goblin-relics')).files);
const content = loaded.content!;
const game = linkGame(content);
const SLOW = { timeout: 120_000 };

function runsFrom(floor: string): string[][] {
  const { next } = content.floors[floor];
  return next.length === 0 ? [[floor]] : next.flatMap(runsFrom).map((rest) => [floor, ...rest]);
}

function objectsIn(value: unknown): Record<string, unknown>[] {
  if (typeof value !== 'object' || value === null) return [];
  return [{ ...value }, ...Object.values(value).flatMap(objectsIn)];
}

test('the game loads without a problem, and every draft has a range', () => {
  expect(loaded.problems).toEqual([]);
  expect(loaded.blanks.filter(({ min, max }) => typeof min !== 'number' || typeof max !== 'number')).toEqual([]);
});

test('every text is in English and Spanish, with the same keys named in both', () => {
  const texts = objectsIn([
    content.game,
    content.rooms,
    content.props,
    content.relics,
    content.enemies,
    content.weapons,
  ]);
  const keysIn = (text: unknown) => String(text).match(/\{\w+\}/g) ?? [];
  const english = texts.filter((text) => 'en' in text);
  expect(english.length).toBeGreaterThan(100);
  expect(english.filter(({ en, es }) => !es || keysIn(en).join() !== keysIn(es).join())).toEqual([]);
});

test('five levels make four runs of three, and each level has a door to each level after it', () => {
  expect(runsFrom(content.game.firstFloor).map((run) => run.join(' '))).toEqual([
    'forest caves warren',
    'forest caves keep',
    'forest ruins warren',
    'forest ruins keep',
  ]);
  for (const [id, { next }] of Object.entries(content.floors))
    expect(content.rooms[id].things.flatMap(({ leadsTo }) => leadsTo ?? [])).toEqual(next);
});

test.each(Object.keys(content.floors))('%s has a key for each of its sealed doors, and a hidden room', (id) => {
  const { things, terrain } = content.rooms[id];
  const count = (kind: string) => things.filter(({ is }) => is === kind).length;
  expect(count('key')).toBe(count('sealed_door'));
  expect(terrain.join('')).toContain('%');
});

test('every door has a recording that reaches it from where a player starts, with nothing added', () => {
  for (const [floor, { next }] of Object.entries(content.floors)) {
    for (const name of next.length === 0 ? [`win-${floor}`] : next.map((to) => `win-${floor}-to-${to}`)) {
      const { room, hero, things, floor: played } = content.playtests[name];
      expect({ room, hero, things, played }).toEqual({
        hero: { stats: {}, items: [], without: [] },
        things: [],
        played: floor,
      });
    }
  }
});

test.each(['whole-run-caves-warren', 'whole-run-ruins-keep'])('%s wins with at least four relics', SLOW, (name) => {
  const { outcome, things } = runPlaytest(game, content.playtests[name], name);
  expect(outcome).toBe('won');
  expect(things.hero.items.filter((id) => id in content.relics).length).toBeGreaterThanOrEqual(4);
});

test('each relic has a sound that no other has, and particles with it', () => {
  const sounds = Object.values(content.relics).map(({ use, rules }) =>
    objectsIn([use, rules]).flatMap(({ sound, particles }) => (sound && particles ? [sound] : [])),
  );
  expect(sounds.filter((own) => own.length === 0)).toEqual([]);
  expect(new Set(sounds.flat()).size).toBe(sounds.flat().length);
});

test('chests give every relic as often as it stacks, and then coins', () => {
  const all = Object.entries(content.relics).flatMap(([id, { stacks }]) => Array<string>(stacks).fill(id));
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const world = startWorld(game, { room: 'caves', seed });
      const given = all.flatMap(() =>
        rollLoot(game, world, 'relics').map(
          (prize) => 'item' in prize && give(game, world, heroOf(world), prize.item)?.id,
        ),
      );
      expect(given.map(String).sort()).toEqual([...all].sort());
      expect(rollLoot(game, world, 'relics')[0]).toEqual({ thing: 'coin' });
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('elites differ from seed to seed, and each piece that they wear is drawn', () => {
  const outfits = Array.from({ length: 20 }, (_, seed) => {
    const things = [placement({ is: 'goblin_elite', name: 'elite', at: [8, 14] })];
    return listCarried(game, thingByName(startWorld(game, { room: 'caves', seed, things }), 'elite')!, 'items');
  });
  expect(new Set(outfits.map(String)).size).toBeGreaterThan(4);
  for (const piece of outfits.flat()) expect(game.effects.get(piece)?.layers).not.toEqual({});
});

describe('a playtest fails once the game loses what it is about', () => {
  const cases: [playtest: string, kind: keyof Content, id: string][] = [
    ...(['relics', 'weapons', 'equipment', 'enemies'] as const).flatMap((kind) =>
      Object.keys(content[kind]).map((id): [string, keyof Content, string] => [
        id === 'skull_rune' ? 'skull-charge' : id.replaceAll('_', '-'),
        kind,
        id,
      ]),
    ),
    ['chest', 'props', 'chest'],
    ['gate', 'props', 'gate'],
    ['heart', 'props', 'heart'],
    ['score', 'props', 'coin'],
    ['rune-door', 'props', 'rune_door'],
    ['exit-door', 'props', 'exit_door'],
    ['sealed-door-key', 'props', 'key'],
    ['speed-potion', 'statuses', 'haste'],
    ['star-potion', 'statuses', 'invincible'],
  ];
  const nothing = {
    rules: {},
    modifiers: {},
    attacks: {},
    use: undefined,
    attack: undefined,
    contact: undefined,
    immune: false,
  };

  test.each(cases)('%s', (name, kind, id) => {
    const definitions = content[kind] as Record<string, object>;
    const hollow = linkGame({ ...content, [kind]: { ...definitions, [id]: { ...definitions[id], ...nothing } } });
    expect(runPlaytest(game, content.playtests[name], name).failures).toEqual([]);
    expect(runPlaytest(hollow, content.playtests[name], name).failures).not.toEqual([]);
  });
});

test.each<[floor: string, from: Place, ledge: Place]>([
  ['forest', [110, 12], [115, 7]],
  ['caves', [119, 14], [126, 9]],
  ['ruins', [65, 24], [65, 19]],
  ['warren', [58, 40], [63, 35]],
  ['keep', [141, 17], [145, 12]],
])('the high ledge of %s is reached with the amulet, and no way is found without', SLOW, (floor, at, to) => {
  const isFound = (items: string[]) => {
    const world = startWorld(game, { floor, hero: { at, items } });
    return findRoute(game, { ...world, things: [heroOf(world)] }, { to }, { patience: 20_000 }).found;
  };
  expect([isFound(['amulet_vigor']), isFound([])]).toEqual([true, false]);
});
