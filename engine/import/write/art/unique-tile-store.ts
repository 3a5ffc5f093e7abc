import { crop, draw, type Picture } from '../../../picture/pixel-buffer.ts';
import type { WorkBudget } from '../../work-budget.ts';
import { IMPORT_LIMITS } from '../../limits-and-refusal.ts';

/** A cell's look: one picture, or several in turn. */
export type CellTile = readonly { picture: number; ms: number }[];

/** The tile with nothing in it. */
export const EMPTY_TILE = 0;
/** Two animations in one cell are cut off here, if they have not both started again by then. */
const MOST_FRAMES = 64;
/** Tiles that are later drawn over are held too, so the store may grow to this many times a room's limit. */
const HEADROOM = 2;
const PAIRS = 2 ** 24;

/** The different cell-sized pictures and tiles of one room, each held once and known by its number. */
export class TileStore {
  readonly pictures: Picture[] = [];
  readonly tiles: CellTile[] = [[]];
  readonly size: number;
  private readonly budget: WorkBudget;
  private readonly byHash = new Map<number, number[]>();
  private readonly byFrames = new Map<string, number>();
  private readonly stacked = new Map<number, number>();

  constructor(size: number, budget: WorkBudget) {
    this.size = size;
    this.budget = budget;
  }

  /** Throws if a room can't have this many. */
  checkCount(count: number): void {
    const most = Math.min(IMPORT_LIMITS.tiles, Math.floor(IMPORT_LIMITS.tilePixels / this.size / this.size));
    if (count > most) throw this.budget.past('the pictures of one room are', most, 'different tiles');
  }

  private numberOf(picture: Picture): number {
    const pixels = new Int32Array(picture.data.buffer);
    let hash = 0;
    for (let at = 0; at < pixels.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ pixels[at], 0x9e3779b1) + 1;
    const alike = this.byHash.get(hash) ?? [];
    this.budget.spend(alike.length * pixels.length);
    const known = alike.find((other) => {
      const others = new Int32Array(this.pictures[other].data.buffer);
      return pixels.every((pixel, at) => pixel === others[at]);
    });
    if (known !== undefined) return known;
    this.checkCount(this.pictures.length / HEADROOM);
    this.byHash.set(hash, [...alike, this.pictures.length]);
    return this.pictures.push(picture) - 1;
  }

  add(frames: readonly { picture: Picture; ms: number }[]): number {
    if (frames.every(({ picture }) => !picture.data.some(Boolean))) return EMPTY_TILE;
    const numbered = frames.map(({ picture, ms }) => ({ picture: this.numberOf(picture), ms }));
    const isStill = numbered.every(({ picture }) => picture === numbered[0].picture);
    const tile = isStill ? [{ picture: numbered[0].picture, ms: 0 }] : numbered;
    const key = tile.map(({ picture, ms }) => `${picture}:${ms}`).join();
    if (!this.byFrames.has(key)) this.byFrames.set(key, this.tiles.push(tile) - 1);
    this.checkCount(this.tiles.length / HEADROOM);
    return this.byFrames.get(key) ?? EMPTY_TILE;
  }

  /** The tile that shows `upper` over `lower`. */
  over(lower: number, upper: number): number {
    if (lower === EMPTY_TILE) return upper;
    let tile = this.stacked.get(lower * PAIRS + upper);
    if (tile === undefined) this.stacked.set(lower * PAIRS + upper, (tile = this.stack([lower, upper])));
    return tile;
  }

  private stack(numbers: number[]): number {
    const stacked = numbers.map((number) => this.tiles[number]);
    const shown = stacked.map(() => 0);
    const left = stacked.map(([{ ms }]) => ms || Infinity);
    const most = Math.max(MOST_FRAMES, ...stacked.map(({ length }) => length));
    const frames: { picture: Picture; ms: number }[] = [];
    do {
      this.budget.spend(this.size * this.size * 2 + 256);
      const [lower, upper] = stacked.map((tile, index) => this.pictures[tile[shown[index]].picture]);
      const picture = crop(lower, { x: 0, y: 0, width: this.size, height: this.size });
      draw(picture, upper, 0, 0);
      const ms = Math.min(...left);
      frames.push({ picture, ms });
      if (ms === Infinity) break;
      for (const [index, tile] of stacked.entries()) {
        if ((left[index] -= ms) > 0) continue;
        shown[index] = (shown[index] + 1) % tile.length;
        left[index] = tile[shown[index]].ms;
      }
    } while (
      frames.length < most &&
      stacked.some(([{ ms }], index) => ms > 0 && (shown[index] > 0 || left[index] < ms))
    );
    return this.add(frames);
  }
}
