import type { Static } from 'typebox';
import { actions } from './action.ts';
import { basicAttackFields, damageFields } from './basic-attack.ts';
import { Cue, cueFields } from './cue.ts';
import {
  amount,
  choice,
  condition,
  flag,
  map,
  ms,
  number,
  object,
  optional,
  px,
  reference,
  string,
  word,
} from './fields.ts';

const Lunge = object('A dash as the attack is released. Its strike stays live throughout.', {
  speed: number('How fast.', { unit: 'px/s', min: 0, default: 180 }),
  forMs: number('For how long.', ms(200)),
});

const Burst = object('Releases the attack several times. event.step counts them from 0.', {
  count: amount('How many times in all.', { min: 1, whole: true, default: 3 }),
  everyMs: amount('The time between them.', { unit: 'ms', min: 1, default: 150 }),
});

export const Attack = object(
  'A strike, a shot or both. In its expressions, event.count is 1 for the first attack, 2 for the next, and so on.',
  {
    delayMs: amount("From one attack's start to the next, with the wind-up inside it.", ms(500)),
    windUpMs: amount('The warning between its start and its release.', ms(0)),
    windUpCue: optional(
      object("What announces this attack as it winds up, in place of the attacker's own cue.", cueFields),
    ),
    cost: map(
      'What it costs. An attack that cannot be paid for does not happen.',
      { of: 'pool' },
      amount('An amount.', { min: 0 }),
    ),
    ...basicAttackFields,
    range: optional(
      amount(
        'How near an enemy must be to start it, centre to centre. Without it: the reach of its strike, or 160. For an attack that the hero makes by itself: as far as its strike or its shots reach.',
        px(),
      ),
    ),
    if: condition('Whether it may start.', true),
    cooldownMs: amount('The least time between two uses of this one of several attacks.', ms(0)),
    tracks: flag('Whether the aim follows the target during the wind-up.', false),
    auto: optional(flag('Whether the hero makes it at the nearest foe in range, with no press.')),
    whileMoving: optional(flag('Whether an enemy keeps moving as it makes it.')),
    lunge: optional(Lunge),
    burst: optional(Burst),
    animation: string("The attacker's animation as it is released.", 'attack'),
    then: actions('What else happens as it is released.'),
    onHit: actions('What else happens for each target that it hits, which is "other".'),
  },
);
export type Attack = Static<typeof Attack>;

export const Use = object('Something that a control sets off, beside any other input.', {
  control: word('The control.', 'control'),
  if: condition('Whether it can be used.', true),
  cooldownMs: amount('The time until it can be used again.', ms(0)),
  cooldownFrom: choice('Whether the cooldown starts at the use, or at the end of the status.', ['use', 'end'], 'use'),
  inAir: optional(number('How often it can be used between two landings, in a side view.', { min: 0, whole: true })),
  chargeMs: amount(
    'If above 0, it is held to charge and released to use; event.charge grows from 0 to 1 in this time.',
    ms(0),
  ),
  status: optional(reference('A status that the user is given.', 'statuses')),
  durationMs: optional(amount("How long that status lasts, in place of the status's own time.", ms())),
  attack: optional(Attack),
  then: actions('What else happens.'),
  chargeCue: optional(Cue),
  cue: optional(Cue),
});
export type Use = Static<typeof Use>;

export const Contact = object('It hurts foes that touch it.', {
  damage: amount('Life taken.', { min: 0, default: 1 }),
  knockback: amount('The speed that it pushes them away at.', { unit: 'px/s', default: 160 }),
  everyMs: number('The least time between two hurts of one foe.', ms(500)),
  ...damageFields,
  status: basicAttackFields.status,
  durationMs: basicAttackFields.durationMs,
});
export type Contact = Static<typeof Contact>;

export const Stomp = object('It kills stompable foes by landing on them.', {
  bounce: number('The upward speed that it bounces at.', { unit: 'px/s', min: 0, default: 360 }),
  damage: optional(number('The life that it takes, as a hit, instead of killing outright.', { min: 0 })),
});
export type Stomp = Static<typeof Stomp>;
