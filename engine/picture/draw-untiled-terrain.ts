import type { Terrain } from '../../schemas/tileset.ts';
import { fill, parseColour, type Colour, type Picture, type Rectangle } from './pixel-buffer.ts';

const COLOURS: Readonly<Record<Terrain['is'], string>> = {
  open: '#35324a',
  solid: '#7d7a96',
  falseWall: '#7d7a96',
  pit: '#0d0b14',
  ladder: '#a8793f',
  platform: '#a8794a',
};
const LIT: Colour = [255, 255, 255, 46];
const SHADED: Colour = [12, 8, 28, 80];
const CHEQUER: Colour = [255, 255, 255, 6];

/** The colour of terrain on maps, and in the room when it has no tiles. */
function terrainColour(terrain: Terrain): string {
  return terrain.colour ?? (terrain.kills ? '#7fc238' : terrain.damage > 0 ? '#c8484c' : COLOURS[terrain.is]);
}

/** Two rails, and rungs that are evenly spaced from one cell to the next. */
function drawLadder(target: Picture, { x, y, width, height }: Rectangle, colour: Colour): void {
  const bar = Math.max(1, Math.round(width / 8));
  const inset = width >= 8 ? bar : 0;
  const rungs = Math.max(1, Math.min(3, height >> 2));
  for (let rung = 0; rung < rungs; rung++) {
    const box = { x: x + inset, y: y + Math.floor((rung * height) / rungs) + 1, width: width - 2 * inset, height: bar };
    fill(target, box, colour);
    if (bar > 1) fill(target, { ...box, y: box.y + bar - 1, height: 1 }, SHADED);
  }
  for (const left of [x + inset, x + width - inset - bar]) {
    fill(target, { x: left, y, width: bar, height }, colour);
    fill(target, { x: left, y, width: 1, height }, LIT);
  }
}

/** Draws terrain that has no tiles. `joins` tells whether the neighbour that many cells away is joined to it, with no edge between. */
export function drawFlat(
  target: Picture,
  cell: Rectangle,
  terrain: Terrain,
  look: { side: boolean; odd: boolean; joins: (across: number, down: number) => boolean },
): void {
  const harmless = !terrain.kills && terrain.damage === 0;
  if (look.side && terrain.is === 'open' && harmless) return;
  if (terrain.is === 'ladder') {
    if (!look.side && terrain.under === undefined) fill(target, cell, parseColour(COLOURS.open));
    return drawLadder(target, cell, parseColour(terrainColour(terrain)));
  }
  const box = look.side && terrain.is === 'platform' ? { ...cell, height: Math.ceil(cell.height / 4) } : cell;
  fill(target, box, parseColour(terrainColour(terrain)));
  if (terrain.is === 'open' && harmless && look.odd) fill(target, box, CHEQUER);
  if (terrain.is === 'open' || terrain.is === 'pit') return;
  if (!look.joins(0, -1)) fill(target, { ...box, height: 1 }, LIT);
  if (!look.joins(-1, 0)) fill(target, { ...box, width: 1 }, LIT);
  if (!look.joins(1, 0)) fill(target, { ...box, x: box.x + box.width - 1, width: 1 }, SHADED);
  const face = Math.ceil(box.height / (look.side ? 16 : 4));
  if (!look.joins(0, 1)) fill(target, { ...box, y: box.y + box.height - face, height: face }, SHADED);
}
