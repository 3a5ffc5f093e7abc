/** Aseprite's JSON export, read as a sprite. Exporting into sprites/ therefore needs no step between. */
import { splitTags, timelineOf, type TimelineFrame, type Tag } from './aseprite-timeline.ts';
import { entriesOf, isObject, own, valueAt, type JsonObject, type Path } from './json-paths.ts';
import type { ValueProblem } from './problem.ts';
import { quote } from './message-wording.ts';

const DEFAULT_MS = 100;
/** A tag's `repeat` is written out, up to this many frames. */
const LONGEST_ANIMATION = 4096;
/** The engine's names for animations, and what artists call them, in lower case and without separators. */
const USUAL_NAMES: Readonly<Record<string, readonly string[]>> = {
  idle: ['idle', 'stand', 'quieto', 'reposo'],
  move: ['move', 'walk', 'walking', 'run', 'running', 'andar', 'caminar', 'correr'],
  windUp: ['windup'],
  attack: ['attack', 'atacar', 'ataque'],
  hurt: ['hurt', 'hit', 'damage'],
  jump: ['jump', 'saltar', 'salto'],
  fall: ['fall', 'caer'],
  dead: ['dead', 'death', 'die', 'muerte', 'morir'],
};

class Unreadable extends Error {
  readonly path: Path;

  constructor(path: Path, message: string) {
    super(message);
    this.path = path;
  }
}

export function isAsepriteExport(value: unknown): value is JsonObject {
  return isObject(own(value, 'meta')) && typeof own(value, 'frames') === 'object';
}

function wholeNumbers(holder: unknown, path: Path, ...keys: string[]): number[] {
  return keys.map((key) => {
    const value = own(holder, key);
    if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
    throw new Unreadable(path, `"${key}" must be a whole number here. Export the sprite sheet from Aseprite again.`);
  });
}

/** A rectangle of the image, and where it goes in a whole frame of the size `from`. */
type Cel = Record<'at' | 'size' | 'offset' | 'from', number[]>;

function readCel(written: unknown, path: Path): Cel {
  if (own(written, 'rotated') === true)
    throw new Unreadable(path, 'this frame is rotated in the image. Export the sprite sheet without rotation.');
  const [x, y, width, height] = wholeNumbers(own(written, 'frame'), path, 'x', 'y', 'w', 'h');
  const source = own(written, 'spriteSourceSize');
  // "Inner Padding" makes `frame` larger than the picture by the same amount on every side.
  const [across, down] = [width - Number(own(source, 'w')), height - Number(own(source, 'h'))];
  const padding = across === down && across > 0 && across % 2 === 0 ? across / 2 : 0;
  const [at, size] = [
    [x + padding, y + padding],
    [width - 2 * padding, height - 2 * padding],
  ];
  if (own(written, 'trimmed') !== true) return { at, size, offset: [0, 0], from: size };
  const from = wholeNumbers(own(written, 'sourceSize'), path, 'w', 'h');
  // With "Split Grid" a frame is one cell of the grid, and its offset still counts from the corner of the canvas.
  const offset = wholeNumbers(source, path, 'x', 'y').map((along, axis) =>
    along + size[axis] <= from[axis]
      ? along
      : Math.max(0, Math.min(along % (from[axis] || 1), from[axis] - size[axis])),
  );
  return { at, size, offset, from };
}

function frameOf({ at, size, offset, from }: Cel, above: readonly Cel[]): JsonObject {
  const isWhole = offset.every((along, axis) => along === 0 && size[axis] === from[axis]);
  const layers = above.map(({ from: _from, ...layer }) => layer);
  return { at, size, ...(!isWhole && { trimmed: { offset, from } }), ...(layers.length > 0 && { layers }) };
}

function readTag(tag: unknown, path: Path): Tag {
  const [[from, to], name] = [wholeNumbers(tag, path, 'from', 'to'), own(tag, 'name')];
  if (from > to) throw new Unreadable(path, `the tag ${quote(name)} ends before it starts. Export it again.`);
  return { name: typeof name === 'string' && name !== '' ? name : 'tag', from, to };
}

/** The order that a tag plays its frames in, and whether it then starts again. */
function playOrder(tag: unknown, path: Path, frames: readonly number[]): { order: number[]; loops: boolean } {
  const direction = own(tag, 'direction') ?? 'forward';
  if (typeof direction !== 'string' || !/^(forward|reverse|pingpong(_reverse)?)$/.test(direction))
    throw new Unreadable(path, `the direction ${quote(direction)} is unknown.`);
  const forth = [...frames];
  if (direction.endsWith('reverse')) forth.reverse();
  const bounces = direction.startsWith('pingpong') && forth.length > 1;
  const back = forth.toReversed();
  const repeat = own(tag, 'repeat');
  const passes = typeof repeat === 'string' || typeof repeat === 'number' ? Number(repeat) : 0;
  if (!(passes >= 1)) return { order: bounces ? [...forth, ...back.slice(1, -1)] : forth, loops: true };
  const order = [...forth];
  for (let pass = 1; pass < passes && order.length + forth.length <= LONGEST_ANIMATION; pass++)
    order.push(...(bounces ? (pass % 2 === 1 ? back : forth).slice(1) : forth));
  return { order, loops: false };
}

/** A frame of the timeline goes by the number of its lowest layer. */
function readAnimations(
  meta: unknown,
  tags: readonly Tag[],
  timeline: readonly TimelineFrame[],
  times: readonly number[],
): JsonObject {
  const animations = new Map<string, JsonObject>();
  const add = (name: string, order: number[], loops: boolean): void => {
    const timesMs = order.map((index) => times[index]);
    const timing = new Set(timesMs).size === 1 ? { frameMs: timesMs[0] } : { timesMs };
    animations.set(name, { frames: order.map((index) => `f${index + 1}`), ...timing, ...(!loops && { loops }) });
  };
  const framesOf = (moments: readonly TimelineFrame[]): number[] => moments.map(({ parts }) => parts[0]);
  const split = splitTags(timeline, tags);
  for (const [index, { name, from, to }] of tags.entries()) {
    const path = ['meta', 'frameTags', index];
    if (!split && to >= timeline.length)
      throw new Unreadable(
        path,
        `the tag ${quote(name)} runs to frame ${to + 1}, and the sprite sheet has ${timeline.length}. Export all frames, with "Ignore Empty" off.`,
      );
    const frames = framesOf(split?.[index] ?? timeline.slice(from, to + 1));
    const { order, loops } = playOrder(valueAt({ meta }, path), path, frames);
    if (order.length > 0) add(animations.has(name) ? `${name}${index + 1}` : name, order, loops);
  }
  if (animations.size === 0 && timeline.length > 1) add('idle', framesOf(timeline), true);
  const byPlainName = new Map(
    [...animations].map(([name, tag]) => [name.toLowerCase().replaceAll(/[\s_-]/g, ''), tag]),
  );
  for (const [name, others] of Object.entries(USUAL_NAMES)) {
    const animation = others.map((other) => byPlainName.get(other)).find(Boolean);
    if (animation && !animations.has(name)) animations.set(name, animation);
  }
  return Object.fromEntries(animations);
}

/**
 * Takes both layouts: `frames` as a list or by name. `written` has them as the file does, since an object forgets the
 * order of names that are numbers, and all but one frame of a repeated name. Fields beside `frames` and `meta` pass through.
 */
export function spriteOfAseprite(
  sheet: JsonObject,
  written: readonly [key: string | number, frame: unknown][],
): { sprite: JsonObject } | { problem: ValueProblem } {
  const { frames: _frames, meta, ...rest } = sheet;
  try {
    const image = own(meta, 'image');
    if (typeof image !== 'string' || !/\.png$/i.test(image))
      throw new Unreadable(
        ['meta', 'image'],
        'this sprite sheet names no PNG. In Aseprite, export with a .png "Output File".',
      );
    if (written.length === 0) throw new Unreadable(['frames'], 'this sprite sheet has no frames.');
    const cels = written.map(([key, frame]) => readCel(frame, ['frames', key]));
    const names = written.map(
      ([key, frame]) => [own(frame, 'filename'), key].find((name) => typeof name === 'string') ?? '',
    );
    const tags = entriesOf(own(meta, 'frameTags')).map(([index, tag]) => readTag(tag, ['meta', 'frameTags', index]));
    const timeline = timelineOf(names, meta, tags);
    const above = new Map(timeline.map(({ parts: [lowest, ...others] }) => [lowest, others.map((part) => cels[part])]));
    const frames = cels.map((cel, index) => [`f${index + 1}`, frameOf(cel, above.get(index) ?? [])]);
    const times = written
      .map(([, frame]) => own(frame, 'duration'))
      .map((ms) => (typeof ms === 'number' && ms >= 1 ? ms : DEFAULT_MS));
    const animations = readAnimations(meta, tags, timeline, times);
    return { sprite: { image: image.split(/[/\\]/).at(-1), frames: Object.fromEntries(frames), animations, ...rest } };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: { path: error.path, message: error.message } };
    throw error;
  }
}
