/** The sprite that holds an imported room's tiles. A tile is named after its pixels, so it keeps its name. */
import { entriesOf, own, type JsonObject } from '../../../content/json-paths.ts';
import type { Game } from '../../../game/game.ts';
import { hashCell, hashText } from '../../../picture/cell-hash.ts';
import { blankPicture, draw, type Picture } from '../../../picture/pixel-buffer.ts';
import { encodePng } from '../../../picture/png.ts';
import { ownEntry, framePicture } from '../../../picture/sprite-frame-pictures.ts';
import type { WorkBudget } from '../../work-budget.ts';

/** By name. A frame that the designer has drawn in the editor is its rows of characters. */
export interface TileArt {
  frames: Map<string, Picture | string[]>;
  animations: Map<string, unknown>;
}

/** The names that imports give: a hash, or in rooms with no base a count. */
const IMPORTED_NAME = /^[ta]([\da-z]{10}|\d+)$/;

function digits(...hashes: number[]): string {
  return hashes.map((hash) => (hash % 36 ** 5).toString(36).padStart(5, '0')).join('');
}

export function frameName({ data, width }: Picture): string {
  let [first, second] = [width, 0];
  for (let at = 0; at < data.length; at += 4) {
    const pixel = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16) | (data[at + 3] << 24);
    first = hashCell(first, pixel, 0);
    second = hashCell(pixel, second, at);
  }
  return `t${digits(first, second)}`;
}

export function animationName(animation: unknown): string {
  const text = JSON.stringify(animation);
  return `a${digits(hashText(text), hashText(`a${text}`))}`;
}

/** A sprite's tiles as they are now. `written` is its file. */
export function tilesIn(game: Game, id: string, written: unknown): TileArt {
  const frames: TileArt['frames'] = new Map();
  for (const [name] of entriesOf(own(written, 'frames'))) {
    const rows = ownEntry(game.sprites.get(id)?.frames ?? {}, String(name));
    const frame = Array.isArray(rows) ? rows : framePicture(game, id, String(name));
    if (frame) frames.set(String(name), frame);
  }
  const animations = entriesOf(own(written, 'animations')).map(([name, value]) => [String(name), value] as const);
  return { frames, animations: new Map(animations) };
}

/** For each earlier tile that looks just like a new one under another name, the new name. */
export function newNames(earlier: TileArt, made: TileArt): Map<string, string> {
  const names = new Map<string, string>();
  for (const [name, frame] of earlier.frames) {
    const same = Array.isArray(frame) || !/^t\d+$/.test(name) ? '' : frameName(frame);
    if (made.frames.has(same)) names.set(name, same);
  }
  for (const [name, animation] of earlier.animations) {
    const frames = entriesOf(own(animation, 'frames')).map(([, frame]) => names.get(String(frame)));
    const same = animationName({ ...(animation as JsonObject), frames });
    if (made.animations.has(same)) names.set(name, same);
  }
  return names;
}

/** Whether the designer has painted on a tile since it was imported. */
export function isRetouched(name: string, frame: Picture | string[]): boolean {
  return Array.isArray(frame) || (/^t[\da-z]{10}$/.test(name) && frameName(frame) !== name);
}

/**
 * The new tiles, and the earlier ones that are still used or are the designer's work. Under one name the earlier tile
 * stays, since it is either the same or retouched.
 */
export function keptTiles(earlier: TileArt, made: TileArt, used: ReadonlySet<unknown>): TileArt {
  const animations = new Map(made.animations);
  for (const [name, animation] of earlier.animations)
    if (animations.has(name) || used.has(name) || !IMPORTED_NAME.test(name)) animations.set(name, animation);
  const animated = new Set(
    [...animations.values()].flatMap((animation) => entriesOf(own(animation, 'frames')).map(([, frame]) => frame)),
  );
  const frames = new Map(made.frames);
  for (const [name, frame] of earlier.frames) {
    const isUsed = frames.has(name) || used.has(name) || animated.has(name);
    if (isUsed || !IMPORTED_NAME.test(name) || isRetouched(name, frame)) frames.set(name, frame);
  }
  return { frames, animations };
}

/** Lays the pictures out in rows, in a square or nearly. */
export function packTiles(
  { frames, animations }: TileArt,
  budget: WorkBudget,
): { fields: JsonObject; png: Uint8Array } {
  const pictures = [...frames.values()].flatMap((frame) => (Array.isArray(frame) ? [] : frame));
  const across = Math.ceil(Math.sqrt(pictures.length)) * (pictures.at(0)?.width ?? 1);
  const corners = new Map<Picture, [number, number]>();
  let [x, y, right, bottom] = [0, 0, 1, 1];
  for (const picture of pictures) {
    if (x > 0 && x + picture.width > across) [x, y] = [0, bottom];
    corners.set(picture, [x, y]);
    x += picture.width;
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y + picture.height)];
  }
  budget.spend(right * bottom * 8);
  const image = blankPicture(right, bottom);
  for (const [picture, corner] of corners) draw(image, picture, ...corner);
  const written = [...frames].map(([name, frame]) => [
    name,
    Array.isArray(frame) ? frame : { at: corners.get(frame), size: [frame.width, frame.height] },
  ]);
  return {
    fields: {
      frames: Object.fromEntries(written),
      animations: animations.size > 0 ? Object.fromEntries(animations) : undefined,
    },
    png: encodePng(image),
  };
}
