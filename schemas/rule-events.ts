/** The events that rules hear, and what an expression can read of each. Checks, completion and the reference use this. */

/** `other` is a thing. The rest are numbers, written as in `event.amount`. */
export const EVENT_VALUES = ['other', 'amount', 'count', 'charge', 'step', 'angleDeg', 'column', 'row'] as const;
export type EventValue = (typeof EVENT_VALUES)[number];

/** The values that something has, each with what it means there. */
export type EventValues = Partial<Record<EventValue, string>>;

const attackCount = '1 for the first such attack, 2 for the next, and so on';
const charge = 'how far a use was charged, from 0 to 1';
/** Wherever there are these, `has(event, 'fire')` asks about the hit's tags. */
const ofHit = {
  angleDeg: 'where the hit comes from: 0 is in front of its target and 180 behind',
  column: 'where it lands',
  row: 'where it lands',
};

const events = {
  start: { when: 'it appears, or an effect is gained', values: { other: 'what spawned or gave it' } },
  end: { when: 'an effect is lost, or a thing runs out of time', values: {} },
  loseStack: { when: 'an effect loses one of its stacks, the last one too', values: {} },
  every: { when: 'each everyMs', values: {} },
  becomesTrue: { when: 'its "if" begins to hold', values: {} },
  touch: { when: 'it begins to overlap another thing', values: { other: 'that thing' } },
  leave: { when: 'it stops overlapping another thing', values: { other: 'that thing' } },
  bump: { when: 'it runs into a wall or a solid thing, or a shot bounces', values: { other: 'the solid thing' } },
  enter: { when: 'it enters a state', values: {} },
  jump: { when: 'it jumps', values: { count: 'jumps since it left the ground' } },
  land: { when: 'it lands', values: {} },
  attack: { when: 'it starts an attack', values: { other: "an enemy's target", count: attackCount, charge } },
  beforeHit: {
    when: 'its attack is about to land',
    values: { other: 'the target', amount: 'the damage so far', count: attackCount, charge, ...ofHit },
  },
  beforeHurt: {
    when: 'it is about to lose life',
    values: { other: 'the attacker', amount: 'the damage, after defence', ...ofHit },
  },
  hit: {
    when: 'its attack lands',
    values: { other: 'the target', amount: 'the life taken', count: attackCount, charge, ...ofHit },
  },
  hurt: { when: 'it loses life', values: { other: 'the attacker', amount: 'the life lost', ...ofHit } },
  block: {
    when: 'damage to it is blocked',
    values: { other: 'the attacker', amount: 'the damage, or 0 if it was absorbed', ...ofHit },
  },
  kill: { when: 'it kills', values: { other: 'the victim', count: '1 for its first kill, 2 for the next, and so on' } },
  dying: { when: 'it is about to die, and can still be saved', values: { other: 'the killer' } },
  death: { when: 'it dies', values: { other: 'the killer' } },
  collect: { when: 'it picks something up, or is picked up', values: { other: 'the counterpart' } },
  interact: { when: 'it is used, or uses something', values: { other: 'the counterpart' } },
  levelUp: { when: 'the hero gains a level', values: { count: 'his new level' } },
  roomEnter: { when: 'the hero enters the room', values: { other: 'the hero', count: 'visits so far' } },
  roomClear: { when: 'the last enemy in the room is gone', values: { other: 'the hero' } },
  signal: { when: 'a signal reaches it', values: { other: 'the sender' } },
};

export type EventName = keyof typeof events;
export const EVENTS: Readonly<Record<EventName, { when: string; values: EventValues }>> = events;

/** The places, other than a rule's event, in which an expression has some of those values. */
export const OTHER_PLACES = {
  attack: {
    name: 'an attack',
    values: { other: 'the target', count: attackCount, step: 'which release of a burst it is, from 0' },
  },
  landing: {
    name: 'the knockback, durationMs, gain and onHit of an attack',
    values: { other: 'the target', amount: 'the life taken', ...ofHit },
  },
  charged: { name: 'a use that has a chargeMs, and its attack', values: { charge } },
  meeting: { name: 'contact, priority, pickUp and interact', values: { other: 'the thing that it meets' } },
  projectileHit: {
    name: 'a projectile\'s "hit" rule',
    values: { other: 'the target', amount: 'the life taken', ...ofHit },
  },
} satisfies Record<string, { name: string; values: EventValues }>;

/** As an expression writes it. */
export function writtenAs(value: string): string {
  return value === 'other' ? value : `event.${value}`;
}
