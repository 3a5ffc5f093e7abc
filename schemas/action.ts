import type { Static } from 'typebox';
import { basicAttackFields } from './basic-attack.ts';
import { cueFields } from './cue.ts';
import {
  amount,
  condition,
  flag,
  list,
  map,
  ms,
  object,
  optional,
  place,
  px,
  reference,
  string,
  tag,
  text,
  variants,
  word,
} from './fields.ts';
import { EFFECT_KINDS, ITEM_KINDS, THING_KINDS } from './kinds.ts';

/** Whom an action may be aimed at. A room's rules may also name the things in the room. */
export const TARGETS = ['self', 'other', 'hero', 'link', 'owner', 'foes', 'allies', 'all'] as const;

const common = {
  to: word(
    'Whom it acts on: self, other, hero, link (the thing that this one is linked to), owner (what spawned it), foes, allies or all; in a room, also a named thing.',
    'target',
    'self',
  ),
  within: optional(amount('Only those whose edge is this near to self.', px())),
  tagged: optional(string('Only those with this tag or id.')),
  if: condition('Whether this one action happens.', true),
};

export const Action = variants('Something that happens.', 'do', [
  object('Takes life. Immunity and defence apply.', {
    do: tag('damage'),
    amount: amount('How much.', { min: 0, default: 1 }),
    ...common,
  }),
  object('Restores life, or another pool.', {
    do: tag('heal'),
    amount: amount('How much; Infinity fills it.', { min: 0, default: 1 }),
    stat: word('The pool.', 'pool', 'life'),
    ...common,
  }),
  object("Changes a stat's base value, or one of the rule owner's variables.", {
    do: tag('set'),
    stat: optional(word('The stat to change.', 'stat')),
    var: optional(word('The variable to change.', 'variable')),
    value: optional(amount('Its new value.')),
    add: optional(amount('What to add to it.')),
    ...common,
  }),
  object('Kills outright, whatever the immunity.', { do: tag('kill'), ...common }),
  object('Makes things appear at the target.', {
    do: tag('spawn'),
    what: optional(reference('The actor.', ...THING_KINDS)),
    item: optional(reference('An item, left lying there.', ...ITEM_KINDS)),
    loot: optional(reference('A loot table to roll.', 'loot')),
    count: amount('How many, or how many rolls.', { min: 0, whole: true, default: 1 }),
    limit: optional(amount('The most of them, spawned by self, that may be alive at once.', { min: 0, whole: true })),
    at: optional(place("A place in the room, instead of the target's.")),
    vars: map("Values for the new thing's variables.", 'name', amount('A value.')),
    ...common,
  }),
  object('Takes a thing out of the room, with no death and no loot.', { do: tag('remove'), ...common }),
  object('Gives an item or a status.', {
    do: tag('give'),
    what: optional(reference('The item or status.', ...EFFECT_KINDS)),
    loot: optional(reference('A loot table whose items are given.', 'loot')),
    durationMs: optional(amount("How long it lasts, in place of a status's own time.", ms())),
    ...common,
  }),
  object('Takes an item or a status away, one stack at a time.', {
    do: tag('take'),
    what: optional(reference('The item or status. Without it, one of the items at random.', ...EFFECT_KINDS)),
    drop: flag('Whether an item is left lying there.', false),
    ...common,
  }),
  object('Pushes away from self, or in a direction.', {
    do: tag('push'),
    speed: amount('How hard; a negative speed pulls.', { unit: 'px/s', default: 150 }),
    towardsDeg: optional(amount('The direction: 0 is right and 90 down.', { unit: 'deg' })),
    ...common,
  }),
  object('Strikes or shoots at once, at no cost.', {
    do: tag('attack'),
    ...basicAttackFields,
    towardsDeg: optional(
      amount('The direction: 0 is right and 90 down. Without it, the way the attacker faces.', { unit: 'deg' }),
    ),
    ...common,
  }),
  object('Fires the "signal" rules of the target, and of the room.', {
    do: tag('signal'),
    signal: string('Its name.'),
    delayMs: amount('How long until it arrives.', ms(0)),
    ...common,
  }),
  object('Shows one animation of the sprite from now on, such as an open lid.', {
    do: tag('pose'),
    animation: optional(string('The animation. Without it, the sprite follows what the thing does again.')),
    solid: optional(flag('Whether the thing blocks the way from now on.')),
    ...common,
  }),
  object('Plays a sound, particles, floating text or a shake.', { do: tag('cue'), ...cueFields, ...common }),
  object('Shows a message.', {
    do: tag('say'),
    text: optional(
      text(
        'The words. Without them, the text that the thing was placed with. {jump} shows the key of the control "jump".',
      ),
    ),
    forMs: amount('How long it shows.', ms(3500)),
    ...common,
  }),
  object('Lays out items side by side. Taking one removes the others.', {
    do: tag('offer'),
    loot: reference('The loot table that they are rolled from.', 'loot'),
    count: amount('How many to choose from.', { min: 1, max: 12, whole: true, default: 3 }),
    ...common,
  }),
  object('Takes the hero to another floor, or wins the game after the last.', {
    do: tag('goto'),
    floor: optional(
      reference(
        "The floor. Without it, where the thing was placed to lead, or else this floor's first next one.",
        'floors',
      ),
    ),
    ...common,
  }),
  object('Wins the game.', { do: tag('win'), ...common }),
]);
export type Action = Static<typeof Action>;
export type ActionOf<Name extends Action['do']> = Extract<Action, { do: Name }>;

export function actions(description: string): ReturnType<typeof list<typeof Action>> {
  return list(description, Action);
}
