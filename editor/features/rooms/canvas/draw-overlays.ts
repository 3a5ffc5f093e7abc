import { drawRoute, drawSoftLocks } from './draw-searched-route.ts';
import { drawEdgesAndDoors, drawMirrors } from './draw-edge-and-door-handles.ts';
import {
  drawFalseWalls,
  drawMarkers,
  drawPointer,
  drawProblems,
  drawRoutes,
  drawSelection,
  drawStart,
} from './draw-guides.ts';
import { drawExits, drawNeighbours, drawWideDoors } from './draw-ways-out.ts';
import { createShapeDrawer, type ShapeDrawer } from './shape-drawer.ts';
import type { CanvasScene } from './scene-type-and-colours.ts';

/** Draws over the room, in cells. It runs again whenever a file, `useToolState` or `useRoutes` changes. */
export type CanvasOverlay = (shapes: ShapeDrawer, scene: CanvasScene) => void;

/** Everything on the canvas that is not the game's own art, lowest first. */
const OVERLAYS: readonly CanvasOverlay[] = [
  drawFalseWalls,
  drawMirrors,
  drawMarkers,
  drawNeighbours,
  drawWideDoors,
  drawRoutes,
  drawExits,
  drawRoute,
  drawSoftLocks,
  drawStart,
  drawProblems,
  drawSelection,
  drawEdgesAndDoors,
  drawPointer,
];

export function drawOverlays(context: CanvasRenderingContext2D, scene: CanvasScene): void {
  const shapes = createShapeDrawer(context, scene.camera, scene.width);
  for (const overlay of OVERLAYS) overlay(shapes, scene);
}
