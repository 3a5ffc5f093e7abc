import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nodeAt, type Texts } from '../../editor/base/field-tree/field-node.ts';
import { usagesOf } from '../../editor/features/refactor/find-id-usages.ts';
import { freshId, idProblem } from '../../engine/content/valid-names.ts';
import { idRenamed, keyRenamed, thingRenamed } from '../../editor/features/refactor/rename.ts';
import { newDefinitionFiles } from '../../editor/features/refactor/new-definition-files.ts';
import type { Changes } from '../../editor/base/store/editor-state.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import type { Path } from '../../engine/content/json-paths.ts';
import { createLoader, loadGame } from '../../engine/content/load.ts';
import { definitionAt, kindAt } from '../../engine/content/classify-file-paths.ts';
import { schemaOf, sitesIn } from '../../engine/content/walk-schema.ts';
import { linkGame } from '../../engine/game/game.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { KINDS } from '../../schemas/kinds.ts';
import { filesOf, TERRAIN, type Written } from '../content/game-files.ts';
import { CHECKOUT, snapshot } from '../support/game-folder.ts';

const GAMES = ['spell-keeper', 'goblin-relics', 'swamp-hero', 'starters/top-down', 'starters/side'];

function shipped(game: string): Texts {
  const files = Object.entries(snapshot(join(CHECKOUT, 'content', game))).filter(([path]) => kindAt(path));
  return new Map(files.map(([path, bytes]) => [path, Buffer.from(bytes, 'latin1').toString()]));
}

const small = (written: Written) => filesOf(written) as Texts;

function after(texts: Texts, changes: Changes): Texts {
  return new Map([...new Map([...texts, ...changes])].filter((entry): entry is [string, string] => entry[1] !== null));
}

const renameKey = (texts: Texts, file: string, path: Path, to: string) =>
  keyRenamed(texts, nodeAt(texts, file, path)!, to);

/** Each changed file's new text, once the game is seen to be sound with the changes. */
function outcome(texts: Texts, changes: Changes) {
  expect(loadGame(after(texts, changes)).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return Object.fromEntries(changes);
}

describe.each(GAMES)('in %s', (game) => {
  const texts = shipped(game);
  const load = createLoader();
  const complaints = (files: Texts) => load(files).problems.map(({ file, message }) => `${file}: ${message}`);
  const sample = <T>(all: T[], most: number) =>
    fc.sample(
      fc.shuffledSubarray(all, { minLength: Math.min(most, all.length), maxLength: Math.min(most, all.length) }),
      { seed: 4, numRuns: 1 },
    )[0];

  test('renaming ids of every kind leaves it valid, and renaming back restores every byte', () => {
    const all = [...texts.keys()].flatMap((file) => definitionAt(file) ?? []);
    const chosen = KINDS.flatMap((kind) =>
      sample(
        all.filter((one) => one.kind === kind),
        2,
      ),
    );
    const renamed = chosen.reduce((soFar, one, at) => after(soFar, idRenamed(soFar, one, `año-${at}`)), texts);
    expect(chosen.filter(({ kind, id }) => renamed.has(`${kind}/${id}.json`))).toEqual([]);
    expect(complaints(renamed)).toHaveLength(complaints(texts).length);
    const back = chosen.reduce(
      (soFar, { kind, id }, at) => after(soFar, idRenamed(soFar, { kind, id: `año-${at}` }, id)),
      renamed,
    );
    expect([...texts.keys()].filter((file) => back.get(file) !== texts.get(file))).toEqual([]);
  }, 60_000);

  test('renaming stats, slots, variables, attacks, frames and other keys leaves it valid', () => {
    const keys = [...texts].flatMap(([file, text]) =>
      sitesIn(schemaOf(kindAt(file)!), readValue(text))
        .filter(
          ({ schema: { field }, path }) =>
            field?.is === 'map' && ['name', 'any'].includes(field.keys as string) && path.length === 1,
        )
        .flatMap(({ path, value }) =>
          Object.entries(value ?? {})
            .filter(([, held]) => held !== null)
            .map(([key]) => ({ file, path: [...path, key] })),
        ),
    );
    const fields = [...new Set(keys.map(({ path }) => path[0]))].filter(
      (field) => field !== 'words' && field !== 'layers',
    );
    let renamed = texts;
    for (const [at, { file, path }] of fields
      .flatMap((field) =>
        sample(
          keys.filter((key) => key.path[0] === field),
          2,
        ),
      )
      .entries())
      if (nodeAt(renamed, file, path)?.written !== undefined)
        renamed = after(renamed, renameKey(renamed, file, path, `señal${at}`));
    expect(renamed).not.toEqual(texts);
    expect(complaints(renamed)).toEqual(complaints(texts));
  }, 60_000);

  test('a new file of every kind has nothing wrong with it', () => {
    const sources = { texts, game: linkGame(load(texts).content!) };
    const grown = KINDS.reduce(
      (soFar, kind) => after(soFar, newDefinitionFiles({ ...sources, texts: soFar }, kind, `new_${kind}`)),
      texts,
    );
    expect(grown.size).toBe(texts.size + KINDS.length + 1);
    expect(complaints(grown)).toEqual(complaints(texts));
  }, 60_000);
});

describe('renaming an id', () => {
  const duel = {
    room: { terrain: TERRAIN },
    hero: { at: [1, 1], items: ['bite'] },
    things: [{ is: 'rat', at: [2, 1] }],
    inputs: [{ aim: [2, 1] }, { hold: 'melee' }],
    forMs: 1500,
    watch: {
      mine: { type: 'attack', from: 'hero', what: 'bite' },
      its: { type: 'attack', from: 'rat', what: 'bite' },
      hurts: { type: 'damage', to: 'rat' },
    },
    expect: ['mine.count > 0 && its.count > 0 && hurts.count > 0', "has(hero, 'bite')"],
  };
  const texts = small({
    'enemies/rat.json': { stats: { life: 99 }, attacks: { bite: { strike: {}, knockback: 0 } } },
    'enemies/king.json': '{\n  // Big.\n  "extends": "rat", // of course\n}',
    'weapons/bite.json': { slot: 'melee', attack: { strike: {}, knockback: 0 } },
    'relics/flute.json': { calms: ['rat'], rules: { r: { on: 'hit', if: "has(other,'rat') && !has(other, 'rats')" } } },
    'sprites/rat.json': {},
    'playtests/duel.json': duel,
    'playtests/start.json': { expect: ["room == 'hall' && 'first' == floor && outcome != 'hall'"] },
  });
  const failures = (files: Texts) => {
    const content = loadGame(files).content!;
    return Object.entries(content.playtests).flatMap(
      ([id, playtest]) => runPlaytest(linkGame(content), playtest, id).failures,
    );
  };

  test('follows it into expressions, tags and heirs, and keeps comments', () => {
    expect(outcome(texts, idRenamed(texts, { kind: 'enemies', id: 'rat' }, 'vole'))).toMatchObject({
      'enemies/rat.json': null,
      'enemies/vole.json': texts.get('enemies/rat.json'),
      'enemies/king.json': '{\n  // Big.\n  "extends": "vole", // of course\n}',
      'relics/flute.json': texts.get('relics/flute.json')!.replace('"rat"', '"vole"').replace("'rat'", "'vole'"),
    });
    expect(usagesOf(texts, { kind: 'sprites', id: 'rat' })).toEqual([]);
  });

  test('keeps playtests passing, though a weapon and an attack share a name', () => {
    expect(failures(texts)).toEqual([]);
    for (const file of ['enemies/rat.json', 'weapons/bite.json', 'rooms/hall.json', 'floors/first.json'])
      expect(failures(after(texts, idRenamed(texts, definitionAt(file)!, 'renamed'))), file).toEqual([]);
    expect(failures(after(texts, renameKey(texts, 'enemies/rat.json', ['attacks', 'bite'], 'nip')))).toEqual([]);
  });

  test('may change the case alone', () => {
    const renamed = after(texts, idRenamed(texts, { kind: 'enemies', id: 'rat' }, 'Rat'));
    expect([renamed.has('enemies/rat.json'), renamed.has('enemies/Rat.json')]).toEqual([false, true]);
    expect(failures(renamed)).toEqual([]);
  });

  test('is refused for an id that is taken or unfit, or while a file that may use it cannot be read', () => {
    const rat = { kind: 'enemies', id: 'rat' } as const;
    expect(() => idRenamed(texts, rat, 'ONIN')).toThrow('Taken by heroes/onin.json');
    for (const id of ['', '../x', 'a b', 'nul', 'x'.repeat(61)])
      expect(idProblem(texts, 'enemies', id), id).toBeDefined();
    expect(() => idRenamed(new Map(texts).set('rooms/den.json', '{ "things": [{ "is": "rat"'), rat, 'vole')).toThrow(
      'rooms/den.json may use',
    );
    expect(freshId(texts, 'props', 'Rat')).toBe('Rat2');
  });
});

describe('renaming a name', () => {
  const rule = (condition: string, ...then: object[]) => ({ r: { on: 'start', if: condition, then } });
  const texts = small({
    'heroes/onin.json': { stats: { life: 10, mana: 5, maxMana: 9 } },
    'props/lamp.json': {
      vars: { mana: 1 },
      rules: rule('mana < hero.mana + hero.maxMana', { do: 'set', var: 'mana', add: 1 }),
    },
    'props/torch.json': { extends: 'lamp', vars: { mana: 2 } },
    'props/sign.json': { vars: { mana: 3 }, rules: rule('mana > 0', { do: 'say', text: { en: '{gem} gem {gem}' } }) },
    'rooms/hall.json': {
      terrain: TERRAIN,
      things: [
        { is: 'torch', at: [1, 1], name: 'light', vars: { mana: 4 } },
        { is: 'sign', at: [2, 1], link: 'light', vars: { mana: 5 } },
      ],
      rules: rule("light.alive && has(light, 'light')", { do: 'kill', to: 'light' }),
    },
    'playtests/here.json': {
      track: ['light'],
      watch: { w: { type: 'death', to: 'light' } },
      expect: ['w.count > light.life'],
    },
    'playtests/elsewhere.json': {
      room: { terrain: TERRAIN },
      things: [{ is: 'sign', at: [1, 1], name: 'light' }],
      expect: ['light.alive'],
    },
  });
  const edited = (file: string, from: RegExp, to: string) => ({ [file]: texts.get(file)!.replace(from, to) });

  test('of a pool takes its maximum along, and leaves variables of that name', () => {
    expect(outcome(texts, renameKey(texts, 'game.json', ['stats', 'mana'], 'ink'))).toEqual({
      ...edited('game.json', /mana/, 'ink'),
      ...edited('heroes/onin.json', /"mana":5,"maxMana"/, '"ink":5,"maxInk"'),
      ...edited('props/lamp.json', /hero.mana \+ hero.maxMana/, 'hero.ink + hero.maxInk'),
    });
    expect(() => renameKey(texts, 'game.json', ['stats', 'mana'], 'speed')).toThrow('The engine already has');
  });

  test('of a variable reaches its parent, heirs and placements, and no other owner', () => {
    expect(outcome(texts, renameKey(texts, 'props/torch.json', ['vars', 'mana'], 'oil'))).toEqual({
      ...edited('props/lamp.json', /"mana/g, '"oil'),
      ...edited('props/torch.json', /mana/, 'oil'),
      ...edited('rooms/hall.json', /mana/, 'oil'),
    });
  });

  test('of a control reaches the messages that show its key', () => {
    expect(outcome(texts, renameKey(texts, 'game.json', ['controls', 'gem'], 'wish'))).toMatchObject(
      edited('props/sign.json', /\{gem\}/g, '{wish}'),
    );
  });

  test('of a placed thing reaches links, rules and the playtests that start in its room', () => {
    expect(outcome(texts, thingRenamed(texts, 'rooms/hall.json', 'light', 'flame'))).toEqual({
      ...edited('rooms/hall.json', /light(?!')/g, 'flame'),
      ...edited('playtests/here.json', /light/g, 'flame'),
    });
    expect(() => thingRenamed(texts, 'rooms/hall.json', 'light', 'w')).toThrow('taken in playtests/here.json');
  });
});
