import { byteString } from '../../game/base64.ts';
import { isCertain, isKind, type Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { quote } from '../message-wording.ts';

const PNG_START = '\x89PNG\r\n\x1A\n\0\0\0\rIHDR';

/** A frame that is cut from an image lies inside it. */
export function* checkImageFrames(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  if (!isKind(definition, 'sprites') || !isCertain(definition, ['image'])) return;
  const { image, frames } = definition.value;
  const bytes = image === undefined ? undefined : lookup.asset(`sprites/${image}`);
  const bounds = bytes && sizeOfPng(bytes);
  if (bytes && !bounds)
    yield { path: ['image'], message: `${quote(image)} is not a PNG inside, whatever its name. Export it as one.` };
  // The game still plays, with a placeholder in place of each frame.
  else if (bytes && isCutShort(bytes))
    yield {
      path: ['image'],
      severity: 'warning',
      message: `${quote(image)} is cut short, so it can't be drawn. Export or copy it again.`,
    };

  for (const [name, frame] of Object.entries(frames)) {
    const path = ['frames', name];
    if (Array.isArray(frame) || !isCertain(definition, path)) continue;
    const { at, size } = frame;
    if (image === undefined) {
      yield { path, message: 'this frame is a rectangle of an image, so the sprite needs an "image".' };
      return;
    }
    if (![...at, ...size].every(Number.isInteger) || Math.min(...size) < 1) {
      yield { path, message: 'a frame\'s "at" and "size" are whole pixels, and its size at least 1 × 1.' };
    } else if (bounds && [0, 1].some((axis) => at[axis] < 0 || at[axis] + size[axis] > bounds[axis])) {
      yield {
        path,
        message: `this frame, ${size.join(' × ')} at [${at.join(', ')}], is not inside ${quote(image)}, which is ${bounds.join(' × ')} pixels.`,
      };
    }
  }
}

/** Whether the chunks run out before the one that ends a PNG. */
function isCutShort(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at))
    if (byteString(bytes.subarray(at + 4, at + 8)) === 'IEND') return false;
  return true;
}

/** From the header alone, so that a large picture costs nothing to check. */
function sizeOfPng(bytes: Uint8Array): [width: number, height: number] | undefined {
  const at = PNG_START.length;
  if (bytes.length < at + 8 || byteString(bytes.subarray(0, at)) !== PNG_START) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return [view.getUint32(at), view.getUint32(at + 4)];
}
