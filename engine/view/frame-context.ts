import type { Game } from '../game/game.ts';
import type { Point, RoomTerrain, Thing, World } from '../sim/index.ts';
import type { Painter } from './painter.ts';

/** The part of the room that is on screen. */
export interface Sight {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** What players may turn off. */
export interface Comfort {
  shake: boolean;
  flashes: boolean;
}

/** All that is needed to draw one frame. */
export interface ViewFrame {
  game: Game;
  world: World;
  terrain: RoomTerrain;
  painter: Painter;
  sight: Sight;
  comfort: Comfort;
  /** The id of the draggable thing that the pointer is on or holds, or 0. */
  marked: number;
  /** How far the frame is from the last tick but one (0) to the last (1). */
  blend: number;
  /** Milliseconds of animation. It stops in a pause, but runs on under the title and after a death. */
  time: number;
  /** How much of that time this frame adds. */
  elapsedMs: number;
}

export function drawnPositionOf(thing: Thing, blend: number): Point {
  return { x: thing.lastX + (thing.x - thing.lastX) * blend, y: thing.lastY + (thing.y - thing.lastY) * blend };
}

export function inSight(sight: Sight, x: number, y: number, margin: number): boolean {
  return (
    x > sight.left - margin &&
    y > sight.top - margin &&
    x < sight.left + sight.width + margin &&
    y < sight.top + sight.height + margin
  );
}
