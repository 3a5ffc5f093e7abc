import { expect, it } from 'vitest';
import { LOGGED_FIELDS } from '../../engine/content/checks/playtest-watches.ts';
import { createLoader } from '../../engine/content/load.ts';
import { attacking, dummy, play } from '../support/tiny-game.ts';
import { filesOf, placesOf, problemsOf, ruleThat, TERRAIN, type Written } from './game-files.ts';

const GAME = {
  'enemies/ghoul.json': { tags: ['undead'], attacks: { claw: {} } },
  'relics/amulet.json': { tags: ['holy'] },
  'rooms/hall.json': { terrain: TERRAIN, things: [{ is: 'ghoul', name: 'keeper', at: [3, 1] }] },
};
const relic = (fields: object): Written => ({ 'relics/it.json': fields });
const carrying = (...items: string[]): Written => ({ 'heroes/onin.json': { items } });
const playtest = (fields: object): Written => ({ 'playtests/it.json': fields });
const watch = (fields: object) => playtest({ watch: { seen: fields } });

it.each<[right: string, wrong: string, files: (name: string) => Written]>([
  ['undead', 'undaed', (name) => relic(ruleThat({ do: 'heal', if: `!has(other, '${name}')` }))],
  ['amulet', 'Amulet', (name) => playtest({ expect: [{ atMs: 100, that: `has(hero, "${name}")` }] })],
  ['ghoul', 'goul', (name) => relic(ruleThat({ do: 'kill', to: 'foes', tagged: name }))],
  ['undead', 'undeads', (name) => relic({ calms: [name] })],
  ['undead', 'unded', (name) => ({ 'props/it.json': { field: { tagged: name } } })],
  ['holy', 'holly', (name) => ({ 'loot/it.json': { entries: [{ any: { tagged: name } }] } })],
  ['keeper', 'keper', (name) => watch({ type: 'damage', to: name })],
  ['ghoul', 'ghouls', (name) => watch({ type: 'damage', from: name })],
  ['claw', 'claws', (name) => watch({ type: 'attack', what: name })],
  ['amulet', 'amulett', (name) => watch({ type: 'gain', what: name })],
  ['hall', 'halls', (name) => playtest({ expect: [`room != '${name}'`] })],
  ['first', 'frist', (name) => playtest({ expect: [`'${name}' == floor`] })],
  ['lost', 'lose', (name) => playtest({ expect: [`outcome != '${name}'`] })],
])('accepts %s, and offers it for %s', (right, wrong, files) => {
  expect(problemsOf({ ...GAME, ...files(right) })).toEqual([]);
  expect(problemsOf({ ...GAME, ...files(wrong) })).toEqual([expect.stringContaining(`Did you mean "${right}"?`)]);
});

it('warns at both ends of a signal that is spelt in two ways', () => {
  const rules = {
    send: { on: 'start', then: [{ do: 'signal', signal: 'opne' }] },
    hear: { on: 'signal', signal: 'open' },
  };
  expect(problemsOf(relic({ rules }))).toEqual([
    expect.stringContaining('no rule hears the signal "opne"'),
    expect.stringContaining('nothing sends the signal "open"'),
  ]);
});

it.each([
  ['no rule hears', { on: 'touch', then: [{ do: 'signal', signal: 'open', to: 'link' }] }],
  ['nothing sends', { on: 'signal', signal: 'open' }],
  ['no attack or damage has', { on: 'beforeHurt', if: "has(event, 'blast')" }],
  ['nothing has the tag', { on: 'touch', if: "has(other, 'crate')" }],
])('says "%s" of a part only once the game places it, or something that brings it', (words, rule) => {
  const part = { 'props/part.json': { stats: { life: 1 }, rules: { rule } } };
  const maker = { 'props/maker.json': ruleThat({ do: 'spawn', what: 'part' }) };
  const placing = (is: string) => ({ 'rooms/hall.json': { terrain: TERRAIN, things: [{ is, at: [3, 1] }] } });
  expect(problemsOf({ ...part, ...maker, ...playtest({ things: [{ is: 'part', at: [1, 1] }] }) })).toEqual([]);
  for (const is of ['part', 'maker'])
    expect(problemsOf({ ...part, ...maker, ...placing(is) })).toEqual([expect.stringContaining(words)]);
});

it('points at the name once, in the parent that wrote it', () => {
  const parent = '{ "rules": { "act": { "on": "hit",\n  "if": "has(other, \'bat\')" } } }';
  expect(placesOf({ 'relics/a.json': parent, 'relics/b.json': { extends: 'a' }, ...carrying('a', 'b') })).toEqual([
    expect.stringMatching(/^relics\/a.json:2:21 nothing has the tag or id "bat"/),
  ]);
});

it('warns as soon as an edit takes away the last of a tag', () => {
  const load = createLoader();
  const files = filesOf({ ...GAME, ...relic({ calms: ['undead'] }), ...carrying('it') });
  expect(load(files).problems).toEqual([]);
  expect(load(files.set('enemies/ghoul.json', '{}')).problems).toMatchObject([{ file: 'relics/it.json' }]);
});

it('warns of a watch that asks for what its events lack, and knows what each has', () => {
  expect(problemsOf(watch({ type: 'death', from: 'hero' }))).toEqual([expect.stringContaining('have no "from"')]);
  const { events } = play(
    {
      'enemies/dummy.json': { stats: { life: 1 } },
      'statuses/glow.json': { durationMs: 50 },
      'relics/it.json': ruleThat({ do: 'damage' }, { do: 'heal' }, { do: 'give', what: 'glow' }),
    },
    { hero: { items: ['bow', 'it'] }, things: [dummy([5, 4])], inputs: attacking('ranged', [5, 4]) },
  );
  expect(new Set(events.map(({ type }) => type)).size).toBe(7);
  for (const event of events)
    expect(['from', 'to', 'what'].filter((field) => field in event)).toEqual(LOGGED_FIELDS[event.type]);
});
