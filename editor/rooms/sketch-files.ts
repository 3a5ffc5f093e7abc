import { withPlacesMoved } from '../../engine/content/moved-places.ts';
import { setValue } from '../../engine/content/edit.ts';
import type { Changes, EditorState } from '../store/state.ts';
import { writtenIn } from '../forms/spot.ts';
import { sketchChanges } from './sketch-text.ts';
import type { Sketch } from './sketch.ts';

/** Every file that changes when a room goes from one sketch to another. */
export function filesAfter({ texts, game }: EditorState, file: string, before: Sketch, after: Sketch): Changes {
  const text = texts.get(file) ?? '';
  const fields = sketchChanges(text, before, after);
  if (fields.length === 0) return new Map();
  return new Map([
    [file, fields.reduce((soFar, [path, value]) => setValue(soFar, path, value), text)],
    ...(game && after.follow
      ? withPlacesMoved({ texts, read: (path) => writtenIn(texts, path) }, game, file, after.follow)
      : []),
  ]);
}
