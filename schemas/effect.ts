import type { Static } from 'typebox';
import { actions } from './action.ts';
import { combatFields } from './attack-modifier.ts';
import { Attack, Stomp, Use } from './attack.ts';
import { Cue, Light } from './cue.ts';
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
  optional,
  plain,
  reference,
  share,
  string,
  text,
  word,
} from './fields.ts';
import { ForceField } from './force-field.ts';
import { Moves } from './hero-moves.ts';
import { Levelling } from './levelling.ts';
import { rules, vars } from './rule.ts';

const Modifier = object('A stat is (base + adds) × multipliers, within its caps. Each stack counts.', {
  add: amount('What is added.', { default: 0 }),
  mul: amount('What it is multiplied by.', { min: 0, default: 1 }),
});

const Consume = object('It can be used from the inventory, which uses up one of it.', {
  label: optional(text('What using it is called, such as Drink.')),
  if: condition('Whether it can be used.', true),
  keeps: flag('Whether it is kept after all, as a flute is.', false),
  then: actions('What happens.'),
});

const fields = {
  name: optional(text('Its name, as players see it.')),
  description: optional(text('What it does, as players see it.')),
  sprite: optional(
    reference(
      "Its icon, and how it looks lying in a room. In a top-down game a weapon's is also drawn in the hand.",
      'sprites',
    ),
  ),
  rarity: optional(word('How rare it is.', 'rarity')),
  price: optional(number('What it costs in a shop, and what it sells for.', { min: 0, blank: 10 })),
  tags: list('Words that has() and loot tables know it by.', string('A tag.')),
  slot: optional(word("The slot that it goes in. It works only while it is that slot's chosen one.", 'slot')),
  equips: optional(
    choice(
      'Whether walking over it puts it in use. always, unless given. ifRarer: only in an empty slot, or in place of an item of a lower rarity. whenAsked: never, even with no slot. Otherwise it waits for the interact control, or is carried unused if the slot keeps several and has one in use.',
      ['always', 'ifRarer', 'whenAsked'],
    ),
  ),
  attack: optional(Attack),
  use: optional(Use),
  consume: optional(Consume),
  levelling: optional(Levelling),
  modifiers: map("Changes to the carrier's stats.", { of: 'stat' }, Modifier),
  ...combatFields,
  moves: optional(Moves),
  stomp: optional(Stomp),
  field: optional(ForceField),
  stacks: number('How many of it one carrier can have.', { min: 1, whole: true, default: 1 }),
  durationMs: optional(number('How long it lasts once gained. Without it, until it is taken.', ms())),
  immune: flag('Whether the carrier takes no damage.', false),
  intangible: flag('Whether foes and their attacks pass through the carrier.', false),
  calms: list(
    'Foes with one of these tags neither attack the carrier nor hurt it on contact.',
    string('A tag or an id.'),
  ),
  layers: map('Sprites drawn over the carrier, by the name of the layer.', 'name', reference('A sprite.', 'sprites')),
  tint: optional(colour('A colour that the carrier is tinted.')),
  opacity: plain('How solid the carrier looks.', share(1)),
  light: optional(Light),
  cues: object('What is seen and heard.', { gain: optional(Cue), lose: optional(Cue) }, {}),
  vars,
  rules,
};

export const Weapon = object("An item whose attack its slot's control makes.", fields);
export const Relic = object('An item that changes stats, adds rules or can be used.', fields);
export const Equipment = object('An item that is worn in a slot.', fields);
export const Status = object('A condition that an actor is in for a while.', fields);
export type Effect = Static<typeof Relic>;
