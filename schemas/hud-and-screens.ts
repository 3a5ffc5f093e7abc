import type { Static } from 'typebox';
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
  omittable,
  optional,
  reference,
  string,
  tag,
  text,
  variants,
  word,
} from './fields.ts';

const placing = {
  corner: choice(
    'Where on the screen it is. Those in one place stack in order.',
    ['topLeft', 'top', 'topRight', 'bottomLeft', 'bottom', 'bottomRight'],
    'topLeft',
  ),
  if: optional(condition('Whether it shows.')),
};

const tagged = optional(
  string(
    "A tag or an id. It shows the stat of the first such thing in the room, in place of the hero's. A boss's life then has no other bar.",
  ),
);

export const HudPart = variants('One part of the display over the game.', 'show', [
  object('A pool as a row of hearts, filled by quarters.', {
    show: tag('hearts'),
    stat: word('The pool.', 'pool', 'life'),
    each: number('How much one heart holds.', { min: 0.01, default: 1 }),
    sprite: optional(reference('A sprite with the frames full and empty.', 'sprites')),
    tagged,
    ...placing,
  }),
  object('A pool as a bar.', {
    show: tag('bar'),
    stat: word('The pool.', 'pool'),
    colour: colour('Its colour.', '#4f9bff'),
    tagged,
    ...placing,
  }),
  object('A stat as a number.', {
    show: tag('counter'),
    stat: word('The stat.', 'stat'),
    sprite: optional(reference('Its icon.', 'sprites')),
    tagged,
    ...placing,
  }),
  object("A slot's chosen item.", { show: tag('slot'), slot: word('The slot.', 'slot'), ...placing }),
  object("The hero's own abilities, each with its duration or cooldown.", { show: tag('uses'), ...placing }),
  object('Relics, framed by rarity, each with its stacks, charge, duration or cooldown.', {
    show: tag('relics'),
    ...placing,
  }),
  object('The weapons that have no slot, each with its stacks.', { show: tag('weapons'), ...placing }),
  object('Statuses that have an icon, each with its time left.', { show: tag('statuses'), ...placing }),
  object('A map of the floor that fills in as it is explored.', { show: tag('minimap'), ...placing }),
  object('The time on this floor.', { show: tag('timer'), ...placing }),
  object('The time that is left. It only shows it: a rule says what happens at 0.', {
    show: tag('countdown'),
    fromMs: amount('The time that it counts down from.', ms(60_000)),
    gameVar: optional(word('A variable of the game that holds the seconds left, to show instead.', 'gameVar')),
    since: choice('Whether it counts from the start of this floor, or of the run.', ['floor', 'run'], 'floor'),
    ...placing,
  }),
  object("The hero's level, and a bar of the way to the next.", {
    show: tag('experience'),
    colour: colour('Its colour.', '#7ee0a0'),
    ...placing,
  }),
  object("The floor's name, and the room's if it has one.", { show: tag('placeName'), ...placing }),
  object('A line of text, such as a quest.', {
    show: tag('text'),
    text: text('The words. {game.gems} shows a value.'),
    sprite: optional(reference('Its icon.', 'sprites')),
    ...placing,
  }),
]);
export type HudPart = Static<typeof HudPart>;

const Ending = object('One way for the game to end.', {
  if: condition('Whether the run has earned it.', true),
  title: optional(text('The heading of the victory screen.')),
  pages: list('Pages of story before that screen.', text('A page.')),
});

export const Screens = object(
  'The menus, and their words.',
  {
    title: object(
      'The first screen.',
      {
        subtitle: optional(text('A line under the title.')),
        music: optional(reference('Its music.', 'music')),
        room: optional(
          reference('A room that stands still behind it and the opening. Without it, the first.', 'rooms'),
        ),
        picture: optional(reference('A picture that fills the window behind it and the opening.', 'sprites')),
        seeds: flag('Whether a run can be started from a typed seed, which the end screens then show.', false),
      },
      {},
    ),
    levels: optional(
      object('A level selector. Picking a level starts a fresh run there.', {
        floors: list('Its floors, in order.', reference('A floor.', 'floors'), { min: 1 }),
        open: choice(
          'all: every floor can be picked. reached: only those that a run has got to.',
          ['all', 'reached'],
          'reached',
        ),
        score: optional(word('The stat whose best value is kept for each floor, beside the best time.', 'stat')),
      }),
    ),
    map: optional(
      flag('Whether the control "map" shows a map of the floor. Without it, it does if any floor has a gridSize.'),
    ),
    opening: list('Pages of story before a new run.', text('A page.')),
    death: object(
      'The screen after the hero dies.',
      {
        title: optional(text('Its heading.')),
        picture: optional(reference('A picture that fills the window behind it.', 'sprites')),
        titleAfter: optional(
          object('Headings that take its place, by the cause of death.', {
            fall: optional(text('After a fall out of the room.')),
            terrain: optional(text('After terrain that hurts or kills.')),
            killers: map(
              "After one of these killed the hero. An item or a status counts when it is the hero's own.",
              { kinds: ['enemies', 'props', 'weapons', 'relics', 'equipment', 'statuses'] },
              text('The heading.'),
            ),
          }),
        ),
        restart: choice(
          'run: Restart begins a new run. floor: it begins this floor again, with what the hero carried into it.',
          ['run', 'floor'],
          'run',
        ),
      },
      {},
    ),
    victory: object(
      'The screen after the game is won.',
      {
        title: optional(text('Its heading.')),
        picture: optional(reference('A picture that fills the window behind it and the ending.', 'sprites')),
        ending: list('Pages of story before it.', text('A page.')),
        endings: omittable(
          map(
            'Endings that depend on the run. The first that holds replaces the title and the ending.',
            'name',
            Ending,
          ),
        ),
      },
      {},
    ),
    credits: list('Lines of credits.', text('A line.')),
  },
  {},
);
export type Screens = Static<typeof Screens>;
