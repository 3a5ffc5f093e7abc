/** A busy little game in which one definition, the subject, gets to do everything. */
import { createLoader } from '../../engine/content/load.ts';
import { linkGame, type Game } from '../../engine/game/game.ts';
import { freshStream, hashText, makeInput, startWorld, step, terrainOf, type World } from '../../engine/sim/index.ts';

import { SETTINGS } from './game-files.ts';

export type Files = Record<string, unknown>;
export const VIEWS = ['top-down', 'side'];
const TICKS = 200;

export const SUBJECTS: Record<string, string> = {
  enemies: 'enemies/it.json',
  heroes: 'heroes/onin.json',
  props: 'props/it.json',
  projectiles: 'projectiles/arrow.json',
  weapons: 'weapons/it.json',
  relics: 'relics/it.json',
  equipment: 'equipment/it.json',
  statuses: 'statuses/it.json',
  rooms: 'rooms/hall.json',
  tilesets: 'tilesets/stone.json',
};

export const ATTACK = { delayMs: 300, range: 200, strike: { reach: 40 }, shoot: { projectile: 'dart' } };
const stats = { life: 40, mana: 10, maxMana: 50, speed: 70 };
const hall = {
  terrain: ['###########', '#.........#', '#.........#', '#.........#', '#~..#...~.#', '#~~~~~~~~.#', '###########'],
  start: [2, 4],
  things: [
    { is: 'brute', name: 'brute', at: [8, 4] },
    { is: 'pot', at: [6, 5] },
    { is: 'coin', at: [3, 4] },
    { is: 'lever', name: 'lever', at: [1, 1] },
  ],
};

export function sceneOf(kind: string): Files {
  const isThing = kind === 'enemies' || kind === 'props';
  const isItem = ['weapons', 'relics', 'equipment'].includes(kind);
  const thing = { faction: 'enemy', stats, move: { by: 'chase', distance: 0 }, attacks: { bite: ATTACK } };
  return {
    'game.json': {
      ...SETTINGS,
      gameVars: { score: {} },
      wakeMs: 0,
      tileset: 'stone',
      controls: { ...SETTINGS.controls, drag: {} },
    },
    'panels/talk.json': { pages: { start: { lines: [{ text: 'Hello' }] } } },
    'panels/gift.json': { pages: { start: { then: [{ do: 'set', stat: 'coins', add: 1 }] } } },
    'tilesets/stone.json': { legend: { '~': {} } },
    'floors/first.json': { rooms: [{ room: 'hall' }], enemies: { pot: 1 }, next: ['second'] },
    'floors/second.json': { rooms: [{ room: 'yard' }] },
    'rooms/yard.json': { terrain: hall.terrain },
    'rooms/hall.json': {
      ...hall,
      things: [
        ...(isThing
          ? [
              {
                is: 'it',
                name: 'it',
                at: [5, 3],
                link: 'brute',
                path: [
                  [7, 3],
                  [7, 2],
                ],
              },
            ]
          : []),
        ...hall.things,
      ],
    },
    'heroes/onin.json': {
      stats,
      items: ['bow', ...(isItem ? ['it'] : [])],
      attacks: { gem: ATTACK },
      ...(kind === 'statuses' && { rules: { bless: { on: 'start', then: [{ do: 'give', what: 'it' }] } } }),
    },
    'enemies/brute.json': { ...thing, tags: ['big'], stats: { ...stats, defense: 0.5 }, contact: {}, stompable: true },
    'enemies/pot.json': { stats: { life: 9 } },
    'props/coin.json': { pickUp: {} },
    'props/lever.json': { interact: { range: 200 } },
    'projectiles/dart.json': { body: { width: 4, height: 4 } },
    'projectiles/arrow.json': { stats: { speed: 150 } },
    'weapons/bow.json': { slot: 'ranged', attack: { delayMs: 300, cost: { mana: 1 }, shoot: { projectile: 'arrow' } } },
    'relics/ring.json': { stacks: 5, modifiers: { speed: { mul: 1.2 } } },
    'statuses/slow.json': { durationMs: 200, modifiers: { speed: { mul: 0.5 } } },
    'loot/bag.json': { entries: [{ item: 'bow' }, { thing: 'pot' }] },
    'loot/purse.json': { entries: [{ item: 'ring' }] },
    ...(isThing && { [SUBJECTS[kind]]: thing }),
    ...((isItem || kind === 'statuses') && { [SUBJECTS[kind]]: {} }),
  };
}

const loaders = new Map<string, ReturnType<typeof createLoader>>();

/** Loads the files in a view, and plays them as far as is asked for, to the inputs that each seed gives. */
export function stage(files: Files, view: string) {
  const all = Object.entries({ ...files, 'game.json': { ...(files['game.json'] as object), view } });
  if (!loaders.has(view)) loaders.set(view, createLoader());
  const { content, problems } = loaders.get(view)!(new Map(all.map(([path, value]) => [path, JSON.stringify(value)])));
  const plays: { world: World; ticks: number[] }[] = [];
  const game = content && linkGame(content);
  function seenAt(seed: number, tick: number) {
    const { world, ticks } = (plays[seed] ??= { world: startWorld(game!, { seed }), ticks: [] });
    if (tick === ticks.length) {
      ticks.push(seenIn(game!, world));
      const input = INPUTS[seed][tick];
      step(game!, world, tick % 20 === 10 ? { ...input, choices: [{ do: 'consume', what: 'it' }] } : input);
    }
    return ticks[tick];
  }
  return { problems, seenAt };
}

export function playDifferently(a: ReturnType<typeof stage>, b: typeof a, seed: number, ticks = TICKS) {
  for (let tick = 0; tick < ticks; tick++) if (a.seenAt(seed, tick) !== b.seenAt(seed, tick)) return true;
  return false;
}

/** A checksum of what a player could tell apart, other than looks and sounds. */
function seenIn(game: Game, world: World) {
  const { things, shots, events, outcome, rooms, room, usable } = world;
  let sum = 0;
  const add = (value: number) => (sum = (sum * 1.001 + Math.min(value, 1e6)) % 1e9);
  for (const { x, y, faceX, height, stats } of things) [x, y, faceX, height, ...Object.values(stats)].forEach(add);
  [...world.gameVars.values(), world.scenes.length].forEach(add);
  for (let at = 0; at < shots.count; at++) add(shots.x[at] + 3 * shots.y[at]);
  for (const { type } of events) if (!['cue', 'say', 'rule'].includes(type)) add(type.length);
  [outcome.length, rooms.length, room, usable, Number(rooms[room].cleared), Number(rooms[room].mirrored)].forEach(add);
  for (const { column, row } of terrainOf(game, world).doors) add(column + 3 * row);
  add(Number(rooms[room].locked));
  for (const cell of Object.entries(rooms[room].changed ?? {})) add(hashText(cell.join(), 0) % 1000);
  return sum;
}

/** Each control goes down and up at random, and the pointer wanders over the room. */
export const INPUTS = Array.from({ length: 6 }, (_, seed) => {
  const random = freshStream(seed, 'inputs');
  const held = new Set(['ranged', 'melee', 'gem']);
  let aim = { x: 120, y: 76 };
  return Array.from({ length: TICKS }, (_, tick) => {
    for (const control of ['left', 'right', 'up', 'down', 'jump', 'melee', 'ranged', 'gem', 'interact', 'drag'])
      if (random() < (control === 'jump' ? 0.09 : 0.04) && !held.delete(control)) held.add(control);
    if (tick % 12 === 11) aim = { x: 16 + random() * 144, y: 56 + random() * 40 };
    return makeInput(held, aim);
  });
});
