import type { Static } from 'typebox';
import { Cue } from './cue.ts';
import {
  amount,
  choice,
  colour,
  condition,
  list,
  map,
  ms,
  number,
  object,
  omittable,
  optional,
  px,
  reference,
  share,
  string,
} from './fields.ts';

const Strike = object('A strike, which hits everything in a shape, once each.', {
  shape: choice('slash: a fan. thrust: a straight line. circle: all round.', ['slash', 'thrust', 'circle'], 'slash'),
  reach: amount("From the attacker's centre to the target's edge.", px(24)),
  spreadDeg: amount('The whole fan of a slash.', { unit: 'deg', min: 0, max: 360, default: 120 }),
  width: amount('The width of a thrust.', px(8)),
  colour: optional(colour('The colour of its trail.')),
});
export type Strike = Static<typeof Strike>;

const Shoot = object('Projectiles, fired together.', {
  projectile: reference('What is fired.', 'projectiles'),
  if: condition('Whether it fires this time.', true),
  count: amount('How many.', { min: 0, whole: true, default: 1 }),
  spreadDeg: amount('The whole fan that they are spaced evenly over; 360 makes a ring.', {
    unit: 'deg',
    min: 0,
    max: 360,
    default: 0,
  }),
  turnDeg: amount('Turns the fan away from the aim.', { unit: 'deg', default: 0 }),
  scatter: number('How much each one differs at random, in speed and in its place in the fan.', {
    min: 0,
    max: 1,
    default: 0,
  }),
  apart: amount('The width of the line that they start along.', px(0)),
  aim: choice(
    'parallel: each flies the way the attacker aims. converge: each flies at the point aimed at.',
    ['parallel', 'converge'],
    'parallel',
  ),
  speed: optional(amount("Replaces the projectile's speed.", { unit: 'px/s', min: 0, blank: 160 })),
  damage: optional(amount("Replaces the attack's damage, for the projectiles only.", { min: 0 })),
});
export type Shoot = Static<typeof Shoot>;

/** What any damage may say about itself. */
export const damageFields = {
  tags: omittable(list('The kinds of damage that it is, such as fire.', string('A tag.'))),
  ignoresDefense: optional(amount("The share of the target's defence that it passes.", share())),
};

/** What lands on a target: the part of an attack that a rule can also make. */
export const basicAttackFields = {
  damage: amount('Life taken from each target, by each projectile or strike.', { min: 0, default: 1 }),
  knockback: amount('The speed that it pushes a target away at.', { unit: 'px/s', default: 60 }),
  ...damageFields,
  strike: optional(Strike),
  shoot: optional(Shoot),
  status: optional(reference('A status that each target is given.', 'statuses')),
  durationMs: optional(amount("How long that status lasts, in place of the status's own time.", ms())),
  gain: map(
    'What the attacker regains, once, if the attack lands.',
    { of: 'pool' },
    amount('An amount; Infinity fills it.', { min: 0 }),
  ),
  cue: optional(Cue),
};

export const BasicAttack = object('A strike, a shot or both.', basicAttackFields);
export type BasicAttack = Static<typeof BasicAttack>;
