import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readValue, renameKey, setValue } from '../../engine/content/edit-json-text.ts';
import { createLoader, loadGame } from '../../engine/content/load.ts';
import { schemaOf, siteAt } from '../../engine/content/walk-schema.ts';
import { linkGame } from '../../engine/game/game.ts';
import { EXAMPLES, NAMED } from './examples.ts';
import { filesOf, SETTINGS } from './game-files.ts';
import { pathsIn } from './json-texts.ts';

const FILES = filesOf({
  ...EXAMPLES,
  ...NAMED,
  'sprites/tiles.json': {
    palette: { a: '#112233' },
    frames: { wall: ['aa', 'a.'] },
    animations: { idle: { frames: ['wall'] } },
  },
  'tilesets/gardens.json': { sprite: 'tiles', legend: { '#': { tiles: ['wall'] }, '~': { is: 'pit', under: '.' } } },
  'music/theme.json': { instruments: { lead: {} }, patterns: { a: { lead: 'C4 - .' } }, order: ['a'] },
  'loot/commonDrops.json': { entries: [{ item: 'dagger' }, { any: { rarity: 'epic' } }] },
  'floors/deep.json': {
    tileset: 'gardens',
    generate: { minRooms: 2, maxRooms: 2, roles: { boss: {} } },
    enemies: { slime: 1 },
  },
  'rooms/gate.json': { role: 'start', pools: ['deep'], terrain: ['###', '#.#', '###'] },
  'rooms/lair.json': { extends: 'gate', role: 'boss' },
  'rooms/pit.json': {
    pools: ['deep'],
    terrain: ['.~'],
    layers: [{ legend: { w: 'wall' }, tiles: ['w.'] }],
    things: [{ any: 'enemy', at: [0, 0] }],
  },
  'enemies/lavaGolem.json': { extends: 'childSlime', stats: { mana: '__' } },
}) as Map<string, string>;

const WORDS = [
  'slime',
  'childSlime',
  'hall',
  '__',
  '__proto__',
  'constructor',
  'self.life',
  '',
  '#',
  'extends',
  'by',
  'do',
  'draft',
  'name',
  'room',
  'things',
  'stats',
  'notes',
  'pool',
  'default',
];

/** One careless change to one file. */
const mutation = fc.record({
  file: fc.constantFrom(...FILES.keys()),
  how: fc.constantFrom('set', 'set', 'set', 'add', 'delete', 'rename', 'type', 'remove', 'restore'),
  at: fc.nat(),
  word: fc.constantFrom(...WORDS),
  value: fc.oneof(
    fc.constantFrom(...WORDS, null, {}, [], [[]], [null], [{}], -1, 0.5, true, { draft: 1 }),
    fc.jsonValue({ maxDepth: 2 }),
  ),
  typed: fc.constantFrom(...'{}[]",:\n\\/*-0 é'),
});

function mutate(
  files: Map<string, string>,
  { file, how, at, word, value, typed }: ReturnType<typeof mutation.generate>['value'],
) {
  const text = files.get(file) ?? '{}';
  const paths = pathsIn(readValue(text));
  const path = paths[at % paths.length];
  if (how === 'remove') files.delete(file);
  else if (how === 'restore') files.set(file, FILES.get(file) ?? '');
  else if (how === 'type' || !path)
    files.set(file, text.slice(0, at % text.length) + typed + text.slice((at % text.length) + (at % 2)));
  else if (how === 'rename') files.set(file, text.includes(`"${word}"`) ? text : renameKey(text, path, word));
  else if (how === 'add')
    files.set(file, setValue(text, typeof path.at(-1) === 'string' ? [...path.slice(0, -1), word] : path, value));
  else files.set(file, setValue(text, path, how === 'set' ? value : undefined));
}

describe('the loader', () => {
  it('answers any mutated game with content or with named problems', () => {
    expect(loadGame(FILES).content).not.toBeNull();
    const loader = createLoader();
    fc.assert(
      fc.property(fc.array(mutation, { minLength: 1, maxLength: 3 }), (mutations) => {
        const files = new Map(FILES);
        for (const change of mutations) mutate(files, change);
        const { content, problems } = loader(files);
        expect(content === null).toBe(problems.some(({ severity }) => severity === 'error'));
        if (content) expect(linkGame(content).actors.has(content.game.hero)).toBe(true);
        expect(new Set(problems.map((problem) => JSON.stringify(problem))).size).toBe(problems.length);
        for (const { file, line, column, message } of problems) {
          expect(FILES.has(file)).toBe(true);
          expect(column - 1).toBeLessThanOrEqual((files.get(file) ?? '').split('\n')[line - 1].length);
          expect(message).not.toMatch(/undefined|\[object|NaN/);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('gives after any edits what a fresh load gives', () => {
    fc.assert(
      fc.property(fc.array(mutation, { minLength: 1, maxLength: 6 }), (mutations) => {
        const [loader, files] = [createLoader(), new Map(FILES)];
        loader(files);
        for (const change of mutations) {
          mutate(files, change);
          expect(JSON.stringify(loader(files))).toBe(JSON.stringify(loadGame(files)));
        }
      }),
      { seed: 2, numRuns: 80 },
    );
  });

  it('keeps every definition that an edit does not reach', () => {
    const [loader, files] = [createLoader(), new Map(FILES)];
    const before = loader(files).content;
    expect(loader(files).content).toBe(before);
    files.set('enemies/childSlime.json', setValue(EXAMPLES['enemies/childSlime.json'], ['stats', 'life'], 3));
    const after = loader(files).content;
    expect(after?.enemies.lavaGolem.stats.life).toBe(3);
    expect(after?.enemies.slime).toBe(before?.enemies.slime);
    expect(after?.rooms).toBe(before?.rooms);
  });

  it("follows a change of a stat's default into the blanks that play as it", () => {
    const [loader, files] = [createLoader(), new Map(FILES)];
    loader(files);
    files.set('game.json', JSON.stringify({ ...SETTINGS, stats: { mana: { pool: true, default: 9 } } }));
    expect(loader(files).content?.enemies.lavaGolem.stats.mana).toBe(9);
  });

  it('does not depend on the order of the files', () => {
    expect(JSON.stringify(loadGame(new Map([...FILES].reverse())))).toBe(JSON.stringify(loadGame(FILES)));
  });
});

describe('the walker', () => {
  const slime = readValue(EXAMPLES['enemies/slime.json']);

  it('gives the schema of a field that is not written yet', () => {
    expect(siteAt(schemaOf('enemies'), slime, ['move', 'distance'])?.schema.field).toMatchObject({
      is: 'number',
      unit: 'px',
    });
    expect(siteAt(schemaOf('enemies'), slime, ['move', 'radius'])).toBeUndefined();
  });
});
