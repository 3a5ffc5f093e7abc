import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { jsonSchemaFor, jsonSchemaText } from '../../engine/content/generate-json-schema.ts';
import { kindAt, pathOf, type FileKind } from '../../engine/content/classify-file-paths.ts';
import { KINDS } from '../../schemas/kinds.ts';
import { EXAMPLES, NAMED } from '../content/examples.ts';
import { contentOf, SETTINGS } from '../content/game-files.ts';

const ALL = ['game', ...KINDS] as const;
const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const strict = () => new Ajv({ strict: true, inlineRefs: false, code: { optimize: false } });
const judges = new Map(ALL.map((kind) => [kind, strict().compile(jsonSchemaFor(kind))]));

function errorsOf(kind: FileKind, value: unknown) {
  const judge = judges.get(kind)!;
  return judge(value) ? [] : judge.errors;
}

describe('the generated JSON Schemas', () => {
  it('are up to date (scripts/write-schemas.ts writes them)', () => {
    expect(readdirSync('schemas/json').sort()).toEqual(ALL.map((kind) => `${kind}.schema.json`).sort());
    expect(ALL.filter((kind) => read(`schemas/json/${kind}.schema.json`) !== jsonSchemaText(kind))).toEqual([]);
  });

  it('accept the reference examples', () => {
    for (const [file, text] of Object.entries(EXAMPLES))
      expect(errorsOf(kindAt(file)!, readValue(text)), file).toEqual([]);
    expect(errorsOf('game', SETTINGS)).toEqual([]);
  });

  it('accept every shipped file', () => {
    const paths = readdirSync('content', { recursive: true, encoding: 'utf8' }).map((path) =>
      path.replaceAll('\\', '/'),
    );
    const games = paths.filter((path) => path.endsWith('/game.json')).map((path) => path.slice(0, -'game.json'.length));
    expect(games).not.toEqual([]);
    for (const game of games) {
      for (const path of paths.filter((file) => file.startsWith(game))) {
        const kind = kindAt(path.slice(game.length));
        if (kind) expect(errorsOf(kind, readValue(read(`content/${path}`))), path).toEqual([]);
      }
    }
  });

  it('accept a partial child, null, $schema and the three forms of a number', () => {
    const stats = { life: 1, speed: { draft: 2, min: 1 }, luck: '__', jump: null };
    const child = {
      $schema: 'x',
      extends: 'a',
      stats,
      move: { distance: 3 },
      drawn: null,
      rules: { a: null, b: { chance: 0.5 } },
    };
    expect(errorsOf('enemies', child)).toEqual([]);
    expect(errorsOf('rooms', { extends: 'a' })).toEqual([]);
  });

  it.each<[FileKind, object]>([
    ['enemies', { spirte: 'a' }],
    ['enemies', { stats: { life: 'Infinity' } }],
    ['enemies', { stats: { defense: { draft: 2 } } }],
    ['enemies', { move: { by: 'still', radius: 1 } }],
    ['enemies', { rules: { a: { on: 'hit', then: [{ amount: 1 }] } } }],
    ['rooms', {}],
    ['rooms', { terrain: ['.'], things: [{ is: 'a' }] }],
    ['game', { ...SETTINGS, extends: 'a' }],
    ['game', { format: 1 }],
  ])('refuse in %s %j', (kind, value) => {
    expect(errorsOf(kind, value)).not.toEqual([]);
  });

  it('give the unit and the range in the help', () => {
    expect(jsonSchemaFor('music')).toHaveProperty('properties.bpm.description', 'The tempo. (bpm, 20 to 400)');
  });

  it("offer a game's own ids and words", () => {
    const schema = jsonSchemaFor('weapons', contentOf({ ...EXAMPLES, ...NAMED }));
    expect(schema).toHaveProperty('properties.extends.examples', ['chargeSword', 'dagger', 'shotgun']);
    expect(schema).toHaveProperty('properties.slot.examples', ['melee', 'ranged', 'head']);
    expect(schema).toHaveProperty('properties.modifiers.properties.maxMana');
    expect(strict().compile(schema)({ slot: 'melee' })).toBe(true);
  });

  it('are each mapped to their folder for VS Code', () => {
    const settings = JSON.parse(read('.vscode/settings.json'));
    for (const kind of ALL) {
      const url = `./schemas/json/${kind}.schema.json`;
      expect(settings['json.schemas']).toContainEqual({ fileMatch: [`**/content/**/${pathOf(kind, '*')}`], url });
      expect(existsSync(url)).toBe(true);
    }
  });
});
