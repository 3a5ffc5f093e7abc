import type { Static, TOptional, TUnsafe } from 'typebox';
import { basicAttackFields, damageFields } from './basic-attack.ts';
import { Cue, cueFields } from './cue.ts';
import {
  amount,
  choice,
  condition,
  flag,
  list,
  map,
  ms,
  object,
  omittable,
  optional,
  pair,
  place,
  px,
  reference,
  share,
  string,
  tag,
  text,
  variants,
  word,
  type Amount,
} from './fields.ts';
import { EFFECT_KINDS, ITEM_KINDS, THING_KINDS } from './kinds.ts';
import { LONGEST_SCENE_MS, GROUP_WORDS, THING_WORDS } from './vocabulary.ts';
import { Where } from './action-place.ts';

const targetWords = { ...THING_WORDS, ...GROUP_WORDS };

/** Whom an action may be aimed at. A room's rules may also name the things in the room. */
export const TARGETS = Object.keys(targetWords);

const targetHelp = Object.entries(targetWords).map(([target, meaning]) => `${target}: ${meaning}.`);

/** A direction, given as an angle or as the thing that it leads to. */
function directionFields(without: string): {
  towardsDeg: TOptional<TUnsafe<Amount>>;
  towards: TOptional<TUnsafe<string>>;
} {
  return {
    towardsDeg: optional(amount(`The direction: 0 is right and 90 down. Without one, ${without}.`, { unit: 'deg' })),
    towards: optional(word('The thing that it goes towards. If there is none, nothing happens.', 'target')),
  };
}

/** Of actions, and of a page's lines. */
export const weight = optional(
  amount('Its chance against the neighbours that also have a weight. Only one of them happens.', { min: 0, blank: 1 }),
);

/** The words that pick what a thing carries by its folder, where a tag could stand. */
export const SORTS: readonly string[] = ['items', ...EFFECT_KINDS];

/** The fields that say which of a thing's items are bought from it, and for how much. */
export const saleFields = {
  all: string(
    'A tag of the items, or one of: items, weapons, relics, equipment. Only those with a price sell.',
    'items',
  ),
  share: amount("The share of each item's price that is paid, rounded down.", { min: 0, default: 1 }),
};

const common = {
  to: word(`Whom it acts on. In a room's rules it may be a named thing. ${targetHelp.join(' ')}`, 'target', 'self'),
  within: optional(amount('Only those whose edge is this near to self.', px())),
  tagged: optional(string('Only those with this tag or id.')),
  nearest: optional(amount('Only so many of them, the nearest to self first.', { min: 0, whole: true })),
  if: condition('Whether this one action happens.', true),
  weight,
};

export const Action = variants('Something that happens.', 'do', [
  object('Takes life. Immunity and defence apply.', {
    do: tag('damage'),
    amount: amount('How much.', { min: 0, default: 1 }),
    ...damageFields,
    ...common,
  }),
  object('Changes the hit that is about to land, in a "beforeHit" or "beforeHurt" rule.', {
    do: tag('changeHit'),
    add: amount('What is added to its damage.', { default: 0 }),
    mul: amount('What its damage is then multiplied by.', { min: 0, default: 1 }),
    knockback: optional(amount('What its knockback is multiplied by.', { min: 0 })),
    ...damageFields,
    if: common.if,
    weight,
  }),
  object('Blocks the hit that is about to land, in a "beforeHit" or "beforeHurt" rule.', {
    do: tag('blockHit'),
    if: common.if,
    weight,
  }),
  object('Takes the damage of a hit from a stat or a variable, as far as that lasts, in a "beforeHurt" rule.', {
    do: tag('absorbHit'),
    stat: optional(word('The stat that pays, such as a shield or coins.', 'stat')),
    var: optional(word('The variable that pays.', 'variable')),
    costs: amount('How much of it each point of damage takes.', { min: 0, default: 1 }),
    share: amount('The share of the hit that it may take.', share(1)),
    if: common.if,
    weight,
  }),
  object('Stops the attacks, the charge and the dash that the target has begun.', {
    do: tag('interrupt'),
    forMs: amount('How long it can then neither move nor attack.', ms(0)),
    ...common,
  }),
  object('Restores life, or another pool.', {
    do: tag('heal'),
    amount: amount('How much; Infinity fills it.', { min: 0, default: 1 }),
    stat: word('The pool.', 'pool', 'life'),
    ...common,
  }),
  object("Changes a stat's base value, one of the rule owner's variables, or a variable of the game.", {
    do: tag('set'),
    stat: optional(word('The stat to change.', 'stat')),
    var: optional(word('The variable to change.', 'variable')),
    gameVar: optional(word('The variable of the game to change.', 'gameVar')),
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
    where: optional(Where),
    stats: omittable(map("Base stats in place of the actor's.", { of: 'stat' }, amount('A value.'))),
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
  object('Takes an item or a status away.', {
    do: tag('take'),
    what: optional(reference('The item or status. Without it, one of the items at random.', ...EFFECT_KINDS)),
    all: optional(string(`Takes all that have this tag, or all of a sort: ${SORTS.join(', ')}.`)),
    count: optional(amount('How many stacks. Without it, one, or with "all" every one.', { min: 0, whole: true })),
    drop: flag('Whether an item is left lying there.', false),
    ...common,
  }),
  object('Takes items away, and pays their price into a stat of the target or a variable of the game.', {
    do: tag('sell'),
    ...saleFields,
    stat: optional(word('The stat that is paid.', 'stat')),
    gameVar: optional(word('The variable of the game that is paid.', 'gameVar')),
    ...common,
  }),
  object('Pushes away from self, or in a direction.', {
    do: tag('push'),
    speed: amount('How hard; a negative speed pulls.', { unit: 'px/s', default: 150 }),
    ...directionFields('away from self'),
    firm: optional(flag('Whether it moves even what resists knockback, as a spring does.')),
    ...common,
  }),
  object('Moves the target quickly along a line, with no falling on the way.', {
    do: tag('dash'),
    distance: amount('How far.', px(48)),
    forMs: amount('How long it takes.', { unit: 'ms', min: 1, default: 150 }),
    immune: flag('Whether it takes no damage meanwhile.', false),
    animation: string('Its animation meanwhile.', 'dash'),
    ...directionFields('the way that the player steers, or else the way that it faces'),
    ...common,
  }),
  object('Puts the target somewhere else at once.', { do: tag('teleport'), where: Where, ...common }),
  object('Moves an enemy or a prop, just as it is, to a named thing in any room of this floor.', {
    do: tag('send'),
    entrance: word('The named thing that it arrives at.', 'entrance'),
    ...common,
  }),
  object('Turns the target.', { do: tag('face'), ...directionFields('it turns round'), ...common }),
  object('Sends shots back the way that they came, on the side of self. Aim it at "shot" or "foeShots".', {
    do: tag('reflect'),
    damage: optional(amount('The damage that each then deals, in place of its own.', { min: 0 })),
    ...common,
  }),
  object('Puts the target in one of its states.', { do: tag('enter'), state: word('The state.', 'state'), ...common }),
  object('Makes something ready again at once.', {
    do: tag('refill'),
    what: choice(
      'jumps: its jumps, its jetpack and what it may use in the air. cooldowns: its uses and attacks.',
      ['jumps', 'cooldowns'],
      'jumps',
    ),
    of: optional(reference('The one item whose cooldown is meant.', ...EFFECT_KINDS)),
    ...common,
  }),
  object("Makes the target's place the one that the hero respawns at.", {
    do: tag('checkpoint'),
    ...common,
  }),
  object(
    'Puts the hero at his checkpoint, or else where he came into the room; and anything else where it started. In a "dying" rule it saves him.',
    {
      do: tag('respawn'),
      life: amount('The share of its most life that it then has at least.', share(1)),
      immuneMs: amount('How long it is then immune.', ms(1000)),
      ...common,
    },
  ),
  object('Strikes or shoots at once, at no cost.', {
    do: tag('attack'),
    ...basicAttackFields,
    ...directionFields('the way the attacker faces'),
    where: optional(Where),
    ...common,
  }),
  object('Fires the "signal" rules of the target. Aimed at "all", it also reaches the room.', {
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
  object('Plays a sound, particles, floating text, a shake or a tint.', { do: tag('cue'), ...cueFields, ...common }),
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
  object('Pauses play and shows a panel: a conversation, a shop or cards. It waits for any panel or scene before it.', {
    do: tag('show'),
    panel: reference('The panel. One that the thing was placed with comes first.', 'panels'),
    if: common.if,
    weight,
  }),
  object('Holds the controls while the camera looks at the target. The hero is safe meanwhile. Scenes play in turn.', {
    do: tag('scene'),
    forMs: amount('How long it lasts.', { ...ms(1500), max: LONGEST_SCENE_MS }),
    at: optional(place('A place in the room to look at, instead of the target.')),
    ...common,
  }),
  object('Turns the target into another actor, with the stats and items that it starts with.', {
    do: tag('become'),
    what: reference('The actor.', ...THING_KINDS),
    ...common,
  }),
  object('Lays out items side by side. Taking one removes the others.', {
    do: tag('offer'),
    loot: reference('The loot table that they are rolled from.', 'loot'),
    count: amount('How many to choose from.', { min: 1, max: 12, whole: true, default: 3 }),
    ...common,
  }),
  object('Changes the terrain at the target, for as long as the floor is remembered.', {
    do: tag('changeTerrain'),
    from: optional(string('The characters that change. Without it, any.')),
    into: optional(
      string('The character that they turn into. Without it, what the legend says each "becomes", and others stay.'),
    ),
    radius: amount('How far it reaches. With 0 it is one cell.', px(0)),
    ahead: optional(amount('How far in front of the target that is measured from.', px())),
    at: optional(place("A cell of the room, instead of the target's place.")),
    size: optional(pair('The columns and rows of a block of cells, whose top left one is that cell.')),
    everywhere: optional(flag('Whether it reaches the whole room.')),
    share: optional(
      amount(
        'The share of those cells that change, picked at random. They never shut a way, or cover a thing or a door.',
        { min: 0, max: 1, blank: 0.2 },
      ),
    ),
    forMs: optional(amount('How long until the cells change back. Without it, they stay so.', ms())),
    cue: optional(Cue),
    ...common,
  }),
  object('Loses the game, whatever lives are left.', {
    do: tag('lose'),
    text: optional(text('The cause, for the screen that follows.')),
    ...common,
  }),
  object('Takes the hero to another floor or an entrance, or wins the game after the last.', {
    do: tag('goto'),
    floor: optional(
      reference(
        "The floor. Without it, where the thing was placed to lead, or else this floor's first next one.",
        'floors',
      ),
    ),
    entrance: optional(
      word('The named thing that he arrives at. If no floor is named, it is on this one.', 'entrance'),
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
