import type { Static } from 'typebox';
import { actions, saleFields, weight } from './action.ts';
import { amount, choice, condition, flag, list, map, object, optional, reference, text, word } from './fields.ts';
import { ITEM_KINDS, THING_KINDS } from './kinds.ts';
import { vars } from './rule.ts';

const speaker = optional(reference('Who speaks. Its name and its portrait show.', ...THING_KINDS));
const picture = optional(reference('A large picture, shown above the words.', 'sprites'));
const price = optional(amount('What it costs.', { min: 0 }));

const Currency = object('What prices are paid in. It has one of stat and gameVar.', {
  stat: optional(word("One of the hero's stats.", 'stat')),
  gameVar: optional(word('A variable of the game.', 'gameVar')),
  sprite: optional(reference('Its icon, beside each price.', 'sprites')),
});
export type Currency = Static<typeof Currency>;

const Line = object('One thing that is said. A line with no text only runs its actions.', {
  speaker,
  text: optional(text('The words.')),
  narration: optional(flag('Whether nobody says it, so that no name or portrait shows.')),
  portrait: optional(reference("A portrait in place of the speaker's own, such as an angry one.", 'sprites')),
  picture,
  if: condition('Whether it is said.', true),
  weight,
  then: actions('What happens as it appears.'),
});
export type Line = Static<typeof Line>;

const Choice = object('A reply, something for sale, or a card.', {
  text: optional(text('Its words. Without them, the name of its item or hero.')),
  description: optional(text('More about it. Without it, that of its item or hero.')),
  sprite: optional(reference('Its picture. Without it, that of its item or hero.', 'sprites')),
  item: optional(reference('An item that the hero is given.', ...ITEM_KINDS)),
  hero: optional(reference('A hero that he becomes.', 'heroes')),
  if: condition('Whether it shows.', true),
  needs: condition('Whether it can be chosen. Otherwise it shows as locked.', true),
  lockedText: optional(text('What it says while it is locked.')),
  price,
  currency: optional(Currency),
  stock: optional(amount('How often it can be chosen in a run. Without it, always.', { min: 0, whole: true })),
  then: actions('What happens when it is chosen.'),
  next: optional(word("The page that follows. Without it, the page's own next one; but a list stays open.", 'page')),
  closes: optional(flag('Whether the panel then closes.')),
});
export type PanelChoice = Static<typeof Choice>;

const Page = object('Some lines, and then some choices.', {
  if: condition('Whether it shows. If not, the next page in written order is tried.', true),
  once: flag('Whether it shows only once in a run.', false),
  layout: choice(
    'dialogue: a box of words, with replies. list: rows that can be chosen again and again, as in a shop. cards: one is taken.',
    ['dialogue', 'list', 'cards'],
    'dialogue',
  ),
  title: optional(text('Its heading.')),
  picture,
  then: actions('What happens as it opens.'),
  lines: list('What is said, in order.', Line),
  choices: map('What the player can choose after the last line, by name.', 'name', Choice),
  loot: optional(reference('A loot table whose items are more choices, up to "count" in all.', 'loot')),
  buys: optional(object("It also offers to buy the hero's items, one at a time.", saleFields)),
  count: optional(
    amount('How many choices show: drawn from its loot, or else at random from its own. With loot and no count, 3.', {
      min: 1,
      max: 24,
      whole: true,
    }),
  ),
  price: optional(
    amount("The price of each choice that has none. Without it, a list with a currency asks each item's own.", {
      min: 0,
    }),
  ),
  leave: optional(text('The words for leaving without choosing. A list can always be left.')),
  next: optional(word('The page that follows. Without it, the panel closes.', 'page')),
});
export type Page = Static<typeof Page>;

export const Panel = object(
  'A conversation, a shop or a choice of cards, which pauses play. In it, self is the hero and other is what showed it.',
  {
    speaker: optional(
      reference('Who speaks, where a line names nobody. Without it, what showed the panel.', ...THING_KINDS),
    ),
    currency: optional(Currency),
    vars,
    pages: map('Its pages, by name. It opens on the first whose "if" holds.', 'name', Page),
  },
);
export type Panel = Static<typeof Panel>;
