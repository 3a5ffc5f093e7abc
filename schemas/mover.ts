import type { Static } from 'typebox';
import { choice, flag, ms, number, object, optional, px, share, tag, variants } from './fields.ts';

const fourWay = optional(flag('Whether it goes only up, down, left and right.'));

const leader = choice(
  'owner: what spawned it, or else the hero. hero: the hero. link: the thing that it is linked to. target: the foe that it is going for. nearestAlly: the nearest other one of its side.',
  ['owner', 'hero', 'link', 'target', 'nearestAlly'],
  'owner',
);

const gait = {
  swayDeg: number('How far it weaves to each side of its way.', { unit: 'deg', min: 0, max: 85, default: 0 }),
  strideMs: number('The length of one weave, or of one hop and its rest.', { unit: 'ms', min: 1, default: 800 }),
  rest: number('The share of each stride that it stands still. Its average speed stays the same.', {
    min: 0,
    max: 0.9,
    default: 0,
  }),
  fourWay,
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
    recoilMs: optional(
      number(
        'How long he cannot steer against a knockback, unless he lands first. Without it: 500 if he stomps, or else 0.',
        ms(),
      ),
    ),
    lastKeyWins: optional(flag('Whether the later of two opposite keys counts. Otherwise they cancel.')),
    fourWay,
  }),
  object(
    'Finds its way to its target round walls, and keeps apart from its pack. In a side view it jumps if its stats give a jump.',
    {
      by: tag('chase'),
      distance: optional(number('How near it comes. Without it, just inside the range of its longest attack.', px())),
      spiralDeg: optional(
        number('How far it veers to one side, so that it spirals in. It is for what walks from above, or flies.', {
          unit: 'deg',
          min: 0,
          max: 85,
          blank: 20,
        }),
      ),
      ...gait,
    },
  ),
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
  object('Stays near another thing.', {
    by: tag('follow'),
    leader,
    distance: number('How near it comes.', px(24)),
    ...gait,
  }),
  object('Circles another thing, evenly spaced with others of its kind.', {
    by: tag('orbit'),
    leader,
    radius: number('How far from it.', px(24)),
    turnMs: number('The time of one turn.', { unit: 'ms', min: 100, default: 1500 }),
  }),
  object('Runs from its target.', {
    by: tag('flee'),
    distance: number('How far away it feels safe.', px(96)),
    ...gait,
  }),
  object('Goes in a straight line until something stops it.', {
    by: tag('charge'),
    aim: choice(
      'target: at where its target was as it set off. facing: the way that it faces.',
      ['target', 'facing'],
      'target',
    ),
  }),
  object('Leaps towards its target, or at random if it has none, and rests in between.', {
    by: tag('hop'),
    restMs: number('How long it rests.', ms(600)),
    forMs: number('How long a leap takes in a top-down game. In a side view its jump decides.', {
      unit: 'ms',
      min: 1,
      default: 350,
    }),
  }),
  object('Goes diagonally, and bounces off whatever is in its way.', { by: tag('bounce') }),
  object('Stands still.', { by: tag('still') }),
] as const;

export const Mover = variants('How it moves.', 'by', options);
export type Mover = Static<typeof Mover>;
export type MoverOf<Name extends Mover['by']> = Extract<Mover, { by: Name }>;

export function mover(initial: Mover['by']): typeof Mover {
  return variants('How it moves.', 'by', options, { by: initial });
}
