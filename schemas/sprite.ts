import type { Static } from 'typebox';
import { colour, either, file, flag, list, map, object, optional, pair, plain, rows, word } from './fields.ts';

const ImageFrame = object('A rectangle of the image.', {
  at: pair('Its top left corner in the image, in pixels.'),
  size: pair('Its width and height, in pixels.'),
  trimmed: optional(
    object('For a frame whose transparent border was cut off to pack the image.', {
      offset: pair('Where the rectangle goes in the whole frame, in pixels.'),
      from: pair('The width and height of the whole frame, in pixels.'),
    }),
  ),
  layers: optional(
    list(
      'More rectangles of the image, drawn over it, lowest first.',
      object('A rectangle of the image.', {
        at: pair('Its top left corner in the image, in pixels.'),
        size: pair('Its width and height, in pixels.'),
        offset: pair('Where it goes in the whole frame, in pixels.'),
      }),
    ),
  ),
});
export type ImageFrame = Static<typeof ImageFrame>;

const Animation = object('Frames shown in turn.', {
  frames: list('The frames, in order. One may appear more than once.', word('A frame.', 'frame'), { min: 1 }),
  frameMs: plain('How long each frame shows.', { unit: 'ms', min: 1, default: 150 }),
  timesMs: optional(
    list(
      'How long each frame shows, where they differ. Frames past the end of it take frameMs.',
      plain('A time.', { unit: 'ms', min: 1 }),
      { min: 1 },
    ),
  ),
  loops: flag('Whether it starts again, or stays on its last frame.', true),
});

export const Sprite = object('A picture with frames and animations. Characters face right.', {
  palette: map(
    'The colour of each character in the rows. "." is always transparent.',
    'character',
    colour('#rrggbb or #rrggbbaa.'),
  ),
  image: optional(file('A PNG to cut frames from.', ['png'])),
  frames: map(
    'The pictures, by name.',
    'any',
    either('Rows of palette characters, or a rectangle of the image.', [rows('One character a pixel.'), ImageFrame]),
  ),
  animations: map(
    'Actors use idle, move, windUp, attack, hurt, jump, fall and dead, and any that an attack, a state or a rule names. A missing one falls back to idle, then to the first frame. Without dash, crouch, crawl, climb, swim, wallSlide, glide, stunned, attackUp or attackDown, another is bent to look like it.',
    'any',
    Animation,
  ),
  origin: optional(
    pair(
      "The point, in pixels, on the thing's centre or in the holder's hand. Without it an actor's sprite stands on the bottom of its body, and any other is centred.",
    ),
  ),
  turns: flag('Whether a projectile with this sprite turns to point the way it flies. Draw it pointing right.', false),
});
export type Sprite = Static<typeof Sprite>;
export type Animation = Static<typeof Animation>;
