import { expect, test } from 'vitest';
import { loadGame } from '../../engine/content/load.ts';
import { findLevelRoutes } from '../../engine/route-search/check-level-can-be-finished.ts';
import { findRoute } from '../../engine/route-search/find-route.ts';
import { warningsOf } from '../../engine/route-search/results-in-words.ts';
import { startWorld } from '../../engine/sim/index.ts';
import { gameOf, topDown } from '../player/small-games.ts';

const CAST: Record<string, object> = {
  G: { is: 'goal', name: 'goal' },
  A: { is: 'pad', name: 'a', link: 'b' },
  D: { is: 'door', link: 'b' },
  B: { is: 'mark', name: 'b' },
  P: { is: 'block' },
  X: { is: 'gate' },
  R: { is: 'rock' },
  i: { item: 'charm' },
};
const send = [{ do: 'teleport', to: 'other', where: { near: 'link' } }];

/** Letters in the picture are things, and H is where the hero starts. */
function filesOf(view: string, picture: string, hero: object = {}, charm: object = {}) {
  const lines = picture.trim().split(/\s+/);
  const cells = lines.flatMap((line, row) => Array.from(line, (letter, column) => ({ letter, at: [column, row] })));
  const legend = {
    '=': { is: 'platform' },
    '|': { is: 'ladder' },
    '~': { swim: {} },
    '^': { kills: true },
    _: { is: 'pit' },
  };
  return topDown(
    { view, tileset: 'land' },
    {
      'tilesets/land.json': { legend },
      'heroes/knight.json': { stats: { speed: 100, jump: 300 }, body: { width: 10, height: 14 }, ...hero },
      'relics/charm.json': charm,
      'props/goal.json': { rules: { win: { on: 'touch', then: [{ do: 'win' }] } } },
      'props/pad.json': { rules: { send: { on: 'touch', then: send } } },
      'props/door.json': { interact: {}, rules: { send: { on: 'interact', then: send } } },
      'props/mark.json': {},
      'props/rock.json': { solid: true },
      'props/block.json': { solid: true, pushable: {}, body: { width: 16, height: 16 } },
      'props/gate.json': { solid: true, states: { shut: { next: [{ to: 'up', afterMs: 9 }] }, up: { solid: false } } },
      'floors/cellar.json': { rooms: [{ room: 'hall' }] },
      'rooms/hall.json': {
        terrain: lines.map((line) => line.replaceAll(/\p{L}/gu, '.')),
        start: cells.find(({ letter }) => letter === 'H')?.at,
        things: cells.filter(({ letter }) => letter in CAST).map(({ letter, at }) => ({ ...CAST[letter], at })),
      },
    },
  );
}

const rows = (line: string, count: number) => `${line} `.repeat(count);
const gap = (cells: number) =>
  rows('.'.repeat(cells + 6), 4) + `.H.${'.'.repeat(cells)}.G. ###${'^'.repeat(cells)}### ${'#'.repeat(cells + 6)}`;
const CLIFF = `######### #......G# ${rows('#...#####', 7)} #H..##### #########`;
const TUNNEL = '######### #..###..# #H.....G# #########';
const dash = { control: 'strike', cooldownMs: 400, inAir: 1, then: [{ do: 'dash', distance: 64, forMs: 150 }] };
const TALL = { body: { width: 10, height: 26 } };

/** Each has the level and the hero, and what to take away from either to leave no way. */
const LEVELS: [string, string, object, object | RegExp][] = [
  ['up a ladder', CLIFF.replaceAll('.#####', '|#####'), {}, /\|/g],
  ['down a ladder', `####### #H....# ###|### ${rows('#^.|.^#', 4)} #^.|G^# #######`, {}, /(?<=###)\|/g],
  [
    'from ladder to ladder',
    `########## #.......G# ${rows('#.....|###', 4)} ${rows('#.|...|###', 2)} ${rows('#.|....###', 4)} #H|....### ##########`,
    {},
    /\|/g,
  ],
  ['up through water', CLIFF.replaceAll('...#####', '~~~#####').replace('H..', 'H~~'), {}, /~/g],
  [
    'under a wall in water',
    `########### #H...#...G# ${rows('##~~~#~~~##', 6)} ##~~~~~~~## ##~~~~~~~## ##^^^^^^^## ###########`,
    {},
    /~/g,
  ],
  ['down through a platform', '####### #.H...# #=====# #.....# #...G.# #######', { moves: { dropThrough: true } }, {}],
  ['through a tunnel on his knees', TUNNEL, { ...TALL, moves: { crouch: { height: 0.5 } } }, TALL],
  ['up a shaft by wall jumps', CLIFF, { moves: { wallJump: {} } }, {}],
  ['up a cliff by jetpack', CLIFF, { moves: { jetpack: {} } }, {}],
  ['over a gap in a glide', gap(9), { moves: { glide: { control: 'strike', speed: 30 } } }, {}],
  ['over a gap with a dash', gap(7), { uses: { dash } }, {}],
  ['through a teleporter behind him', '############ #A..H.#.B.G# ############', {}, /A/g],
  ['through a door that teleports', '############ #D..H.#.B.G# ############', {}, /D/g],
];

test.each(LEVELS)('the search finds a way %s, and none without it', (_way, picture, hero, without) => {
  expect(warningsOf(findLevelRoutes(gameOf(filesOf('side', picture, hero)), { floor: 'cellar' }, 'quick'))).toEqual([]);
  const [barePicture, bareHero] =
    without instanceof RegExp ? [picture.replace(without, '#'), hero] : [picture, without];
  const bare = gameOf(filesOf('side', barePicture, bareHero));
  expect(findRoute(bare, startWorld(bare), { to: 'goal' }, { limit: 2000 }).found).toBe(false);
});

test('the search fetches an item that gives the move it needs', () => {
  const picture = '############## #.......###..# #i....H.....G# ##############';
  const game = gameOf(filesOf('side', picture, TALL, { moves: { crouch: { height: 0.5 } } }));
  expect(warningsOf(findLevelRoutes(game, { floor: 'cellar' }, 'quick'))).toEqual([]);
});

const blink = { control: 'strike', then: [{ do: 'teleport', where: { distance: 48, towardsDeg: 0 } }] };

test.each([
  ['a teleporter', 'H.A.#.B.iG', {}, 0],
  ['a door that teleports', 'H.D.#.B.iG', {}, 0],
  ['a teleporter that is itself walled in', 'H..#A#B.iG', {}, 2],
  ['a block that can be pushed', 'H.P.i....G', {}, 0],
  ['a gate that opens in one of its states', 'H.X.i....G', {}, 0],
  ['a rock', 'H.R.i....G', {}, 1],
  ['a pit, for a hero who teleports', 'H._.i....G', { uses: { blink } }, 0],
  ['a pit', 'H._.i....G', {}, 2],
])('from above, what lies beyond %s is judged as play would have it', (_what, line, hero, warnings) => {
  const files = Object.entries(filesOf('top-down', `############ #${line}# ############`, hero));
  const { problems } = loadGame(new Map(files.map(([path, value]) => [path, JSON.stringify(value)])));
  expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  expect(problems.filter(({ message }) => message.includes("can't get to"))).toHaveLength(warnings);
});
