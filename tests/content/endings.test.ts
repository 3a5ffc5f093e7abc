import { describe, expect, it } from 'vitest';
import { contentHash } from '../../engine/playtest/gameplay-hash.ts';
import { contentOf, load, problemsOf, SETTINGS, TERRAIN, type Written } from './game-files.ts';

const { endless: _endless, ...FINITE } = SETTINGS;
const on = (event: string, action: object, more: object = {}) => ({
  rules: { end: { on: event, then: [action], ...more } },
});
const WIN = { do: 'win' };
const FLAG = { 'props/flag.json': on('touch', WIN) };
const STAIRS = { 'props/stairs.json': on('touch', { do: 'goto' }) };
const ARMED = { 'heroes/onin.json': { contact: {} } };
const LOCKED = { 'props/flag.json': on('touch', WIN, { if: "has(hero, 'key')" }), 'relics/key.json': {} };
const room = (...things: object[]) => ({ terrain: TERRAIN, things: things.map((thing) => ({ at: [3, 1], ...thing })) });
const hall = (...things: object[]) => ({ 'rooms/hall.json': room(...things) });
const found = (files: Written, settings: object = {}) =>
  problemsOf({ 'game.json': { ...FINITE, ...settings }, ...files });

describe('a floor has no way to end', () => {
  it.each<[string, Written]>([
    ['with no exit at all', {}],
    ['when the thing that wins is never placed', FLAG],
    ['when it is placed with no chance', { ...FLAG, ...hall({ is: 'flag', chance: 0 }) }],
    ['when only a playtest places it', { ...FLAG, 'playtests/it.json': { things: [{ is: 'flag', at: [1, 1] }] } }],
    ['when its rule is switched off', { 'props/flag.json': on('touch', WIN, { if: false }), ...hall({ is: 'flag' }) }],
    [
      'when its condition is a false sum',
      { 'props/flag.json': on('touch', WIN, { if: 'hero.alive && 1 > 2' }), ...hall({ is: 'flag' }) },
    ],
    ['when it asks for an item that nothing gives', { ...LOCKED, ...hall({ is: 'flag' }) }],
    ['when it waits to be used and cannot be', { 'props/flag.json': on('interact', WIN), ...hall({ is: 'flag' }) }],
    ['when it waits to be picked up and cannot be', { 'props/flag.json': on('collect', WIN), ...hall({ is: 'flag' }) }],
    ['when a room with no enemy waits to be cleared', { 'rooms/hall.json': { ...room(), ...on('roomClear', WIN) } }],
    ['when the relic that wins is never given', { 'relics/crown.json': on('start', WIN) }],
    [
      'when no door leads to the room of its exit',
      {
        ...FLAG,
        'rooms/far.json': room({ is: 'flag' }),
        'floors/first.json': { rooms: [{ room: 'hall' }, { room: 'far', at: [5, 5] }] },
      },
    ],
  ])('%s', (_, files) => {
    for (const view of ['top-down', 'side'])
      expect(found(files, { view }).filter((problem) => !problem.includes('does nothing here'))).toEqual([
        expect.stringMatching(/^floors\/first.json#\/rooms .*no way to end.*"endless": true/),
      ]);
  });

  it('and is named, when it is not the first', () => {
    const files = {
      ...STAIRS,
      ...hall({ is: 'stairs' }),
      'floors/first.json': { rooms: [{ room: 'hall' }], next: ['second'] },
      'floors/second.json': { rooms: [{ room: 'bare' }] },
      'rooms/bare.json': room(),
    };
    expect(found(files)).toEqual([expect.stringMatching(/^floors\/second.json.*"second" has no way to end.*"stairs"/)]);
  });
});

describe('a floor can end', () => {
  it.each<[string, Written]>([
    ['by an exit whose key is placed', { ...LOCKED, ...hall({ is: 'flag' }, { item: 'key', at: [2, 1] }) }],
    ['by a placed exit', { ...STAIRS, ...hall({ is: 'stairs' }) }],
    [
      'by an exit that a death spawns',
      { ...FLAG, 'enemies/king.json': on('death', { do: 'spawn', what: 'flag' }), ...hall({ is: 'king' }) },
    ],
    [
      'by a relic from the loot of any enemy',
      {
        'relics/crown.json': { tags: ['royal'], ...on('start', WIN) },
        'loot/hoard.json': { entries: [{ any: { tagged: 'royal' } }] },
        'enemies/king.json': { loot: { table: 'hoard' } },
        'floors/first.json': { rooms: [{ room: 'hall' }], enemies: { king: 1 } },
        ...hall({ any: 'enemy' }),
      },
    ],
    ["by the hero's own rule", { 'heroes/onin.json': on('every', WIN, { if: 'timeMs() > 9000' }) }],
    [
      'by clearing a room',
      { 'enemies/rat.json': {}, 'rooms/hall.json': { ...room({ is: 'rat' }), ...on('roomClear', WIN) } },
    ],
    [
      'by a relic that was carried from the floor before',
      {
        ...STAIRS,
        'relics/wings.json': { use: { control: 'gem', then: [{ do: 'goto' }] } },
        ...hall({ is: 'stairs' }, { item: 'wings' }),
        'floors/first.json': { rooms: [{ room: 'hall' }], next: ['attic'] },
        'floors/attic.json': { rooms: [{ room: 'bare' }] },
        'rooms/bare.json': room(),
      },
    ],
  ])('%s', (_, files) => expect(found({ ...ARMED, ...files })).toEqual([]));
});

describe('floors that only lead round in a circle', () => {
  const circle = (second: object = {}, ...more: object[]) => ({
    ...STAIRS,
    ...hall({ is: 'stairs' }, ...more),
    'floors/first.json': { rooms: [{ room: 'hall' }], next: ['second'] },
    'floors/second.json': { rooms: [{ room: 'hall' }], next: ['first'], ...second },
  });

  it('get one warning', () => {
    expect(found(circle())).toEqual([
      expect.stringMatching(/^floors\/first.json#\/next .*can't be won.*"first" and "second"/),
    ]);
  });

  it('are fine if one is endless, or a placed exit leads out of the circle', () => {
    expect(found(circle({ endless: true }))).toEqual([]);
    const last = { 'floors/last.json': { rooms: [{ room: 'top' }] }, 'rooms/top.json': room({ is: 'stairs' }) };
    expect(found({ ...circle({}, { is: 'stairs', leadsTo: 'last' }), ...last })).toEqual([]);
  });
});

it('warns of an exit that is walled in, and not of one behind a gate', () => {
  const walled = { terrain: ['#######', '#..#..#', '#######'], start: [1, 1], things: [{ is: 'flag', at: [5, 1] }] };
  expect(found({ ...FLAG, 'rooms/hall.json': walled })).toEqual([expect.stringContaining("can't get to this flag")]);
  const gated = {
    ...walled,
    terrain: ['#######', '#.....#', '#######'],
    things: [...walled.things, { is: 'gate', at: [3, 1] }],
  };
  expect(found({ ...FLAG, 'props/gate.json': { solid: true }, 'rooms/hall.json': gated })).toEqual([]);
});

it('lets a game with no end load, and keeps its recordings fresh when it says that it is endless', () => {
  const before = load({ 'game.json': FINITE }).content!;
  const after = contentOf({ 'floors/first.json': { rooms: [{ room: 'hall' }], endless: true } });
  expect(contentHash(after)).toBe(contentHash(before));
});
