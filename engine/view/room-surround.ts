import type { Game } from '../game/game.ts';
import { crop, type Picture } from '../picture/pixel-buffer.ts';
import { terrainPicture } from '../picture/draw-terrain-and-layers.ts';
import { clamp, SOLID, type RoomTerrain } from '../sim/index.ts';

export interface Strip {
  picture: Picture;
  left: number;
  top: number;
}

const REACH_PIXELS = 112;
const FADE_STEPS = 8;
/** A room longer than this has no surround. */
const LONGEST_PIXELS = 1536;

/** A side-view room's ceiling, carried on upwards, so that a tall screen shows no sky over a cave. */
function overCeiling(game: Game, { tileset, rows, cells, width, height, tileSize }: RoomTerrain): Strip[] {
  if (cells.subarray(0, width).filter((cell) => cell & SOLID).length <= width / 2) return [];
  const picture = terrainPicture(game, tileset, Array<string>(height).fill(rows[0]));
  return [{ picture, left: 0, top: -height * tileSize }];
}

/** A top-down room's outer cells, carried on outwards and fading away, so that a small room does not float in a void. */
function aroundWalls(game: Game, { tileset, rows, width, height, tileSize }: RoomTerrain): Strip[] {
  const [wide, tall] = [width * tileSize, height * tileSize];
  const cells = Math.ceil(REACH_PIXELS / tileSize);
  const margin = cells * tileSize;
  const extend = <T>(line: T[]): T[] =>
    Array.from({ length: line.length + 2 * cells }, (_, i) => line[clamp(i - cells, 0, line.length - 1)]);
  const whole = terrainPicture(game, tileset, extend(rows.map((row) => extend(Array.from(row)).join(''))));
  for (let y = 0; y < whole.height; y++) {
    const down = Math.max(0, margin - y, y - margin - tall + 1);
    for (let x = 0; x < whole.width; x++) {
      const across = Math.max(0, margin - x, x - margin - wide + 1);
      const left = Math.max(0, 1 - Math.sqrt(across * across + down * down) / margin);
      whole.data[(y * whole.width + x) * 4 + 3] *= Math.round(left * left * FADE_STEPS) / FADE_STEPS;
    }
  }
  return [
    { x: 0, y: 0, width: whole.width, height: margin },
    { x: 0, y: margin + tall, width: whole.width, height: margin },
    { x: 0, y: margin, width: margin, height: tall },
    { x: margin + wide, y: margin, width: margin, height: tall },
  ].map((part) => ({ picture: crop(whole, part), left: part.x - margin, top: part.y - margin }));
}

/** What fills the view beyond the edges of a room that is smaller than it. */
export function surroundOf(game: Game, terrain: RoomTerrain): Strip[] {
  if (Math.max(terrain.width, terrain.height) * terrain.tileSize > LONGEST_PIXELS) return [];
  return (game.side ? overCeiling : aroundWalls)(game, terrain);
}
