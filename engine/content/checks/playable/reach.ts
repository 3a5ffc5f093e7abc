import type { Size } from '../../../sim/physics/space.ts';
import { cellAt, type Ground } from '../../../sim/terrain.ts';

/**
 * Marks each cell that a body can come to overlap, from the cell `origin`. It ignores gravity, so in a side view it
 * finds only what is walled in: rafts, fields and relics can carry a hero higher than he jumps.
 */
export function reachOf(
  ground: Ground,
  origin: number,
  body: Size,
  mask: number,
  blocked: readonly number[],
): Uint8Array {
  const { width } = ground;
  const [across, down] = [body.width, body.height].map((pixels) => Math.max(1, Math.ceil(pixels / ground.tileSize)));
  // A side view is open to the sky, where a tall body may have its head.
  const sky = ground.side ? down - 1 : 0;
  const height = ground.height + sky;
  const open = new Uint8Array(width * height);
  for (let cell = 0; cell < sky * width; cell++) open[cell] = Number(!(cellAt(ground, cell % width, -1) & mask));
  for (let cell = 0; cell < ground.cells.length; cell++)
    open[sky * width + cell] = Number(!(ground.cells[cell] & mask));
  for (const cell of blocked) if (cell !== origin) open[sky * width + cell] = 0;

  // The body is known by the top left of the cells that it covers.
  const covers = Array.from(
    { length: across * down },
    (_, part) => Math.floor(part / across) * width + (part % across),
  );
  const [tried, reached] = [new Uint8Array(open.length), new Uint8Array(open.length)];
  const queue: number[] = [];
  const visit = (column: number, row: number): void => {
    const corner = row * width + column;
    if (column < 0 || row < 0 || column + across > width || row + down > height || tried[corner]) return;
    tried[corner] = 1;
    for (const part of covers) if (!open[corner + part]) return;
    for (const part of covers) reached[corner + part] = 1;
    queue.push(corner);
  };
  for (const part of covers)
    visit((origin % width) - (part % width), sky + Math.floor(origin / width) - Math.floor(part / width));
  for (const corner of queue) {
    const column = corner % width;
    const row = (corner - column) / width;
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  return reached.subarray(sky * width);
}
