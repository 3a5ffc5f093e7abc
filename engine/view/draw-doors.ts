import { pictureAt } from './sprite-frames.ts';
import type { ViewFrame } from './frame-context.ts';

export function drawDoors({ game, world, terrain, painter, time }: ViewFrame): void {
  const { locked } = world.rooms[world.room];
  const size = terrain.tileSize;
  for (const { side, hidden, column, row } of terrain.doors) {
    if (hidden) continue;
    const name = (locked ? 'shut' : 'open') + (side === 'east' || side === 'west' ? 'Side' : '');
    const picture = pictureAt(game, terrain.tileset.door, name, time);
    if (picture) {
      painter.setColour();
      painter.drawAt(
        picture,
        (column + 0.5) * size,
        (row + 1) * size,
        picture.width / 2,
        picture.height,
        side === 'east',
      );
    } else if (locked) {
      painter.setColour(1, '#8a6a4a');
      for (let bar = 1; bar < size; bar += 4) painter.fill(column * size + bar, row * size, 2, size);
    }
  }
}
