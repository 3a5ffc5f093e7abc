import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rootNode, type Texts } from '../../editor/base/field-tree/field-node.ts';
import { replacementsFor, type Deletable } from '../../editor/features/refactor/deletion/uses-and-replacements.ts';
import { planDeletion } from '../../editor/features/refactor/deletion/plan-deletion.ts';
import { RefactorRefusal } from '../../editor/features/refactor/rename.ts';
import { filesOf as loadable, isAsset } from '../../editor/base/store/document-bytes.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { createLoader, loadGame } from '../../engine/content/load.ts';
import { definitionAt, isContentPath, kindAt } from '../../engine/content/classify-file-paths.ts';
import { isError } from '../../engine/content/problem.ts';
import { sitesIn } from '../../engine/content/walk-schema.ts';
import { filesOf, type Written } from '../content/game-files.ts';
import { CHECKOUT, snapshot } from '../support/game-folder.ts';

function shipped(game: string): Texts {
  const files = Object.entries(snapshot(join(CHECKOUT, 'content', game))).filter(([path]) => isContentPath(path));
  return new Map(
    files.map(([path, bytes]) => [path, Buffer.from(bytes, 'latin1').toString(isAsset(path) ? 'base64' : 'utf8')]),
  );
}

function after(texts: Texts, deletable: Deletable, replacement?: string): Texts {
  const { changes } = planDeletion(texts, deletable, replacement);
  return new Map([...new Map([...texts, ...changes])].filter((entry): entry is [string, string] => entry[1] !== null));
}

/** The names that a file gives: its stats, slots, terrain, variables, frames and so on. */
function namesIn(texts: Texts, file: string): Deletable[] {
  const root = rootNode(texts, file)!;
  return sitesIn(root.schema, root.value)
    .filter(({ schema: { field } }) => field?.is === 'map' && typeof field.keys === 'string')
    .flatMap(({ path, value }) => Object.keys(value as object).map((key) => ({ file, path: [...path, key] })));
}

const sample = <T>(all: T[], most: number) =>
  fc.sample(
    fc.shuffledSubarray(all, { minLength: Math.min(most, all.length), maxLength: Math.min(most, all.length) }),
    { seed: 11, numRuns: 1 },
  )[0];

describe.each([
  ['starters/top-down', Infinity, 6],
  ['starters/side', 4, 2],
  ['spell-keeper', 2, 1],
])('in %s', (game, mostDefinitions, mostNames) => {
  test('deleting a definition or a name leaves no error, and only what the game cannot start without is refused', () => {
    const texts = shipped(game);
    const load = createLoader();
    const files = [...texts.keys()].filter((file) => definitionAt(file));
    const deletables = [
      ...sample([...files.map((file) => ({ file, path: [] })), ...namesIn(texts, 'game.json')], mostDefinitions),
      ...sample(
        files.flatMap((file) => namesIn(texts, file)),
        mostNames,
      ),
    ];
    for (const deletable of deletables) {
      const what = [deletable.file, ...deletable.path].join(' ');
      for (const replacement of new Set([undefined, ...sample(replacementsFor(texts, deletable), 1)])) {
        try {
          const left = after(texts, deletable, replacement);
          expect(left.get(deletable.file), what).not.toBe(texts.get(deletable.file));
          expect(load(loadable(left)).problems.filter(isError), `${what} for ${replacement}`).toEqual([]);
        } catch (error) {
          if (!(error instanceof RefactorRefusal)) throw error;
          if (replacement === undefined)
            expect(`${what}: ${error.message}`).toMatch(
              /^(heroes|floors|rooms)\/.*(game\.json cannot do without|"start")/,
            );
        }
      }
    }
  }, 120_000);
});

/** What the changed files hold, once the game is seen to have no error. A deleted file is null. */
function deleting(written: Written, file: string, path: string[] = [], replacement?: string) {
  const texts = filesOf(written) as Texts;
  expect(loadGame(texts).problems.filter(isError)).toEqual([]);
  const left = after(texts, { file, path }, replacement);
  expect(loadGame(left).problems.filter(isError)).toEqual([]);
  const changed = [...texts.keys()].filter((other) => left.get(other) !== texts.get(other));
  return Object.fromEntries(
    changed.map((other) => [other, left.has(other) && kindAt(other) ? readValue(left.get(other)!) : null]),
  );
}

test('children of a deleted parent are as they were, with their rules in the same order and their comments', () => {
  const rule = { on: 'start', then: [{ do: 'heal' }] };
  const texts = filesOf({
    'enemies/base.json': { stats: { life: 3, speed: 9 }, move: { by: 'keepAway' }, rules: { a: rule, b: rule } },
    'enemies/slime.json': {
      extends: 'base',
      stats: { life: { draft: 5, max: 9 } },
      move: { by: 'chase' },
      rules: { a: null, c: rule },
    },
    'enemies/king.json':
      '{\n  "extends": "slime",\n  // Royal.\n  "rules": {\n    // Last.\n    "d": { "on": "death" },\n    "c": { "chance": 0.5 }\n  }\n}\n',
  }) as Texts;
  const left = after(texts, { file: 'enemies/slime.json', path: [] });
  const king = (files: Texts) => JSON.stringify(loadGame(files).content!.enemies.king);
  expect(king(left)).toBe(king(texts));
  expect(readValue(left.get('enemies/king.json')!)).toMatchObject({
    extends: 'base',
    stats: { life: { draft: 5, max: 9 } },
  });
  expect(left.get('enemies/king.json')).toMatch(/Royal.*Last/s);
});

test('an action goes with the status that it names, rather than act on something else', () => {
  const then = [{ do: 'take', what: 'wet' }, { do: 'heal' }];
  const rules = {
    dry: { on: 'hurt', if: "!has(self, 'wet') && self.life < 2", then },
    drip: { on: 'hurt', if: "has(self, 'wet')", then },
  };
  const game = { 'statuses/wet.json': {}, 'statuses/cold.json': {}, 'enemies/slime.json': { rules } };
  expect(deleting(game, 'statuses/wet.json')['enemies/slime.json']).toEqual({
    rules: { dry: { on: 'hurt', if: 'self.life < 2', then: [{ do: 'heal' }] } },
  });
  expect(JSON.stringify(deleting(game, 'statuses/wet.json', [], 'cold')['enemies/slime.json'])).toBe(
    JSON.stringify({ rules }).replaceAll('wet', 'cold'),
  );
});

test('a deleted variable is its starting value in expressions', () => {
  const then = [
    { do: 'set', var: 'rage', add: 1 },
    { do: 'heal', amount: '(self.life + 1) * (rage + 1)' },
  ];
  const game = { 'enemies/slime.json': { vars: { rage: 2 }, rules: { r: { on: 'hurt', then } } } };
  expect(deleting(game, 'enemies/slime.json', ['vars', 'rage'])['enemies/slime.json']).toEqual({
    rules: { r: { on: 'hurt', then: [{ do: 'heal', amount: '(self.life + 1) * 3' }] } },
  });
});

test('deleted terrain is drawn as a wall if it was solid, or as what replaces it', () => {
  const game = {
    'tilesets/cave.json': { legend: { o: { is: 'solid' }, '~': { is: 'open' } } },
    'rooms/pit.json': { tileset: 'cave', terrain: ['#####', '#..o#', '#~..#', '#####'] },
  };
  const terrain = (character: string, replacement?: string) =>
    (
      deleting(game, 'tilesets/cave.json', ['legend', character], replacement)['rooms/pit.json'] as {
        terrain: string[];
      }
    ).terrain.slice(1, 3);
  expect([terrain('o'), terrain('~'), terrain('o', '~')]).toEqual([
    ['#..##', '#~..#'],
    ['#..o#', '#...#'],
    ['#..~#', '#~..#'],
  ]);
});

test('a target goes with the enemy that it measures', () => {
  const game = {
    'enemies/slime.json': {},
    'targets/quick.json': { measure: { by: 'duelMs', enemy: 'slime' }, max: 900 },
  };
  expect(deleting(game, 'enemies/slime.json')).toEqual({ 'enemies/slime.json': null, 'targets/quick.json': null });
});

test("the game's hero is deleted only for another", () => {
  const texts = shipped('starters/top-down');
  const file = [...texts.keys()].find((path) => path.startsWith('heroes/'))!;
  expect(() => planDeletion(texts, { file, path: [] })).toThrow('game.json cannot do without its hero');
  const left = after(
    new Map(texts).set('heroes/heir.json', JSON.stringify({ extends: definitionAt(file)!.id })),
    { file, path: [] },
    'heir',
  );
  expect(loadGame(loadable(left)).content?.game.hero).toBe('heir');
});

test('the floor before a deleted one leads to the floor after it', () => {
  const floor = (...next: string[]) => ({ rooms: [{ room: 'hall' }], next });
  const game = {
    'floors/first.json': floor('middle'),
    'floors/middle.json': floor('last'),
    'floors/last.json': floor(),
  };
  expect(deleting(game, 'floors/middle.json')['floors/first.json']).toEqual(floor('last'));
});
