import { describe, expect, test } from 'vitest';
import { linksIn, unlinking } from '../../engine/content/design-document/link-format.ts';
import { readValue, setValue } from '../../engine/content/edit-json-text.ts';
import { applySplices } from '../../engine/content/json-text/minimal-json-edits.ts';
import { loadGame, type Files } from '../../engine/content/load.ts';
import { decodeText, encodeText } from '../../engine/content/text-encoding.ts';
import { addFindings } from '../../engine/design/make-game/add-findings.ts';
import { chooseStarter } from '../../engine/design/make-game/choose-starter.ts';
import { gameFromDesign } from '../../engine/design/make-game/game-from-design.ts';
import { proposeParts } from '../../engine/design/make-game/propose-parts.ts';
import { withDocument } from '../../engine/design/make-game/with-document.ts';
import { openDocument } from '../../engine/design/read/open-document.ts';
import { linkGame } from '../../engine/game/game.ts';
import { inLanguage } from '../../engine/game/list-stats-and-controls.ts';
import { summaryOf } from '../../engine/new-game/game-names.ts';
import { listParts } from '../../engine/parts/list-library-parts.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { filesIn } from '../parts/shipped-files.ts';
import { MOTH_HUNT } from './sample-documents.ts';

const library = filesIn('library');
const parts = listParts(library);
const starters = [...filesIn('content/starters')].flatMap(([path, data]) => {
  const id = /^([^/]+)\/game\.json$/.exec(path)?.[1];
  return id ? [summaryOf(id, id, data as Uint8Array)] : [];
});

function make(written: string, starter = 'top-down') {
  const { text, tree, reading } = openDocument(written);
  const choices = proposeParts(reading.findings, parts, starters.find(({ id }) => id === starter)!.view);
  const made = gameFromDesign(filesIn(`content/starters/${starter}`), library, reading, choices);
  const files = withDocument(made, text, tree);
  const textOf = (file: string) => decodeText(files.get(file)!);
  return { ...made, ...loadGame(files), files, textOf, json: (file: string) => readValue(textOf(file)) };
}

const problemsIn = (files: Files) => loadGame(files).problems.map(({ file, message }) => `${file}: ${message}`);

test.each(starters.map(({ id }) => id))(
  'a game from the starter %s has no warning, and its things are in play',
  (starter) => {
    const { problems, content, textOf, files } = make(
      `${MOTH_HUNT}\n## Bosses\n\n- **Old Wick**: the final boss.\n`,
      starter,
    );
    expect(problems).toEqual([]);
    const textsIn = (folder: string) =>
      [...files.keys()]
        .filter((file) => file.startsWith(folder))
        .map(textOf)
        .join();
    for (const id of ['lampMoth', 'boneArcher', 'waxSlime', 'oldWick']) expect(textsIn('rooms/')).toContain(`"${id}"`);
    const before = filesIn(`content/starters/${starter}`);
    expect(
      Object.entries(content!.enemies).filter(([id, { boss }]) => !boss && before.has(`enemies/${id}.json`)),
    ).toEqual([]);
    for (const id of ['boatHook', 'flareGun', 'fishSoup', 'rubberBoots'])
      expect(textsIn('loot/')).toContain(`"item": "${id}"`);
    const game = linkGame(content!);
    const results = Object.entries(content!.playtests).map(([id, playtest]) => runPlaytest(game, playtest, id));
    expect(results.flatMap(({ failures }) => failures)).toEqual([]);
  },
);

describe('a game from a document with its own units', () => {
  const { content, json, textOf, files, thingFiles } = make(MOTH_HUNT);
  const { enemies, weapons, heroes } = content!;

  test("has the document's enemies and weapons in place of the starter's", () => {
    expect(thingFiles.slice(0, 4)).toEqual([
      'enemies/lampMoth.json',
      'enemies/boneArcher.json',
      'enemies/waxSlime.json',
      'weapons/boatHook.json',
    ]);
    expect(Object.keys(enemies)).not.toContain('goblin');
    expect(files.has('sprites/goblin.json')).toBe(false);
    expect(heroes.hero.items).toEqual(['boatHook', 'flareGun']);
  });

  test('keeps their proportions', () => {
    expect(enemies.boneArcher.stats.life! / Number(weapons.boatHook.attack!.damage)).toBeCloseTo(40 / 10);
    expect(enemies.boneArcher.stats.speed! / heroes.hero.stats.speed!).toBeCloseTo(2.5 / 5);
    expect(Number(enemies.waxSlime.contact!.damage) / heroes.hero.stats.life!).toBeCloseTo(20 / 100);
    expect(weapons.boatHook.attack!.delayMs).toBe(400);
  });

  test("makes a draft of an open number, from the part's value and the adjectives", () => {
    expect(json('enemies/waxSlime.json')).toMatchObject({
      stats: { life: { draft: 8 }, speed: { draft: 16 } },
      rules: { split: { then: [{ count: { draft: 3 } }] } },
    });
    expect(json('enemies/boneArcher.json')).toMatchObject({
      attacks: { shoot: { damage: { draft: 1 }, delayMs: 1500 } },
    });
  });

  test('keeps the document, with links and no other change but a mark in each empty cell', () => {
    const design = textOf('design.md');
    expect(design).toContain('[1.5](enemies/boneArcher.json#/attacks/shoot/delayMs;scale=1000)');
    const unlinked = applySplices(design, linksIn(design).map(unlinking));
    expect(unlinked.replaceAll('| __ ', '|  ')).toBe(MOTH_HUNT);
  });

  test('is won by a bot, who is shot at and sees the slime split', () => {
    const playtest = encodeText(JSON.stringify({ bot: 'expert', forMs: 300_000 }), 'utf-8');
    const game = linkGame(loadGame(new Map([...files, ['playtests/bot.json', playtest]])).content!);
    const { outcome, events } = runPlaytest(game, game.content.playtests.bot, 'bot');
    expect(outcome).toBe('won');
    expect(events).toContainEqual(expect.objectContaining({ type: 'attack', what: 'shoot' }));
    expect(events).toContainEqual(expect.objectContaining({ type: 'spawn', what: 'splitterChild' }));
  });

  test('is the same from a document with Windows line ends and a byte order mark', () => {
    const other = make(`\uFEFF${MOTH_HUNT.replaceAll('\n', '\r\n')}`);
    const content = (all: typeof files) =>
      [...all].filter(([file]) => file !== 'design.md').map(([file, bytes]) => [file, decodeText(bytes)]);
    expect(content(other.files)).toEqual(content(files));
    expect(other.problems).toEqual([]);
  });

  test('takes a later thing in the same proportions', () => {
    const { reading } = openDocument('# Enemies\n- **Gull**: flies, and has 400 HP.');
    const { changes } = addFindings(files, library, reading, proposeParts(reading.findings, parts, 'top-down'));
    const after = new Map<string, string | Uint8Array>([...files, ...changes]);
    expect(loadGame(after).content!.enemies.gull.stats.life).toBeCloseTo(enemies.boneArcher.stats.life! * 10);
    expect(problemsIn(after)).toEqual([]);
  });
});

test("names that the starter, the library or Windows have, and numbers beyond a field's range, still give a sound game", () => {
  const { problems, thingFiles } = make(`# Enemigos
| Nombre | Vida | Velocidad | Cadencia |
|-|-|-|-|
| Slime | 0 | 0 | 1 ms |
| Hero{x} | 99999999 | 99999 | 9999 s |
| Con | 3 | 3 | |
| Splitter child | 3 | 3 | |
# Armas
- Sword
- Boots`);
  expect(problems).toEqual([]);
  expect(thingFiles).toEqual(expect.arrayContaining(['enemies/slime.json', 'weapons/sword.json']));
});

test('a playtest of the starter that no longer passes gives way to one that does, and an escaped blank is linked', () => {
  const { content, textOf } = make(
    '# Enemies\n- Titan: HP 5, and \\_\\_ damage.\n# Weapons\n- Feather sword: 0 damage.',
  );
  expect(Object.keys(content!.playtests)).toEqual(['gameStarts']);
  expect(runPlaytest(linkGame(content!), content!.playtests.gameStarts, 'gameStarts').passed).toBe(true);
  expect(textOf('design.md')).toContain('[\\_\\_](enemies/titan.json#');
});

test("a weapon can open the ways that the starter's own weapon opens", () => {
  const starter = filesIn('content/starters/top-down');
  const sword = setValue(
    decodeText(starter.get('weapons/sword.json') as Uint8Array),
    ['attack', 'then'],
    [{ do: 'changeTerrain', from: 'o', into: '.' }],
  );
  const { reading } = openDocument('# Weapons\n- Axe');
  const { files } = gameFromDesign(
    starter.set('weapons/sword.json', sword),
    library,
    reading,
    proposeParts(reading.findings, parts, 'top-down'),
  );
  expect(loadGame(files).content!.weapons.axe.attack!.then).toMatchObject([{ do: 'changeTerrain', from: 'o' }]);
});

test("a document's move is the one that the starter's ways are built on, and no enemy drops it early", () => {
  const { thingFiles, content, problems, files } = make('# Items\n- Gale step: a dash. Cooldown: 2 s', 'metroidvania');
  expect([thingFiles, problems]).toEqual([['relics/dash.json'], []]);
  expect(content!.relics.dash).toMatchObject({ name: 'Gale step', use: { cooldownMs: 2000 } });
  expect([...files.keys()].filter((file) => /galeStep|treasure/.test(file))).toEqual([]);
});

test('what is listed under "Bosses" is a boss, and what shares a heading with them is not', () => {
  const { reading } = openDocument('# Enemies and bosses\n- Snapjaw: bites.\n## Bosses\n- Gloam: bites.');
  expect(proposeParts(reading.findings, parts, 'top-down')).toMatchObject([{ part: 'chaser' }, { part: 'boss' }]);
});

test("a Spanish document's game shows the starter's own texts in Spanish", () => {
  const { content, problems } = make('Un juego que no tiene nada de nada.');
  expect(problems).toEqual([]);
  const { game, floors } = content!;
  const shown = [game.controls.melee.name, floors.garden.name].map((text) => inLanguage(text, game.languages));
  expect(shown).toEqual(['Golpear', 'El Jardín']);
});

test("in a side view a heavy weapon lands at once, as the starter's does", () => {
  const { content } = make('# Weapons\n- Hammer', 'side');
  expect(content!.weapons.hammer.attack!.windUpMs ?? 0).toBe(0);
});

test("an enemy is not immune to the hero's only weapon unless the document says so", () => {
  const { content } = make(
    '# Enemies\n- Fire elemental\n- Ember elemental: immune to flames.\n# Weapons\n- Fireball',
    'side',
  );
  expect(content!.enemies.fireElemental.damageTaken).toMatchObject({ fire: 0.5 });
  expect(content!.enemies.emberElemental.damageTaken).toMatchObject({ fire: 0 });
});

test.each([
  ['enemy', 'Vigía: no se mueve y dispara.', 'turret', 'turret'],
  ['enemy', 'Wolf: runs at you and explodes.', 'bomber', 'sleeper'],
  ['enemy', 'Zombi', 'chaser', 'archer'],
  ['enemy', 'Rat: fast and weak.', 'chaser', 'burrower'],
  ['enemy', 'Murciélago', 'flier', 'swooper'],
  ['enemy', 'Gloam: is killed by jumping on it.', 'chaser', 'chaser'],
  ['weapon', 'Vara de hielo: dispara esquirlas.', 'iceStaff', 'iceStaff'],
  ['weapon', 'Harpoon: a spear.', 'spear', 'spear'],
  ['item', 'Old tonic: restores health.', 'potion', 'potion'],
  ['item', 'Llave dorada', 'luckyGem', 'key'],
])('the %s "%s" is made from %s, and looks like %s', (kind, line, part, picture) => {
  const { reading } = openDocument(`# ${kind} list\n- ${line}`);
  expect(proposeParts(reading.findings, parts, 'top-down')).toMatchObject([{ kind, part, picture }]);
});

test.each([
  ['A platformer in which a frog jumps.', 'side'],
  ['Un roguelike de vista cenital, en el que se salta sobre fosos.', 'top-down'],
  ['Survive the horde with auto attacks, as in other survivors games.', 'survivors'],
  ['A Zelda-like in a small valley.', 'adventure'],
  ['Hordes and more hordes, in a horde of dungeons.', 'top-down'],
  ['Sobrevive a las hordas: las armas disparan automáticamente.', 'survivors'],
  ['A roguelite adventure, with quests from the village.', 'top-down'],
  ['Un metroidvania corto.', 'metroidvania'],
  ['A game.', 'top-down'],
])('"%s" starts from %s', (text, id) => expect(chooseStarter(text, starters)?.id).toBe(id));
