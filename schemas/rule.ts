import type { Static } from 'typebox';
import { actions } from './action.ts';
import { amount, choice, condition, map, ms, number, object, optional, string } from './fields.ts';

/** What a rule can be `on`, and who `other` then is. */
export const EVENTS = {
  start: 'it appears, or an effect is gained (other: what spawned or gave it)',
  end: 'an effect is lost, or a thing runs out of time',
  every: 'each everyMs',
  touch: 'it begins to overlap another thing (other)',
  jump: 'it jumps (event.count: jumps since it left the ground)',
  land: 'it lands',
  attack: 'it starts an attack',
  hit: 'its attack lands (other: the target)',
  hurt: 'it loses life (other: the attacker)',
  block: 'damage to it is blocked (other: the attacker)',
  kill: 'it kills (other: the victim)',
  death: 'it dies (other: the killer)',
  collect: 'it picks something up, or is picked up (other: the counterpart)',
  interact: 'it is used, or uses something (other: the counterpart)',
  roomEnter: 'the hero enters the room (event.count: visits so far)',
  roomClear: 'the last enemy in the room is gone',
  signal: 'a signal reaches it (other: the sender)',
} as const;
export type EventName = keyof typeof EVENTS;

const eventHelp = Object.entries(EVENTS).map(([event, meaning]) => `${event}: ${meaning}.`);

export const Rule = object('On an event, if a condition holds, then some actions.', {
  on: choice(eventHelp.join(' '), Object.keys(EVENTS) as EventName[]),
  everyMs: amount('The period of an "every" rule. It first fires after one period.', {
    unit: 'ms',
    min: 1,
    default: 1000,
  }),
  signal: optional(string('The one signal that a "signal" rule hears. Without it, all.')),
  if: condition('Whether it fires.', true),
  chance: amount('How often it fires when it could.', { min: 0, max: 1, default: 1 }),
  cooldownMs: amount('The least time between two firings.', ms(0)),
  then: actions('What happens, in order.'),
});
export type Rule = Static<typeof Rule>;

export const rules = map('Rules, by name. They run in written order.', 'name', Rule);
export const vars = map(
  'Numbers that its expressions use by name. A rule may change them.',
  'name',
  number('A value.'),
);
