import { cellAt, firstCell, lastCell, type Point, type RoomTerrain, type Size } from '../../../sim/index.ts';

/**
 * Marks each cell that a body can come to overlap, from the cell `origin`. It ignores gravity, so in a side view it
 * finds only what is walled in. That is deliberate: platforms, fields and relics can lift a hero higher than he jumps.
 */
export function reachOf(
  terrain: RoomTerrain,
  origin: number,
  body: Size,
  mask: number,
  blocked: readonly number[],
): Uint8Array {
  const { width } = terrain;
  const [across, down] = [body.width, body.height].map((pixels) => Math.max(1, Math.ceil(pixels / terrain.tileSize)));
  // A side view is open to the sky, where a tall body may have its head.
  const sky = terrain.side ? down - 1 : 0;
  const height = terrain.height + sky;
  const closed = new Uint8Array(width * height);
  for (let cell = 0; cell < sky * width; cell++) closed[cell] = cellAt(terrain, cell % width, -1);
  closed.set(terrain.cells, sky * width);
  for (const cell of blocked) if (cell !== origin) closed[sky * width + cell] = mask;

  // A position of the body is given by the top left one of the cells that it covers.
  const covers = Int32Array.from(
    { length: across * down },
    (_, part) => Math.floor(part / across) * width + (part % across),
  );
  const [tried, reached] = [new Uint8Array(closed.length), new Uint8Array(closed.length)];
  const queue = new Int32Array(closed.length);
  let queued = 0;
  const visit = (corner: number): void => {
    tried[corner] = 1;
    for (let part = 0; part < covers.length; part++) if (closed[corner + covers[part]] & mask) return;
    for (let part = 0; part < covers.length; part++) reached[corner + covers[part]] = 1;
    queue[queued++] = corner;
  };
  for (const part of covers) {
    const [column, row] = [
      (origin % width) - (part % width),
      sky + Math.floor(origin / width) - Math.floor(part / width),
    ];
    if (column >= 0 && row >= 0 && column + across <= width && row + down <= height) visit(row * width + column);
  }
  const lastRow = (height - down) * width;
  for (let at = 0; at < queued; at++) {
    const corner = queue[at];
    const column = corner % width;
    if (column > 0 && !tried[corner - 1]) visit(corner - 1);
    if (column + across < width && !tried[corner + 1]) visit(corner + 1);
    if (corner >= width && !tried[corner - width]) visit(corner - width);
    if (corner < lastRow && !tried[corner + width]) visit(corner + width);
  }
  return reached.subarray(sky * width);
}

/** Whether a box overlaps a cell that the hero can get to. */
export function touches(terrain: RoomTerrain, reached: Uint8Array, { x, y, width, height }: Point & Size): boolean {
  const [left, right] = [
    Math.max(0, firstCell(terrain, x, width)),
    Math.min(terrain.width - 1, lastCell(terrain, x, width)),
  ];
  for (let row = firstCell(terrain, y, height); row <= lastCell(terrain, y, height); row++)
    for (let column = left; column <= right; column++) if (reached[row * terrain.width + column]) return true;
  return false;
}
