import type { Problem } from '../../../engine/content/load.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Room } from '../../../schemas/room.ts';
import type { Tileset } from '../../../schemas/tileset.ts';
import type { Brush, Sketch, ToolName } from '../sketch.ts';
import type { Camera } from './camera.ts';

/** Everything that one frame of the canvas shows. */
export interface Scene {
  game: Game;
  artVersion: number;
  room: Room;
  tileset: Tileset;
  sketch: Sketch;
  start: Place;
  marks: readonly Mark[];
  camera: Camera;
  /** The size of the canvas in CSS pixels. */
  width: number;
  height: number;
  grid: boolean;
  tool: ToolName;
  brush: Brush;
  pointer: Place | null;
  /** Whether the pointer last went left. */
  leftward: boolean;
  stroke: { pulls?: Place } | null;
}

/** A problem that has a place in the room. */
export interface Mark {
  at: Place;
  problem: Problem;
}

/** The canvas shows the game's art, so its own marks keep these colours in both themes. */
export const INK = {
  accent: '#a9b3ff',
  plain: '#ffffff',
  outline: '#101118',
  start: '#7ff0b0',
  path: '#ffd978',
  link: '#7fe0ff',
  error: '#ff6b6b',
  warning: '#ffc04d',
} as const;
