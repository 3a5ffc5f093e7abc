import type { Static } from 'typebox';
import { flag, list, map, number, object, optional, pair, plain, reference, share, text } from './fields.ts';
import { ITEM_KINDS } from './kinds.ts';
import { roomOptions } from './room-and-floor-options.ts';

const Special = object('Rooms of one role, each at a dead end.', {
  count: plain('How many.', { min: 0, max: 20, whole: true, default: 1 }),
  chance: number('How often a floor has them.', share(1)),
  farthest: flag('Whether it takes the dead end farthest from the start.', false),
  hidden: flag('Whether a false wall hides the way in.', false),
});

const GENERATE_FIELDS = {
  minRooms: plain('The fewest rooms, special ones included.', { min: 1, max: 200, whole: true, default: 8 }),
  maxRooms: plain('The most rooms, special ones included.', { min: 1, max: 200, whole: true, default: 10 }),
  roles: map(
    'The special rooms, by role. The first room has the role "start", and all others "fight".',
    'any',
    Special,
  ),
  repeats: optional(flag('Whether a template may appear more than once, so that one for each role is enough.')),
};
const Generate = object('Grows the floor on a grid, from the rooms that list it in their pools.', GENERATE_FIELDS);
export type Generate = Static<typeof Generate>;

const Placed = object('A room on the map.', {
  room: reference('The room.', 'rooms'),
  at: pair('Its place on the grid: that of its top left corner, if it covers several squares.', [0, 0]),
  hidden: flag('Whether a false wall hides the way in.', false),
  mirrored: optional(flag('Whether it is flipped left to right, doors and all.')),
});

export const Floor = object(
  'A level: rooms joined by hand, or generated from templates. It has either rooms or generate.',
  {
    name: optional(text('Its name, as players see it.')),
    tileset: optional(reference('The tileset of its rooms that name none.', 'tilesets')),
    music: optional(reference('Its music.', 'music')),
    rooms: list('Its rooms. The hero starts in the first.', Placed),
    gridSize: optional(
      pair(
        'The columns and rows of one square of the grid. With it, a room covers as many squares as it needs, and rooms are joined by the gaps in their walls.',
      ),
    ),
    generate: optional(Generate),
    savedGenerate: optional(
      object(
        'The rules that the editor brings back when the floor is generated again. They change nothing in play.',
        GENERATE_FIELDS,
      ),
    ),
    enemies: map(
      'Its enemies, for things placed as "any".',
      { kinds: ['enemies'] },
      number('How often it is picked, against the others.', { min: 0 }),
    ),
    next: list('The floors that may follow. With none, leaving it wins the game.', reference('A floor.', 'floors')),
    ...roomOptions,
    afresh: optional(
      flag(
        'Whether it starts afresh each time that the hero comes to it. Without it, a generated floor does, and an authored one is as he left it.',
      ),
    ),
    endless: optional(flag('Whether it is meant to go on for ever, and so needs no exit.')),
    skippable: flag('Whether a player who has finished it once may start after it.', false),
    skipReward: optional(
      list(
        'What a hero who skips it starts with, in place of what he would have found.',
        reference('An item.', ...ITEM_KINDS),
      ),
    ),
  },
);
export type Floor = Static<typeof Floor>;
