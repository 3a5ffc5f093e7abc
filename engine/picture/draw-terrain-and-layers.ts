import type { TileLayer } from '../../schemas/room.ts';
import type { Terrain, Tileset } from '../../schemas/tileset.ts';
import type { Game } from '../game/game.ts';
import { drawFlat } from './draw-untiled-terrain.ts';
import { hashCell } from './cell-hash.ts';
import { blankPicture, draw, fill, type Colour, type Picture } from './pixel-buffer.ts';
import { ownEntry, frameAt, framePicture, frameTimes } from './sprite-frame-pictures.ts';

/** A rectangle of cells. */
export interface Area {
  column: number;
  row: number;
  width: number;
  height: number;
}

/** Puts one of a terrain's tiles, or a rectangle of it, in the cell being drawn. */
type Stamp = (of: Terrain, tile: string, part?: { x: number; y: number; width: number; height: number }) => void;

interface Grid {
  size: number;
  legend: ReadonlyMap<string, Terrain>;
  /** Undefined outside the room. */
  at: (column: number, row: number) => string | undefined;
}

const SHADOW: Colour = [16, 10, 34, 72];
const SALT = { variant: 0, scatters: 1, scatter: 2, crown: 3 };
/** Animations whose lengths share no short period are cut off here, since a view keeps a picture for each phase. */
const MOST_PHASES = 24;

function cellsOf(rows: readonly string[]): Grid['at'] {
  const split: (string[] | undefined)[] = [];
  return (column, row) => (row < 0 || row >= rows.length ? undefined : (split[row] ??= Array.from(rows[row]))[column]);
}

function gridOf(game: Game, tileset: Tileset, rows: readonly string[]): Grid {
  return { size: game.settings.tileSize, legend: new Map(Object.entries(tileset.legend)), at: cellsOf(rows) };
}

export function wholeOf(rows: readonly string[]): Area {
  return { column: 0, row: 0, width: Array.from(rows[0] ?? '').length, height: rows.length };
}

function eachCell(area: Area, visit: (column: number, row: number) => void): void {
  for (let row = area.row; row < area.row + area.height; row++)
    for (let column = area.column; column < area.column + area.width; column++) visit(column, row);
}

function pick(variants: readonly string[], column: number, row: number, salt: number): string {
  return variants[hashCell(column, row, salt) % variants.length];
}

function isWall(terrain: Terrain | undefined): boolean {
  return terrain?.is === 'solid' || terrain?.is === 'falseWall';
}

function hasTiles(terrain: Terrain): boolean {
  return terrain.tiles.length > 0 || terrain.edges !== undefined;
}

/** A character and those `under` it, lowest first. */
function stackOf(grid: Grid, top: string | undefined): [string, Terrain][] {
  const stack: [string, Terrain][] = [];
  for (let character = top; character !== undefined;) {
    const terrain = grid.legend.get(character);
    if (!terrain || stack.some(([seen]) => seen === character)) break;
    stack.unshift([character, terrain]);
    character = terrain.under;
  }
  return stack;
}

/** Whether terrain has no edge against a cell. It also joins any terrain that names it in `under`. */
function joinsCell(grid: Grid, character: string, terrain: Terrain, column: number, row: number): boolean {
  const other = grid.at(column, row);
  if (other === undefined || other === character || terrain.joins.includes(other)) return true;
  const neighbour = grid.legend.get(other);
  // A false wall with no art of its own joins real walls, so that it looks like one.
  if (!hasTiles(terrain) && isWall(terrain) && isWall(neighbour)) return true;
  return neighbour?.under === character;
}

function stampTiles(grid: Grid, character: string, terrain: Terrain, column: number, row: number, stamp: Stamp): void {
  const { edges, tiles } = terrain;
  if (!edges) return stamp(terrain, pick(tiles, column, row, SALT.variant));
  const joins = (across: number, down: number): boolean =>
    joinsCell(grid, character, terrain, column + across, row + down);
  const half = grid.size >> 1;
  const split = Math.min(grid.size, edges.split ?? half);
  for (const down of [-1, 1])
    for (const across of [-1, 1]) {
      const [beside, upright] = [joins(across, 0), joins(0, down)];
      const inner = tiles.length > 0 && joins(across, down) ? tiles : edges.corners;
      const variants = beside && upright ? inner : beside ? edges.across : upright ? edges.upright : edges.alone;
      stamp(terrain, pick(variants, column, row, SALT.variant), {
        x: across < 0 ? 0 : half,
        y: down < 0 ? 0 : split,
        width: across < 0 ? half : grid.size - half,
        height: down < 0 ? split : grid.size - split,
      });
    }
}

/** Everything in one cell, lowest first. Drawing and timing both go through this, so they agree on the tiles used. */
function composeCell(
  grid: Grid,
  column: number,
  row: number,
  to: { stamp: Stamp; flat?: (character: string, terrain: Terrain) => void; shadow?: (depth: number) => void },
): void {
  const stack = stackOf(grid, grid.at(column, row));
  if (stack.length === 0) return;
  for (const [character, terrain] of stack)
    if (hasTiles(terrain)) stampTiles(grid, character, terrain, column, row, to.stamp);
    else to.flat?.(character, terrain);

  const [own, terrain] = stack[stack.length - 1];
  if (terrain.scatter.length > 0 && hashCell(column, row, SALT.scatters) / 0x1_0000_0000 < terrain.scatterChance)
    to.stamp(terrain, pick(terrain.scatter, column, row, SALT.scatter));

  const [over, beneath] = [grid.at(column, row - 1), grid.at(column, row + 1)];
  const [above, below] = [grid.legend.get(over ?? ''), grid.legend.get(beneath ?? '')];
  if (below && below.crown.length > 0 && beneath !== own && terrain.is === 'open' && !below.joins.includes(own))
    to.stamp(below, pick(below.crown, column, row, SALT.crown));
  if (above && above.shadow > 0 && over !== own && !isWall(terrain) && !above.joins.includes(own))
    to.shadow?.(Math.min(grid.size, above.shadow));
}

function tilePicture(game: Game, spriteId: string | undefined, tile: string, timeMs: number): Picture | undefined {
  const sprite = game.sprites.get(spriteId ?? '');
  if (!sprite || spriteId === undefined) return undefined;
  const animation = ownEntry(sprite.animations, tile);
  return framePicture(game, spriteId, animation ? frameAt({ ...animation, loops: true }, timeMs) : tile);
}

/** Auto-tiled terrain. An area is pixel for pixel that part of the whole, so rooms can be drawn in chunks. */
export function terrainPicture(
  game: Game,
  tileset: Tileset,
  rows: readonly string[],
  area: Area = wholeOf(rows),
  timeMs: number = 0,
): Picture {
  const grid = gridOf(game, tileset, rows);
  const { size } = grid;
  const picture = blankPicture(area.width * size, area.height * size);
  if (tileset.unseen) return picture;
  const tiles = new Map<string | undefined, Map<string, Picture | undefined>>();
  const whole = { x: 0, y: 0, width: size, height: size };
  eachCell(area, (column, row) => {
    const cell = { ...whole, x: (column - area.column) * size, y: (row - area.row) * size };
    composeCell(grid, column, row, {
      stamp({ sprite = tileset.sprite }, tile, part = whole): void {
        let known = tiles.get(sprite);
        if (!known) tiles.set(sprite, (known = new Map()));
        if (!known.has(tile)) known.set(tile, tilePicture(game, sprite, tile, timeMs));
        const source = known.get(tile);
        if (source) draw(picture, source, cell.x, cell.y, part);
      },
      flat: (character, terrain) =>
        drawFlat(picture, cell, terrain, {
          side: game.side,
          odd: (column + row) % 2 === 1,
          joins: (across, down) => joinsCell(grid, character, terrain, column + across, row + down),
        }),
      shadow: (depth) => fill(picture, { ...cell, height: depth }, SHADOW),
    });
  });
  return picture;
}

/** `used` has the tiles that are drawn, by their sprite. */
function timesOf(game: Game, used: ReadonlyMap<string | undefined, ReadonlySet<string>>): number[] {
  const animations = [...used].flatMap(([spriteId, tiles]) =>
    Object.entries(game.sprites.get(spriteId ?? '')?.animations ?? {})
      .filter(([name, { frames }]) => tiles.has(name) && new Set(frames).size > 1)
      .map(([, animation]) => frameTimes(animation)),
  );
  if (animations.length === 0) return [];
  const lengths = animations.map((shown) => shown.reduce((sum, time) => sum + time));
  const longest = Math.max(...lengths);
  const times = [0];
  // Steps to the next change of any frame, until all start again together.
  const passed = animations.map(() => 1);
  const next = animations.map(([first]) => first);
  for (;;) {
    const time = Math.min(...next);
    times.push(time);
    const changing = next.map((change) => change === time);
    const restarting = animations.map((shown, index) => changing[index] && passed[index] % shown.length === 0);
    if (restarting.every(Boolean)) return times;
    if (times.length > MOST_PHASES && time >= longest)
      return [...times.filter((earlier) => earlier < longest), longest];
    for (const [index, shown] of animations.entries())
      if (changing[index]) next[index] += shown[passed[index]++ % shown.length];
  }
}

/** The times, in ms, at which the terrain's picture changes, ending with the length of the loop. Empty if it is still. */
export function terrainTimes(
  game: Game,
  tileset: Tileset,
  rows: readonly string[],
  area: Area = wholeOf(rows),
): number[] {
  const grid = gridOf(game, tileset, rows);
  const used = new Map<string | undefined, Set<string>>();
  const stamp: Stamp = ({ sprite = tileset.sprite }, tile) =>
    used.set(sprite, (used.get(sprite) ?? new Set<string>()).add(tile));
  eachCell(area, (column, row) => composeCell(grid, column, row, { stamp }));
  return timesOf(game, used);
}

/** A layer of decoration. A tile larger than a cell spreads to the right and down from its own. */
export function layerPicture(
  game: Game,
  tileset: Tileset,
  layer: TileLayer,
  area: Area = wholeOf(layer.tiles),
  timeMs: number = 0,
): Picture {
  const size = game.settings.tileSize;
  const picture = blankPicture(area.width * size, area.height * size);
  const tiles = new Map<string, Picture>();
  let reach = 0;
  for (const [character, tile] of Object.entries(layer.legend)) {
    const source = character === '.' ? undefined : tilePicture(game, layer.sprite ?? tileset.sprite, tile, timeMs);
    if (!source) continue;
    tiles.set(character, source);
    reach = Math.max(reach, Math.ceil(Math.max(source.width, source.height) / size) - 1);
  }
  const at = cellsOf(layer.tiles);
  const { column: left, row: top, width, height } = area;
  eachCell({ column: left - reach, row: top - reach, width: width + reach, height: height + reach }, (column, row) => {
    const source = tiles.get(at(column, row) ?? '.');
    if (source) draw(picture, source, (column - left) * size, (row - top) * size);
  });
  return picture;
}

/** Like `terrainTimes`, for a layer. */
export function layerTimes(
  game: Game,
  tileset: Tileset,
  layer: TileLayer,
  area: Area = wholeOf(layer.tiles),
): number[] {
  const at = cellsOf(layer.tiles);
  const used = new Set<string>();
  eachCell(area, (column, row) => used.add(ownEntry(layer.legend, at(column, row) ?? '.') ?? ''));
  return timesOf(game, new Map([[layer.sprite ?? tileset.sprite, used]]));
}
