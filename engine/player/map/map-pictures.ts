import { blankPicture, fill, parseColour, type Picture } from '../../picture/pixel-buffer.ts';
import { pictureOfRows } from '../../picture/sprite-frame-pictures.ts';
import { HURTS, LADDER, legendAt, PIT, PLATFORM, SURFACE } from '../../sim/index.ts';
import type { MapMark, MapRoom } from './explored-map.ts';

/** Pixels to a cell, so that outlines and platforms can be thinner than one. */
const DETAIL = 3;
/** A larger room gets one pixel to a cell. */
const MOST_DETAILED_CELLS = 40_000;
const [WALL, HARM, DEEP, WATER] = ['#221c38', '#d9593c', '#141b33', '#3d7fb8'].map(parseColour);
const [AWAY, HERE] = [
  { floor: '#37376b', line: '#8f93d6' },
  { floor: '#4f5fa8', line: '#e3e9ff' },
].map(({ floor, line }) => ({ floor: parseColour(floor), line: parseColour(line) }));

/** The open cells of a room, with a line where they meet a wall. */
export function roomPicture({ terrain, open, isHere }: MapRoom): Picture {
  const { width, height, cells } = terrain;
  const size = cells.length > MOST_DETAILED_CELLS ? 1 : DETAIL;
  const picture = blankPicture(width * size, height * size);
  const { floor, line } = isHere ? HERE : AWAY;
  const eachOpenCell = (draw: (x: number, y: number, bits: number) => void): void =>
    open.forEach((isOpen, cell) => isOpen && draw((cell % width) * size, Math.floor(cell / width) * size, cells[cell]));
  fill(picture, { x: 0, y: 0, width: width * size, height: height * size }, WALL);
  eachOpenCell((x, y) => {
    const [left, top] = [Math.max(0, x - 1), Math.max(0, y - 1)];
    const [right, bottom] = [Math.min(picture.width, x + size + 1), Math.min(picture.height, y + size + 1)];
    fill(picture, { x: left, y: top, width: right - left, height: bottom - top }, line);
  });
  eachOpenCell((x, y, bits) => {
    const swims = bits & SURFACE && legendAt(terrain, x / size, y / size).swim;
    fill(picture, { x, y, width: size, height: size }, bits & HURTS ? HARM : bits & PIT ? DEEP : swims ? WATER : floor);
    if (bits & (PLATFORM | LADDER)) fill(picture, { x, y, width: size, height: 1 }, line);
  });
  return picture;
}

const PALETTE = { o: '#0d0a16', w: '#ffffff', y: '#ffd166', c: '#6ad2ec', g: '#7ff0b0', r: '#ff4a55', q: '#8d86a3' };
const FLAG = 'ooooo.. owFFFoo owFFFFo owFFooo owooo.. owo.... ooo....';
const MARKS = {
  youAreHere: '..ooo.. .oyyyo. oyywyyo oywwwyo oyywyyo .oyyyo. ..ooo..',
  checkpoint: FLAG.replaceAll('F', 'q'),
  exit: '.ooooo. oogggoo oggoggo ogooogo ogooogo ogooogo ooooooo',
  boss: '.ooooo. orrrrro orororo orrrrro oorrroo .ororo. .ooooo.',
  unexplored: '.ooooo. ooyyyoo oyoooyo oooyyoo ..ooo.. ..oyo.. ..ooo..',
};

export function markPicture({ kind, lit }: Pick<MapMark, 'kind' | 'lit'>): Picture {
  return pictureOfRows((lit ? FLAG.replaceAll('F', 'c') : MARKS[kind]).split(' '), PALETTE);
}
