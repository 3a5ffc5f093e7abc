import type { Place } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import { changedArea } from '../picture/changed-area.ts';
import { blankPicture, type Picture } from '../picture/pixel-buffer.ts';
import {
  layerPicture,
  layerTimes,
  terrainPicture,
  terrainTimes,
  type Area,
} from '../picture/draw-terrain-and-layers.ts';
import type { RoomTerrain } from '../sim/index.ts';
import { FalseWalls, hasFalseWalls } from './fade-false-walls.ts';
import type { ViewFrame } from './frame-context.ts';
import { surroundOf } from './room-surround.ts';
import type { TextureRegion, TextureAtlas } from './texture-atlas.ts';

/** An animated picture of a chunk. */
interface ChunkPicture {
  /** When each phase starts, and then the period. Empty if it is still. */
  times: number[];
  make(timeMs: number | undefined): Picture;
  /** Made as they are first shown. Null is a picture with nothing in it. */
  phases: (TextureRegion | null)[];
  /** The false wall that it shows, if it is one. */
  region?: number;
}

interface Chunk {
  area: Area;
  below: ChunkPicture[];
  above: ChunkPicture[];
}

const CHUNK_PIXELS = 256;
const MOST_CHUNKS = 48;
/** How much of a faded false wall is gone. The rest shows that it is there. */
const SEE_THROUGH = 0.75;

/** Everything that a terrain's pictures are made from, except its rows. */
function sourcesOf(game: Game, { tileset, room, width, height, mirrored, tileSize }: RoomTerrain): unknown[] {
  const sprites = [tileset, ...Object.values(tileset.legend), ...room.layers].map(({ sprite }) =>
    game.sprites.get(sprite ?? ''),
  );
  const images = sprites.map((sprite) => game.content.assets[`sprites/${sprite?.image}`]);
  return [JSON.stringify([game.side, tileSize, width, height, mirrored, tileset, room.layers]), ...sprites, ...images];
}

/** The cells that differ between two terrains of one size. */
function changedCells(before: RoomTerrain, after: RoomTerrain): Place[] {
  return after.rows.flatMap((row, y) => {
    if (row === before.rows[y]) return [];
    const old = Array.from(before.rows[y]);
    return Array.from(row).flatMap((mark, x): Place[] => (mark === old[x] ? [] : [[x, y]]));
  });
}

/** A room's terrain and layers, drawn from pictures of the chunks that are in sight. */
export class TerrainChunks {
  readonly falseWalls: FalseWalls;
  private terrain: RoomTerrain;
  private game: Game;
  private readonly textures: TextureAtlas;
  private readonly side: number;
  /** In the order that they were last in sight. */
  private readonly chunks = new Map<number, Chunk>();
  private shown: Chunk[] = [];
  private surround: { patch: TextureRegion; left: number; top: number }[] | null = null;

  constructor(game: Game, terrain: RoomTerrain, textures: TextureAtlas) {
    this.game = game;
    this.terrain = terrain;
    this.textures = textures;
    this.side = Math.floor(CHUNK_PIXELS / terrain.tileSize);
    this.falseWalls = new FalseWalls(terrain);
  }

  /** Updates the pictures if only some cells have changed, as when a door shuts or a wall is painted. False otherwise. */
  adopt(game: Game, terrain: RoomTerrain): boolean {
    if (terrain === this.terrain) return true;
    const [before, after] = [sourcesOf(this.game, this.terrain), sourcesOf(game, terrain)];
    if (before.length !== after.length || before.some((source, i) => source !== after[i])) return false;
    const cells = changedCells(this.terrain, terrain);
    if (cells.length > 0 && (this.falseWalls.faded.length > 1 || hasFalseWalls(terrain))) return false;
    const { rows } = this.terrain;
    this.game = game;
    this.terrain = terrain;
    if (cells.length > 0) this.follow(rows, cells);
    return true;
  }

  drawBelow(frame: ViewFrame): void {
    this.drawSurround(frame);
    this.findChunksInSight(frame);
    for (const { area, below } of this.shown) for (const picture of below) this.show(frame, area, picture);
  }

  drawAbove(frame: ViewFrame): void {
    for (const { area, above } of this.shown) for (const picture of above) this.show(frame, area, picture);
  }

  dispose(): void {
    for (const key of this.chunks.keys()) this.drop(key);
    this.dropSurround();
  }

  /** The surround depends on the room's outer cells. */
  private follow(rowsBefore: readonly string[], cells: readonly Place[]): void {
    const { width, height, rows } = this.terrain;
    for (const [key, chunk] of this.chunks) {
      const part = changedArea(rowsBefore, rows, chunk.area);
      if (part && !this.mend(chunk, part)) this.drop(key);
    }
    if (cells.some(([x, y]) => x === 0 || y === 0 || x === width - 1 || y === height - 1)) this.dropSurround();
  }

  /** Draws part of a chunk's terrain again, and returns true, unless it is animated. */
  private mend({ area, below: [floor] }: Chunk, part: Area): boolean {
    const { tileset, rows, tileSize } = this.terrain;
    const patch = floor.phases.at(0);
    if (!patch || floor.times.length > 0 || terrainTimes(this.game, tileset, rows, part).length > 0) return false;
    const [x, y] = [(part.column - area.column) * tileSize, (part.row - area.row) * tileSize];
    this.textures.replacePart(patch, terrainPicture(this.game, tileset, rows, part), x, y);
    return true;
  }

  private dropSurround(): void {
    for (const { patch } of this.surround ?? []) this.textures.release(patch.canvas);
    this.surround = null;
  }

  private drawSurround({ painter, sight }: ViewFrame): void {
    const { width, height, tileSize } = this.terrain;
    if (sight.width <= width * tileSize && sight.height <= height * tileSize) return;
    // A side-view room that is small enough to be centred has its backdrop on every side.
    if (this.game.side && (sight.top >= 0 || sight.top + sight.height > height * tileSize + 1)) return;
    this.surround ??= surroundOf(this.game, this.terrain).map(({ picture, left, top }) => ({
      patch: this.textures.lease(picture),
      left,
      top,
    }));
    painter.setColour();
    for (const { patch, left, top } of this.surround) painter.patch(patch, left, top);
  }

  private show({ painter, time }: ViewFrame, area: Area, { times, make, phases, region }: ChunkPicture): void {
    const moment = time % (times.at(-1) ?? 1);
    const phase = times.length === 0 ? 0 : times.findLastIndex((start) => start <= moment);
    if (phases[phase] === undefined) {
      const picture = make(times[phase]);
      phases[phase] = picture.data.some(Boolean) ? this.textures.lease(picture) : null;
    }
    const patch = phases[phase];
    if (!patch) return;
    const [left, top] = [area.column * this.terrain.tileSize, area.row * this.terrain.tileSize];
    const faded = region === undefined ? 0 : this.falseWalls.faded[region];
    if (faded > 0 && this.game.side) {
      // Behind it is only sky, so it sinks into shadow and becomes the back wall of a hollow.
      painter.setColour(
        1,
        `#${Math.round(255 - faded * 160)
          .toString(16)
          .repeat(3)}`,
      );
    } else painter.setColour(1 - faded * SEE_THROUGH);
    painter.patch(patch, left, top);
  }

  private findChunksInSight({ sight }: ViewFrame): void {
    const { width, height, tileSize } = this.terrain;
    const span = this.side * tileSize;
    const right = Math.min(sight.left + sight.width, width * tileSize);
    const bottom = Math.min(sight.top + sight.height, height * tileSize);
    this.shown = [];
    for (let y = Math.max(0, Math.floor(sight.top / span)); y * span < bottom; y++)
      for (let x = Math.max(0, Math.floor(sight.left / span)); x * span < right; x++) {
        const key = y * width + x;
        const chunk = this.chunks.get(key) ?? this.build(x * this.side, y * this.side);
        this.chunks.delete(key);
        this.chunks.set(key, chunk);
        this.shown.push(chunk);
      }
    for (const key of this.chunks.keys()) {
      if (this.chunks.size <= Math.max(MOST_CHUNKS, this.shown.length)) break;
      this.drop(key);
    }
  }

  private drop(key: number): void {
    const { below = [], above = [] } = this.chunks.get(key) ?? {};
    for (const patch of [...below, ...above].flatMap((picture) => picture.phases))
      if (patch) this.textures.release(patch.canvas);
    this.chunks.delete(key);
  }

  private build(column: number, row: number): Chunk {
    const { game } = this;
    const { tileset, rows, room, mirrored, width, height } = this.terrain;
    const area = { column, row, width: Math.min(this.side, width - column), height: Math.min(this.side, height - row) };
    const times = terrainTimes(game, tileset, rows, area);
    const regions = [...this.regionsIn(area)];
    const floor = (timeMs?: number): Picture => {
      const picture = terrainPicture(game, tileset, rows, area, timeMs);
      if (regions.length === 0) return picture;
      const behind = terrainPicture(game, tileset, this.falseWalls.openedRows, area, timeMs);
      return this.copyCells(behind, picture, area, (region) => region !== 0);
    };
    const chunk: Chunk = { area, below: [{ times, make: floor, phases: [] }], above: [] };
    for (const region of regions) {
      const make = (timeMs?: number): Picture => {
        const whole = terrainPicture(game, tileset, rows, area, timeMs);
        return this.copyCells(whole, blankPicture(whole.width, whole.height), area, (cell) => cell === region);
      };
      chunk.below.push({ times, make, phases: [], region });
    }
    for (const written of room.layers) {
      const flip = (line: string): string => Array.from(line).reverse().join('').padStart(width, '.');
      const layer = mirrored ? { ...written, tiles: written.tiles.map(flip) } : written;
      (layer.above ? chunk.above : chunk.below).push({
        times: layerTimes(game, tileset, layer, area),
        make: (timeMs) => layerPicture(game, tileset, layer, area, timeMs),
        phases: [],
      });
    }
    return chunk;
  }

  private regionsIn(area: Area): Set<number> {
    const regions = new Set<number>();
    for (let y = 0; y < area.height; y++)
      for (let x = 0; x < area.width; x++) regions.add(this.falseWalls.regionAt(area.column + x, area.row + y));
    regions.delete(0);
    return regions;
  }

  private copyCells(from: Picture, to: Picture, area: Area, wanted: (region: number) => boolean): Picture {
    const size = this.terrain.tileSize;
    for (let y = 0; y < area.height * size; y++)
      for (let x = 0; x < area.width; x++) {
        if (!wanted(this.falseWalls.regionAt(area.column + x, area.row + Math.floor(y / size)))) continue;
        const start = (y * from.width + x * size) * 4;
        to.data.set(from.data.subarray(start, start + size * 4), start);
      }
    return to;
  }
}
