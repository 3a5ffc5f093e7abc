import { expect, test } from 'vitest';
import { nodeAt, type Texts } from '../../editor/base/field-tree/field-node.ts';
import type { Changes } from '../../editor/base/store/editor-state.ts';
import { planDeletion } from '../../editor/features/refactor/deletion/plan-deletion.ts';
import { thingUsesOfKey } from '../../editor/features/refactor/find-name-usages.ts';
import { idRenamed, keyRenamed, thingRenamed } from '../../editor/features/refactor/rename.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import type { Path } from '../../engine/content/json-paths.ts';
import { loadGame } from '../../engine/content/load.ts';
import { isError } from '../../engine/content/problem.ts';
import { SMALL_GAME } from '../support/game-folder.ts';

const [BAT, KING, MOLE, CHARM, HALL] = [
  'enemies/bat.json',
  'enemies/king.json',
  'enemies/mole.json',
  'relics/charm.json',
  'rooms/hall.json',
];

function game(files: Record<string, object>): Texts {
  const merged = Object.entries(files).map(
    ([file, value]) => [file, { ...(SMALL_GAME[file] as object), ...value }] as const,
  );
  return new Map([...Object.entries(SMALL_GAME), ...merged].map(([file, value]) => [file, JSON.stringify(value)]));
}

/** Each changed file's value, once the game is seen to have no error with the changes. */
function outcome(texts: Texts, changes: Changes) {
  const after = [...new Map([...texts, ...changes])].filter((entry): entry is [string, string] => entry[1] !== null);
  expect(loadGame(new Map(after)).problems.filter(isError)).toEqual([]);
  return Object.fromEntries([...changes].flatMap(([file, text]) => (text === null ? [] : [[file, readValue(text)]])));
}

const renamed = (texts: Texts, file: string, path: Path, to: string) =>
  outcome(texts, keyRenamed(texts, nodeAt(texts, file, path)!, to));
const deleted = (texts: Texts, file: string, path: Path = []) =>
  outcome(texts, planDeletion(texts, { file, path }).changes);
const when = (condition: string) => ({ rules: { a: { on: 'hurt', if: condition, then: [{ do: 'win' }] } } });

const flock = (dive: string) => ({
  [BAT]: {
    states: { roost: { next: [{ to: dive, afterMs: 400 }] }, [dive]: { next: [{ to: 'roost', on: 'bump' }] } },
    rules: { wake: { on: 'hurt', if: `'${dive}' != self.state`, then: [{ do: 'enter', state: dive }] } },
  },
  [KING]: { extends: 'bat', states: { [dive]: { immune: true }, sulk: { next: [{ to: dive }] } } },
  [CHARM]: when(`other.state == '${dive}' || self.life < 2`),
});

test('a state is renamed in ways, actions and comparisons, in heirs and in other files', () => {
  expect(renamed(game(flock('dive')), KING, ['states', 'dive'], 'swoop')).toEqual(flock('swoop'));
  expect(() => renamed(game(flock('dive')), BAT, ['states', 'roost'], 'sulk')).toThrow(`${KING} already has “sulk”`);
});

test("another actor's state of the same name is left alone, and so is a use that may mean either", () => {
  const things = [
    { is: 'bat', name: 'guard', at: [3, 2] },
    { is: 'mole', name: 'digger', at: [4, 2] },
  ];
  const hall = (dive: string) => ({
    things,
    rules: {
      a: {
        on: 'roomEnter',
        if: `guard.state == '${dive}' && digger.state == 'dive'`,
        then: [{ do: 'enter', state: dive, to: 'foes', tagged: 'bat' }],
      },
    },
  });
  const texts = game({
    ...flock('dive'),
    [MOLE]: { states: { dive: { next: [{ to: 'dive' }] } } },
    [HALL]: hall('dive'),
  });
  const changed = renamed(texts, BAT, ['states', 'dive'], 'swoop');
  expect(Object.keys(changed).toSorted()).toEqual([BAT, KING, HALL]);
  expect(changed[HALL]).toMatchObject(hall('swoop'));
  expect(thingUsesOfKey(texts, nodeAt(texts, BAT, ['states', 'dive'])!).unsure).toMatchObject([{ file: CHARM }]);
});

test('a deleted state takes the ways and actions into it along, and nothing is ever in it', () => {
  expect(deleted(game(flock('dive')), BAT, ['states', 'dive'])).toEqual({
    [BAT]: { states: { roost: {} }, rules: { wake: { on: 'hurt' } } },
    [KING]: { extends: 'bat', states: { sulk: {} } },
    [CHARM]: when('self.life < 2'),
  });
});

test('an heir drops an inherited state, and the ways into it, without changing its parent', () => {
  expect(deleted(game(flock('dive')), KING, ['states', 'roost'])).toEqual({
    [KING]: {
      extends: 'bat',
      states: { roost: null, dive: { immune: true, next: [] }, sulk: { next: [{ to: 'dive' }] } },
    },
  });
});

test('controls, variables and placed things are followed into questions', () => {
  const files = (control: string, variable: string, name: string) => ({
    'game.json': { controls: { [control]: { keys: ['KeyX'] } } },
    [BAT]: { vars: { [variable]: 3 } },
    [MOLE]: when(`held('${control}') || variable(link, '${variable}') > self.life`),
    [HALL]: {
      things: [{ is: 'bat', name, at: [3, 2] }],
      rules: { a: { on: 'roomEnter', if: `distance(hero, ${name}) < 9` } },
    },
  });
  const texts = game(files('roll', 'fear', 'guard'));
  expect(renamed(texts, 'game.json', ['controls', 'roll'], 'dodge')[MOLE]).toEqual(
    files('dodge', 'fear', 'guard')[MOLE],
  );
  expect(renamed(texts, BAT, ['vars', 'fear'], 'dread')[MOLE]).toEqual(files('roll', 'dread', 'guard')[MOLE]);
  expect(outcome(texts, thingRenamed(texts, HALL, 'guard', 'sentry'))[HALL]).toMatchObject(
    files('roll', 'fear', 'sentry')[HALL],
  );
  expect(deleted(texts, 'game.json', ['controls', 'roll'])[MOLE]).toEqual(when("variable(link, 'fear') > self.life"));
  expect(deleted(texts, BAT, ['vars', 'fear'])[MOLE]).toEqual(when("held('roll') || 3 > self.life"));
});

test('an id is followed where it counts things or tags hits, unless the word is a kind of damage too', () => {
  const mole = (item: string, actor = 'bat') => ({
    damageTaken: { [item]: 2 },
    attackModifiers: { keen: { tagged: item, damage: { add: 1 } } },
    ...when(`has(event, '${item}') || stacks(hero, '${item}') + count('${actor}') > self.life`),
  });
  const files = { [BAT]: {}, [CHARM]: {}, [MOLE]: mole('charm') };
  const rename = (texts: Texts, kind: 'relics' | 'enemies', id: string) =>
    outcome(texts, idRenamed(texts, { kind, id }, 'new'))[MOLE];
  expect(rename(game(files), 'relics', 'charm')).toEqual(mole('new'));
  expect(rename(game(files), 'enemies', 'bat')).toEqual(mole('charm', 'new'));
  expect(rename(game({ ...files, [BAT]: { contact: { tags: ['charm'] } } }), 'relics', 'charm')).toMatchObject({
    damageTaken: { charm: 2 },
  });
  expect(deleted(game(files), CHARM)[MOLE]).toEqual(when("count('bat') > self.life"));
});

test("an animation is followed into states, and into the dash of an item that its sprite's hero carries", () => {
  const files = (animation: string) => ({
    'heroes/knight.json': { sprite: 'knight', states: { calm: { animation } } },
    [CHARM]: { use: { control: 'jump', then: [{ do: 'dash', animation }] } },
  });
  const sprite = { palette: { a: '#ffffff' }, frames: { one: ['a'] }, animations: { roll: { frames: ['one'] } } };
  const texts = game({ ...files('roll'), 'sprites/knight.json': sprite });
  expect(renamed(texts, 'sprites/knight.json', ['animations', 'roll'], 'tumble')).toMatchObject(files('tumble'));
  expect(deleted(texts, 'sprites/knight.json', ['animations', 'roll'])[CHARM]).toEqual({
    use: { control: 'jump', then: [{ do: 'dash' }] },
  });
});
