/** Aseprite's JSON export, read as a sprite. Exporting into sprites/ therefore needs no step between. */
import { entriesOf, isObject, own, type JsonObject, type Path } from './json.ts';
import type { Fault } from './problem.ts';
import { quote } from './wording.ts';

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

export function isAsepriteSheet(value: unknown): value is JsonObject {
  return isObject(own(value, 'meta')) && typeof own(value, 'frames') === 'object';
}

function wholeNumbers(holder: unknown, path: Path, ...keys: string[]): number[] {
  return keys.map((key) => {
    const value = own(holder, key);
    if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
    throw new Unreadable(path, `"${key}" must be a whole number here. Export the sheet from Aseprite again.`);
  });
}

function readFrame(written: unknown, path: Path): JsonObject {
  if (own(written, 'rotated') === true)
    throw new Unreadable(path, 'this frame is rotated in the image. Export the sheet without rotation.');
  const [x, y, width, height] = wholeNumbers(own(written, 'frame'), path, 'x', 'y', 'w', 'h');
  const frame = { at: [x, y], size: [width, height] };
  if (own(written, 'trimmed') !== true) return frame;
  const offset = wholeNumbers(own(written, 'spriteSourceSize'), path, 'x', 'y');
  return { ...frame, trimmed: { offset, from: wholeNumbers(own(written, 'sourceSize'), path, 'w', 'h') } };
}

/** The frames that a tag plays, counted from 0, and whether it then starts again. */
function playOrder(tag: unknown, path: Path, count: number): { order: number[]; loops: boolean } {
  const [from, to] = wholeNumbers(tag, path, 'from', 'to');
  if (from > to || to >= count)
    throw new Unreadable(
      path,
      `the tag ${quote(own(tag, 'name'))} runs to frame ${to + 1}, and the sheet has ${count}. Export all frames, with "Ignore Empty" off.`,
    );
  const direction = own(tag, 'direction') ?? 'forward';
  if (typeof direction !== 'string' || !/^(forward|reverse|pingpong(_reverse)?)$/.test(direction))
    throw new Unreadable(path, `the direction ${quote(direction)} is unknown.`);
  const forth = Array.from({ length: to - from + 1 }, (_none, index) => from + index);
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

function readAnimations(tags: unknown, times: readonly number[]): JsonObject {
  const animations = new Map<string, JsonObject>();
  const add = (name: string, order: number[], loops: boolean): void => {
    const timesMs = order.map((index) => times[index]);
    const timing = new Set(timesMs).size === 1 ? { frameMs: timesMs[0] } : { timesMs };
    animations.set(name, { frames: order.map((index) => `f${index + 1}`), ...timing, ...(!loops && { loops }) });
  };
  for (const [index, tag] of entriesOf(tags)) {
    const written = own(tag, 'name');
    const name = typeof written === 'string' && written !== '' ? written : 'tag';
    const { order, loops } = playOrder(tag, ['meta', 'frameTags', index], times.length);
    add(animations.has(name) ? `${name}${Number(index) + 1}` : name, order, loops);
  }
  if (animations.size === 0 && times.length > 1) add('idle', [...times.keys()], true);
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
 * Takes both layouts: `frames` as a list or by name. `names` is the order that the file writes those names in, which
 * an object forgets when they are numbers. Fields beside `frames` and `meta` pass through.
 */
export function spriteOfSheet(sheet: JsonObject, names: Path): { sprite: JsonObject } | { fault: Fault } {
  const { frames: written, meta, ...rest } = sheet;
  try {
    const image = own(meta, 'image');
    if (typeof image !== 'string' || !/\.png$/i.test(image))
      throw new Unreadable(
        ['meta', 'image'],
        'this sheet names no PNG. In Aseprite, export with a .png "Output File".',
      );
    if (names.length === 0) throw new Unreadable(['frames'], 'this sheet has no frames.');
    const frames = names.map((name, index) => [`f${index + 1}`, readFrame(own(written, name), ['frames', name])]);
    const times = names
      .map((name) => own(own(written, name), 'duration'))
      .map((ms) => (typeof ms === 'number' && ms >= 1 ? ms : DEFAULT_MS));
    const animations = readAnimations(own(meta, 'frameTags'), times);
    return { sprite: { image: image.split(/[/\\]/).at(-1), frames: Object.fromEntries(frames), animations, ...rest } };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: { path: error.path, message: error.message } };
    throw error;
  }
}
