import type { Static } from 'typebox';
import { choice, number, object, optional, px, string } from './fields.ts';

export const ForceField = object('A pull towards its centre, which passes through walls.', {
  radius: number('How far it reaches.', px(80)),
  pull: number('How hard it pulls; a negative pull pushes.', { unit: 'px/s²', default: 1800 }),
  core: number('Inside this distance the pull fades to nothing, so that what it holds comes to rest.', {
    unit: 'px',
    min: 1,
    default: 40,
  }),
  damping: number('How quickly it slows what it holds, per second. Pull divided by damping is about the top speed.', {
    min: 0,
    max: 60,
    default: 8,
  }),
  towardsDeg: optional(
    number('Makes it a wind that blows this way instead: 0 is right and 90 down.', { unit: 'deg', blank: 0 }),
  ),
  tagged: optional(string('It pulls things with this tag or id.')),
  pulls: optional(choice('What it pulls. With neither this nor a tag, the hero.', ['pickUps', 'foes'])),
});
export type ForceField = Static<typeof ForceField>;
