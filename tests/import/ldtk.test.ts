import { describe, expect, it } from 'vitest';
import { imported, ldtk, ldtkLayer, ldtkLevel } from './maps.ts';

const VALUES = ldtkLayer('Grid', 'IntGrid', { intGridCsv: [1, 0, 2, 0, 0, 1] });

function tiles(type: string, tileset: number, ...placed: object[]) {
  return ldtkLayer(type, type, {
    __tilesetDefUid: tileset,
    [type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles']: placed,
  });
}

describe('an LDtk project', () => {
  it('gives terrain from IntGrid values, and draws its layers from the last to the first', () => {
    const painted = tiles('Tiles', 7, { px: [0, 0], src: [16, 16], f: 1 });
    const ruled = tiles(
      'AutoLayer',
      7,
      { px: [0, 0], src: [0, 0] },
      { px: [16, 0], src: [0, 0] },
      { px: [16, 0], src: [32, 0], f: 2 },
    );
    const result = imported({ 'a.ldtk': ldtk({ levels: [ldtkLevel('One', [painted, ruled, VALUES])] }) });
    expect(result.rooms).toMatchObject([{ id: 'One', width: 3, height: 2, filledCells: 4 }]);
    expect(result.room().terrain).toEqual(['#.!', '..#']);
    const at = result.drawn();
    expect([at(0, 0), at(16, 0), at(32, 0)]).toEqual([
      [31, 16, 200],
      [32, 15, 200],
      [255, 0, 0],
    ]);
  });

  it('places entities by their pivots, with their fields, paths and links', () => {
    const fieldInstances = [
      { __identifier: 'life', __type: 'Int', __value: 9 },
      { __identifier: 'patrol', __type: 'Array<Point>', __value: [{ cx: 2, cy: 1 }] },
      { __identifier: 'guards', __type: 'EntityRef', __value: { entityIid: 'c' } },
      { __identifier: 'mood', __type: 'String', __value: 'sad' },
    ];
    const entityInstances = [
      { __identifier: 'Slime', iid: 's', px: [8, 32], __pivot: [0.5, 1], fieldInstances },
      { __identifier: 'Chest', iid: 'c', px: [32, 0], __pivot: [0, 0] },
    ];
    const result = imported({
      'a.ldtk': ldtk({ levels: [ldtkLevel('One', [ldtkLayer('E', 'Entities', { entityInstances })])] }),
    });
    expect(result.room().things).toMatchObject([
      { is: 'slime', at: [0, 1], stats: { life: 9 }, path: [[2, 1]], link: 'linked1' },
      { is: 'chest', at: [2, 0], name: 'linked1' },
    ]);
    expect(result.said).toContain('not carried over from "Slime": the property "mood".');
  });

  it('gives a room for each level of each world, wherever it is kept, on its own colour', () => {
    const outside = ldtkLevel('One', null, { externalRelPath: 'a\\One.ldtkl', iid: 'other' });
    const project = ldtk({
      worlds: [{ levels: [ldtkLevel('One', [VALUES], { __bgColor: '#000001' })] }, { levels: [outside] }],
    });
    const old = ldtkLayer('Grid', 'IntGrid', { intGrid: [{ coordId: 4, v: 0 }] });
    const result = imported({
      'a.ldtk': project,
      'a/One.ldtkl': ldtkLevel('One', [old], { iid: 'other', __bgColor: '#000002' }),
    });
    expect(result.rooms.map(({ id }) => id)).toEqual(['One', 'One-2']);
    expect(result.room(1).terrain).toEqual(['...', '.#.']);
    expect([result.drawn(0)(16, 0), result.drawn(1)(16, 0)]).toEqual([
      [0, 0, 1],
      [0, 0, 2],
    ]);
    expect(imported({ 'a.ldtk': project }).said).toBe('the level "One" is kept in a\\One.ldtkl, which is missing.');
  });

  it.each([
    ['Repeat', 32, 'repeats its tile'],
    ['NineSlice', 32, 'draws its tile in nine slices'],
    ['Cover', 32, 'crops its tile to cover it'],
    ['FullSizeCropped', 8, 'crops its tile'],
    ['Stretch', 32, undefined],
    ['Repeat', 16, undefined],
  ])('says so if it draws a %s tile on an entity %i wide otherwise than LDtk', (tileRenderMode, width, does) => {
    const __tile = { tilesetUid: 7, x: 0, y: 0, w: 16, h: 16 };
    const entityInstances = [{ __identifier: 'Fence', defUid: 3, px: [0, 0], width, __tile }];
    const project = ldtk({ levels: [ldtkLevel('One', [ldtkLayer('E', 'Entities', { entityInstances })])] });
    const defs = { ...project.defs, entities: [{ uid: 3, tileRenderMode }] };
    const { said } = imported({ 'a.ldtk': { ...project, defs } });
    expect(/the entity "Fence" (.*), which is not carried over/.exec(said)?.[1]).toBe(does);
  });

  it('warns of a tileset with no image', () => {
    const result = imported({
      'a.ldtk': ldtk({ levels: [ldtkLevel('One', [tiles('Tiles', 8, { px: [0, 0], src: [0, 0] })])] }),
    });
    expect(result.said).toContain('the tileset "Icons" has no image');
    expect(result.room().layers[0].tiles).toEqual(['a..', '...']);
  });

  it('updates a level that was renamed, and leaves one that was removed', () => {
    const first = imported({ 'a.ldtk': ldtk({ levels: [ldtkLevel('One', [VALUES]), ldtkLevel('Two', [VALUES])] }) });
    const again = imported({ 'a.ldtk': ldtk({ levels: [ldtkLevel('Dos', [], { iid: 'iid-Two' })] }) }, first.files);
    expect(again.rooms).toMatchObject([{ id: 'Two', updated: true }]);
    expect(again.room().terrain).toEqual(['...', '...']);
    expect(again.said).toContain('the room "One" matches no level');
  });
});
