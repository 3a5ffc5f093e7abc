import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadGame, type Files } from '../../engine/content/load.ts';
import { definitionAt } from '../../engine/content/classify-file-paths.ts';
import { linkGame } from '../../engine/game/game.ts';
import { inLanguage } from '../../engine/game/list-stats-and-controls.ts';
import { planAdd, type Wanted } from '../../engine/parts/plan-add.ts';
import { settingsOf } from '../../engine/parts/read-written-definitions.ts';
import { blankPicture } from '../../engine/picture/pixel-buffer.ts';
import { encodePng } from '../../engine/picture/png.ts';
import { framePicture } from '../../engine/picture/sprite-frame-pictures.ts';
import { terrainPicture } from '../../engine/picture/draw-terrain-and-layers.ts';
import { filesOf, SETTINGS, TERRAIN, type Written } from '../content/game-files.ts';
import { filesIn } from './shipped-files.ts';

const BARE = { format: 1, hero: 'onin', firstFloor: 'first', endless: true };
const DOT = { palette: { x: '#ff0000' }, frames: { idle: ['x'] } };
const png = (shade: number) => encodePng({ ...blankPicture(2, 2), data: new Uint8ClampedArray(16).fill(shade) });

/** Adds a file's definition, and checks what holds for every add: no problem, and a second one changes nothing. */
function add(game: Written | Files, source: Written | Files, file: string, more: Partial<Wanted> = {}) {
  const before: Files = game instanceof Map ? game : filesOf({ 'game.json': BARE, ...game });
  const from: Files = source instanceof Map ? source : filesOf(source as Written);
  const wanted = [{ ...definitionAt(file)!, ...more }];
  const plan = planAdd(before, from, wanted);
  const files = new Map([...before, ...plan.changes]);
  const { content, problems } = loadGame(files);
  expect(problems).toEqual([]);
  expect(planAdd(files, from, wanted)).toMatchObject({ added: plan.added, changes: new Map() });
  const written = (path: string) => JSON.parse(String(files.get(path)));
  return { ...plan, files, content: content!, written, changed: [...plan.changes.keys()].sort() };
}

const ARCHER = {
  'enemies/archer.json': { extends: 'soldier', sprite: 'archer', attacks: { bow: { shoot: { projectile: 'arrow' } } } },
  'enemies/soldier.json': { stats: { life: { draft: 4 } }, loot: { table: 'purse' } },
  'enemies/bystander.json': {},
  'projectiles/arrow.json': { stats: { speed: { draft: 100 } }, cues: { death: { sound: 'thud' } } },
  'loot/purse.json': { entries: [] },
  'sounds/thud.json': {},
  'sprites/archer.json': { image: 'art.png', frames: { idle: { at: [0, 0], size: [2, 2] } } },
  'sprites/art.png': png(255),
};

describe('ids', () => {
  test('a definition comes with all that it names, and nothing else', () => {
    expect(add({}, ARCHER, 'enemies/archer.json').changed).toEqual(
      Object.keys(ARCHER)
        .filter((file) => !file.includes('bystander'))
        .sort(),
    );
  });

  test('a clash by case, by kind or of a picture gets a free name, and references follow', () => {
    const mine = { 'props/Arrow.json': {}, 'enemies/soldier.json': {}, 'sprites/ART.png': png(9) };
    const { written, added } = add(mine, ARCHER, 'enemies/archer.json');
    expect(added).toEqual([{ part: 'archer', id: 'archer', file: 'enemies/archer.json' }]);
    expect(written('enemies/archer.json')).toMatchObject({
      extends: 'soldier2',
      attacks: { bow: { shoot: { projectile: 'arrow2' } } },
    });
    expect(written('sprites/archer.json').image).toBe('art2.png');
  });

  test('a changed draft makes a clash of its file and of what names it, but a comment makes none', () => {
    const { files } = add({}, ARCHER, 'enemies/archer.json');
    files.set('enemies/soldier.json', `// Mine\n${String(files.get('enemies/soldier.json'))}`);
    files.set('projectiles/arrow.json', String(files.get('projectiles/arrow.json')).replace('100', '120'));
    expect(add(files, ARCHER, 'enemies/archer.json').changed).toEqual([
      'enemies/archer2.json',
      'projectiles/arrow2.json',
    ]);
  });

  test('another id is followed in expressions, in "tagged" and round a circle, while a tag of that name stays', () => {
    const rule = (id: string, status: string) => ({
      on: 'start',
      if: `stacks(self, '${id}') > 1 && has(self, '${id}') && !has(hero, 'cold')`,
      then: [{ do: 'give', what: status }],
    });
    const source = {
      'relics/ward.json': { rules: { a: rule('ward', 'cold') }, attackModifiers: { a: { tagged: 'ward' } } },
      'statuses/cold.json': { tags: ['cold'], rules: { a: { on: 'end', then: [{ do: 'take', what: 'ward' }] } } },
    };
    const { written } = add({ 'weapons/cold.json': {} }, source, 'relics/ward.json', { as: 'aegis' });
    expect(written('relics/aegis.json')).toEqual({
      rules: { a: rule('aegis', 'cold2') },
      attackModifiers: { a: { tagged: 'aegis' } },
    });
    expect(written('statuses/cold2.json').rules.a.then[0].what).toBe('aegis');
  });

  test('whatever ids are taken, nothing is overwritten', () => {
    const taken = fc.subarray([
      'props/archer',
      'enemies/Archer2',
      'enemies/soldier',
      'projectiles/arrow',
      'enemies/arrow2',
      'loot/Purse',
      'sprites/archer',
    ]);
    fc.assert(
      fc.property(taken, (ids) => {
        const mine = Object.fromEntries(ids.map((id) => [`${id}.json`, { notes: 'mine' }]));
        expect(add(mine, ARCHER, 'enemies/archer.json').changed.filter((file) => file in mine)).toEqual([]);
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  test('what waits for a signal brings a sender, unless the game has one', () => {
    const sender = { rules: { a: { on: 'start', then: [{ do: 'signal', signal: 'open' }] } } };
    const gate = { rules: { a: { on: 'signal', signal: 'open', then: [{ do: 'remove' }] } } };
    const source = { 'props/gate.json': gate, 'props/lever.json': sender };
    expect(add({}, source, 'props/gate.json').changed).toEqual(['props/gate.json', 'props/lever.json']);
    expect(add({ 'props/bell.json': sender, 'props/door.json': gate }, source, 'props/gate.json').changed).toEqual([
      'props/gate.json',
    ]);
  });
});

describe('game.json', () => {
  const BOW = {
    'weapons/bow.json': {
      slot: 'ranged',
      description: 'Press {ranged}.',
      attack: { cost: { mana: 1 }, if: "held('ranged') && self.maxMana > self.coins", shoot: { projectile: 'dart' } },
    },
    'projectiles/dart.json': {},
  };

  test('gains the stats, slot and control that are used, and keeps its comments and layout', () => {
    const text = `{\r\n\t// Mine\r\n\t"format": 1, "hero": "onin", "firstFloor": "first",\r\n\t"endless": true\r\n}\r\n`;
    const { content, files } = add({ 'game.json': text }, BOW, 'weapons/bow.json');
    expect(Object.keys(content.game.stats).sort()).toEqual(['coins', 'mana']);
    expect([Object.keys(content.game.slots), Object.keys(content.game.controls)]).toEqual([['ranged'], ['ranged']]);
    expect(files.get('game.json')).toContain(text.slice(0, -5));
  });

  test("a weapon goes in the game's slot for its sort, and asks after that slot's control", () => {
    const slots = { blade: { control: 'cut' }, gun: { control: 'fire' } };
    const game = {
      'game.json': {
        ...BARE,
        slots,
        controls: { cut: { keys: ['KeyJ'] }, fire: { keys: ['KeyK'] } },
        stats: { mana: {} },
      },
      'weapons/axe.json': { slot: 'blade', attack: { strike: {} } },
    };
    expect(add(game, BOW, 'weapons/bow.json').written('weapons/bow.json').slot).toBe('ranged');
    const armed = {
      ...game,
      'projectiles/dart.json': {},
      'weapons/pistol.json': { slot: 'gun', attack: { shoot: { projectile: 'dart' } } },
    };
    expect(add(armed, BOW, 'weapons/bow.json').written('weapons/bow.json')).toMatchObject({
      slot: 'gun',
      description: 'Press {fire}.',
      attack: { cost: { mana2: 1 }, if: "held('fire') && self.maxMana2 > self.coins" },
    });
  });

  test("a new control takes no key or button from the game's own, nor from the engine's", () => {
    const source = {
      'game.json': {
        ...SETTINGS,
        controls: { ...SETTINGS.controls, dash: { keys: ['ShiftLeft', 'KeyE'], pad: ['x'] } },
      },
      'relics/dash.json': { use: { control: 'dash' } },
    };
    const controls = { run: { keys: ['ShiftLeft', 'KeyC'], pad: ['b'] } };
    const { content } = add({ 'game.json': { ...BARE, view: 'side', controls } }, source, 'relics/dash.json');
    expect(content.game.controls).toEqual({ ...controls, dash: { keys: ['KeyX'], pad: ['y'] } });
  });

  test('a new rarity joins the usual four, and a control that is only a default comes too', () => {
    const source = {
      'game.json': { ...BARE, rarities: { cursed: { weight: 3 } }, controls: { drag: { keys: ['MouseLeft'] } } },
      'relics/skull.json': { rarity: 'cursed' },
      'props/crate.json': { draggable: {} },
    };
    expect(Object.keys(add({}, source, 'relics/skull.json').content.game.rarities)).toEqual([
      'common',
      'rare',
      'epic',
      'legendary',
      'cursed',
    ]);
    expect(add({}, source, 'props/crate.json').content.game.controls.drag.keys).toEqual(['MouseLeft']);
  });
});

test("text is found under the game's own code for a language, and falls back to its first", () => {
  const source = { 'relics/key.json': { name: { en: 'Key', es: 'Llave' } } };
  const { name } = add({ 'game.json': { ...BARE, languages: ['es-MX', 'fr'] } }, source, 'relics/key.json').content
    .relics.key;
  expect([inLanguage(name, ['es-MX']), inLanguage(name, ['fr'])]).toEqual(['Llave', 'Key']);
});

test('in larger cells, lengths, speeds and art grow, whether written, inherited, reckoned or left to a default', () => {
  const source = {
    ...ARCHER,
    'sprites/dot.json': DOT,
    'enemies/soldier.json': {
      body: { width: 20 },
      stats: { life: 4, speed: { draft: 30, max: 50 } },
      items: ['boots'],
    },
    'relics/boots.json': {
      sprite: 'dot',
      vars: { near: 10 },
      modifiers: { speed: { add: 5, mul: 3 } },
      attackModifiers: { far: { range: { add: 8 }, damage: { add: 8 } } },
      rules: {
        a: {
          on: 'start',
          if: "distance(self, hero) < 48 || distance(self, hero) < near || count('archer', 9) > 1",
          then: [{ do: 'dash' }, { do: 'push', speed: 'near + 1' }],
        },
      },
    },
  };
  const { content, written } = add({ 'game.json': { ...BARE, tileSize: 32 } }, source, 'enemies/archer.json');
  expect(content.enemies.archer).toMatchObject({ body: { width: 40, height: 24 }, stats: { life: 4, speed: 60 } });
  expect(content.enemies.archer.attacks.bow.range).toBe(320);
  expect(written('enemies/soldier.json').stats.speed).toEqual({ draft: 60, max: 100 });
  expect(content.relics.boots).toMatchObject({
    modifiers: { speed: { add: 10, mul: 3 } },
    attackModifiers: { far: { range: { add: 16 }, damage: { add: 8 } } },
    rules: {
      a: {
        if: "distance(self, hero) < 96 || (distance(self, hero) / 2) < near || count('archer', 18) > 1",
        then: [{ distance: 96, forMs: 150 }, { speed: '(near + 1) * 2' }],
      },
    },
  });
  const game = linkGame(content);
  expect([framePicture(game, 'dot', 'idle')?.width, framePicture(game, 'archer', 'idle')?.width]).toEqual([2, 4]);
});

describe('terrain', () => {
  const ICE = {
    'tilesets/ice.json': {
      sprite: 'tiles',
      legend: { I: { slideMs: 300, tiles: ['idle'], joins: 'J#' }, J: { is: 'solid' } },
    },
    'sprites/tiles.json': DOT,
  };

  test('a game with no tileset gets one, which draws the terrain from its own sprite', () => {
    const { content, added } = add({}, ICE, 'tilesets/ice.json', { terrain: true });
    expect(added).toEqual([{ part: 'ice', id: 'terrain', file: 'tilesets/terrain.json', characters: ['I', 'J'] }]);
    expect(content.game.tileset).toBe('terrain');
    const game = linkGame(content);
    expect([...terrainPicture(game, game.tilesets.get('terrain')!, ['I']).data.slice(0, 4)]).toEqual([255, 0, 0, 255]);
  });

  test('each tileset in use gets it once, under characters that are free in all', () => {
    const game = {
      'game.json': { ...BARE, tileset: 'day' },
      'tilesets/day.json': { sprite: 'tiles', legend: {} },
      'tilesets/night.json': { extends: 'day', legend: { a: {} } },
      'tilesets/cave.json': { legend: { J: { is: 'pit' } } },
      'sprites/tiles.json': { frames: { other: ['.'] } },
      'rooms/dark.json': { terrain: TERRAIN, tileset: 'night' },
      'rooms/deep.json': { terrain: TERRAIN, tileset: 'cave' },
    };
    const { content, changed } = add(game, ICE, 'tilesets/ice.json', { terrain: true });
    expect(changed).toEqual(['sprites/tiles2.json', 'tilesets/cave.json', 'tilesets/day.json']);
    for (const { legend } of Object.values(content.tilesets))
      expect(legend).toMatchObject({ I: { sprite: 'tiles2', joins: 'b#' }, b: { is: 'solid' } });
  });
});

test.each(['spell-keeper', 'goblin-relics'])('one definition of each kind in %s can be borrowed', (id) => {
  const source = filesIn(`content/${id}`);
  const definitions = [...source.keys()].flatMap((file) => definitionAt(file) ?? []);
  const game = filesOf({ 'game.json': { ...BARE, view: settingsOf(source, 'source').view } });
  const { changes, added } = planAdd(game, source, [...new Map(definitions.map((one) => [one.kind, one])).values()]);
  expect(added.filter(({ file }) => !changes.has(file))).toEqual([]);
  expect(loadGame(new Map([...game, ...changes])).problems).toEqual([]);
});

test('errors in the game, or in what would be copied, are refused with their places', () => {
  const refusal = (blames: string, file: string) =>
    expect.objectContaining({ blames, problems: [expect.objectContaining({ file })] });
  const wanted = [{ kind: 'enemies', id: 'archer' } as const];
  const copy = (game: Written, source: Written) => () =>
    planAdd(filesOf(game), filesOf({ ...ARCHER, ...source }), wanted);
  expect(copy({ 'props/bad.json': '{' }, {})).toThrow(refusal('game', 'props/bad.json'));
  expect(copy({}, { 'sounds/thud.json': '{' })).toThrow(refusal('source', 'sounds/thud.json'));
  expect(copy({}, { 'sounds/thud.json': undefined })).toThrow(refusal('source', 'projectiles/arrow.json'));
  expect(copy({}, { 'enemies/bystander.json': '{' })).not.toThrow();
});
