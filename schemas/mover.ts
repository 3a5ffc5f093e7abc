import type { Static } from 'typebox';
import { flag, ms, number, object, optional, px, share, tag, variants } from './fields.ts';

const gait = {
  swayDeg: number('How far it weaves to each side of its way.', { unit: 'deg', min: 0, max: 85, default: 0 }),
  strideMs: number('The length of one weave, or of one hop and its rest.', { unit: 'ms', min: 1, default: 800 }),
  rest: number('The share of each stride that it stands still. Its average speed stays the same.', {
    min: 0,
    max: 0.9,
    default: 0,
  }),
};

const options = [
  object('Follows the controls. The jumping fields apply in side view.', {
    by: tag('player'),
    accelerationMs: number('The time from standing to full speed.', ms(0)),
    graceMs: number('How long after leaving a ledge a jump still counts.', ms(100)),
    bufferMs: number('How long before landing a press of jump is remembered.', ms(80)),
    jumpCut: number('The share of its rise that is kept when jump is let go early.', share(0.45)),
    apexGravity: number('The share of gravity at the top of a held jump.', share(0.6)),
    nudge: number('How far it is eased round a corner that it would have hit.', px(6)),
  }),
  object('Finds its way to its target round walls, and keeps apart from its pack.', {
    by: tag('chase'),
    distance: optional(number('How near it comes. Without it, just inside the range of its longest attack.', px())),
    ...gait,
  }),
  object('Comes into sight of its target, and backs off when it is too near.', {
    by: tag('keepAway'),
    distance: number('The distance that it keeps.', px(80)),
    circles: flag('Whether it circles its target at that distance.', false),
    ...gait,
  }),
  object('Goes to and fro, and turns at walls and ledges.', {
    by: tag('patrol'),
    distance: optional(number('The farthest that it goes from where it started.', px())),
    ...gait,
  }),
  object('Roams at random near where it started.', {
    by: tag('wander'),
    radius: number('How far it strays.', px(48)),
    turnMs: number('About how long it keeps to one direction.', { unit: 'ms', min: 1, default: 700 }),
    ...gait,
  }),
  object('Stays by the thing that it is linked to, or where it started, and goes for a target that comes near.', {
    by: tag('guard'),
    radius: number('How far from its post it goes.', px(56)),
    ...gait,
  }),
  object('Follows the path that it was placed with.', {
    by: tag('path'),
    loops: flag('Whether it goes from the last point straight to its start, rather than back the way it came.', false),
    waitMs: number('How long it waits at each point.', ms(0)),
  }),
  object('Stands still.', { by: tag('still') }),
] as const;

export const Mover = variants('How it moves.', 'by', options);
export type Mover = Static<typeof Mover>;
export type MoverOf<Name extends Mover['by']> = Extract<Mover, { by: Name }>;

export function mover(initial: Mover['by']): typeof Mover {
  return variants('How it moves.', 'by', options, { by: initial });
}
