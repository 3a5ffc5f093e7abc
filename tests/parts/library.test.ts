import { describe, expect, test } from 'vitest';
import { formatText } from '../../engine/content/format-json-text.ts';
import { loadGame, type Files } from '../../engine/content/load.ts';
import { linkGame } from '../../engine/game/game.ts';
import { libraryGame, listParts, type Part } from '../../engine/parts/list-library-parts.ts';
import { planAdd } from '../../engine/parts/plan-add.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { checkStarts } from '../../engine/content/checks/playable/crashes-at-start.ts';
import { filesOf } from '../content/game-files.ts';
import { filesIn } from './shipped-files.ts';

const library = filesIn('library');
const parts = listParts(library);
const starters = filesIn('content/starters');

const BOTH_VIEWS =
  `power haste critical tripleShot piercing homing ricochet barrier autoFire orbital familiar dash extraLife
  checkpoint teleporter pushBlock pressurePlate gate
  chaser archer turret flier hopper splitter summoner bomber healer boss charger blinker shieldBearer`.split(/\s+/);
const SIDE_VIEW = ['wallJump', 'glide', 'crumblingPlatform'];

const wanted = ({ kind, id }: Part) => ({ kind, id, terrain: kind === 'tilesets' });
const problemsIn = (files: Files) => loadGame(files).problems.map(({ file, message }) => `${file}: ${message}`);

test('the library has at least 80 parts, and every one that the manual promises', () => {
  const viewsOf = (id: string) => [id, parts.find((part) => part.id === id)?.views];
  expect(parts.length).toBeGreaterThanOrEqual(80);
  expect(BOTH_VIEWS.map(viewsOf)).toEqual(BOTH_VIEWS.map((id) => [id, ['top-down', 'side']]));
  expect(SIDE_VIEW.map(viewsOf)).toEqual(SIDE_VIEW.map((id) => [id, expect.arrayContaining(['side'])]));
});

test('every file of the library is in the canonical layout', () => {
  const texts = [...library].filter(([file]) => file.endsWith('.json'));
  expect(texts.filter(([, text]) => formatText(String(text)) !== String(text)).map(([file]) => file)).toEqual([]);
});

describe.each(['top-down', 'side'] as const)('the %s library', (view) => {
  const source = libraryGame(library, view);
  const suited = parts.filter(({ views }) => views.includes(view));
  const bare = filesOf({ 'game.json': { format: 1, view, hero: 'onin', firstFloor: 'first', endless: true } });
  const loaded = loadGame(source);

  test('has no error or warning, and passes all its playtests', () => {
    expect(loaded.problems).toEqual([]);
    const game = linkGame(loaded.content!);
    expect(checkStarts(game)).toEqual([]);
    const results = Object.entries(game.content.playtests).map(([id, playtest]) => runPlaytest(game, playtest, id));
    expect(results.flatMap(({ file, failures }) => failures.map((failure) => `${file}: ${failure}`))).toEqual([]);
    expect(results.map(({ file }) => file).sort()).toEqual(suited.map(({ id }) => id).sort());
  });

  test('has parts that each bring art, sound and both languages to a bare game, and no warning', () => {
    const lacks = suited.flatMap((part) => {
      const { changes, notes } = planAdd(bare, source, [wanted(part)]);
      const brings = (folder: string) => [...changes.keys()].some((file) => file.startsWith(folder));
      const isTerrain = part.kind === 'tilesets';
      const inBoth = (text: unknown) => Object.keys(text ?? {}).join() === 'en,es';
      return [
        !brings('sprites/') && 'art',
        !brings('sounds/') && !isTerrain && 'sound',
        !inBoth(part.name) && 'a name in both languages',
        !inBoth(part.description) && !isTerrain && 'a description in both languages',
        [...changes.keys()].find((file) => /\/test/.test(file)),
        ...notes.filter((note) => note.startsWith('Warning')),
      ].flatMap((lack) => (lack ? `${part.id}: ${lack}` : []));
    });
    expect(lacks).toEqual([]);
  });

  const ids = [...starters.keys()].flatMap((path) => /^([^/]+)\/game\.json$/.exec(path)?.[1] ?? []);
  const isOfView = (id: string) =>
    String(starters.get(`${id}/game.json`)).includes('"view": "side"') === (view === 'side');
  test.each(ids.filter(isOfView))('goes whole into the starter %s with no warning, and only once', (id) => {
    const starter = filesIn(`content/starters/${id}`);
    const { changes, added } = planAdd(starter, source, suited.map(wanted));
    const after = new Map([...starter, ...changes]);
    expect(problemsIn(after)).toEqual([]);
    expect([...changes.keys()].filter((file) => starter.has(file) && !/^(game\.json|tilesets\/)/.test(file))).toEqual(
      [],
    );

    const again = planAdd(after, source, suited.map(wanted));
    expect([...again.changes.keys()]).toEqual([]);
    expect(again.added).toEqual(added);
  });
});
