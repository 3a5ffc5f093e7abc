/** Edits to a sprite's frames and animations, each one step of undo. */
import { parentIdOf } from '../../../../engine/content/follow-extends.ts';
import { readValue } from '../../../../engine/content/edit-json-text.ts';
import { valueAt, type Path } from '../../../../engine/content/json-paths.ts';
import { pathOf } from '../../../../engine/content/classify-file-paths.ts';
import type { Game } from '../../../../engine/game/game.ts';
import { framePicture, frameTimes } from '../../../../engine/picture/sprite-frame-pictures.ts';
import type { Place } from '../../../../schemas/fields.ts';
import type { Animation, Sprite } from '../../../../schemas/sprite.ts';
import type { FieldChange } from '../../../base/store/create-editor.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { newColours, paletteOf, rowsOfPicture } from './sprite-palette.ts';
import { freeName } from './default-names.ts';
import { blankRows, pixelsOf, resized, resizeShift, rowsOf } from './pixel-operations.ts';

export interface OpenSprite {
  game: Game;
  id: string;
  file: string;
  sprite: Sprite;
}

/** The change that deletes a field. One that the parent gives has to be set to `null`. */
export function deletion({ game, file }: OpenSprite, path: Path): FieldChange {
  const parent = parentIdOf(readValue(editor.store.getState().texts.get(file) ?? ''));
  return [path, valueAt(game.sprites.get(parent ?? ''), path) === undefined ? undefined : null];
}

export function writeRows({ file, sprite }: OpenSprite, label: string, frame: string, rows: string[]): void {
  if (JSON.stringify(rows) === JSON.stringify(sprite.frames[frame])) return;
  editor.set(label, file, [...newColours(sprite, paletteOf(sprite)), [['frames', frame], rows]]);
}

/** Adds a copy of a frame, or an empty one of its size, and returns its name. */
export function addFrame(open: OpenSprite, like: string | undefined, copy: boolean): string {
  const { game, id, file, sprite } = open;
  const name = freeName([...Object.keys(sprite.frames), ...Object.keys(sprite.animations)], like ?? 'idle1');
  const picture = like === undefined ? undefined : framePicture(game, id, like);
  const { tileSize } = game.settings;
  const frame =
    copy && like !== undefined
      ? sprite.frames[like]
      : blankRows(picture?.width ?? tileSize, picture?.height ?? tileSize);
  editor.set(copy ? `Duplicate ${like}` : 'New frame', file, [[['frames', name], frame]]);
  return name;
}

/** The files that draw a frame or an animation of this sprite as a tile. */
function tileUsers({ game, id }: OpenSprite, name: string): string[] {
  const tilesets = [...game.tilesets].filter(([, { sprite }]) => sprite === id);
  const inLegend = tilesets.filter(([, { legend }]) =>
    Object.values(legend).some(({ tiles, scatter, crown, edges }) =>
      [tiles, scatter, crown, ...Object.values(edges ?? {})].flat().includes(name),
    ),
  );
  const rooms = [...game.rooms.values()].filter(({ layers }) =>
    layers.some(
      ({ sprite, legend }) => (sprite ? sprite === id : tilesets.length > 0) && Object.values(legend).includes(name),
    ),
  );
  return [
    ...inLegend.map(([tileset]) => pathOf('tilesets', tileset)),
    ...rooms.map((room) => pathOf('rooms', room.id)),
  ];
}

export interface AnimationStep {
  frame: string;
  ms: number;
}

export function stepsOf(animation: Animation): AnimationStep[] {
  return frameTimes(animation).map((ms, index) => ({ frame: animation.frames[index], ms }));
}

/** Where frames have times of their own, each keeps its time as it moves. */
export function withSteps(name: string, { timesMs }: Animation, steps: readonly AnimationStep[]): FieldChange[] {
  const frames: FieldChange = [['animations', name, 'frames'], steps.map(({ frame }) => frame)];
  return timesMs ? [frames, [['animations', name, 'timesMs'], steps.map(({ ms }) => ms)]] : [frames];
}

/** Says so, if deleting a frame or an animation would break a file that uses it as a tile. */
export function isNeeded(open: OpenSprite, name: string): boolean {
  const [user] = tileUsers(open, name);
  if (user) editor.notify(`${name} is a tile of ${user}. Take it out of there first.`);
  return user !== undefined;
}

/** Takes it out of every animation too. Says whether it could be deleted. */
export function deleteFrame(open: OpenSprite, name: string): boolean {
  if (isNeeded(open, name)) return false;
  const animations = Object.entries(open.sprite.animations)
    .filter(([, { frames }]) => frames.includes(name))
    .flatMap(([id, animation]) => {
      const left = stepsOf(animation).filter(({ frame }) => frame !== name);
      return left.length > 0 ? withSteps(id, animation, left) : [deletion(open, ['animations', id])];
    });
  editor.set(`Delete ${name}`, open.file, [deletion(open, ['frames', name]), ...animations]);
  return true;
}

/** Resizes every drawn frame that is as large as this one, so that an animation's frames stay lined up. */
export function resizeFrames({ file, sprite }: OpenSprite, from: Place, to: Place): void {
  const frames = Object.entries(sprite.frames).flatMap(([name, frame]): FieldChange[] => {
    const pixels = Array.isArray(frame) ? pixelsOf(frame) : [];
    const alike = pixels.length === from[1] && pixels[0].length === from[0];
    return alike ? [[['frames', name], rowsOf(resized(pixels, to))]] : [];
  });
  const shift = resizeShift(from, to);
  const origin = sprite.origin?.map((at, axis) => at + shift[axis]);
  editor.set('Resize frames', file, origin ? [...frames, [['origin'], origin]] : frames);
}

/** Turns a frame that is cut from the image into rows, which can be painted. */
export function detachFrame({ game, id, file, sprite }: OpenSprite, name: string): void {
  const picture = framePicture(game, id, name);
  if (!picture) return;
  try {
    const palette = { ...sprite.palette };
    const rows = rowsOfPicture(picture, palette);
    editor.set(`Make ${name} paintable`, file, [...newColours(sprite, palette), [['frames', name], rows]]);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    editor.notify(`${name} cannot be painted here: ${error.message}`);
  }
}
