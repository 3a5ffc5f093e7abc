import type { Static } from 'typebox';
import { amount, flag, object, optional, px, word } from './fields.ts';

export const Where = object('A place that is worked out. Whatever goes there takes the nearest free ground.', {
  near: optional(word('The thing that it is measured from. Without it, whom the action acts on.', 'target')),
  column: optional(amount("A column, in place of that thing's.", { blank: 1 })),
  row: optional(amount("A row, in place of that thing's.", { blank: 1 })),
  pointer: optional(flag('Whether it is measured from where the player points instead.')),
  distance: amount('How far from there. With "anywhere", the least distance.', px(0)),
  towardsDeg: optional(amount('Which way from there: 0 is right and 90 down. Without it, any way.', { unit: 'deg' })),
  anywhere: optional(flag('Whether it is any free cell that can be reached from there, picked at random.')),
});
export type Where = Static<typeof Where>;
