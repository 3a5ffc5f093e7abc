import type { Game } from '../../../../engine/game/game.ts';
import { placementPicture } from '../../../../engine/picture/draw-room.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { opaqueBounds } from '../../../base/controls/opaque-bounds.ts';
import { isEditable, type EditableRoom, type WrittenThing } from '../editable-room.ts';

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
