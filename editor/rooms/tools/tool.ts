import type { Game } from '../../../engine/game/game.ts';
import { placementPicture } from '../../../engine/picture/room.ts';
import type { Place } from '../../../schemas/fields.ts';
import { trimmed } from '../../controls/trim.ts';
import type { Painting } from '../painting.ts';
import { isFree, type Brush, type Sketch, type Written } from '../sketch.ts';

/** The moment that a tool goes down. Places are fractional cells. */
export interface Press {
  game: Game;
  sketch: Sketch;
  brush: Brush;
  at: Place;
  /** The index of the thing that was pressed, or -1, where that is not the thing at `at` any more. */
  thing?: number;
  /** Where the hero starts, whether or not the room says. */
  start: Place;
  /** How near a handle the pointer must be, in cells. */
  grip: number;
  shift: boolean;
  mirror: Painting['mirror'];
}

/**
 * A tool is idle until it is pressed, and then it is in one of its strokes until it is let go or cancelled. The
 * stroke is moved to the place of the press first, and the last sketch that it gives is kept.
 */
export interface Stroke {
  /** What undo calls it. */
  label: string;
  /** `fine` asks for quarter cells. */
  move(to: Place, fine: boolean): Sketch;
  /** A brush that it picked up. */
  picked?: Brush;
  /** A place that a line is drawn from, to the pointer. */
  pulls?: Place;
  resizes?: boolean;
  /** Why it does nothing. */
  refused?: string;
}

export type Tool = (press: Press) => Stroke | null;

/** The box of a thing's picture, in cells from the room's top left corner. */
export function boundsOf(game: Game, written: Written): [left: number, top: number, width: number, height: number] {
  const { picture, offsetX, offsetY } = placementPicture(game, written);
  const size = game.settings.tileSize;
  const [column, row] = written.at;
  const { x, y, width, height } = trimmed(picture);
  return [column + 0.5 + (offsetX + x) / size, row + 0.5 + (offsetY + y) / size, width / size, height / size];
}

/** The index of the thing at a place, or -1. One that stands in the cell comes before one that overlaps it, and the latest first. */
export function thingAt(game: Game, sketch: Sketch, [column, row]: Place): number {
  const last = (isThere: (written: Written) => boolean): number =>
    sketch.things.findLastIndex(({ written }) => isFree(sketch, written) && isThere(written));
  const standing = last(({ at }) => Math.abs(at[0] - column) <= 0.5 && Math.abs(at[1] - row) <= 0.5);
  if (standing >= 0) return standing;
  return last((written) => {
    const [left, top, width, height] = boundsOf(game, written);
    const [x, y] = [column + 0.5 - left, row + 0.5 - top];
    return x > 0 && x < width && y > 0 && y < height;
  });
}
