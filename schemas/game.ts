import type { Static } from 'typebox';
import { gameCues } from './cue.ts';
import {
  amount,
  choice,
  colour,
  flag,
  list,
  map,
  ms,
  number,
  object,
  omittable,
  optional,
  pair,
  plain,
  reference,
  share,
  string,
  text,
  word,
} from './fields.ts';
import { HudPart, Screens } from './hud-and-screens.ts';

export const PAD_BUTTONS = [
  'a',
  'b',
  'x',
  'y',
  'leftBumper',
  'rightBumper',
  'leftTrigger',
  'rightTrigger',
  'select',
  'up',
  'down',
  'left',
  'right',
] as const;

const Control = object('Something that the player can press.', {
  name: optional(text('Its name in menus.')),
  keys: list(
    'Its keys and mouse buttons.',
    string('A key by its position (KeyW, Space, ShiftLeft, ArrowUp), or MouseLeft, MouseRight or MouseMiddle.'),
  ),
  pad: list('Its gamepad buttons.', choice('A button.', PAD_BUTTONS)),
});

const TouchButton = object("A control's button on a touch screen.", {
  control: word('The control.', 'control'),
  shown: choice(
    'When it is there: while the control has a use, always, or never.',
    ['useful', 'always', 'never'],
    'useful',
  ),
  sprite: optional(reference("Its picture. Without it, its item's, or else the control's name.", 'sprites')),
});

const TouchControls = object('Changes to the controls that every game gets on a touch screen.', {
  buttons: list('Buttons to change. They take the best places, the first one under the thumb.', TouchButton),
  autoAim: flag("Whether an attack's button aims at the nearest foe until it is dragged.", true),
});

const Stat = object('A stat of this game.', {
  name: optional(text('Its name, as players see it.')),
  pool: flag('Whether it is spent and refilled up to a maximum. A pool "mana" brings the stat "maxMana".', false),
  default: number('Its value for an actor that does not give one.', { default: 0 }),
});

const GameVar = object('A number of the whole game. Expressions read it as game.name, and "set" changes it.', {
  name: optional(text('Its name, as players see it.')),
  default: number('Its value at first.', { default: 0 }),
  perSecond: optional(amount('What is added to it in each second of play. With -1 it is a timer that runs down.')),
  min: optional(number('The least that it can be.')),
  max: optional(number('The most that it can be.')),
  keep: flag('Whether it is kept for good, from one run to the next.', false),
});

const Slot = object('A place for one working item.', {
  name: optional(text('Its name, as players see it.')),
  control: optional(word("The control that makes its item's attack.", 'control')),
  switchedBy: optional(
    word(
      'The control that switches to its next item. Without it, prevWeapon and nextWeapon do, if it is the slot that was last attacked with.',
      'control',
    ),
  ),
  replaced: choice(
    'What becomes of the item that a new one replaces: kept, to switch back to, or dropped.',
    ['kept', 'dropped'],
    'kept',
  ),
});

const Rarity = object('A grade of item.', {
  name: optional(text('Its name, as players see it.')),
  colour: colour('The colour of its frame.', '#b8b4c0'),
  weight: number('How often a loot table\'s "any" gives an item of it.', { min: 0, default: 1 }),
  luck: number('The share of that weight that each point of luck above 1 adds.', { default: 0 }),
});

const Respawn = object(
  'When the hero dies he comes back, with all that he has found, at his checkpoint or else where he came into the room.',
  {
    lives: optional(
      number('How many deaths end the run. They are his stat "lives". Without it, none does.', {
        min: 1,
        whole: true,
        blank: 3,
      }),
    ),
    life: number('The share of his most life that he comes back with.', share(1)),
    immuneMs: number('How long he is then immune.', ms(1500)),
  },
);

const RARITIES = {
  common: { name: { en: 'Common', es: 'Común' }, colour: '#b8b4c0', weight: 10 },
  rare: { name: { en: 'Rare', es: 'Raro' }, colour: '#4f9bff', weight: 5, luck: 0.3 },
  epic: { name: { en: 'Epic', es: 'Épico' }, colour: '#b86bff', weight: 2, luck: 0.6 },
  legendary: { name: { en: 'Legendary', es: 'Legendario' }, colour: '#ffb83d', weight: 1, luck: 1 },
};

export const Settings = object('What holds for the whole game.', {
  format: plain('The version of the content format.', { min: 1, whole: true }),
  title: text("The game's name.", 'Untitled'),
  view: choice('How the game is seen, and so how things move.', ['top-down', 'side'], 'top-down'),
  tileSize: plain('The size of a cell.', { unit: 'px', min: 4, max: 128, whole: true, default: 16 }),
  viewSize: pair('The width and height of what is on screen at once, in pixels.', [480, 270]),
  languages: list('The languages of its text. The first is the fallback.', string('A language code, such as en.'), {
    min: 1,
    default: ['en'],
  }),
  icon: optional(reference("The sprite on the browser's tab. Without it, the hero's.", 'sprites')),
  hero: reference('The character that the player controls.', 'heroes'),
  firstFloor: reference('Where a run starts.', 'floors'),
  firstPanel: optional(reference('A panel that shows as each run starts, such as a choice of hero.', 'panels')),
  endless: optional(flag('Whether the game is meant to have no way to be won, so that no floor needs an exit.')),
  tileset: optional(reference('The tileset of rooms that name none.', 'tilesets')),
  aim: optional(
    choice(
      'Whether the hero attacks towards the pointer, or the way he faces. Without it: the pointer in a top-down game.',
      ['pointer', 'facing'],
    ),
  ),
  wakeMs: number('How long enemies wait after the hero enters a room.', ms(500)),
  maxFallSpeed: number('The fastest that anything falls.', { unit: 'px/s', min: 1, default: 420 }),
  gravityTurns: optional(
    flag(
      'Whether things in a side view can fall in other directions. It brings the stat "gravityDeg": 90 is down, 270 up, 0 right and 180 left.',
    ),
  ),
  fallDamage: optional(
    number(
      'The life that a fall out of a side view costs the hero, who is put back on safe ground. Without it, he dies.',
      {
        min: 0,
      },
    ),
  ),
  respawn: optional(Respawn),
  stats: map("The game's own stats, beside the engine's.", 'name', Stat),
  gameVars: omittable(map('Variables of the whole game, for quests and unlocks.', 'name', GameVar)),
  enemiesCarry: omittable(
    list(
      'Statuses that every enemy appears with, for what holds of them all, such as growing stronger.',
      reference('A status.', 'statuses'),
    ),
  ),
  slots: map('The slots that items go in.', 'name', Slot),
  controls: map(
    'The controls. The engine acts on up, down, left, right, jump, interact, prevWeapon, nextWeapon, inventory and map; slots and uses name the rest.',
    'name',
    Control,
  ),
  touchControls: optional(TouchControls),
  rarities: map('The grades of item, lowest first.', 'name', Rarity, RARITIES),
  layers: list('The order that layers of sprites are drawn in, back to front. Others go on top.', string('A layer.')),
  hud: list('The display over the game.', HudPart, {
    default: [{ show: 'hearts', stat: 'life', each: 1, corner: 'topLeft' }],
  }),
  screens: Screens,
  words: map(
    "Replacements for the menus' own words, by name, such as restart or backToMenu.",
    'name',
    text('The words.'),
  ),
  cues: object('What is seen and heard at each moment, for actors that have no cue of their own.', gameCues, {}),
  storageKey: optional(
    string("The key that progress is kept under in the browser. Without it, one made from the game's title."),
  ),
});
export type Settings = Static<typeof Settings>;
export type Control = Static<typeof Control>;
