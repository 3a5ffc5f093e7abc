import type { Game } from '../../../../engine/game/game.ts';
import type { Place } from '../../../../schemas/fields.ts';
import type { ToolState } from '../tool-state.ts';
import { type Brush, type EditableRoom } from '../editable-room.ts';

/** The moment that a tool goes down. Places are fractional cells. */
export interface ToolPress {
  game: Game;
  editable: EditableRoom;
  brush: Brush;
  at: Place;
  /** The index of the thing that was pressed, or -1, where that is not the thing at `at` any more. */
  thing?: number;
  /** Where the hero starts, whether or not the room says. */
  start: Place;
  /** How near a handle the pointer must be, in cells. */
  grip: number;
  shift: boolean;
  mirror: ToolState['mirror'];
}

/**
 * A tool is idle until it is pressed, and then it is in one of its strokes until it is let go or cancelled. The
 * stroke is moved to the place of the press first, and the last editable room that it gives is kept.
 */
export interface Stroke {
  /** What undo calls it. */
  label: string;
  /** `fine` asks for quarter cells. */
  move(to: Place, fine: boolean): EditableRoom;
  /** A brush that it picked up. */
  picked?: Brush;
  /** A place that a line is drawn from, to the pointer. */
  pulls?: Place;
  resizes?: boolean;
  /** Why it does nothing. */
  refused?: string;
}

export type Tool = (press: ToolPress) => Stroke | null;
