import { tilesetIdOf } from '../../../../engine/game/game.ts';
import { layerPicture, terrainPicture, type Area } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import { changedArea } from '../../../../engine/picture/changed-area.ts';
import { draw, type Picture } from '../../../../engine/picture/pixel-buffer.ts';
import { putOnCanvas } from '../../../../engine/view/texture-atlas.ts';
import { canvasOf, cpuContext } from '../../../base/controls/picture-to-canvas.ts';
import { areaCells, clampTo, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { wholeLayer, type Rows } from '../editable-room.ts';
import { placeAt } from './camera.ts';
import { tintOf, type CanvasScene } from './scene-type-and-colours.ts';

/** In cells. */
const CHUNK = 16;
/** Auto-tiling, shadows and crowns look this many cells beyond their own. */
const REACH = 2;
/** A large tile of a layer may spread this many cells from its own. */
const LAYER_REACH = 8;
/** Past this much work in one frame, the remaining chunks wait for the next. */
const BUDGET_MS = 12;

interface Chunk {
  /** What it was drawn from: the look of the room, and its cells with their neighbours. */
  look: string;
  cells: string;
  grids: readonly Rows[];
  /** Pixels a cell. Zoomed far out, chunks are kept small, so that a huge room fits in memory. */
  detail: number;
  below: HTMLCanvasElement | null;
  above: HTMLCanvasElement | null;
}

export interface Chunks {
  /** Draws the terrain and low layers, or the layers above things. Returns false if it needs another frame. */
  draw(context: CanvasRenderingContext2D, scene: CanvasScene, part: 'below' | 'above'): boolean;
}

/** The opacity of terrain that only the designer sees. */
const UNSEEN_ALPHA = 0.5;

function cellsAround(grids: readonly Rows[], { column, row, width, height }: Area): string {
  const around = (rows: Rows, reach: number): string =>
    rows
      .slice(Math.max(0, row - reach), row + height + REACH)
      .map((line) => line.slice(Math.max(0, column - reach), column + width + REACH))
      .join('\n');
  return grids.map((rows, index) => around(rows, index === 0 ? REACH : LAYER_REACH)).join('\n\n');
}

/** Terrain that players don't see is tinted by what it does, over the layers that stand for it. */
function tintTerrain(
  context: CanvasRenderingContext2D,
  { tileset, editable }: CanvasScene,
  area: Area,
  detail: number,
): void {
  context.globalAlpha = UNSEEN_ALPHA;
  for (const [column, row] of areaCells(area)) {
    const tint = tintOf(tileset.legend[editable.terrain[row][column]]);
    if (!tint) continue;
    context.fillStyle = tint;
    context.fillRect((column - area.column) * detail, (row - area.row) * detail, detail, detail);
  }
}

/** The terrain and the low layers, or the layers above things, as one picture. Undefined if there are none. */
function pictureOf({ game, tileset, editable, hidden }: CanvasScene, area: Area, above: boolean): Picture | undefined {
  const pictures = editable.layers
    .filter((layer, index) => Boolean(layer.above) === above && !hidden.includes(index))
    .map((layer) => layerPicture(game, tileset, wholeLayer(layer), area));
  if (!above && !hidden.includes('terrain')) pictures.unshift(terrainPicture(game, tileset, editable.terrain, area));
  for (const picture of pictures.slice(1)) draw(pictures[0], picture, 0, 0);
  return pictures.at(0);
}

function render(scene: CanvasScene, area: Area, detail: number, above: boolean): HTMLCanvasElement | null {
  const tinted = above && !scene.hidden.includes('terrain') && scene.tileset.unseen;
  const picture = pictureOf(scene, area, above);
  if (!picture && !tinted) return null;
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [area.width * detail, area.height * detail];
  const context = cpuContext(canvas)!;
  context.imageSmoothingQuality = 'medium';
  if (picture?.width === canvas.width) putOnCanvas(canvas, picture);
  else if (picture) context.drawImage(canvasOf(picture), 0, 0, canvas.width, canvas.height);
  if (tinted) tintTerrain(context, scene, area, detail);
  return canvas;
}

/** If only the terrain has changed, draws just the cells that it touches, and returns true. */
function mend(chunk: Chunk, scene: CanvasScene, area: Area, grids: readonly Rows[]): boolean {
  const { below, detail } = chunk;
  const isFullSize = below?.width === area.width * detail && below.height === area.height * detail;
  if (!isFullSize || detail !== scene.game.settings.tileSize || scene.tileset.unseen) return false;
  if (chunk.grids.some((rows, index) => index > 0 && rows !== grids[index])) return false;
  const part = changedArea(chunk.grids[0], grids[0], area);
  const picture = part && pictureOf(scene, part, false);
  if (picture) putOnCanvas(below, picture, (part.column - area.column) * detail, (part.row - area.row) * detail);
  return true;
}

function visibleAreas({ camera, width, height, editable }: CanvasScene): Area[] {
  const room = wholeArea(editable.terrain);
  const [first, last] = [clampTo(room, placeAt(camera, 0, 0)), clampTo(room, placeAt(camera, width, height))];
  const areas: Area[] = [];
  for (let row = first[1] - (first[1] % CHUNK); row <= last[1]; row += CHUNK)
    for (let column = first[0] - (first[0] % CHUNK); column <= last[0]; column += CHUNK)
      areas.push({
        column,
        row,
        width: Math.min(CHUNK, room.width - column),
        height: Math.min(CHUNK, room.height - row),
      });
  return areas;
}

export function createChunks(): Chunks {
  let chunks = new Map<string, Chunk>();

  function refresh(scene: CanvasScene, areas: Area[]): boolean {
    const { room, editable, camera, game } = scene;
    const grids = [editable.terrain, ...editable.layers.map(({ tiles }) => tiles)];
    const layers = editable.layers.map(({ sprite, legend, above }) => [sprite, legend, above]);
    const look = JSON.stringify([scene.artVersion, tilesetIdOf(game, room), scene.hidden, layers]);
    const detail = Math.min(game.settings.tileSize, camera.cell <= 4 ? 4 : Infinity);
    const until = performance.now() + BUDGET_MS;
    // Chunks out of view are dropped once they outnumber those in it by a few screens' worth.
    const kept = chunks.size > areas.length + 256 ? new Map<string, Chunk>() : chunks;
    let done = true;
    for (const area of areas) {
      const key = `${area.column},${area.row}`;
      let chunk = chunks.get(key);
      const untouched = chunk?.look === look && chunk.grids.every((rows, index) => rows === grids[index]);
      const cells = chunk && untouched ? chunk.cells : cellsAround(grids, area);
      if (chunk?.cells === cells && chunk.look === look && chunk.detail >= detail) chunk.grids = grids;
      else if (chunk?.look === look && mend(chunk, scene, area, grids)) Object.assign(chunk, { cells, grids });
      else if (areas.length > 12 && performance.now() > until) done = false;
      else {
        const [below, above] = [false, true].map((part) => render(scene, area, detail, part));
        chunk = { look, cells, grids, detail, below, above };
      }
      if (chunk) kept.set(key, chunk);
    }
    chunks = kept;
    return done;
  }

  return {
    draw(context, scene, part) {
      const areas = visibleAreas(scene);
      const done = part === 'above' || refresh(scene, areas);
      const { left, top, cell } = scene.camera;
      for (const { column, row, width, height } of areas) {
        const canvas = chunks.get(`${column},${row}`)?.[part];
        if (canvas) context.drawImage(canvas, left + column * cell, top + row * cell, width * cell, height * cell);
      }
      return done;
    },
  };
}
