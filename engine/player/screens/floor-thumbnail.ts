import type { Game } from '../../game/game.ts';
import { blankPicture, draw, fill, parseColour, type Picture } from '../../picture/pixel-buffer.ts';
import { portrait } from '../../picture/sprite-frame-pictures.ts';
import { terrainPicture } from '../../picture/draw-terrain-and-layers.ts';
import { clamp, ContentError, startWorld, terrainOf } from '../../sim/index.ts';

const [WIDTH, HEIGHT] = [224, 80];

function pictureOfStart(game: Game, floor: string): Picture {
  const world = startWorld(game, { floor });
  const { tileset, rows, tileSize, width, height } = terrainOf(game, world);
  const [hero] = world.things;
  const picture = blankPicture(WIDTH, HEIGHT);
  fill(picture, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, parseColour(tileset.background));
  for (const { sprite, above } of tileset.backdrops) {
    const backdrop = portrait(game, sprite, sprite);
    // The bottom third of the view is mostly behind terrain.
    const top = Math.round(HEIGHT + game.settings.viewSize[1] / 3 - above - backdrop.height);
    for (let left = 0; left < WIDTH; left += backdrop.width) draw(picture, backdrop, left, top);
  }
  const [across, down] = [Math.min(width, Math.ceil(WIDTH / tileSize)), Math.min(height, Math.ceil(HEIGHT / tileSize))];
  const column = clamp(Math.floor(hero.x / tileSize) - 1, 0, width - across);
  const row = clamp(Math.floor(hero.y / tileSize) + 2 - down, 0, height - down);
  draw(picture, terrainPicture(game, tileset, rows, { column, row, width: across, height: down }), 0, 0);
  return picture;
}

/** A strip of the place where a floor starts. A floor that cannot be made has none, and says why when it is picked. */
export function floorThumbnail(game: Game, floor: string): Picture | undefined {
  try {
    return pictureOfStart(game, floor);
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}
