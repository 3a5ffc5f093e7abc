import { expect, test } from 'vitest';
import type { Picture } from '../../engine/picture/pixel-buffer.ts';
import { portrait } from '../../engine/picture/sprite-frame-pictures.ts';
import { terrainPicture, terrainTimes } from '../../engine/picture/draw-terrain-and-layers.ts';
import { problemsOf } from '../content/game-files.ts';
import { SIDE, tinyGame } from '../support/tiny-game.ts';

const silhouette = ({ data, width }: Picture) =>
  Array.from(
    data.filter((_, at) => at % 4 === 3),
    (alpha) => (alpha ? 'x' : '.'),
  )
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))!;

test.each(['heroes', 'enemies', 'props', 'projectiles'])('a placeholder in %s is as large as the body', (kind) => {
  for (const [width, height] of [
    [1, 1],
    [5, 9],
    [48, 8],
    [40, 64],
  ]) {
    const picture = portrait(tinyGame({ [`${kind}/it.json`]: { body: { width, height } } }), undefined, 'it');
    expect([picture.width, picture.height]).toEqual([width, height]);
    expect(silhouette(picture).join('')).toContain('x');
  }
});

test('each kind has a silhouette of its own, and an item keeps its own beside an actor of the same id', () => {
  const kinds = ['heroes', 'enemies', 'props', 'projectiles', 'weapons', 'relics', 'equipment'];
  const shapes = kinds.map((kind) => silhouette(portrait(tinyGame({ [`${kind}/it.json`]: {} }), undefined, 'it')));
  expect(new Set(shapes.map(String)).size).toBe(kinds.length);
  const both = tinyGame({ 'props/it.json': {}, 'weapons/it.json': {} });
  expect(silhouette(portrait(both, undefined, 'it', true))).toEqual(shapes[kinds.indexOf('weapons')]);
});

test('a ladder with no art has rails, and gaps between its rungs', () => {
  const game = tinyGame({ ...SIDE, 'tilesets/cave.json': { legend: { H: { is: 'ladder' } } } });
  const rows = silhouette(terrainPicture(game, game.tilesets.get('cave')!, ['H']));
  expect(new Set(rows)).toEqual(new Set(['..xx........xx..', '..xxxxxxxxxxxx..']));
});

test("terrain with a sprite of its own is drawn, timed and checked by that sprite, not the tileset's", () => {
  const files = (tile: string) => ({
    'sprites/rock.json': { palette: { x: '#0000ff' }, frames: { wave: ['x'], stone: ['x'] } },
    'sprites/sea.json': {
      palette: { x: '#ff0000' },
      frames: { a: ['x'], b: ['.'] },
      animations: { wave: { frames: ['a', 'b'] } },
    },
    'tilesets/cave.json': { sprite: 'rock', legend: { r: { tiles: ['wave'] }, w: { sprite: 'sea', tiles: [tile] } } },
  });
  const game = tinyGame(files('wave'));
  const tileset = game.tilesets.get('cave')!;
  const { data } = terrainPicture(game, tileset, ['rw']);
  expect([...data.slice(0, 3), ...data.slice(64, 67)]).toEqual([0, 0, 255, 255, 0, 0]);
  expect(terrainTimes(game, tileset, ['rw'])).toEqual([0, 150, 300]);
  expect(problemsOf(files('stone'))).toEqual([expect.stringContaining('The sprite "sea" has no frame')]);
});
