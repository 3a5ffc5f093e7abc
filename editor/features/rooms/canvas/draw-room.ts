import { layerPicture } from '../../../../engine/picture/draw-terrain-and-layers.ts';
import { placementPicture } from '../../../../engine/picture/draw-room.ts';
import { animationOf, framePicture } from '../../../../engine/picture/sprite-frame-pictures.ts';
import { canvasOf } from '../../../base/controls/picture-to-canvas.ts';
import { cellOf, inArea, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { doorPlace } from '../door-edits.ts';
import { waveOf, type WrittenThing } from '../editable-room.ts';
import { mirrored } from '../tools/paint-tools.ts';
import { TOOLS } from '../tools/tool-list.ts';
import { canvasPointOf } from './camera.ts';
import type { Chunks } from './terrain-chunks.ts';
import { drawOverlays } from './draw-overlays.ts';
import type { CanvasScene } from './scene-type-and-colours.ts';

const DEPTH = { ground: 0, upright: 1, above: 2 } as const;
/** Below this many pixels a cell, a grid would hide the room. */
const LEAST_GRID_CELL = 8;
const OTHER_WAVE_ALPHA = 0.22;

function drawThing(
  context: CanvasRenderingContext2D,
  { game, camera }: CanvasScene,
  written: WrittenThing,
  alpha: number,
): void {
  const { picture, offsetX, offsetY } = placementPicture(game, written);
  const scale = camera.cell / game.settings.tileSize;
  const [x, y] = canvasPointOf(camera, written.at);
  context.globalAlpha = alpha;
  const [left, top] = [Math.round(x + offsetX * scale), Math.round(y + offsetY * scale)];
  context.drawImage(canvasOf(picture), left, top, picture.width * scale, picture.height * scale);
  context.globalAlpha = 1;
}

function drawThings(context: CanvasRenderingContext2D, scene: CanvasScene): void {
  const { game, editable, camera } = scene;
  const depth = ({ is }: WrittenThing): number => DEPTH[game.actors.get(is ?? '')?.drawn ?? 'upright'];
  const margin = 8 * camera.cell;
  const visible = editable.things
    .map(({ written }) => written)
    .filter(({ at }) => {
      const [x, y] = canvasPointOf(camera, at);
      return x > -margin && y > -margin && x < scene.width + margin && y < scene.height + margin;
    });
  for (const written of visible.sort((a, b) => depth(a) - depth(b) || a.at[1] - b.at[1] || waveOf(b) - waveOf(a)))
    drawThing(
      context,
      scene,
      written,
      editable.wave === null || waveOf(written) === editable.wave ? 1 : OTHER_WAVE_ALPHA,
    );
  drawThing(context, scene, { is: game.settings.hero, at: scene.start }, 0.85);
}

/** What a click would put down. */
function drawGhost(context: CanvasRenderingContext2D, scene: CanvasScene): void {
  const { game, editable, camera, pointer, brush } = scene;
  if (!pointer || scene.stroke || !TOOLS[scene.tool].paints || !inArea(wholeArea(editable.terrain), pointer)) return;
  for (const at of mirrored(scene, [cellOf(pointer)])) {
    if ('thing' in brush) drawThing(context, scene, { ...brush.thing, at }, 0.6);
    if (!('tile' in brush)) continue;
    const { sprite } = editable.layers[brush.layer] ?? {};
    const tile = layerPicture(game, scene.tileset, {
      name: '',
      above: false,
      sprite,
      legend: { a: brush.tile },
      tiles: ['a'],
    });
    const [left, top] = canvasPointOf(camera, [at[0] - 0.5, at[1] - 0.5]);
    context.drawImage(canvasOf(tile), left, top, camera.cell, camera.cell);
  }
}

function drawDoors(context: CanvasRenderingContext2D, { game, tileset, editable, camera }: CanvasScene): void {
  const sprite = game.sprites.get(tileset.door ?? '');
  if (!sprite || !tileset.door) return;
  const scale = camera.cell / game.settings.tileSize;
  for (const side of editable.doors) {
    const [frame] = animationOf(sprite, side === 'east' || side === 'west' ? 'shutSide' : 'shut').frames;
    const picture = framePicture(game, tileset.door, frame);
    if (!picture) continue;
    const [x, y] = canvasPointOf(camera, doorPlace(editable, side));
    const [width, height] = [picture.width * scale, picture.height * scale];
    context.drawImage(canvasOf(picture), x - width / 2, y - height / 2, width, height);
  }
}

function drawGrid(context: CanvasRenderingContext2D, { camera, editable, width, height }: CanvasScene): void {
  const { left, top, cell } = camera;
  const room = wholeArea(editable.terrain);
  // A light line beside a dark one shows on any art.
  ['#ffffff12', '#00000014'].forEach((colour, shift) => {
    context.fillStyle = colour;
    for (let x = left + cell; x < Math.min(width, left + room.width * cell); x += cell)
      if (x >= 0) context.fillRect(x + shift, top, 1, room.height * cell);
    for (let y = top + cell; y < Math.min(height, top + room.height * cell); y += cell)
      if (y >= 0) context.fillRect(left, y + shift, room.width * cell, 1);
  });
}

/** Draws one frame. Returns false if some terrain is still to come. */
export function drawRoom(context: CanvasRenderingContext2D, scene: CanvasScene, chunks: Chunks): boolean {
  const { camera, game } = scene;
  const { width, height } = wholeArea(scene.editable.terrain);
  context.clearRect(0, 0, scene.width, scene.height);
  context.imageSmoothingEnabled = camera.cell * devicePixelRatio < game.settings.tileSize;
  context.fillStyle = scene.tileset.background;
  context.fillRect(camera.left, camera.top, width * camera.cell, height * camera.cell);
  const done = chunks.draw(context, scene, 'below');
  if (scene.grid && camera.cell >= LEAST_GRID_CELL) drawGrid(context, scene);
  if (scene.editable.cutsDoors) drawDoors(context, scene);
  if (!scene.hidden.includes('things')) drawThings(context, scene);
  chunks.draw(context, scene, 'above');
  drawGhost(context, scene);
  drawOverlays(context, scene);
  return done;
}
