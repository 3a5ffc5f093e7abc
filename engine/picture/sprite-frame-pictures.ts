import type { Animation, ImageFrame, Sprite } from '../../schemas/sprite.ts';
import { fromDataUrl } from '../game/base64.ts';
import type { Game } from '../game/game.ts';
import { blankPicture, crop, draw, parseColour, type Picture } from './pixel-buffer.ts';
import { placeholder } from './placeholder-creature.ts';
import { decodePng } from './png.ts';

interface Drawn {
  /** The image that the frames were cut from. It can change while the sprite's definition stays the same. */
  url: string | undefined;
  image?: Picture | null;
  frames: Map<string, Picture | undefined>;
}

/** In pixels. A trimmed frame's size is not bounded by its image. */
const WIDEST_FRAME = 4096;

const drawn = new WeakMap<Sprite, Drawn>();
const stills = new WeakMap<Sprite, Animation>();

/** Looks a key up without seeing the prototype, since a designer may name something `constructor`. */
export function ownEntry<T>(map: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(map, key) ? map[key] : undefined;
}

export function pictureOfRows(rows: readonly string[], palette: Sprite['palette']): Picture {
  const colours = new Map(Object.entries(palette).map(([character, colour]) => [character, parseColour(colour)]));
  colours.delete('.');
  const cells = rows.map((row) => Array.from(row));
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  const picture = blankPicture(width, cells.length);
  cells.forEach((row, y) =>
    row.forEach((character, x) => {
      const colour = colours.get(character);
      if (colour) picture.data.set(colour, (y * width + x) * 4);
    }),
  );
  return picture;
}

/** Null for an image that is missing or damaged, which leaves its frames without a picture. */
function pictureIn(url: string | undefined): Picture | null {
  if (url === undefined) return null;
  try {
    return decodePng(fromDataUrl(url));
  } catch {
    return null;
  }
}

function withLayers(picture: Picture, { layers = [] }: ImageFrame, image: Picture): Picture {
  for (const { at, size, offset } of layers) {
    const [x, y, width, height, left, top] = [...at, ...size, ...offset].map(Math.round);
    draw(picture, image, left - x, top - y, { x, y, width, height });
  }
  return picture;
}

function drawFrame(sprite: Sprite, name: string, cache: Drawn): Picture | undefined {
  const frame = ownEntry(sprite.frames, name);
  if (!frame) return undefined;
  if (Array.isArray(frame)) return pictureOfRows(frame, sprite.palette);
  if (cache.image === undefined) cache.image = pictureIn(cache.url);
  if (!cache.image) return undefined;
  const [x, y] = frame.at.map(Math.round);
  const width = Math.min(Math.round(frame.size[0]), cache.image.width);
  const height = Math.min(Math.round(frame.size[1]), cache.image.height);
  if (width <= 0 || height <= 0) return undefined;
  const part = crop(cache.image, { x, y, width, height });
  if (!frame.trimmed) return withLayers(part, frame, cache.image);
  const [left, top] = frame.trimmed.offset.map(Math.round);
  const [across, down] = frame.trimmed.from.map((side) => Math.min(WIDEST_FRAME, Math.max(1, Math.round(side))));
  const whole = crop(part, { x: -left, y: -top, width: across, height: down });
  return withLayers(whole, frame, cache.image);
}

/** One frame. It is the same object until the sprite or its image changes, so callers must not write to it. */
export function framePicture(game: Game, spriteId: string, frame: string): Picture | undefined {
  const sprite = game.sprites.get(spriteId);
  if (!sprite) return undefined;
  const url = sprite.image === undefined ? undefined : ownEntry(game.content.assets, `sprites/${sprite.image}`);
  let cache = drawn.get(sprite);
  if (!cache || cache.url !== url) drawn.set(sprite, (cache = { url, frames: new Map() }));
  if (!cache.frames.has(frame)) cache.frames.set(frame, drawFrame(sprite, frame, cache));
  return cache.frames.get(frame);
}

/** The animation of that name, else idle, else the first frame alone. It has no frames if the sprite has none. */
export function animationOf(sprite: Sprite, name: string): Animation {
  const animation = ownEntry(sprite.animations, name) ?? ownEntry(sprite.animations, 'idle');
  if (animation) return animation;
  let still = stills.get(sprite);
  if (!still)
    stills.set(sprite, (still = { frames: Object.keys(sprite.frames).slice(0, 1), frameMs: 150, loops: true }));
  return still;
}

/** How long each frame shows, in ms. */
export function frameTimes({ frames, frameMs, timesMs }: Animation): number[] {
  return frames.map((_frame, index) => timesMs?.[index] ?? frameMs);
}

/** The name of the frame that shows `timeMs` after an animation starts. */
export function frameAt(animation: Animation, timeMs: number): string {
  const { frames, frameMs, loops } = animation;
  if (animation.timesMs) {
    const times = frameTimes(animation);
    let left = loops ? Math.max(0, timeMs) % times.reduce((sum, time) => sum + time) : timeMs;
    return frames.find((_frame, index) => (left -= times[index]) < 0) ?? frames[frames.length - 1];
  }
  const index = Math.floor(Math.max(0, timeMs) / frameMs);
  return frames[loops ? index % frames.length : Math.min(index, frames.length - 1)];
}

/** The first idle frame of a sprite, or the placeholder of `fallbackId`. */
export function portrait(game: Game, spriteId: string | undefined, fallbackId: string, isItem?: boolean): Picture {
  const sprite = game.sprites.get(spriteId ?? '');
  const picture = sprite && framePicture(game, spriteId ?? '', animationOf(sprite, 'idle').frames[0]);
  return picture ?? placeholder(game, fallbackId, isItem);
}
