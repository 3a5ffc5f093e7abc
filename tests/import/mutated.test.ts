import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isError } from '../../engine/content/problem.ts';
import { linkGame } from '../../engine/game/game.ts';
import { runPlaytest } from '../../engine/playtest/run-playtest.ts';
import { load, type Written } from '../content/game-files.ts';
import { asepriteSheet, imported, layer, ldtk, ldtkLayer, ldtkLevel, png, tileset, tmx } from './maps.ts';

const RUNS = 200;
const PROPERTIES = '<properties><property name="life" type="int" value="4"/></properties>';
const TILES =
  '<tile id="0" type="wall"><objectgroup><object width="16" height="16"/></objectgroup><animation><frame tileid="1" duration="90"/><frame tileid="2" duration="40"/></animation></tile>';
const OBJECTS = `<objectgroup name="Walls"><object id="1" type="slime" name="a" x="8" y="8">${PROPERTIES}</object><object template="t.tx" x="3" y="20" rotation="30"/><object x="1" y="2"><polyline points="0,0 20,9"/></object></objectgroup>`;
const PACKED = `<layer name="B" opacity="0.5"><data encoding="base64" compression="zlib">${deflateSync(Buffer.from(Uint32Array.of(1, 2, 0, 3).buffer)).toString('base64')}</data></layer>`;
const ENTITY = {
  __identifier: 'Slime',
  px: [8, 8],
  __pivot: [0.5, 1],
  width: 16,
  __tile: { tilesetUid: 7, x: 0, y: 0, w: 16, h: 16 },
  fieldInstances: [{ __identifier: 'to', __type: 'Point', __value: { cx: 1, cy: 1 } }],
};

const SAMPLES: Record<string, Written> = {
  TMX: {
    'a.tmx': tmx(
      2,
      2,
      `<group offsetx="2">${layer('A', '1,2,3,4')}</group>${PACKED}${OBJECTS}`,
      '<tileset firstgid="1" source="s.tsx"/>',
    ),
    's.tsx': tileset(TILES, 'margin="0" spacing="0"'),
    't.tx': '<template><tileset firstgid="1" source="s.tsx"/><object gid="2" width="20" height="9"/></template>',
    'cave.png': png(64, 32),
  },
  'Tiled JSON': {
    'a.tmj': {
      ...{
        type: 'map',
        infinite: true,
        width: 2,
        height: 2,
        tilewidth: 16,
        tileheight: 16,
        backgroundcolor: '#80102030',
      },
      tilesets: [{ firstgid: 1, tiles: [{ id: 0, image: 'cave.png', x: 2, width: 20 }], tileoffset: { x: 1, y: 2 } }],
      layers: [
        { type: 'imagelayer', image: 'cave.png', repeatx: true, offsetx: 5 },
        { type: 'tilelayer', name: 'Walls', chunks: [{ x: -2, y: 0, width: 2, height: 1, data: [1, 1] }] },
        { type: 'objectgroup', objects: [{ name: 'hero', x: -9, y: 3, width: 4, height: 4, ellipse: true }] },
      ],
    },
  },
  LDtk: {
    'a.ldtk': ldtk({ levels: [ldtkLevel('One', null, { externalRelPath: 'one.ldtkl' })] }),
    'one.ldtkl': ldtkLevel('One', [
      ldtkLayer('E', 'Entities', { entityInstances: [ENTITY] }),
      ldtkLayer('G', 'IntGrid', {
        intGridCsv: [1, 0, 2, 0, 0, 1],
        __tilesetDefUid: 7,
        autoLayerTiles: [{ px: [0, 0], src: [0, 0], f: 3, a: 1 }],
      }),
    ]),
  },
  Aseprite: {
    'bat.json': asepriteSheet('hash', [{ name: 'run', from: 0, to: 2, direction: 'pingpong', repeat: '3' }]),
    'bat.png': png(24, 8),
  },
};

const ODD = [
  '',
  '0',
  '-1',
  '0.5',
  '33',
  '4294967295',
  '1e99',
  '1e-9',
  'null',
  'true',
  '[]',
  '{}',
  '[null]',
  '"a"',
  '"__proto__"',
  '"constructor"',
  '<',
  '&',
];
const mutation = fc.record({
  at: fc.nat(),
  word: fc.constantFrom(...ODD),
  how: fc.constantFrom('value', 'value', 'value', 'value', 'value', 'value', 'key', 'type', 'cut'),
});
type Mutation = ReturnType<typeof mutation.generate>['value'];

/** Mostly changes one value, since a file that no longer parses gets no further than the parser. */
function mutate(text: string, { at, word, how }: Mutation) {
  const isXml = text.startsWith('<');
  const values = isXml ? /(?<==")[^"]*/g : /(?<=[:,[] ?)(-?[\d.]+|true|false|null|"[^"]*"(?!:)|\[[^[\]{}]*\])/g;
  const spots = [...text.matchAll(how === 'value' ? values : how === 'key' ? /\w+(?==|":)/g : /./gs)];
  const spot = spots.at(at % spots.length);
  if (!spot || how === 'cut') return text.slice(0, spot?.index);
  const put = how === 'key' ? 'other' : isXml ? word.replaceAll('"', '') : word;
  return text.slice(0, spot.index) + put + text.slice(spot.index + spot[0].length);
}

it.each(Object.entries(SAMPLES))(
  'a mutated %s file is imported, or refused with a cause',
  (_format, sample) => {
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(...Object.keys(sample)), mutation), { minLength: 1, maxLength: 3 }),
        (mutations) => {
          const files = { ...sample };
          for (const [file, change] of mutations) {
            const data = files[file];
            files[file] =
              data instanceof Uint8Array
                ? data.with(change.at % data.length, change.at >> 8)
                : mutate(typeof data === 'string' ? data : JSON.stringify(data), change);
          }
          const { problems, changes, said, gameProblems } = imported(files);
          outcomes.add(changes.size > 0);
          expect(changes.size === 0).toBe(problems.some(isError));
          expect(said).not.toMatch(/undefined|\[object|NaN/);
          // A problem in a map is reported in the map, and never as a broken room.
          if (!('bat.png' in sample)) expect(gameProblems.filter(isError)).toEqual([]);
        },
      ),
      { seed: 1, numRuns: RUNS },
    );
    expect(outcomes.size).toBe(2);
  },
  60_000,
);

it('a mutated expression is refused at its place, or plays', () => {
  const TOKENS = [
    'self',
    'hero',
    'life',
    'count',
    'min',
    'constructor',
    '1',
    '0',
    '1,5',
    '1e999',
    "'a'",
    '**',
    '&&',
    '==',
    ...'.()[],+-/%!?:<="é ',
  ];
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(), fc.constantFrom(...TOKENS), fc.nat(1)), { minLength: 1, maxLength: 2 }),
      (mutations) => {
        const tokens = 'min ( self . life , 2 ) / ( count - 1 ) > 0 && ! ( hero . life == 3 )'.split(' ');
        for (const [at, token, replaces] of mutations) tokens.splice(at % tokens.length, replaces, token);
        const rules = { act: { on: 'start', if: tokens.join(' '), then: [{ do: 'remove' }] } };
        const { content, problems } = load({
          'enemies/a.json': { stats: { life: 1 }, vars: { count: 1 }, rules },
          'playtests/it.json': { room: 'hall', things: [{ is: 'a', at: [1, 1] }], forMs: 50 },
        });
        outcomes.add(content !== null);
        if (content) expect(runPlaytest(linkGame(content), content.playtests.it, 'it').failures).toEqual([]);
        else
          for (const problem of problems)
            expect(problem).toMatchObject({ file: 'enemies/a.json', pointer: '/rules/act/if' });
      },
    ),
    { seed: 1, numRuns: RUNS },
  );
  expect(outcomes.size).toBe(2);
}, 60_000);
