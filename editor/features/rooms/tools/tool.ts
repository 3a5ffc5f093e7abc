import type { Game } from '../../../../engine/game/game.ts';
import { placementPicture } from '../../../../engine/picture/room.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { opaqueBounds } from '../../../base/controls/opaque-bounds.ts';
import type { ToolState } from '../tool-state.ts';
import { isEditable, type Brush, type EditableRoom, type WrittenThing } from '../editable-room.ts';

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

/** The box of a thing's picture, in cells from the room's top left corner. */
export function thingBounds(
  game: Game,
  written: WrittenThing,
): [left: number, top: number, width: number, height: number] {
  const { picture, offsetX, offsetY } = placementPicture(game, written);
  const size = game.settings.tileSize;
  const [column, row] = written.at;
  const { x, y, width, height } = opaqueBounds(picture);
  return [column + 0.5 + (offsetX + x) / size, row + 0.5 + (offsetY + y) / size, width / size, height / size];
}

/** The index of the thing at a place, or -1. One that stands in the cell comes before one that overlaps it, and the latest first. */
export function thingAt(game: Game, editable: EditableRoom, [column, row]: Place): number {
  const last = (isThere: (written: WrittenThing) => boolean): number =>
    editable.things.findLastIndex(({ written }) => isEditable(editable, written) && isThere(written));
  const standing = last(({ at }) => Math.abs(at[0] - column) <= 0.5 && Math.abs(at[1] - row) <= 0.5);
  if (standing >= 0) return standing;
  return last((written) => {
    const [left, top, width, height] = thingBounds(game, written);
    const [x, y] = [column + 0.5 - left, row + 0.5 - top];
    return x > 0 && x < width && y > 0 && y < height;
  });
}
