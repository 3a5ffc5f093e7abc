import { expect, it } from 'vitest';
import { isWorthOffering } from '../../engine/content/no-effect/is-worth-offering.ts';
import { dummy, play } from '../support/tiny-game.ts';
import { placesOf, problemsOf, ruleThat, SETTINGS, TERRAIN, type Written } from './game-files.ts';

const [HERO, ENEMY, PROP, RELIC] = ['heroes/onin.json', 'enemies/it.json', 'props/it.json', 'relics/it.json'];
const on = (event: string, more: object = {}) => ({ rules: { act: { on: event, ...more } } });
const placing = (thing: object) => ({ 'rooms/hall.json': { terrain: TERRAIN, things: [{ at: [3, 1], ...thing }] } });
const SIDE = { 'game.json': { ...SETTINGS, view: 'side' } };

// prettier-ignore
it.each<[pointer: string, written: Written, mended: Written]>([
  ['/attacks/bite', { [HERO]: { attacks: { bite: {} } } }, { [HERO]: { attacks: { bite: { auto: true } } } }],
  ['/attacks/bite', { [HERO]: { attacks: { bite: {} } } }, { 'game.json': { ...SETTINGS, controls: { ...SETTINGS.controls, bite: { keys: ['KeyB'] } } } }],
  ['/move/by', { [HERO]: { move: { by: 'chase' } } }, placing({ is: 'onin' })],
  ['/pushable', { [PROP]: { pushable: {} } }, { [PROP]: { pushable: {}, states: { firm: { solid: true } } } }],
  ['/pushable', { [PROP]: { pushable: {} } }, { 'props/child.json': { extends: 'it', solid: true } }],
  ['/rules/act/on', { [PROP]: on('hurt') }, placing({ is: 'it', stats: { life: 1 } })],
  ['/rules/act/on', { [PROP]: on('collect') }, { [PROP]: { ...on('collect'), pickUp: {} } }],
  ['/rules/act/everyMs', { [PROP]: on('start', { everyMs: 500 }) }, { [PROP]: on('every', { everyMs: 500 }) }],
  ['/rules/act/then/0/do', { [RELIC]: on('hit', { then: [{ do: 'changeHit' }] }) }, { [RELIC]: on('beforeHit', { then: [{ do: 'changeHit' }] }) }],
  ['/states/angry', { [ENEMY]: { states: { calm: {}, angry: { next: [{ to: 'angry' }] } } } }, { [RELIC]: ruleThat({ do: 'enter', state: 'angry', to: 'foes' }) }],
  ['/attacks/bite/damage', { [ENEMY]: { attacks: { bite: { damage: 2 } } } }, { [ENEMY]: { attacks: { bite: { damage: 2, strike: {} } } } }],
  ['/attackModifiers/m/shotRules/act/on', { [RELIC]: { attackModifiers: { m: { shotRules: on('roomClear').rules } } } }, { [RELIC]: on('roomClear') }],
  ['/things/0/path', { [PROP]: {}, ...placing({ is: 'it', path: [[1, 1]] }) }, { [PROP]: { move: { by: 'path' } } }],
  ['/moves', { [RELIC]: { moves: { glide: {} } } }, SIDE],
  ['/legend/H/is', { 'tilesets/it.json': { legend: { H: { is: 'ladder' } } } }, SIDE],
])('warns that %s does nothing in %j, until it is mended', (pointer, written, mended) => {
  const found = (files: Written) => problemsOf(files).filter((problem) => problem.includes('does nothing here'));
  expect(found(written)).toEqual([expect.stringContaining(`#${pointer} `)]);
  expect(found({ ...written, ...mended })).toEqual([]);
});

it('gives the place, the reason and what to do, once, in the parent that wrote it', () => {
  const files = { [ENEMY]: '{\n  "uses": { "roar": { "control": "gem" } } }', 'enemies/child.json': { extends: 'it' } };
  expect(placesOf(files)).toEqual([
    expect.stringMatching(/^enemies\/it.json:2:3 "uses" does nothing here: controls set off only .* Put an attack in/),
  ]);
});

it('offers only what could have an effect', () => {
  const rule = on('hit', { then: [] });
  expect([
    isWorthOffering('enemies', 'side', {}, ['uses']),
    isWorthOffering('heroes', 'top-down', {}, ['moves']),
    isWorthOffering('heroes', 'side', {}, ['move'], 'chase'),
    isWorthOffering('projectiles', 'side', rule, ['rules', 'act', 'on'], 'roomClear'),
    isWorthOffering('relics', 'side', rule, ['rules', 'act', 'then', 0], 'blockHit'),
  ]).not.toContain(true);
  expect([
    isWorthOffering('heroes', 'side', {}, ['moves']),
    isWorthOffering('props', 'side', {}, ['pushable']),
    isWorthOffering('enemies', 'side', {}, ['move'], 'chase'),
    isWorthOffering('relics', 'side', on('beforeHurt', { then: [] }), ['rules', 'act', 'then', 0], 'blockHit'),
  ]).not.toContain(false);
});

it('lets a room hear that its own attack has hit', () => {
  const rules = {
    strike: { on: 'start', then: [{ do: 'attack', strike: { shape: 'circle', reach: 20 } }] },
    pay: { on: 'hit', then: [{ do: 'set', to: 'hero', stat: 'coins', add: 1 }] },
  };
  const terrain = ['#######', '#.....#', '#.....#', '#.....#', '#######'];
  expect(play({}, { room: { terrain, rules }, hero: { at: [1, 1] }, things: [dummy([3, 2])] }).hero.stats.coins).toBe(
    1,
  );
});
