import type { Static, TOptional } from 'typebox';
import { actions } from './action.ts';
import { amount, condition, flag, list, map, ms, object, omittable, optional, reference, string } from './fields.ts';
import { Flight } from './shot-flight.ts';
import { rules } from './rule.ts';

const changeFields = {
  add: amount('What is added.', { default: 0 }),
  mul: amount('What it is then multiplied by.', { min: 0, default: 1 }),
  min: optional(amount('The least that it may then be.', { blank: 0 })),
  max: optional(amount('The most that it may then be.', { blank: 1000 })),
};
export const Change = object('A change to a number.', changeFields);

function change(description: string): TOptional<typeof Change> {
  return optional(object(description, changeFields));
}

const numbers = {
  damage: change('The life that each hit takes.'),
  rate: change('How often it comes, starting from 1.'),
  windUpMs: change('Its wind-up, in milliseconds.'),
  delayMs: change('The time from one attack to the next, in milliseconds.'),
  cost: change('What it costs.'),
  knockback: change('The speed that it pushes a target away at.'),
  count: change('How many shots it fires. Shots that would share a line are fanned out.'),
  spreadDeg: change('The fan of its shots or its slash, in degrees.'),
  size: change('The size of its shots and strikes, starting from 1.'),
  speed: change('The speed of its shots.'),
  range: change('How far its shots fly and its strikes reach, in pixels.'),
  pierce: change('How many foes its shots pass through.'),
  bounce: change('How often its shots bounce off walls.'),
  homingDeg: change(
    'How far its shots turn towards the nearest foe in a second, in degrees. Shots faster than 160 px/s turn faster, so that all curve alike.',
  ),
};
export type AttackNumber = keyof typeof numbers;

export const AttackModifier = object(
  'A change to attacks. Each number is (its own + adds) × multipliers, and each stack counts.',
  {
    tagged: optional(string('It changes only attacks with this tag, such as shot, strike or fire, or of this id.')),
    if: condition('Whether it applies, asked as each attack starts.', true),
    ...numbers,
    tags: omittable(list('Kinds of damage that the attack gains.', string('A tag.'))),
    status: optional(reference('A status that each target is given.', 'statuses')),
    durationMs: optional(amount("How long that status lasts, in place of the status's own time.", ms())),
    chance: optional(amount('How often a hit gives that status.', { min: 0, max: 1, blank: 0.5 })),
    onHit: omittable(actions('What else happens for each target that it hits, which is "other".')),
    auto: optional(flag('Whether the hero makes the attack at the nearest foe in range, with no press.')),
    throughWalls: optional(flag('Whether the attack passes walls and solid things.')),
    flight: optional(Flight),
    shotRules: omittable({ ...rules, description: 'Rules that each of its shots gains, in which self is the shot.' }),
  },
);
export type AttackModifier = Static<typeof AttackModifier>;

/** What an actor, a state or an effect says about the attacks that it makes and the hits that it takes. */
export const combatFields = {
  attackModifiers: omittable(map('Changes to its attacks, by name.', 'name', AttackModifier)),
  damageTaken: omittable(
    map(
      'What damage with each tag is multiplied by: 0 is immune to it, and 2 is weak to it.',
      'any',
      amount('A multiplier.', { min: 0 }),
    ),
  ),
};
