import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readValue, setValue } from '../../engine/content/edit-json-text.ts';
import { clashKey, type ClashSide } from '../../engine/import/merge/clashes.ts';
import type { Written } from '../content/game-files.ts';
import { drawnMap, edited, painted, type Placed, type WrittenRoom } from './drawn-maps.ts';
import { imported, layer, ldtk, ldtkLayer, ldtkLevel, png, tmx } from './maps.ts';

const ROWS = ['##########', '#........#', '#.##...*.#', '#.#...^..#', '#....#...#', '#........#', '##########'];
const SLIME: Placed = { id: 1, type: 'slime', at: [1, 1] };
const CHEST: Placed = { id: 2, type: 'chest', at: [8, 5] };
const CAST = [SLIME, CHEST, { id: 3, type: 'Sign', at: [4, 1] }, { id: 4, type: 'Player', at: [1, 5] }] as Placed[];
const first = imported({ 'a.tmx': drawnMap(ROWS, CAST) });

const again = (map: string, files: Written, rest?: ClashSide) =>
  imported({ 'a.tmx': map }, files, {}, { choices: { rest } });
const changed = (change: (room: WrittenRoom) => unknown) => edited(first.files, change);
const paint = (at: number[], character: string) =>
  changed((room) => (room.terrain = painted(room.terrain, at, character)));
const placesOf = ({ things }: WrittenRoom) => things.map(({ is, item, at }) => `${is ?? item} ${at.join()}`);
const terrainOf = (rows: string[]) => rows.map((row) => row.replaceAll('*', '.'));
const property = (name: string, value: number, type = 'int') =>
  `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`;
const clashesOf = ({ clashes }: ReturnType<typeof imported>) =>
  clashes.map(({ what, inRoom, inMap }) => `${what}: ${inRoom} / ${inMap}`);

describe('importing a map again', () => {
  it('keeps painted terrain and what was set on an imported thing, and takes the changes of the map', () => {
    const files = edited(paint([4, 5], '_'), (room) => Object.assign(room.things[0], { wave: 2, stats: { speed: 9 } }));
    const slime: Placed = { ...SLIME, at: [2, 1], inside: property('life', 7) };
    const result = again(drawnMap(painted(ROWS, [7, 1], '#'), CAST.with(0, slime)), files);
    expect(result.clashes).toEqual([]);
    expect(result.room().terrain).toEqual(terrainOf(painted(painted(ROWS, [7, 1], '#'), [4, 5], '_')));
    expect(result.room().things[0]).toMatchObject({ at: [2, 1], wave: 2, stats: { speed: 9, life: 7 } });
  });

  it('follows things that either side moved, added, copied or deleted', () => {
    const files = changed((room) => {
      room.things = [
        { ...room.things[0], at: [3, 1] },
        room.things[0],
        { item: 'boots', at: [5, 5] },
      ] as typeof room.things;
      room.markers = undefined;
      room.start = [2, 5];
    });
    const result = again(
      drawnMap(ROWS, [...CAST.with(0, { ...SLIME, at: [1, 2] }), { id: 9, type: 'chest', at: [6, 1] }]),
      files,
    );
    expect(placesOf(result.room())).toEqual(['slime 3,1', 'slime 1,2', 'boots 5,5', 'chest 6,1']);
    expect([result.room().markers, result.room().start]).toEqual([[], [2, 5]]);
    expect(placesOf(again(drawnMap(ROWS, CAST.slice(1)), first.files).room())).toEqual(['chest 8,5']);
  });

  it('shows each real clash with both sides, and changes nothing until a side is chosen', () => {
    const files = edited(paint([4, 5], '_'), ({ things }) => {
      things[0].at = [1, 3];
      things[1].wave = 2;
    });
    const map = drawnMap(painted(ROWS, [4, 5], '^'), [{ ...SLIME, at: [2, 1] }, ...CAST.slice(2)]);
    const open = again(map, files);
    expect(open.changes.size).toBe(0);
    expect(clashesOf(open)).toEqual([
      'the terrain at [4, 5]: "Pit" / "Hurts"',
      '"at" of the thing "slime" at [1, 3]: [1, 3] / [2, 1]',
      'the thing "chest" at [8, 5]: changed / deleted',
    ]);
    const outcome = ({ room }: typeof open) => [room().terrain[5][4], ...placesOf(room())];
    expect(outcome(again(map, files, 'room'))).toEqual(['_', 'slime 1,3', 'chest 8,5']);
    expect(outcome(again(map, files, 'map'))).toEqual(['^', 'slime 2,1']);
    const choices = { each: new Map([[clashKey(open.clashes[0]), 'map' as const]]), rest: 'room' as const };
    const mixed = imported({ 'a.tmx': map }, files, {}, { choices });
    expect(outcome(mixed)).toEqual(['^', 'slime 1,3', 'chest 8,5']);
    expect(again(map, mixed.files).files).toEqual(mixed.files);
  });

  it("moves the designer's work, the room's rules and its playtests with a map that grew to the left and up", () => {
    const files = edited(paint([4, 5], '_'), (room) => {
      room.things.push({ item: 'boots', at: [5, 5] } as (typeof room.things)[0]);
      room.doorAt = { north: 3 };
    });
    const rows = ['.'.repeat(12), ...ROWS.map((row) => `..${row}`)];
    const moved = CAST.map((one): Placed => ({ ...one, at: [one.at[0] + 2, one.at[1] + 1] }));
    const playtest = { room: 'a', hero: { at: [2, 5] }, forMs: 100, expect: ['hero.life > 0'] };
    const result = again(drawnMap(rows, moved), { ...files, 'playtests/p.json': playtest });
    expect(result.room().terrain).toEqual(terrainOf(painted(rows, [6, 6], '_')));
    expect(placesOf(result.room())).toEqual(['slime 3,2', 'chest 10,6', 'boots 7,6']);
    expect(result.room().doorAt).toEqual({ north: 5 });
    expect(readValue(String(result.files['playtests/p.json']))).toMatchObject({ hero: { at: [4, 6] } });
  });

  it('follows columns that were added in the middle of the map, while the designer added a row', () => {
    const files = edited(paint([9, 3], '%'), (room) => {
      room.terrain = room.terrain.toSpliced(6, 0, '#........#');
      for (const one of room.layers) one.tiles = one.tiles.toSpliced(6, 0, '.'.repeat(10));
    });
    const wider = (rows: string[]) => rows.map((row) => row.slice(0, 5) + row[4].repeat(3) + row.slice(5));
    const result = again(drawnMap(wider(ROWS), CAST.with(1, { ...CHEST, at: [11, 5] })), files);
    expect(result.room().terrain).toEqual(terrainOf(wider(painted(ROWS, [9, 3], '%').toSpliced(6, 0, '#........#'))));
  });

  it('follows an infinite map that grew to the left, even with nothing to recognise it by', () => {
    const chunk = (x: number, width: number) =>
      tmx(
        9,
        9,
        `<layer name="Grass"><data encoding="csv"><chunk x="${x}" y="0" width="${width}" height="1">${'1,'.repeat(width)}</chunk></data></layer>`,
        undefined,
        'infinite="1"',
      );
    const files = edited(imported({ 'a.tmx': chunk(0, 4) }).files, (room) => (room.terrain = ['.#..']));
    expect(again(chunk(-2, 7), files).room().terrain).toEqual(['...#...']);
  });

  it('asks before it cuts off columns that the designer changed', () => {
    const narrower = drawnMap(
      ROWS.map((row) => row.slice(0, 8)),
      CAST.toSpliced(1, 1),
    );
    expect(again(narrower, first.files).room().terrain[0]).toHaveLength(8);
    expect(clashesOf(again(narrower, paint([8, 1], '_')))).toEqual(['the strip of columns 8 to 9: changed / cut off']);
    expect(again(narrower, paint([8, 1], '_'), 'room').room().terrain[1]).toBe('#......._#');
  });

  it("keeps tiles painted on the map's layers, the designer's own layers and retouched tiles", () => {
    const { legend } = first.room().layers[2];
    const flower = legend.a;
    const files = changed((room) => {
      Object.assign(room.layers[2], { name: 'Garden', tiles: painted(room.layers[2].tiles, [1, 1], 'a') });
      room.layers.push({
        name: 'Mine',
        sprite: 'a-tiles',
        legend: { s: room.layers[1].legend.a },
        tiles: ['s'],
        above: true,
      });
    });
    const retouched = setValue(
      files['sprites/a-tiles.json'] as string,
      ['frames', flower],
      Array(16).fill('r'.repeat(16)),
    );
    files['sprites/a-tiles.json'] = setValue(retouched, ['palette'], { r: '#ff0000' });
    const rows = painted(painted(ROWS, [6, 3], '.'), [2, 5], '*');
    const result = again(drawnMap(rows, CAST, layer('Mist', `4${',0'.repeat(68)},4`)), files);
    expect(result.room().layers.map(({ name }) => name)).toEqual(['Walls', 'Garden', 'Mist', 'Mine']);
    const pixel = result.drawn();
    expect([pixel(16, 16), pixel(32, 80), pixel(0, 0), pixel(144, 96)]).toEqual([
      [255, 0, 0],
      [255, 0, 0],
      [16, 0, 200],
      [48, 0, 200],
    ]);
  });

  it('redraws every tile when the tileset changes, with no clash', () => {
    const result = imported({ 'a.tmx': drawnMap(ROWS, CAST), 'cave.png': png(64, 32, 9) }, paint([4, 5], '_'));
    expect([result.drawn()(0, 0), result.room().terrain[5][4]]).toEqual([[0, 0, 9], '_']);
    expect(Object.keys(result.game().sprites.get('a-tiles')!.frames)).toHaveLength(3);
  });

  it('points new links at a thing that the designer renamed', () => {
    const guarded = (more: Placed[]) =>
      drawnMap(ROWS, [{ ...SLIME, inside: property('guards', 2, 'object') }, CHEST, ...more]);
    const files = edited(
      imported({ 'a.tmx': guarded([]) }).files,
      ({ things }) => (things[0].link = things[1].name = 'hoard'),
    );
    const { things } = again(
      guarded([{ id: 7, type: 'slime', at: [4, 1], inside: property('guards', 2, 'object') }]),
      files,
    ).room();
    expect(things.map(({ name, link }) => name ?? `to ${link}`)).toEqual(['to hoard', 'hoard', 'to hoard']);
  });

  it('goes on placing an enemy that was renamed in the game', () => {
    const files = {
      ...changed(({ things }) => (things[0].is = 'blob')),
      'enemies/slime.json': undefined,
      'enemies/blob.json': { stats: { life: 3 } },
    };
    const result = again(
      drawnMap(ROWS, [...CAST.with(0, { ...SLIME, at: [2, 1] }), { ...SLIME, id: 8, at: [8, 1] }]),
      files,
    );
    expect(placesOf(result.room())).toEqual(['blob 2,1', 'chest 8,5', 'blob 8,1']);
  });

  it("keeps the tileset's background if the designer changed it", () => {
    const map = tmx(1, 1, '', '', 'backgroundcolor="#102030"');
    const { files } = imported({ 'a.tmx': map });
    files['tilesets/a.json'] = setValue(String(files['tilesets/a.json']), ['background'], '#000000');
    expect(again(map, files).game().tilesets.get('a')!.background).toBe('#000000');
    expect(clashesOf(again(map.replace('102030', '405060'), files))).toEqual(['the background: "#000000" / "#405060"']);
  });

  it('keeps every edit of either side, or shows it as a clash, wherever the map has moved', () => {
    const cell = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 5 }));
    const strokes = (...characters: string[]) =>
      fc.array(fc.tuple(cell, fc.constantFrom(...characters)), { maxLength: 4 });
    const fate = fc.oneof(fc.constantFrom('same', 'deleted'), cell);
    const margin = fc.constantFrom(0, 0, 1, 3);
    const edits = { inRoom: strokes('.', '#', '_'), inMap: strokes('.', '#', '^'), ours: fate, theirs: fate };
    fc.assert(
      fc.property(
        fc.record({ ...edits, left: margin, top: margin, right: margin, side: fc.constantFrom('room', 'map') }),
        (run) => {
          const { left, top, right, ours, theirs, side } = run;
          const base = terrainOf(ROWS);
          const [inRoom, drawn] = [
            run.inRoom.reduce((rows, [at, is]) => painted(rows, at, is), base),
            run.inMap.reduce((rows, [at, is]) => painted(rows, at, is), ROWS),
          ];
          const padded = (rows: string[]) =>
            [...Array<string>(top).fill('.'.repeat(10)), ...rows].map(
              (row) => '.'.repeat(left) + row + '.'.repeat(right),
            );
          const files = changed((room) => {
            room.terrain = inRoom;
            if (ours === 'deleted') room.things.shift();
            else if (ours !== 'same') room.things[0].at = ours;
          });
          const cast =
            theirs === 'deleted'
              ? CAST.slice(1)
              : CAST.with(0, { ...SLIME, at: theirs === 'same' ? SLIME.at : theirs });
          const map = drawnMap(
            padded(drawn),
            cast.map((one) => ({ ...one, at: [one.at[0] + left, one.at[1] + top] })),
          );

          let clashes = false;
          const merged = (before: string, room: string, made: string) => {
            if (room === before || made === before || room === made) return room === before ? made : room;
            clashes = true;
            return side === 'room' ? room : made;
          };
          const terrain = base.map((row, y) =>
            Array.from(row, (was, x) => merged(was, inRoom[y][x], terrainOf(drawn)[y][x])).join(''),
          );
          const [was, ...slimes] = [SLIME.at, ours, theirs]
            .map((at) => (at === 'same' ? SLIME.at : at))
            .map((at) => (typeof at === 'string' ? at : `slime ${at[0] + left},${at[1] + top}`));
          const slime = merged(was, slimes[0], slimes[1]);
          const result = again(map, files, side);
          expect(result.room().terrain).toEqual(padded(terrain));
          expect(placesOf(result.room()).sort()).toEqual([
            `chest ${8 + left},${5 + top}`,
            ...(slime === 'deleted' ? [] : [slime]),
          ]);
          expect(result.clashes.length > 0).toBe(clashes);
          expect(again(map, result.files).files).toEqual(result.files);
        },
      ),
      { seed: 11, numRuns: 60 },
    );
  }, 60_000);
});

describe('a room that was imported with no base', () => {
  const map = (csv: string, x = 8) =>
    tmx(3, 1, `${layer('Walls', csv)}<objectgroup><object id="1" type="slime" x="${x}" y="8"/></objectgroup>`);
  const files: Written = {
    'rooms/a.json': JSON.stringify({
      tileset: 'a',
      imported: { from: './a.tmx', sprite: 'a-tiles' },
      terrain: ['..#'],
      things: [{ is: 'slime', at: [0, 0], imported: true, wave: 2 }],
      layers: [{ name: 'Walls', sprite: 'a-tiles', legend: { a: 't1' }, tiles: ['..a'] }],
    }),
    'tilesets/a.json': { legend: { '#': { is: 'solid' }, '.': { is: 'open' } }, imported: { from: './a.tmx' } },
    'sprites/a-tiles.json': { image: 'a-tiles.png', frames: { t1: { at: [0, 0], size: [16, 16] } } },
    'sprites/a-tiles.png': png(16, 16),
  };

  it('gains one from the same map, and merges from then on', () => {
    const same = again(map('0,0,1'), files);
    expect(same.clashes).toEqual([]);
    expect(again(map('0,1,1'), same.files).room()).toMatchObject({ terrain: ['.##'], things: [{ wave: 2 }] });
  });

  it('shows every difference as a clash, since either side may have made it', () => {
    const result = again(
      map('0,0,1', 24),
      edited(files, (room) => (room.terrain = ['...'])),
    );
    expect(clashesOf(result)).toEqual([
      'the terrain at [2, 0]: "." / "#"',
      '"at" of the thing "slime" at [0, 0]: [0, 0] / [1, 0]',
    ]);
    expect(result.changes.size).toBe(0);
  });
});

describe('a map with the file name of an earlier one', () => {
  const OTHER = ['##########', '#..^.....#', '#......#.#', '#*.....#.#', '#..##....#', '#........#', '##########'];
  const other = drawnMap(OTHER, [{ ...SLIME, at: [5, 1] }, CAST[3]]);
  const later = drawnMap(painted(painted(ROWS, [7, 5], '#'), [6, 5], '#'), CAST.with(0, { ...SLIME, at: [3, 1] }));
  const idsOf = (map: string, origin: object, files: Written = first.files) =>
    imported({ 'a.tmx': map }, files, {}, { origin: { from: 'a.tmx', ...origin } }).rooms.map(({ id }) => id);

  it.each([
    ['dropped on the editor', {}],
    ['found where the earlier one is not', { from: '../moved/a.tmx', isGone: () => true }],
  ])('updates its room only if it is like it, when %s', (_how, origin) => {
    expect([idsOf(later, origin), idsOf(other, origin)]).toEqual([['a'], ['a-2']]);
  });

  it('is told from the other one next time, and goes where the designer says', () => {
    const drop = (map: string, files: Written) =>
      imported({ 'a.tmx': map }, files, {}, { origin: { from: 'a.tmx' } }).files;
    const both = drop(other, drop(drawnMap(ROWS, CAST), {}));
    expect([idsOf(other, {}, both), idsOf(later, {}, both)]).toEqual([['a-2'], ['a']]);
    expect([idsOf(other, { updates: 'a' }), idsOf(later, { updates: false })]).toEqual([['a'], ['a-2']]);
  });

  it('leaves an LDtk level alone that only shares its number', () => {
    const project = (intGridCsv: number[]) =>
      ldtk({ levels: [ldtkLevel('One', [ldtkLayer('Walls', 'IntGrid', { intGridCsv })], { iid: null, uid: 0 })] });
    const { files } = imported({ 'a.ldtk': project([1, 1, 1, 0, 0, 0]) });
    const result = imported({ 'a.ldtk': project([0, 2, 0, 2, 2, 2]) }, files, {}, { origin: { from: 'a.ldtk' } });
    expect(result.rooms).toMatchObject([{ id: 'One-2', updated: false }]);
  });
});

describe('an import into a game with errors', () => {
  const map = drawnMap(ROWS, CAST.with(0, { ...SLIME, type: 'Green ooze' }));
  const conflicted = (path: string) => `<<<<<<< ours\n${String(first.files[path])}`;

  it.each<[string, Written]>([
    ['enemies/slime.json', { 'enemies/slime.json': '{ "name": "Green ooze", "stats": { "life": 3 ' }],
    ['props/chest.json', { 'props/chest.json': { stats: 'many' } }],
    ['props/chest.json', { 'props/chest.json': { extends: 'box' }, 'props/box.json': { stats: 'many' } }],
    ['rooms/a.json', { 'rooms/a.json': conflicted('rooms/a.json') }],
    ['tilesets/a.json', { 'tilesets/a.json': conflicted('tilesets/a.json') }],
  ])('refuses while %s would change the result', (file, broken) => {
    const result = again(map, { ...first.files, ...broken });
    expect(result.said).toContain(`${file} has errors`);
    expect(result.changes.size).toBe(0);
  });

  it('goes ahead when they have nothing to do with the map', () => {
    expect(again(map, { 'enemies/bat.json': '{ "stats": ', 'sounds/hit.json': '[' }).rooms).toMatchObject([
      { things: 2 },
    ]);
  });
});
