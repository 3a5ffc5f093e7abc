import { blankPicture, parseColour, type Picture } from '../picture/pixel-buffer.ts';
import { clamp, type RoomTerrain } from '../sim/index.ts';
import type { PlacedLight } from './lights-in-sight.ts';

/** Game pixels to a texel. Light is smooth, so a coarse map loses nothing, and any number of lamps stays cheap. */
export const LIGHT_STEP = 4;
/** How well lit harmful terrain always is, so that a player can see it in the dark. */
const HAZARD_GLOW = 0.7;
/** How many pixels light gets beyond a room's outer walls. */
const SPILL = 12;

const glows = new WeakMap<RoomTerrain, Float32Array>();

/** How much light each cell gives itself. Above 1, the light spills over its edges. */
function glowOf(terrain: RoomTerrain): Float32Array {
  let glow = glows.get(terrain);
  if (!glow) {
    const legend = new Map(Object.entries(terrain.tileset.legend));
    glow = Float32Array.from(terrain.rows.join(''), (mark) => {
      const terrain = legend.get(mark);
      return terrain?.glows ? 1.6 : terrain && (terrain.kills || terrain.damage > 0) ? HAZARD_GLOW : 0;
    });
    glows.set(terrain, glow);
  }
  return glow;
}

/** The light on a rectangle of a room. Its picture has the lamps' colour, and the shade in the upper half of alpha. */
export class LightMap {
  readonly picture: Picture;
  /** For each texel: red, green, blue and shade, from 0 to 1. */
  private readonly sums: Float32Array;

  constructor(width: number, height: number) {
    this.picture = blankPicture(width, height);
    this.sums = new Float32Array(width * height * 4);
  }

  /** (left, top) is the corner of the map in the room. */
  light(terrain: RoomTerrain, lamps: readonly PlacedLight[], left: number, top: number): void {
    const { sums } = this;
    const { data } = this.picture;
    this.shadeTerrain(terrain, left, top);
    for (const lamp of lamps) this.shine(lamp, left, top);
    this.shadeOutside(terrain, left, top);
    for (let i = 0; i < sums.length; i += 4) {
      data[i] = sums[i] * 255;
      data[i + 1] = sums[i + 1] * 255;
      data[i + 2] = sums[i + 2] * 255;
      // Never transparent, since a canvas keeps no colour where it is.
      data[i + 3] = 127.5 + sums[i + 3] * 127.5;
    }
  }

  private shadeTerrain(terrain: RoomTerrain, left: number, top: number): void {
    const { width, height } = this.picture;
    const glow = glowOf(terrain);
    const at = (column: number, row: number): number =>
      column < 0 || row < 0 || column >= terrain.width || row >= terrain.height
        ? 0
        : glow[row * terrain.width + column];
    this.sums.fill(0);
    for (let y = 0; y < height; y++) {
      const down = (top + (y + 0.5) * LIGHT_STEP) / terrain.tileSize - 0.5;
      const row = Math.floor(down);
      for (let x = 0; x < width; x++) {
        const across = (left + (x + 0.5) * LIGHT_STEP) / terrain.tileSize - 0.5;
        const column = Math.floor(across);
        const right = across - column;
        const upper = at(column, row) * (1 - right) + at(column + 1, row) * right;
        const lower = at(column, row + 1) * (1 - right) + at(column + 1, row + 1) * right;
        this.sums[(y * width + x) * 4 + 3] = Math.max(0, 1 - upper - (lower - upper) * (down - row));
      }
    }
  }

  private shadeOutside(terrain: RoomTerrain, left: number, top: number): void {
    const { sums } = this;
    const { width, height } = this.picture;
    const beyond = (at: number, cells: number): number => Math.max(0, -at, at - cells * terrain.tileSize);
    for (let y = 0; y < height; y++) {
      const down = beyond(top + (y + 0.5) * LIGHT_STEP, terrain.height);
      for (let x = 0; x < width; x++) {
        const out = Math.max(down, beyond(left + (x + 0.5) * LIGHT_STEP, terrain.width));
        if (out === 0) continue;
        const kept = Math.max(0, 1 - out / SPILL);
        const i = (y * width + x) * 4;
        for (let channel = 0; channel < 3; channel++) sums[i + channel] *= kept;
        sums[i + 3] = 1 - (1 - sums[i + 3]) * kept;
      }
    }
  }

  private shine(lamp: PlacedLight, left: number, top: number): void {
    const { sums } = this;
    const { width, height } = this.picture;
    const [red, green, blue] = parseColour(lamp.colour);
    const radius = lamp.radius / LIGHT_STEP;
    const [middleX, middleY] = [(lamp.x - left) / LIGHT_STEP - 0.5, (lamp.y - top) / LIGHT_STEP - 0.5];
    for (let y = clamp(Math.ceil(middleY - radius), 0, height); y < Math.min(height, middleY + radius); y++)
      for (let x = clamp(Math.ceil(middleX - radius), 0, width); x < Math.min(width, middleX + radius); x++) {
        const near = 1 - ((x - middleX) * (x - middleX) + (y - middleY) * (y - middleY)) / (radius * radius);
        if (near <= 0) continue;
        const light = near * near * lamp.strength;
        const warmth = (light * light) / 255;
        const i = (y * width + x) * 4;
        sums[i] += red * warmth;
        sums[i + 1] += green * warmth;
        sums[i + 2] += blue * warmth;
        sums[i + 3] *= Math.max(0, 1 - light * 1.35);
      }
  }
}
