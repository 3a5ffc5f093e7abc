import { cellsOfDoor, LADDER, runsAcross, type Doorway } from '../sim/index.ts';
import { pictureAt } from './sprite-frames.ts';
import type { ViewFrame } from './frame-context.ts';

const WOOD = '#8a6a4a';

/** A gap between rooms has no picture while it is open. */
export function drawDoors(frame: ViewFrame): void {
  const { locked, ledge } = frame.world.rooms[frame.world.room];
  frame.terrain.doors.forEach((door, index) => {
    if (!door.hidden && (locked || !door.gap)) drawDoor(frame, door, locked);
    if (index === ledge && !locked) drawLedge(frame, door);
  });
}

function drawDoor({ game, terrain, painter, time }: ViewFrame, door: Doorway, locked: boolean): void {
  const size = terrain.tileSize;
  const name = (locked ? 'shut' : 'open') + (runsAcross(door.side) ? '' : 'Side');
  const picture = pictureAt(game, terrain.tileset.door, name, time);
  // The picture of an open door has a frame, which would stand in the middle of a wide one.
  if (!locked && door.width > 1) return;
  for (const [column, row] of cellsOfDoor(door)) {
    if (picture) {
      painter.setColour();
      painter.drawAt(
        picture,
        (column + 0.5) * size,
        (row + 1) * size,
        picture.width / 2,
        picture.height,
        door.side === 'east',
      );
    } else if (locked) {
      painter.setColour(1, WOOD);
      for (let bar = 1; bar < size; bar += 4) painter.fill(column * size + bar, row * size, 2, size);
    }
  }
}

/** A dashed line across the door that holds the hero who has jumped up through it. */
function drawLedge({ terrain, painter }: ViewFrame, door: Doorway): void {
  const size = terrain.tileSize;
  painter.setColour(0.55, '#ffffff');
  for (const [column, row] of cellsOfDoor(door))
    if (!(terrain.cells[row * terrain.width + column] & LADDER))
      for (let dash = 1; dash < size; dash += 4) painter.fill(column * size + dash, row * size, 2, 1);
}
