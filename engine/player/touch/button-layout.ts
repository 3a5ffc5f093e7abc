/** Where the buttons go. Lengths are CSS pixels. */
import type { Point } from '../../sim/index.ts';

export interface Circle extends Point {
  radius: number;
}

/** The part of the screen that no notch or home bar covers, and the width of all of it. */
export interface SafeArea {
  left: number;
  top: number;
  right: number;
  bottom: number;
  screenWidth: number;
}

/** The width of each place in the row that ends with Pause. */
export const ROW_STEP = 48;
/** The shorter side of the phone that the sizes below suit. */
const USUAL_SIDE = 390;
const CORNER = 68;
/** Round the first button: how far each ring is, and how large its buttons. Later rings are like the last. */
const RINGS = [
  { away: 0, radius: 38 },
  { away: 84, radius: 30 },
  { away: 152, radius: 25 },
];
const RING_GAP = 60;
/** In degrees from straight left, towards straight up. */
const [FIRST_ANGLE, LAST_ANGLE] = [-9, 99];

/** Places in the row at the top right, from the right. */
export function rowPlaces(area: SafeArea, count: number): Circle[] {
  return Array.from({ length: count }, (_, at) => ({
    x: area.right - 4 - (at + 0.5) * ROW_STEP,
    y: area.top + 4 + ROW_STEP / 2,
    radius: 22,
  }));
}

function ringOf(area: SafeArea, ring: number, size: number): Circle[] {
  const { away, radius } = RINGS[Math.min(ring, RINGS.length - 1)];
  const reach = (away + Math.max(0, ring - RINGS.length + 1) * RING_GAP) * size;
  const steps = 2 * ring;
  // From the ends inwards, since buttons along the edges hide the least.
  return Array.from({ length: steps + 1 }, (_, at) => {
    const step = at % 2 === 0 ? at / 2 : steps - (at - 1) / 2;
    const angle = ((FIRST_ANGLE + ((LAST_ANGLE - FIRST_ANGLE) * step) / (steps || 1)) * Math.PI) / 180;
    return {
      x: area.right - CORNER * size - reach * Math.cos(angle),
      y: area.bottom - CORNER * size - reach * Math.sin(angle),
      radius: radius * size,
    };
  });
}

/** Places round the right thumb, nearest first. They keep out of the left third, and shrink if they must. */
export function thumbPlaces(area: SafeArea, count: number): Circle[] {
  const fits = ({ x, y, radius }: Circle): boolean =>
    x - radius >= area.screenWidth / 3 &&
    x + radius <= area.right &&
    y - radius >= area.top + ROW_STEP + 4 &&
    y + radius <= area.bottom;
  const side = Math.min(area.right - area.left, area.bottom - area.top);
  for (let size = Math.max(0.9, Math.min(1.25, side / USUAL_SIDE)); ; size *= 0.92) {
    const places = Array.from({ length: count + 1 }, (_, ring) => ringOf(area, ring, size)).flat();
    const fitting = places.filter(fits);
    if (fitting.length >= count && fitting[0] === places[0]) return fitting.slice(0, count);
    if (size < 0.2) return places.slice(0, count);
  }
}
