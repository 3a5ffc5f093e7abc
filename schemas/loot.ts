import type { Static } from 'typebox';
import { choice, condition, list, number, object, optional, reference, string, word } from './fields.ts';
import { ITEM_KINDS, THING_KINDS } from './kinds.ts';

const Entry = object(
  'One outcome: a thing, an item, any item of a sort, or another table. With none of those, nothing.',
  {
    thing: optional(reference('An actor, such as a pick-up.', ...THING_KINDS)),
    item: optional(reference('An item.', ...ITEM_KINDS)),
    any: optional(
      object('Any one item that matches. Its rarity sets its chance.', {
        kind: optional(choice('Its folder.', ITEM_KINDS)),
        rarity: optional(word('Its rarity.', 'rarity')),
        tagged: optional(string('A tag that it has.')),
      }),
    ),
    table: optional(reference('Another table to roll.', 'loot')),
    if: optional(condition('Whether it can be drawn. In it, self is whoever the loot is for.')),
    count: number('How many.', { min: 1, max: 100, whole: true, default: 1 }),
    weight: number('Its chance, against the other entries.', { min: 0, default: 1 }),
    luck: number('The share of its weight that each point of luck above 1 adds.', { default: 0 }),
  },
);

export const Loot = object(
  'What a chest or a death may give. It never gives an item that the hero has all he can of.',
  {
    rolls: number('How many entries are drawn.', { min: 0, max: 100, whole: true, default: 1 }),
    entries: list('The outcomes.', Entry),
    otherwise: optional(reference('A table to roll when no entry has anything left to give.', 'loot')),
  },
);
export type Loot = Static<typeof Loot>;
export type LootEntry = Static<typeof Entry>;
