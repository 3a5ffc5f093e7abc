import type { Static } from 'typebox';
import { actions } from './action.ts';
import { combatFields } from './attack-modifier.ts';
import { Attack, Contact } from './attack.ts';
import { Light } from './cue.ts';
import { EVENTS, type EventName } from './rule-events.ts';
import {
  amount,
  choice,
  colour,
  condition,
  flag,
  list,
  map,
  ms,
  number,
  object,
  omittable,
  optional,
  plain,
  share,
  string,
  word,
} from './fields.ts';
import { ForceField } from './force-field.ts';
import { Mover } from './mover.ts';
import { rules } from './rule.ts';
import { stats } from './stats.ts';

/** A way out has its own times, and a hit that is still on its way has nothing to say about states. */
const NO_WAY_OUT: readonly string[] = [
  'start',
  'end',
  'loseStack',
  'every',
  'becomesTrue',
  'enter',
  'death',
  'beforeHit',
  'beforeHurt',
];

export const Transition = object('A way to another state. The first one that is open is taken.', {
  to: word('The state that it leads to.', 'state'),
  on: optional(
    choice(
      'The event that opens it.',
      Object.keys(EVENTS).filter((event) => !NO_WAY_OUT.includes(event)) as EventName[],
    ),
  ),
  signal: optional(string('The one signal that opens it, with "on": "signal". Without it, any.')),
  afterMs: optional(amount('It is shut until the thing has been in this state for so long.', ms())),
  if: condition('It is open only while this holds.', true),
  chance: amount('How often it is taken. With no event, it gets one try for each stay in the state.', {
    min: 0,
    max: 1,
    default: 1,
  }),
});
export type Transition = Static<typeof Transition>;

export const State = object("One way of behaving. What it leaves out is the actor's own.", {
  move: optional(Mover),
  attacks: omittable(map("Attacks in place of the actor's.", 'any', Attack)),
  contact: optional(Contact),
  harmless: optional(flag('Whether it neither attacks nor hurts on contact. It drops an attack that it had begun.')),
  immune: optional(flag('Whether it takes no damage.')),
  intangible: optional(flag('Whether foes and their attacks pass through it.')),
  solid: optional(flag('Whether it blocks the way.')),
  stompable: optional(flag('Whether a stomp works on it.')),
  platform: optional(flag('Whether it can be stood on.')),
  flies: optional(flag('Whether it ignores gravity, pits and terrain that damages.')),
  field: optional(ForceField),
  stats: omittable(stats("Base stats in place of the actor's.")),
  ...combatFields,
  animation: optional(string('The animation that it shows.')),
  tint: optional(colour('A colour that it is tinted.')),
  opacity: optional(plain('How solid it looks.', share())),
  light: optional(Light),
  then: actions('What happens as it enters the state.'),
  rules: { ...rules, description: "Rules that it has only in this state, after the actor's." },
  next: list('The ways out of it.', Transition),
});
export type State = Static<typeof State>;

export const Phase = object('A stage of a fight. Phases follow one another in written order.', {
  belowLife: optional(number('It starts when life falls to this share. No hit takes life past it.', share())),
  if: condition('It starts only while this holds.', true),
  immuneMs: number('How long the actor is immune as it starts.', ms(0)),
  move: optional(Mover),
  attacks: map("Attacks that replace the earlier phase's, if there are any.", 'any', Attack),
  then: actions('What happens as it starts.'),
});
export type Phase = Static<typeof Phase>;
