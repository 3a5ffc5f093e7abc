import type { Static } from 'typebox';
import { flag, ms, number, object, optional, share, word } from './fields.ts';

const speed = (description: string, initial: number): ReturnType<typeof number> =>
  number(description, { unit: 'px/s', min: 0, default: initial });

export const Moves = object('What the hero can do in a side view, beside running and jumping.', {
  wallSlide: optional(
    object('He slides down a wall that he presses against.', { speed: speed('The fastest that he slides.', 50) }),
  ),
  wallJump: optional(
    object('He jumps off a wall that he is beside.', {
      away: speed('The speed that he leaves it at.', 130),
      forMs: number('How long he is carried away before he can steer back.', ms(150)),
    }),
  ),
  glide: optional(
    object('He falls slowly while a control is held.', {
      control: word('The control.', 'control', 'jump'),
      speed: speed('The fastest that he falls.', 40),
    }),
  ),
  jetpack: optional(
    object('He rises while a control is held in the air.', {
      control: word('The control.', 'control', 'jump'),
      speed: speed('The fastest that he rises.', 120),
      forMs: number('How long it lasts between two landings.', ms(1000)),
    }),
  ),
  crouch: optional(
    object('He ducks while down is held.', {
      height: number('The share of his height that is left.', { min: 0.1, max: 1, default: 0.6 }),
      speed: number('The share of his speed that is left.', share(0.4)),
    }),
  ),
  dropThrough: optional(flag('Whether down and jump together drop him through a platform.')),
  aimsUpAndDown: optional(flag('Whether he attacks upwards while up is held, and downwards in the air while down is.')),
});
export type Moves = Static<typeof Moves>;
