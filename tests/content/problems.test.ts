import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { contentOf, load, placesOf, problemsOf, ruleThat, SETTINGS, TERRAIN, type Written } from './game-files.ts';

const enemy = (value: object): Written => ({ 'enemies/a.json': value });
const acting = (action: object) => enemy(ruleThat(action));
const room = (value: object): Written => ({
  'enemies/slime.json': { vars: { rage: 0 } },
  'rooms/hall.json': { terrain: TERRAIN, ...value },
});
const thing = (value: object) => room({ things: [{ at: [1, 1], ...value }] });
const settings = (value: object): Written => ({ 'game.json': { ...SETTINGS, ...value } });
const sprite = (value: object): Written => ({ 'sprites/s.json': { palette: { a: '#112233' }, ...value } });
const floor = (value: object): Written => ({ 'floors/first.json': value });
const png = encode({ width: 4, height: 2, data: new Uint8Array(32) });
const named = { is: 'slime', at: [1, 1], name: 'boss' };

const MISTAKES: [mistake: string, Written, pointer: string, words: string][] = [
  ['an unknown field', enemy({ spirte: 'x' }), '/spirte', 'Did you mean "sprite"?'],
  ['an unknown field set to null', enemy({ spirte: null }), '/spirte', 'Did you mean "sprite"?'],
  ['a time without its unit', enemy({ attacks: { a: { delay: 1 } } }), '/attacks/a/delay', 'Did you mean "delayMs"?'],
  ['a stat outside stats', enemy({ life: 3 }), '/life', 'It belongs inside "stats"'],
  ['a misspelt required field', { 'rooms/hall.json': { terain: TERRAIN } }, '/terain', 'Did you mean "terrain"?'],
  ['a misspelt extends', { 'rooms/b.json': { extend: 'hall' } }, '/extend', 'Did you mean "extends"?'],
  ['an unknown mover', enemy({ move: { by: 'chace', distance: 1 } }), '/move/by', 'Did you mean "chase"?'],
  ['a mover with no "by"', enemy({ move: { distance: 1 } }), '/move', 'needs "by"'],
  ['a mover as a word', enemy({ move: 'chase' }), '/move', 'Write { "by": "chase" }'],
  ["another mover's field", enemy({ move: { by: 'still', radius: 1 } }), '/move/radius', 'unknown field'],
  ['an unknown event', enemy({ rules: { r: { on: 'deth' } } }), '/rules/r/on', 'Did you mean "death"?'],
  ['a number in quotes', enemy({ sight: '12' }), '/sight', 'Leave the quotes out'],
  ['a number out of range', enemy({ stats: { defense: 2 } }), '/stats/defense', 'at most 1, not 2'],
  ['a number too large to hold', { 'enemies/a.json': '{ "sight": 1e999 }' }, '/sight', 'too large'],
  ['a fraction for a count', acting({ do: 'spawn', what: 'a', count: 1.5 }), '/rules/act/then/0/count', 'whole number'],
  ['Infinity as a stat', enemy({ stats: { life: 'Infinity' } }), '/stats/life', 'only in rules, attacks and modifiers'],
  ['a blank in a fixed number', enemy({ body: { width: '__' } }), '/body/width', 'cannot be left open'],
  ['a draft outside its range', enemy({ sight: { draft: 9, min: 1, max: 5 } }), '/sight/draft', 'above its own max, 5'],
  ["a draft outside its field's range", enemy({ sight: { draft: -1 } }), '/sight/draft', 'at least 0'],
  ['a draft with min above max', enemy({ sight: { draft: 3, min: 4, max: 2 } }), '/sight/min', 'above its max'],
  ['a misspelt draft', enemy({ sight: { darft: 3 } }), '/sight/darft', 'Did you mean "draft"?'],
  ['a text that is a number', enemy({ name: { en: 5 } }), '/name', 'one for each language'],
  ['a colour by name', sprite({ palette: { a: 'red' }, frames: { f: ['a'] } }), '/palette/a', '#rrggbb'],
  ['a place of one number', thing({ is: 'slime', at: [1] }), '/things/0/at', '[column, row]'],
  ['a rule name with a dash', enemy({ rules: { 'on-hit': { on: 'hit' } } }), '/rules/on-hit', 'starts with a letter'],
  ['a reserved variable', enemy({ vars: { self: 1 } }), '/vars/self', 'reserved'],
  ['a reserved stat', settings({ stats: { event: {} } }), '/stats/event', 'reserved'],
  [
    'an id in the wrong case',
    thing({ is: 'Slime' }),
    '/things/0/is',
    'Did you mean "slime"? Upper and lower case differ.',
  ],
  ['a path for an id', thing({ is: 'enemies/slime.json' }), '/things/0/is', 'Write the id alone: "slime"'],
  ['an unknown id as a key', floor({ generate: {}, enemies: { bat: 1 } }), '/enemies/bat', 'unknown enemy "bat"'],
  ['a misspelt stat', enemy({ stats: { lfe: 1 } }), '/stats/lfe', 'unknown stat "lfe". Did you mean "life"?'],
  ['an undeclared stat', enemy({ stats: { rage: 1 } }), '/stats/rage', 'game.json: "stats": { "rage": {} }'],
  [
    'a cost that is no pool',
    enemy({ attacks: { a: { cost: { coins: 1 } } } }),
    '/attacks/a/cost/coins',
    '"pool": true',
  ],
  ['an undeclared slot', { 'relics/r.json': { slot: 'feet' } }, '/slot', '"slots": { "feet": {} }'],
  ['an undeclared rarity', { 'relics/r.json': { rarity: 'mythic' } }, '/rarity', '"rarities": { "mythic"'],
  ['an undeclared default control', enemy({ draggable: {} }), '/draggable/control', '"controls": { "drag"'],
  ['an unknown variable', acting({ do: 'set', var: 'rage', add: 1 }), '/rules/act/then/0/var', '"vars": { "rage": 0 }'],
  ['an unknown target', acting({ do: 'kill', to: 'othre' }), '/rules/act/then/0/to', 'Did you mean "other"?'],
  ['a set of nothing', acting({ do: 'set', add: 1 }), '/rules/act/then/0', 'one of "stat", "var" or "gameVar"'],
  [
    'a set both to and by',
    acting({ do: 'set', stat: 'life', add: 1, value: 1 }),
    '/rules/act/then/0/add',
    'only one of',
  ],
  ['a spawn of nothing', acting({ do: 'spawn' }), '/rules/act/then/0', '"what", "item" or "loot"'],
  ['a gift of nothing', acting({ do: 'give' }), '/rules/act/then/0', '"what" or "loot"'],
  [
    'a spawn with strange variables',
    acting({ do: 'spawn', what: 'a', vars: { x: 1 } }),
    '/rules/act/then/0/vars/x',
    'no variable',
  ],
  ['an attack with no slot', { 'weapons/w.json': { attack: {} } }, '/attack', 'needs a "slot"'],
  [
    'an attack in a slot with no control',
    { 'weapons/w.json': { slot: 'head', attack: {} } },
    '/slot',
    'has no control',
  ],
  ['a ragged first row', room({ terrain: ['##', '#.#', '###'] }), '/terrain/0', '2 characters long, but row 2 is 3'],
  ['terrain with no tileset', room({ terrain: ['#~~#'] }), '/terrain/0', 'without a tileset'],
  [
    "terrain not in its floor's tileset",
    { ...room({ terrain: ['#~#'] }), ...floor({ tileset: 't', rooms: [{ room: 'hall' }] }), 'tilesets/t.json': {} },
    '/terrain/0',
    'legend of the tileset "t"',
  ],
  ['a room past the limit', room({ terrain: ['.'.repeat(1025)] }), '/terrain', 'limit of 1,024 × 1,024'],
  ['a layer character with no tile', room({ layers: [{ tiles: ['.x'] }] }), '/layers/0/tiles/0', "layer's legend"],
  [
    'a layer tile that does not exist',
    { ...sprite({}), ...room({ layers: [{ sprite: 's', legend: { x: 'f' }, tiles: ['x'] }] }) },
    '/layers/0/legend/x',
    'unknown tile',
  ],
  ['a door past its wall', room({ doorAt: { east: 4 } }), '/doorAt/east', 'from 0 to 3'],
  ['a thing that is nothing', thing({}), '/things/0', 'needs one of "is", "any", "item" or "loot"'],
  ['a thing that is two', { ...thing({ is: 'slime', loot: 'l' }), 'loot/l.json': {} }, '/things/0/loot', 'only one of'],
  ['a thing outside its room', thing({ is: 'slime', at: [5, 1] }), '/things/0/at', 'columns are 0 to 4'],
  ['a thing with a reserved name', thing({ is: 'slime', name: 'hero' }), '/things/0/name', 'reserved'],
  ['two things of one name', room({ things: [named, named] }), '/things/1/name', 'already named "boss"'],
  ['a link to nothing', thing({ is: 'slime', link: 'chest' }), '/things/0/link', 'unknown thing'],
  [
    'a variable that the actor lacks',
    thing({ is: 'slime', vars: { rgae: 1 } }),
    '/things/0/vars/rgae',
    'Did you mean "rage"?',
  ],
  ['any enemy of a floor with none', thing({ any: 'enemy' }), '/things/0/any', 'has no enemies'],
  [
    'any enemy of a tag that none has',
    { ...thing({ any: 'flying' }), ...floor({ rooms: [{ room: 'hall' }], enemies: { slime: 1 } }) },
    '/things/0/any',
    'has the tag "flying"',
  ],
  ['an open "#"', { 'tilesets/t.json': { legend: { '#': { is: 'open' } } } }, '/legend/#/is', 'solid in every tileset'],
  ['a legend key of two characters', { 'tilesets/t.json': { legend: { ab: {} } } }, '/legend/ab', 'one character'],
  [
    'tiles with no sprite',
    { 'tilesets/t.json': { legend: { '#': { tiles: ['a', 'b'] } } } },
    '/legend/#/tiles/0',
    'needs a "sprite"',
  ],
  [
    'a tile that does not exist',
    { ...sprite({}), 'tilesets/t.json': { sprite: 's', legend: { '#': { tiles: ['a'] } } } },
    '/legend/#/tiles/0',
    'unknown tile',
  ],
  ['a pixel not in the palette', sprite({ frames: { f: ['ab', 'bb'] } }), '/frames/f/0', '"b" is not in the palette'],
  [
    'a frame that does not exist',
    sprite({ animations: { idle: { frames: ['f'] } } }),
    '/animations/idle/frames/0',
    'unknown frame',
  ],
  ['a missing image', sprite({ image: 'a.png' }), '/image', 'no file "a.png" in sprites/'],
  [
    'an image that is no PNG',
    { ...sprite({ image: 'a.png' }), 'sprites/a.png': new Uint8Array(40) },
    '/image',
    'not a PNG',
  ],
  [
    'a frame outside its image',
    { ...sprite({ image: 'a.png', frames: { f: { at: [2, 0], size: [3, 2] } } }), 'sprites/a.png': png },
    '/frames/f',
    '4 × 2 pixels',
  ],
  ['audio outside the game', { 'sounds/s.json': { file: '../x.ogg' } }, '/file', 'with no folder'],
  [
    'a note that is none',
    { 'music/m.json': { instruments: { i: {} }, patterns: { a: { i: 'C4 - | H2' } } } },
    '/patterns/a/i',
    '"H2" is not a step',
  ],
  [
    'an unknown instrument',
    { 'music/m.json': { patterns: { a: { i: 'C4' } } } },
    '/patterns/a/i',
    'unknown instrument',
  ],
  ['an unknown pattern', { 'music/m.json': { order: ['a'] } }, '/order/0', 'unknown pattern'],
  ['an empty floor', floor({}), '', 'needs either "rooms"'],
  ['a floor made both ways', floor({ rooms: [{ room: 'hall' }], generate: {} }), '/generate', 'not both'],
  [
    'more rooms at least than at most',
    floor({ generate: { minRooms: 11 } }),
    '/generate/minRooms',
    'more than "maxRooms", 10',
  ],
  ['two rooms in one cell', floor({ rooms: [{ room: 'hall' }, { room: 'hall' }] }), '/rooms/1/at', 'already at [0, 0]'],
  [
    'loot tables in a circle',
    { 'loot/a.json': { entries: [{ table: 'b' }] }, 'loot/b.json': { otherwise: 'a' } },
    '/entries/0/table',
    '"a" rolls "b" rolls "a"',
  ],
  ['an id taken by another actor', { 'props/ONIN.json': {} }, '', 'already taken by heroes/onin.json'],
  ['an id taken by another effect', { 'relics/x.json': {}, 'statuses/x.json': {} }, '', 'unique among effects'],
  ['a space in an id', { 'props/old chest.json': {} }, '', 'only letters, digits'],
  ['no game.json', { 'game.json': undefined }, '', 'there is no game.json'],
  [
    'a newer format',
    { ...settings({ format: 2, novelty: 1 }), ...enemy({ novelty: 1 }) },
    '/format',
    'Update Roomwright',
  ],
];

describe('one mistake gives one error that says what to do', () => {
  it.each(MISTAKES)('for %s', (_mistake, written, pointer, words) => {
    const { content, problems } = load(written);
    expect(problems).toMatchObject([{ severity: 'error', pointer, message: expect.stringContaining(words) }]);
    expect(content).toBeNull();
  });
});

describe('problems', () => {
  it('come in one pass, each at its line and column', () => {
    const text = [
      '{',
      '  "flies": 3,',
      '  "sprite": "nope",',
      '  "stats": { "lfe": 1 },',
      '  "priority": "1 + self.lif"',
      '}',
    ].join('\n');
    expect(placesOf({ 'enemies/a.json': text }).map((problem) => problem.split(' ')[0])).toEqual(
      ['2:12', '3:13', '4:14', '5:25'].map((place) => `enemies/a.json:${place}`),
    );
  });

  it("include a room's further checks when it also has a schema error", () => {
    expect(
      problemsOf(room({ mirrors: 1, terrain: ['###', '#.', '###'], things: [{ is: 'slime', at: [9, 9] }] })),
    ).toHaveLength(3);
  });

  it('do not call a broken file unknown', () => {
    expect(problemsOf({ ...thing({ is: 'slime', vars: { x: 1 } }), 'enemies/slime.json': '{ oops' })).toHaveLength(1);
  });

  it('do not call every word unknown when game.json is broken', () => {
    const user = enemy({ stats: { mana: 1 }, priority: 'self.mana' });
    expect(problemsOf({ ...user, 'game.json': '{' })).toHaveLength(1);
    expect(problemsOf({ ...user, ...settings({ stats: undefined, stat: SETTINGS.stats }) })).toHaveLength(1);
  });

  it('leave the sound definitions in the partial content', () => {
    const { partial } = load({
      'enemies/bad.json': { flies: 1 },
      'enemies/kid.json': { extends: 'bad' },
      'enemies/lost.json': { sprite: 'nope' },
    });
    expect(Object.keys(partial?.enemies ?? {})).toEqual(['lost']);
  });
});

describe('sound content', () => {
  it('may have an empty enemy, a bare palette, and one id in several families', () => {
    const content = contentOf({
      'enemies/a.json': {},
      'weapons/a.json': {},
      ...sprite({}),
      'sprites/a.json': { extends: 's', frames: { f: ['a.'] } },
    });
    expect(content.sprites.a.palette).toEqual({ a: '#112233' });
  });

  it('carries the assets that it uses, and no others', () => {
    const { assets } = contentOf({ ...sprite({ image: 'a.png' }), 'sprites/a.png': png, 'sprites/spare.png': png });
    expect(assets).toEqual({ 'sprites/a.png': `data:image/png;base64,${Buffer.from(png).toString('base64')}` });
  });
});
