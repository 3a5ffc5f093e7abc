import type { Static } from 'typebox';
import { amount, object, word } from './fields.ts';

export const Levelling = object(
  'Turns the hero\'s experience into levels. Rules on "levelUp" say what each one brings.',
  {
    experience: word('The stat that holds his experience.', 'stat'),
    level: word('The stat that holds his level.', 'stat'),
    needs: amount('The experience that the next level takes, and uses up.', { min: 0.01, default: 10 }),
  },
);
export type Levelling = Static<typeof Levelling>;
