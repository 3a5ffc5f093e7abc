import type { Static } from 'typebox';
import { ms, number, object, px, tag, variants } from './fields.ts';

export const Flight = variants('How a shot flies, if not straight.', 'by', [
  object('Weaves from side to side.', {
    by: tag('wave'),
    swayDeg: number('How far it turns to each side.', { unit: 'deg', min: 0, max: 85, default: 40 }),
    strideMs: number('The length of one weave.', { unit: 'ms', min: 1, default: 500 }),
  }),
  object('Bends, speeds up or slows down.', {
    by: tag('curve'),
    turnDeg: number('How far it turns clockwise in a second.', { unit: 'deg', default: 0 }),
    acceleration: number('How fast it gathers speed. Below 0 it slows to a stop.', { unit: 'px/s²', default: 0 }),
  }),
  object('Comes back to its shooter after a while, or when something stops it.', {
    by: tag('boomerang'),
    outMs: number('How long it flies out.', ms(400)),
  }),
  object('Circles its shooter.', {
    by: tag('orbit'),
    radius: number('How far from him.', { unit: 'px', min: 1, default: 32 }),
  }),
  object('Flies over walls and things, and comes down where it was aimed.', {
    by: tag('lob'),
    height: number('How high it seems to rise.', px(28)),
    radius: number('How far round that place it hits.', px(12)),
  }),
]);
export type Flight = Static<typeof Flight>;
export type FlightOf<Name extends Flight['by']> = Extract<Flight, { by: Name }>;
