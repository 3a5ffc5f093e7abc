import { describe, expect, it } from 'vitest';
import { mapsOfWorld } from '../../engine/import/read/tiled/list-world-maps.ts';
import { imported, layer, ldtk, ldtkLayer, ldtkLevel, png, tileset, tmx } from './maps.ts';

const objects = (inside: string, name = 'Things') => `<objectgroup name="${name}">${inside}</objectgroup>`;

describe('a Tiled map', () => {
  it('takes the defaults of its classes from the project above it, under its own properties', () => {
    const member = (name: string, type: string, value: unknown) => ({
      type: 'class',
      name,
      members: [{ name: type, value }],
    });
    const slimes =
      '<object type="Slime" x="24" y="8"/><object type="Slime" x="40" y="8"><properties><property name="life" value="5"/></properties></object>';
    const room = imported({
      'maps/a.tmx': tmx(
        3,
        1,
        layer('One', '1,2,0') + layer('Two', '0,0,2', 'class="Floor"') + objects(slimes),
        tileset('<tile id="0" type="Brick"/>'),
      ),
      'game.tiled-project': {
        propertyTypes: [member('Slime', 'life', 12), member('Brick', 'solid', true), member('Floor', 'hurts', true)],
      },
    }).room();
    expect([room.terrain, room.things.map(({ stats }) => stats.life)]).toEqual([['#.^'], [12, 5]]);
  });

  it("gives an object its own shape in place of its template's", () => {
    const { markers } = imported({
      'a.tmx': tmx(
        3,
        3,
        objects(
          '<object template="t.tx" x="8" y="8"><polyline points="0,0 32,16"/></object><object template="t.tx" x="8" y="8"/>',
        ),
      ),
      't.tx': '<template><object name="zone"><polygon points="0,0 16,0 0,16"/></object></template>',
    }).room();
    expect(markers?.map(({ points }) => points.join(' '))).toEqual(['0,0 2,1', '0,0 1,0 0,1']);
  });

  it("leaves a capsule's corners open", () => {
    const map = tmx(7, 4, objects('<object x="0" y="0" width="112" height="64"><capsule/></object>', 'Walls'));
    expect(imported({ 'a.tmx': map }).room().terrain).toEqual(['.#####.', '#######', '#######', '.#####.']);
  });

  it('shrinks a larger frame to its tile by the nearest pixel, as Tiled does', () => {
    const tiles =
      '<tile id="0"><image source="small.png"/><animation><frame tileid="1" duration="9"/></animation></tile><tile id="1"><image source="cave.png"/></tile>';
    const map = tmx(1, 1, layer('One', '1'), `<tileset firstgid="1" name="set">${tiles}</tileset>`);
    const pixel = imported({ 'a.tmx': map, 'small.png': png(16, 16) }).drawn();
    expect([pixel(0, 0), pixel(15, 15)]).toEqual([
      [1, 0, 200],
      [61, 30, 200],
    ]);
  });

  it('is read in the encoding that it declares, with its entities, and refused if its bytes are in another', () => {
    const map = tmx(1, 1, objects('<object name="Señal &amp;lt; &#x1F600;&#233;" x="8" y="8"/>'));
    const declared = (encoding: string) => ({
      'a.tmx': Buffer.from(map.replace('?>', ` encoding="${encoding}"?>`), 'latin1'),
    });
    expect(imported(declared('ISO-8859-1')).room().markers?.[0].label).toBe('Señal &lt; 😀é');
    expect(imported(declared('UTF-8')).problems).toMatchObject([
      { line: 4, message: expect.stringContaining('not valid UTF-8') },
    ]);
    expect(imported(declared('EBCDIC')).said).toContain('declares the encoding "EBCDIC"');
  });

  it('is found by a world that lists it or has a pattern for it', () => {
    const mapsOf = (world: object) =>
      mapsOfWorld(
        'w.world',
        () => Buffer.from(JSON.stringify(world)),
        () => ['m10.tmx', 'm2.tmx', 'm2.tmx.bak', 'other.tmx'],
      );
    expect(mapsOf({ maps: [{ fileName: '../a.tmx' }], patterns: [{ regexp: 'm(\\d+)\\.tmx' }] })).toEqual([
      '../a.tmx',
      'm2.tmx',
      'm10.tmx',
    ]);
    expect(() => mapsOf({ patterns: [{ regexp: 'none' }] })).toThrow('this Tiled world has no maps');
  });
});

describe('an LDtk level', () => {
  it('repeats its background from its pivot', () => {
    const level = ldtkLevel('One', [], { bgRelPath: 'sky.png', bgPos: 'Repeat', bgPivotX: 0.5, bgPivotY: 1 });
    expect(imported({ 'a.ldtk': ldtk({ levels: [level] }), 'sky.png': png(20, 20) }).drawn()(0, 0)).toEqual([
      6, 8, 200,
    ]);
  });

  it("draws an entity's tile as faint as its definition says", () => {
    const __tile = { tilesetUid: 7, x: 0, y: 0, w: 16, h: 16 };
    const entityInstances = [{ __identifier: 'Ghost', defUid: 2, px: [0, 0], __tile }];
    const project = ldtk({
      levels: [ldtkLevel('One', [ldtkLayer('Things', 'Entities', { entityInstances })], { __bgColor: '#000000' })],
    });
    Object.assign(project.defs, { entities: [{ uid: 2, tileOpacity: 0.2 }] });
    expect(imported({ 'a.ldtk': project }).drawn()(0, 0)).toEqual([0, 0, 40]);
  });
});

it('an image is refused with what to do with it', () => {
  expect(imported({ 'a.png': png(1, 1) }).said).toContain('this is a PNG image');
});
