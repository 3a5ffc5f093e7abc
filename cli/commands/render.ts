import { extname } from 'node:path';
import { linkGame } from '../../engine/game/game.ts';
import { enlarge } from '../../engine/picture/pixel-buffer.ts';
import { encodePng } from '../../engine/picture/png.ts';
import { roomPicture } from '../../engine/picture/draw-room.ts';
import { chooseById } from '../find-definition-by-id.ts';
import { writeOutputs } from '../files/write-command-outputs.ts';
import { gameRoot } from '../read-game-folder.ts';
import { loadPlayable } from '../load-game.ts';
import { CallError, type Outcome } from '../command-outcome-and-errors.ts';

/** The largest room at the usual tile size. Such a picture takes a gigabyte. */
const MOST_PIXELS = 16_384 * 16_384;

export function render(folder: string, roomId: string, { out, scale }: { out: string; scale: number }): Outcome {
  if (extname(out).toLowerCase() !== '.png') throw new CallError(`--out must end in .png, and "${out}" does not.`);
  const root = gameRoot(folder);
  const game = linkGame(loadPlayable(root).content);
  const room = chooseById(game.rooms, roomId, 'room');
  const cell = game.settings.tileSize * scale;
  const [width, height] = [Array.from(room.terrain[0]).length * cell, room.terrain.length * cell];
  if (width * height > MOST_PIXELS)
    throw new CallError(
      `the picture would be ${width} × ${height} pixels, and the limit is the area of 16384 × 16384.`,
    );
  try {
    const picture = roomPicture(game, room);
    writeOutputs(root, [{ path: out, data: encodePng(scale === 1 ? picture : enlarge(picture, scale)) }]);
  } catch (error) {
    if (!(error instanceof RangeError && /allocat/.test(error.message))) throw error;
    throw new CallError(`there is not enough memory for a picture of ${width} × ${height} pixels.`);
  }
  return { ok: true, json: { out, width, height }, lines: [`Wrote ${out} (${width} × ${height})`] };
}
