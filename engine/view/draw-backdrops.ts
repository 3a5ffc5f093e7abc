import { pictureAt } from './sprite-frames.ts';
import type { ViewFrame } from './frame-context.ts';

export function drawBackdrops({ game, terrain, painter, sight, time }: ViewFrame): void {
  const roomBottom = terrain.height * terrain.tileSize;
  const sightBottom = sight.top + sight.height;
  painter.setColour();
  for (const { sprite, parallax, above } of terrain.tileset.backdrops) {
    const picture = pictureAt(game, sprite, 'idle', time);
    if (!picture?.width) continue;
    // It sinks as the view climbs, but less than it slides, so that tall rooms keep a horizon.
    const climb = Math.max(0, roomBottom - sightBottom) * parallax * parallax;
    const top = Math.min(sightBottom, roomBottom) - above - picture.height + climb;
    const slid = painter.snap(sight.left * parallax);
    const first = sight.left - (((slid % picture.width) + picture.width) % picture.width);
    for (let left = first; left < sight.left + sight.width; left += picture.width)
      painter.patch(painter.textures.patchOf(picture), left, top);
  }
}
