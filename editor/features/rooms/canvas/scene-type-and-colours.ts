import type { Severity } from '../../../../engine/content/problem.ts';
import type { Game } from '../../../../engine/game/game.ts';
import type { Place } from '../../../../schemas/fields.ts';
import type { Room } from '../../../../schemas/room.ts';
import type { Terrain, Tileset } from '../../../../schemas/tileset.ts';
import type { ToolState } from '../tool-state.ts';
import type { Stroke } from '../tools/tool-types.ts';
import type { Brush, EditableRoom, ToolName } from '../editable-room.ts';
import type { Camera } from './camera.ts';

/** Everything that one frame of the canvas shows. */
export interface CanvasScene extends Pick<ToolState, 'grid' | 'hidden' | 'mirror'> {
  game: Game;
  id: string;
  artVersion: number;
  room: Room;
  tileset: Tileset;
  editable: EditableRoom;
  start: Place;
  marks: readonly Mark[];
  camera: Camera;
  /** The size of the canvas in CSS pixels. */
  width: number;
  height: number;
  /** How near a handle the pointer must be, in cells. */
  grip: number;
  tool: ToolName;
  brush: Brush;
  pointer: Place | null;
  /** Whether the pointer last went left. */
  leftward: boolean;
  stroke: Stroke | null;
}

/** A problem that has a place in the room. */
export interface Mark {
  at: Place;
  severity: Severity;
  message: string;
}

/** The canvas shows the game's art, so its own marks keep these colours in both themes. */
export const GUIDE_COLOURS = {
  accent: '#a9b3ff',
  plain: '#ffffff',
  quiet: '#8a90a5',
  outline: '#101118',
  start: '#7ff0b0',
  path: '#ffd978',
  link: '#7fe0ff',
  marker: '#ff9df0',
  error: '#ff6b6b',
  warning: '#ffc04d',
} as const;

/** The colour that stands for terrain with no picture. Plain open terrain has none. */
export function tintOf(terrain: Terrain | undefined): string | undefined {
  if (terrain?.kills) return GUIDE_COLOURS.error;
  if (terrain?.damage) return GUIDE_COLOURS.warning;
  const tints = {
    open: undefined,
    solid: '#4f7dff',
    pit: '#b46bff',
    platform: GUIDE_COLOURS.start,
    ladder: '#ffd27f',
    falseWall: GUIDE_COLOURS.plain,
  };
  return terrain && tints[terrain.is];
}
