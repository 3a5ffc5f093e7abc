/** White pixel shapes, which are tinted as they are drawn. */
import type { Picture } from '../picture/pixel-buffer.ts';

/** Shapes bigger than this are cut short, since content may give any reach, Infinity included. */
const LONGEST = 400;
const MOST_KEPT = 400;
const kept = new Map<string | number, Picture>();

function plot(width: number, height: number, alphaAt: (x: number, y: number) => number): Picture {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data[(y * width + x) * 4 + 3] = alphaAt(x, y) * 255;
  return { width, height, data };
}

/** A shape centred in its picture. */
function shape(
  key: string | number,
  radiusX: number,
  radiusY: number,
  alphaAt: (x: number, y: number) => number,
): Picture {
  let picture = kept.get(key);
  if (!picture) {
    if (kept.size >= MOST_KEPT) kept.clear();
    picture = plot(radiusX * 2, radiusY * 2, (x, y) => alphaAt(x + 0.5 - radiusX, y + 0.5 - radiusY));
    kept.set(key, picture);
  }
  return picture;
}

function whole(length: number): number {
  return Math.max(1, Math.min(LONGEST, Math.round(length) || 1));
}

export const block = plot(3, 3, () => 1);

export function ellipse(radiusX: number, radiusY: number): Picture {
  const [a, b] = [whole(radiusX), whole(radiusY)];
  // Every shadow asks in every frame, and a number is quicker to look up than a new string.
  return shape(a * (LONGEST + 1) + b, a, b, (x, y) => (Math.hypot(x / a, y / b) <= 1 ? 1 : 0));
}

/** A faint fan with a bright rim, pointing right. 360 degrees make a disc. */
export function fan(reach: number, spreadDeg: number): Picture {
  const radius = whole(reach);
  const half = (Math.round(spreadDeg) * Math.PI) / 360;
  return shape(`fan ${radius} ${half}`, radius, radius, (x, y) => {
    const distance = Math.hypot(x, y);
    const inside = half - Math.abs(Math.atan2(y, x));
    if (distance > radius || inside < 0) return 0;
    return distance > radius - 1.2 || (half < 3.1 && inside * distance < 1) ? 1 : 0.3;
  });
}

/** The trail of a blade that has swept clockwise through a fan that points right: thick at its head, thin at its tail. */
export function crescent(reach: number, spreadDeg: number, stage: number): Picture {
  const radius = whole(reach);
  const half = (Math.max(20, Math.round(spreadDeg)) * Math.PI) / 360;
  const [tail, head, weight] = [
    [0, 0.7, 0.5],
    [0, 1, 0.5],
    [0.3, 1, 0.28],
    [0.6, 1, 0.12],
  ][stage];
  return shape(`crescent ${radius} ${half} ${stage}`, radius, radius, (x, y) => {
    const along = ((Math.atan2(y, x) + half) / (2 * half) - tail) / (head - tail);
    const depth = radius - Math.hypot(x, y);
    if (along < 0 || along > 1 || depth < 0) return 0;
    const thickness = 1 + Math.min(14, radius * weight) * Math.sin(Math.PI * along * along);
    return depth > thickness ? 0 : depth < thickness * 0.55 + 0.5 ? 1 : 0.5;
  });
}

/** A streak that comes to a point on the right. */
export function spike(length: number, width: number): Picture {
  const [a, b] = [whole(length / 2), whole(width / 2)];
  return shape(`spike ${a} ${b}`, a, b, (x, y) => {
    const along = (x + a) / (2 * a);
    const girth = b * Math.min(along / 0.75, (1 - along) / 0.25);
    return Math.abs(y) > girth + 0.3 ? 0 : Math.abs(y) < girth * 0.5 + 0.3 ? 1 : 0.5;
  });
}

/** A faint bar with a bright rim. */
export function lane(length: number, width: number): Picture {
  const [a, b] = [whole(length / 2), whole(width / 2)];
  return shape(`lane ${a} ${b}`, a, b, (x, y) => (Math.abs(x) > a - 1 || Math.abs(y) > b - 1 ? 1 : 0.3));
}

export const star = plot(5, 5, (x, y) => (x === 2 || y === 2 ? 1.2 - 0.3 * Math.abs(x + y - 4) : 0));

/** A striped dome, whose lower edge is at the middle of its picture. */
export function canopy(radius: number): Picture {
  const [a, b] = [whole(radius), whole(radius * 0.6)];
  return shape(`canopy ${a}`, a, b, (x, y) => {
    if (y > 0 || Math.hypot(x / a, y / b) > 1) return 0;
    return Math.round((2 * x) / (a + y * 0.8)) % 2 === 0 ? 1 : 0.7;
  });
}

function derived(make: (picture: Picture) => Picture): (picture: Picture) => Picture {
  const made = new WeakMap<Picture, Picture>();
  return (picture) => {
    let result = made.get(picture);
    if (!result) made.set(picture, (result = make(picture)));
    return result;
  };
}

function alphaOf(picture: Picture, x: number, y: number): number {
  const inside = x >= 0 && y >= 0 && x < picture.width && y < picture.height;
  return inside ? picture.data[(y * picture.width + x) * 4 + 3] / 255 : 0;
}

export const silhouette = derived((picture) => plot(picture.width, picture.height, (x, y) => alphaOf(picture, x, y)));

/** A picture in light greys, so that a tint gives it a new colour and leaves its shading. */
export const bleached = derived(({ width, height, data }) => {
  const greys = data.slice();
  for (let at = 0; at < data.length; at += 4)
    greys.fill(40 + 0.7 * Math.max(data[at], data[at + 1], data[at + 2]) + 0.25 * data[at + 1], at, at + 3);
  return { width, height, data: greys };
});

/** The pixels that touch a picture from outside. It is one pixel bigger on every side. */
export const outline = derived((picture) =>
  plot(picture.width + 2, picture.height + 2, (x, y) => {
    const solid = (dx: number, dy: number): boolean => alphaOf(picture, x - 1 + dx, y - 1 + dy) > 0.4;
    return !solid(0, 0) && (solid(-1, 0) || solid(1, 0) || solid(0, -1) || solid(0, 1)) ? 1 : 0;
  }),
);
