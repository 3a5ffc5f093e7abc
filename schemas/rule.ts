import type { Static } from 'typebox';
import { actions } from './action.ts';
import { EVENTS, writtenAs, type EventName } from './rule-events.ts';
import { amount, choice, condition, map, ms, number, object, optional, string } from './fields.ts';

export type { EventName } from './rule-events.ts';

const eventHelp = Object.entries(EVENTS).map(([event, { when, values }]) => {
  const meanings = Object.entries(values).map(([value, meaning]) => `${writtenAs(value)}: ${meaning}`);
  return `${event}: ${when}${meanings.length > 0 ? ` (${meanings.join('; ')})` : ''}.`;
});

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
