import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { layerPicture } from '../../engine/picture/draw-terrain-and-layers.ts';
import { SETTINGS } from '../content/game-files.ts';
import { imported, layer, pixelOf, png, tileset, tmx } from './maps.ts';

const NOTHING = [0x14, 0x12, 0x1c];
const GIDS = [1, 0, 6, 0x8000_0002];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
/** One frame of one uncompressed block. */
const ZSTD = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, (16 << 3) | 1, 0, 0, ...BYTES]);

function packed(bytes: Buffer, compression = '') {
  return `<layer name="A"><data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data></layer>`;
}

function tmj(data: object) {
  const tilesets = [{ firstgid: 1, name: 'cave', tilewidth: 16, tileheight: 16, image: 'cave.png' }];
  const layers = [{ type: 'tilelayer', name: 'A', width: 2, height: 2, ...data }];
  return { orientation: 'orthogonal', width: 2, height: 2, tilewidth: 16, tileheight: 16, tilesets, layers };
}

describe('a Tiled map', () => {
  it.each([
    ['CSV', tmx(2, 2, layer('A', GIDS.join(',\r\n')))],
    [
      'XML',
      tmx(
        2,
        2,
        `<layer><data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data></layer>`,
      ),
    ],
    ['base64', tmx(2, 2, packed(BYTES))],
    ['zlib', tmx(2, 2, packed(deflateSync(BYTES), 'zlib'))],
    ['gzip', tmx(2, 2, packed(gzipSync(BYTES), 'gzip'))],
    ['zstd', tmx(2, 2, packed(ZSTD, 'zstd'))],
    ['UTF-16', Buffer.from(`\uFEFF${tmx(2, 2, packed(BYTES))}`, 'utf16le')],
    ['JSON', tmj({ data: GIDS })],
    ['JSON with zlib', tmj({ encoding: 'base64', compression: 'zlib', data: deflateSync(BYTES).toString('base64') })],
  ])('looks the same in %s', (_form, map) => {
    const result = imported({ 'a.map': map });
    expect(result.rooms).toMatchObject([{ id: 'a', width: 2, height: 2, tileSize: 16, filledCells: 3, objects: 0 }]);
    const at = result.drawn();
    expect([at(3, 2), at(19, 2), at(3, 18), at(19, 18)]).toEqual([[3, 2, 200], NOTHING, [19, 18, 200], [28, 2, 200]]);
  });

  it('flips tiles by their three flags, and clears the fourth', () => {
    const gids = [0, 1, 2, 4, 6, 8, 10, 12, 14].map((flags) => flags * 2 ** 28 + 1);
    const at = imported({ 'a.tmx': tmx(9, 1, layer('A', gids.join())) }).drawn();
    const from = gids.map((_gid, cell) =>
      at(cell * 16 + 1, 2)
        .slice(0, 2)
        .join(),
    );
    expect(from).toEqual(['1,2', '1,2', '2,1', '1,13', '13,1', '14,2', '2,14', '14,13', '13,14']);
  });

  it('is the box round its tiles when it is infinite, and its objects move with them', () => {
    const chunks =
      '<chunk x="-4" y="-2" width="2" height="2">0,0,0,2</chunk><chunk x="0" y="0" width="2" height="2">3,0,0,0</chunk>';
    const inside = `${layer('A', chunks)}<objectgroup><object type="chest" x="-24" y="8"/></objectgroup>`;
    const result = imported({ 'a.tmx': tmx(30, 30, inside, tileset(), 'infinite="1"') });
    expect(result.rooms).toMatchObject([{ width: 4, height: 2, filledCells: 2 }]);
    expect(result.drawn()(48, 16)).toEqual([32, 0, 200]);
    expect(result.room().things).toMatchObject([{ is: 'chest', at: [1, 1] }]);
  });

  it('finds tilesets, templates and images from the file that names them, and reads nothing else', () => {
    const tilesets =
      '<tileset firstgid="1" source="..\\sets\\ring.tsx"/><tileset firstgid="50" source="../sets/loose.tsj"/>';
    const objects = '<objectgroup><object id="1" template="kit/rock.tx" x="32" y="32"/></objectgroup>';
    const result = imported({
      'maps/a.tmx': tmx(3, 2, layer('A', '2,0,0,0,59,0') + objects, tilesets),
      'sets/ring.tsx':
        '<tileset name="r" tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="art/r.png"/></tileset>',
      'sets/art/r.png': png(36, 18, 1),
      'sets/loose.tsj': { name: 'l', tiles: [{ id: 9, image: 'tall.png' }] },
      'sets/tall.png': png(16, 32, 2),
      'maps/kit/rock.tx':
        '<template><tileset firstgid="7" source="../../sets/ring.tsx"/><object name="Roca &#241;" gid="7"/></template>',
    });
    const at = result.drawn();
    expect([at(0, 0), at(17, 3), at(33, 17)]).toEqual([
      [19, 1, 1],
      [1, 3, 2],
      [2, 2, 1],
    ]);
    expect(result.room().markers).toMatchObject([{ label: 'Roca ñ', at: [2, 1] }]);
    expect(result.asked.sort().join(' ')).toBe(
      'maps/a.tmx maps/kit/rock.tx sets/art/r.png sets/loose.tsj sets/ring.tsx sets/tall.png',
    );
  });

  it('adds up the offsets of groups, and takes terrain but no picture from a hidden layer', () => {
    const inside = `<group offsetx="3">${layer('A', '1,0', 'offsetx="2" offsety="1"')}</group><group name="Collision" visible="0">${layer('B', '0,3')}</group>`;
    const result = imported({ 'a.tmx': tmx(2, 1, inside) });
    const at = result.drawn();
    expect([at(4, 1), at(5, 1), at(20, 1), at(21, 1)]).toEqual([NOTHING, [0, 0, 200], [15, 0, 200], NOTHING]);
    expect(result.room().terrain).toEqual(['.#']);
    expect(result.said).toContain('the layer "B" is hidden');
  });

  it('keeps the timing of animated tiles', () => {
    const frames =
      '<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation></tile>';
    const game = imported({ 'a.tmx': tmx(1, 1, layer('A', '1'), tileset(frames)) }).game();
    const redAt = (ms: number) =>
      pixelOf(layerPicture(game, game.tilesets.get('a')!, game.rooms.get('a')!.layers[0], undefined, ms), 0, 0)[0];
    expect([0, 99, 100, 399, 400].map(redAt)).toEqual([16, 16, 32, 32, 16]);
  });

  it.each([
    [32, [13, 7], [6, 3, 200]],
    [4, [1, 0], [6, 2, 200]],
  ])('is fitted to a grid of %i pixels', (tileSize, [x, y], colour) => {
    const result = imported({ 'a.tmx': tmx(1, 1, layer('A', '1')) }, { 'game.json': { ...SETTINGS, tileSize } });
    expect(result.drawn()(x, y)).toEqual(colour);
  });

  it.each([
    ['the image cave.png is missing', { 'a.tmx': tmx(1, 1, layer('A', '1')), 'cave.png': undefined }],
    [
      'the tileset gone.tsx is missing',
      { 'a.tmx': tmx(1, 1, layer('A', '1'), '<tileset firstgid="1" source="gone.tsx"/>') },
    ],
    ['is not a PNG', { 'a.tmx': tmx(1, 1, layer('A', '1')), 'cave.png': 'GIF89a' }],
  ])('gets a placeholder and a warning when %s', (words, sources) => {
    const result = imported(sources);
    expect(result.problems).toContainEqual(
      expect.objectContaining({ severity: 'warning', message: expect.stringContaining(words) }),
    );
    expect(result.drawn()(8, 8)).not.toEqual(NOTHING);
  });

  const hugePng = Buffer.from(png(1, 1)).fill(0x7f, 17, 19).fill(0x7f, 21, 23);
  it.each([
    ...['isometric', 'staggered', 'hexagonal'].map((name) => [`is ${name}`, tmx(1, 1, '').replace('orthogonal', name)]),
    ['XML entities are not allowed', `<!DOCTYPE map [<!ENTITY a "b">]>${tmx(1, 1, '')}`],
    ['limit of 1,024 × 1,024', tmx(1025, 1, '')],
    ['expands past the limit', tmx(2, 2, packed(deflateSync(Buffer.alloc(1e6)), 'zlib'))],
    ['limit of 64 levels', tmx(1, 1, '<group>'.repeat(99) + '</group>'.repeat(99))],
    ['limit of 600,000 tags', tmx(1, 1, '<a/>'.repeat(600_000))],
    ['600,000 tags, attributes', tmx(1, 1, layer('A', '<chunk/>'.repeat(100_000)))],
    ['limit of 64 MB', tmx(1, 1, '<imagelayer><image source="huge.png"/></imagelayer>')],
    ['holds 3 tiles where 2 × 2 takes 4', tmx(2, 2, layer('A', '1,2,3'))],
    ['damaged zlib', tmx(2, 2, packed(BYTES, 'zlib'))],
    ['not well-formed XML', tmx(1, 1, layer('A', '1')).slice(0, -8)],
    ['conflict markers', tmx(1, 1, '<<<<<<< HEAD')],
    ['Import the map', tileset()],
    ['empty', ''],
  ])('is refused with "%s", and nothing changes', (words, map) => {
    const { problems, changes, rooms } = imported({ 'a.tmx': map, 'huge.png': hugePng });
    expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining(words) }]);
    expect([changes.size, rooms.length]).toEqual([0, 0]);
  });
});
