/** Maths built from arithmetic and `sqrt` alone, which every JavaScript engine rounds alike. */
import type { Point } from './world.ts';

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return length(b.x - a.x, b.y - a.y);
}

/** Moves a value towards a goal by at most `change`. */
export function approach(value: number, goal: number, change: number): number {
  return value + clamp(goal - value, -change, change);
}

/** The unit vector from one point to another, or `otherwise` if they are the same. */
export function direction(from: Point, to: Point, otherwise: Point = { x: 0, y: 0 }): Point {
  const size = distance(from, to);
  return size > 1e-9 ? { x: (to.x - from.x) / size, y: (to.y - from.y) / size } : otherwise;
}

/** Pairs of an angle and its sine. Weaving and spirals ask for the same few angles again and again. */
const SINES_KEPT = 512;
const sines = new Float64Array(2 * SINES_KEPT).fill(NaN);

export function sinDeg(degrees: number): number {
  const at = 2 * ((degrees * 997) & (SINES_KEPT - 1));
  if (sines[at] !== degrees) {
    sines[at] = degrees;
    sines[at + 1] = workOutSine(degrees);
  }
  return sines[at + 1];
}

function workOutSine(degrees: number): number {
  if (!Number.isFinite(degrees)) return 0;
  let angle = degrees - 360 * Math.round(degrees / 360);
  if (angle > 90) angle = 180 - angle;
  else if (angle < -90) angle = -180 - angle;
  if (angle === 90 || angle === -90) return angle / 90;
  const x = (angle * Math.PI) / 180;
  // Taylor's series by Horner's rule. To x¹⁹ it is as exact as a double on a quarter turn.
  let sum = 1;
  for (let n = 18; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return x * sum;
}

export function cosDeg(degrees: number): number {
  return sinDeg(90 - degrees);
}

/** 0° is right and 90° is down. */
export function heading(degrees: number): Point {
  return { x: cosDeg(degrees), y: sinDeg(degrees) };
}

export function rotate(vector: Point, degrees: number): Point {
  if (degrees === 0) return vector;
  const { x: cos, y: sin } = heading(degrees);
  return { x: vector.x * cos - vector.y * sin, y: vector.x * sin + vector.y * cos };
}

/**
 * How far along a segment, from 0 to 1, it first is inside a box, or -1 if it never is. The segment starts at (x, y),
 * measured from the box's centre. Grazing an edge is not inside.
 */
export function entersBox(x: number, y: number, dx: number, dy: number, halfWidth: number, halfHeight: number): number {
  let enter = 0;
  let leave = 1;
  if (dx !== 0) {
    const edge = dx > 0 ? halfWidth : -halfWidth;
    enter = Math.max(enter, (-edge - x) / dx);
    leave = Math.min(leave, (edge - x) / dx);
  } else if (Math.abs(x) >= halfWidth) return -1;
  if (dy !== 0) {
    const edge = dy > 0 ? halfHeight : -halfHeight;
    enter = Math.max(enter, (-edge - y) / dy);
    leave = Math.min(leave, (edge - y) / dy);
  } else if (Math.abs(y) >= halfHeight) return -1;
  return enter < leave ? enter : -1;
}

/** A 32-bit hash of a text. Different salts give unrelated hashes. */
export function hashText(text: string, salt: number): number {
  let hash = Math.imul(salt + 1, 0x9e3779b1) ^ 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The angle of a vector, from 0 up to 360 degrees. */
export function angleOf(x: number, y: number): number {
  if (x === 0 && y === 0) return 0;
  const steep = Math.abs(y) > Math.abs(x);
  let slope = steep ? Math.abs(x / y) : Math.abs(y / x);
  // Halving the angle twice makes the series for the arctangent short.
  for (let halved = 0; halved < 2; halved++) slope /= 1 + Math.sqrt(1 + slope * slope);
  let sum = 0;
  for (let n = 21; n > 0; n -= 2) sum = 1 / n - slope * slope * sum;
  const acute = Math.round((4e9 * slope * sum * 180) / Math.PI) / 1e9;
  const upper = x < 0 ? (steep ? 90 + acute : 180 - acute) : steep ? 90 - acute : acute;
  return y < 0 && upper > 0 ? 360 - upper : upper;
}

/** From 0 for vectors that point the same way, to 180 for opposite ones. */
export function angleBetween(a: Point, b: Point): number {
  return angleOf(a.x * b.x + a.y * b.y, Math.abs(a.x * b.y - a.y * b.x));
}

/** A vector turned towards the way of another, by at most so many degrees. */
export function turnTowards(vector: Point, wanted: Point, mostDeg: number): Point {
  const side = vector.x * wanted.y - vector.y * wanted.x < 0 ? -1 : 1;
  return rotate(vector, side * Math.min(mostDeg, angleBetween(vector, wanted)));
}
