import { drawSurvey } from '../../routes/draw-survey.ts';
import { drawFrame, drawMirrors } from './draw-frame.ts';
import {
  drawFalseWalls,
  drawMarkers,
  drawPointer,
  drawProblems,
  drawRoutes,
  drawSelection,
  drawStart,
} from './draw-guides.ts';
import { createPen, type Pen } from './pen.ts';
import type { Scene } from './scene.ts';

/** Draws over the room, in cells. It runs again whenever the editor's store, `usePainting` or `useRoutes` changes. */
export type Overlay = (shapes: Pen, scene: Scene) => void;

/** Everything on the canvas that is not the game's own art, lowest first. */
const OVERLAYS: readonly Overlay[] = [
  drawFalseWalls,
  drawMirrors,
  drawMarkers,
  drawRoutes,
  drawSurvey,
  drawStart,
  drawProblems,
  drawSelection,
  drawFrame,
  drawPointer,
];

export function drawOverlays(context: CanvasRenderingContext2D, scene: Scene): void {
  const shapes = createPen(context, scene.camera, scene.width);
  for (const overlay of OVERLAYS) overlay(shapes, scene);
}
