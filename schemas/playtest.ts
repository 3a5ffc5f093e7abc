import type { Static } from 'typebox';
import {
  choice,
  condition,
  either,
  list,
  map,
  object,
  omittable,
  optional,
  pair,
  place,
  plain,
  reference,
  string,
  word,
} from './fields.ts';
import { EFFECT_KINDS, ITEM_KINDS } from './kinds.ts';
import { Placement, Room } from './room.ts';
import { stats } from './stats.ts';

export const LOGGED_EVENTS = [
  'attack',
  'spawn',
  'damage',
  'heal',
  'death',
  'gain',
  'lose',
  'jump',
  'show',
  'choose',
] as const;

/** How well a bot plays, worst first. */
export const SKILLS = ['novice', 'average', 'expert'] as const;

/** What an expectation can ask of a watch. Amounts are those of damage and heal events. */
export const WATCH_FIELDS = [
  'count',
  'total',
  'min',
  'max',
  'first',
  'last',
  'firstMs',
  'lastMs',
  'minGapMs',
  'maxGapMs',
] as const;

const time = { unit: 'ms', min: 0 } as const;

const Input = object('One thing that the player does.', {
  atMs: plain('When.', { ...time, default: 0 }),
  hold: optional(word('A control that is kept down, for forMs or else to the end.', 'control')),
  forMs: optional(plain('How long it is held.', time)),
  press: optional(word('A control that is down for one tick.', 'control')),
  aim: optional(place('Where the pointer is from now on.')),
  move: optional(pair('Where the stick is from now on, each from -1 to 1.')),
  choose: optional(
    string("The answer to the next page of choices, whenever that comes: a choice's name, an item's id, or leave."),
  ),
  equip: optional(reference('An item that is equipped from the inventory.', ...ITEM_KINDS)),
  consume: optional(reference('An item that is used from the inventory.', ...ITEM_KINDS)),
});
export type PlaytestInput = Static<typeof Input>;

const Watch = object('The logged events that match all of these.', {
  type: choice('Their type.', LOGGED_EVENTS),
  from: optional(string("The name of the thing that they come from, or an actor's id.")),
  to: optional(string("The name of the thing that they happen to, or an actor's id.")),
  what: optional(string('The id or attack name that they are about.')),
  fromMs: optional(plain('Only from this time on.', time)),
  untilMs: optional(plain('Only before this time.', time)),
});
export type Watch = Static<typeof Watch>;

const check = condition('Something that must be true.');

export const Playtest = object("A designer's test: a set-up, some inputs, and what should be true afterwards.", {
  seed: plain('The seed of everything random.', { whole: true, default: 1 }),
  room: optional(
    either("A room's id, or a room written in place. Without it, the game starts from its beginning.", [
      reference('A room.', 'rooms'),
      Room,
    ]),
  ),
  floor: optional(reference('The floor to start on, in place of the first.', 'floors')),
  panel: optional(reference("A panel that shows at once, in place of the game's first.", 'panels')),
  hero: object(
    'Changes to the hero.',
    {
      is: optional(reference("A hero in place of the game's own.", 'heroes')),
      at: optional(place('Where he starts.')),
      stats: stats('Base stats in place of his own. A pool given alone sets its maximum too.'),
      items: list(
        'What he is given after his starting kit. The last for a slot is in hand.',
        reference('An item or a status.', ...EFFECT_KINDS),
      ),
      without: optional(list('What he lacks of his starting kit.', reference('An item or a status.', ...EFFECT_KINDS))),
    },
    {},
  ),
  gameVars: omittable(map('Values that variables of the game start with.', { of: 'gameVar' }, plain('A value.'))),
  things: list('Things added to the room.', Placement),
  inputs: list('What the player does.', Input),
  bot: optional(choice('The skill of a bot that plays in place of the inputs.', SKILLS)),
  madeOn: optional(
    string('For a recording, a hash of the content that it was made on. It is stale once the content differs.'),
  ),
  searchedInputs: optional(
    string('A hash of the inputs, if the route search wrote them. While it fits, the search may replace them.'),
  ),
  forMs: plain('How long it runs, unless the game is won or lost first.', { ...time, max: 86_400_000, default: 1000 }),
  track: list('Things whose place is reported after every tick.', word('hero, or a named thing.', 'thing')),
  watch: map(`Sets of events, by name. An expectation can read ${WATCH_FIELDS.join(', ')} of each.`, 'name', Watch),
  expect: list(
    'What must be true. It can read hero, named things, game and watches, and ms, outcome, floor and room.',
    either('True at the end, or at a given time.', [
      check,
      object('True at a given time.', { atMs: plain('When.', time), that: check }),
    ]),
  ),
});
export type Playtest = Static<typeof Playtest>;
