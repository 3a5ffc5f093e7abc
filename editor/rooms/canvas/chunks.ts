import { layerPicture, terrainPicture, type Area } from '../../../engine/picture/terrain.ts';
import { canvasOf } from '../../controls/canvas-of.ts';
import { clampTo, wholeArea } from '../cells.ts';
import { placeAt } from './camera.ts';
import type { Scene } from './scene.ts';

/** In cells. */
const CHUNK = 16;
/** Auto-tiling, shadows and crowns look this many cells beyond their own. */
const REACH = 2;
/** Past this much work in one frame, the remaining chunks wait for the next. */
const BUDGET_MS = 12;

interface Chunk {
  /** What it was drawn from: the look of the room, and its cells with their neighbours. */
  look: string;
  cells: string;
  rows: readonly string[];
  /** Pixels a cell. Zoomed far out, chunks are kept small, so that a huge room fits in memory. */
  detail: number;
  below: HTMLCanvasElement;
  above: HTMLCanvasElement | null;
}

export interface Chunks {
  /** Draws the terrain and low layers, or the layers above things. Returns false if it needs another frame. */
  draw(context: CanvasRenderingContext2D, scene: Scene, part: 'below' | 'above'): boolean;
}

function cellsAround(rows: readonly string[], { column, row, width, height }: Area): string {
  return rows
    .slice(Math.max(0, row - REACH), row + height + REACH)
    .map((line) => line.slice(Math.max(0, column - REACH), column + width + REACH))
    .join('\n');
}

function render({ game, tileset, room, sketch }: Scene, area: Area, detail: number, above: boolean): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [area.width * detail, area.height * detail];
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'medium';
  const pictures = room.layers
    .filter((layer) => layer.above === above)
    .map((layer) => layerPicture(game, tileset, layer, area));
  if (!above) pictures.unshift(terrainPicture(game, tileset, sketch.terrain, area));
  for (const picture of pictures) context.drawImage(canvasOf(picture), 0, 0, canvas.width, canvas.height);
  return canvas;
}

function visibleAreas({ camera, width, height, sketch }: Scene): Area[] {
  const room = wholeArea(sketch.terrain);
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
  let seen: { room: Scene['room']; look: string } | undefined;

  function refresh(scene: Scene, areas: Area[]): boolean {
    const { room, sketch, camera, game } = scene;
    if (seen?.room !== room) seen = { room, look: JSON.stringify([room.tileset, room.pools, room.layers]) };
    const look = `${scene.artVersion} ${seen.look}`;
    const detail = Math.min(game.settings.tileSize, camera.cell <= 4 ? 4 : Infinity);
    const until = performance.now() + BUDGET_MS;
    // Chunks out of view are dropped once they outnumber those in it by a few screens' worth.
    const kept = chunks.size > areas.length + 256 ? new Map<string, Chunk>() : chunks;
    let done = true;
    for (const area of areas) {
      const key = `${area.column},${area.row}`;
      let chunk = chunks.get(key);
      const cells = chunk?.rows === sketch.terrain ? chunk.cells : cellsAround(sketch.terrain, area);
      if (chunk?.cells === cells && chunk.look === look && chunk.detail >= detail) chunk.rows = sketch.terrain;
      else if (areas.length > 12 && performance.now() > until) done = false;
      else {
        const above = room.layers.some((layer) => layer.above) ? render(scene, area, detail, true) : null;
        chunk = { look, cells, rows: sketch.terrain, detail, below: render(scene, area, detail, false), above };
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
