import { expect, test } from 'vitest';
import { childNode, nodeAt, shapeOf, type FieldNode } from '../../editor/base/field-tree/field-node.ts';
import { phrasesOf } from '../../editor/base/field-tree/field-wording.ts';
import { FIELD_SENTENCES, OPTION_SENTENCES } from '../../editor/base/field-tree/sentences.ts';
import { withoutField, withValue } from '../../editor/base/field-tree/edit-field-in-json.ts';
import { completeExpression } from '../../editor/features/forms/expression-completion.ts';
import { exampleFor, initialValueOf } from '../../editor/features/forms/new-field-values.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { FUNCTION_HELP } from '../../engine/content/expression-help.ts';
import { valueAt, type Path } from '../../engine/content/json-paths.ts';
import { loadGame } from '../../engine/content/load.ts';
import { isError } from '../../engine/content/problem.ts';
import type { Schema } from '../../engine/content/walk-schema.ts';
import { FUNCTIONS } from '../../engine/game/parse-expression.ts';
import { Action } from '../../schemas/action.ts';
import { SCHEMAS } from '../../schemas/content.ts';
import { Flight } from '../../schemas/shot-flight.ts';
import { Mover } from '../../schemas/mover.ts';
import { SMALL_GAME } from '../support/game-folder.ts';
import { memoryDisk, openEditor } from './memory-disk.ts';

const BAT = 'enemies/bat.json';
const textsOf = (files: Record<string, unknown>) =>
  new Map(Object.entries({ ...SMALL_GAME, ...files }).map(([file, value]) => [file, JSON.stringify(value)]));
const fieldsIn = (sentence: string) => [...sentence.matchAll(/\{(\w+)\}/g)].map(([, key]) => key);

const UNIONS = [
  {
    union: Action,
    tag: 'do',
    path: ['rules', 'a', 'then', 0],
    file: (action: object) => ({ rules: { a: { then: [action] } } }),
  },
  { union: Mover, tag: 'by', path: ['move'], file: (move: object) => ({ move }) },
  {
    union: Flight,
    tag: 'by',
    path: ['attackModifiers', 'a', 'flight'],
    file: (flight: object) => ({ attackModifiers: { a: { flight } } }),
  },
];

test('every action, mover and flight has a sentence that starts with its name and shows what it needs', () => {
  for (const { union, tag, path, file } of UNIONS)
    for (const { properties = {}, required } of (union as Schema).oneOf!) {
      const name = properties[tag].const;
      const phrases = phrasesOf(nodeAt(textsOf({ [BAT]: file({ [tag]: name }) }), BAT, path)!);
      expect(OPTION_SENTENCES.has(`${tag} ${name}`), name).toBe(true);
      expect(phrases[0].key).toBe(tag);
      expect(
        phrases.filter(({ always }) => always).map(({ key }) => key),
        name,
      ).toEqual(expect.arrayContaining(required!));
      expect(phrases.map(({ key }) => key).toSorted(), name).toEqual(Object.keys(properties).toSorted());
    }
});

test('a sentence names only fields that the format has there', () => {
  const known = new Map<string, Set<string>>();
  const visit = (schema: Schema, holder: string) => {
    const keys = Object.keys(schema.properties ?? {});
    known.set(holder, new Set([...(known.get(holder) ?? []), ...keys]));
    for (const key of keys) visit(schema.properties![key], key);
    for (const inner of [schema.items, schema.additionalProperties, ...(schema.anyOf ?? []), ...(schema.oneOf ?? [])])
      if (inner) visit(inner, holder);
  };
  for (const kind of [
    'game',
    'enemies',
    'weapons',
    'rooms',
    'floors',
    'loot',
    'panels',
    'tilesets',
    'playtests',
  ] as const)
    visit(SCHEMAS[kind] as Schema, '');
  for (const [holder, sentence] of Object.entries(FIELD_SENTENCES))
    expect(
      fieldsIn(sentence).filter((key) => !known.get(holder)?.has(key)),
      holder,
    ).toEqual([]);
});

test.each<[Path, string | number]>([
  [['states'], 'idle'],
  [['attackModifiers'], 'strong'],
  [['damageTaken'], 'strike'],
  [['contact', 'tags'], 0],
  [['phases', 'late', 'then', 0, 'stats'], 'life'],
])('%j has no default, yet takes a first entry, and goes again with its last', (path, key) => {
  const phases = { late: { belowLife: 0.5, then: [{ do: 'spawn', what: 'slime' }] } };
  const texts = textsOf({ [BAT]: { stats: { life: 3 }, contact: { damage: 1 }, phases } });
  const before = texts.get(BAT)!;
  const entry = (): FieldNode => childNode(nodeAt(texts, BAT, path)!, key);
  expect(shapeOf(entry().holder!)).toBe(key === 0 ? 'list' : 'map');
  const value = exampleFor(entry()) ?? initialValueOf({ texts, game: null }, entry().declared!, entry());
  texts.set(BAT, withValue(before, entry(), value));
  expect(valueAt(readValue(texts.get(BAT)!), path)).toEqual(key === 0 ? [value] : { [key]: value });
  expect(loadGame(texts).problems.filter(isError)).toEqual([]);
  expect(readValue(withoutField(texts.get(BAT)!, entry()))).toEqual(readValue(before));
});

test('completion offers every function with its help, and what belongs between its brackets, in quotes where needed', async () => {
  const bat = {
    vars: { fear: 0 },
    contact: { tags: ['frost'] },
    states: { roost: {}, dive: {} },
    rules: { a: { on: 'hurt' }, b: { on: 'start' } },
  };
  const files = { [BAT]: bat, 'enemies/mole.json': { states: { dig: {} } }, 'relics/key.json': {} };
  const { editor, state } = await openEditor(memoryDisk(Object.fromEntries(textsOf(files))));
  const complete = (before: string, rule = 'a') =>
    completeExpression(state(), nodeAt(state().texts, BAT, ['rules', rule, 'if'])!, before);
  const words = (before: string, rule?: string) => complete(before, rule).words;
  expect(Object.keys(FUNCTION_HELP)).toEqual(expect.arrayContaining([...FUNCTIONS.keys()]));
  expect(words('')).toEqual(expect.arrayContaining(['target.', 'shot.', 'distance(', "held('", 'timeMs()']));
  expect(complete('see').help?.get('sees(')).toBe('Whether no wall is between them');
  expect(words('', 'b')).not.toContain('shot.');
  expect(words('distance(sel')).toEqual(['self, ']);
  expect(words('min(1, distance(self, hero')).toEqual(['hero)']);
  expect(words('stacks(hero')).toEqual(["hero, '"]);
  expect(words("stacks(hero, '")).toEqual(["key')"]);
  expect(words('held(ju')).toEqual(["'jump')"]);
  expect(words("variable(link, '")).toEqual(["fear')"]);
  expect(words("has(event, '").slice(0, 2)).toEqual(["frost')", "strike')"]);
  expect(words('self.stateM')).toEqual(['stateMs']);
  expect(words('self.state == ')).toEqual(["'roost'", "'dive'"]);
  expect(words("other.state != 'di")).toEqual(["dive'", "dig'"]);
  editor.close();
});
