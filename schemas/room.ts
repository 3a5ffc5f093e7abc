import type { Static } from 'typebox';
import {
  choice,
  flag,
  list,
  map,
  name,
  number,
  object,
  optional,
  place,
  plain,
  reference,
  rows,
  share,
  string,
  text,
  word,
} from './fields.ts';
import { importedId, ImportedLevel, Marker } from './import-metadata.ts';
import { ITEM_KINDS, THING_KINDS } from './kinds.ts';
import { roomOptions } from './room-and-floor-options.ts';
import { rules, vars } from './rule.ts';
import { stats } from './stats.ts';
import { SIDES } from './vocabulary.ts';

export const Placement = object('A thing in a room. It has exactly one of is, any, item and loot.', {
  is: optional(reference('The actor.', ...THING_KINDS)),
  any: optional(string('One of this floor\'s enemies: "enemy" for any, or a tag that it must have.')),
  item: optional(reference('An item, lying there.', ...ITEM_KINDS)),
  loot: optional(reference('A loot table, rolled for what lies there.', 'loot')),
  at: place('Its place: [column, row].'),
  name: optional(name('A name that links, exits, room rules and playtests know it by.')),
  stats: stats("Base stats in place of the actor's."),
  vars: map("Values in place of the actor's variables.", 'name', number('A value.')),
  link: optional(word("The name of a thing in this room that it is linked to, such as a guard's chest.", 'thing')),
  path: list('Points that a "path" mover goes through, after its own place.', place('A point.')),
  facingDeg: plain('The way that it faces at first: 0 is right and 90 down.', { unit: 'deg', default: 0 }),
  text: optional(text('Words for its "say" actions, as on a sign.')),
  panel: optional(reference('The panel for its "show" actions, in place of theirs.', 'panels')),
  leadsTo: optional(reference('The floor that its "goto" actions lead to.', 'floors')),
  entrance: optional(
    word(
      'The named thing that its "goto" actions put the hero at: on the floor in leadsTo, or else on this one.',
      'entrance',
    ),
  ),
  returns: optional(
    flag("Whether it comes back when its room's enemies return. Without it, enemies do, but for bosses."),
  ),
  wave: plain('It appears once the enemies of all earlier waves are gone.', { min: 1, whole: true, default: 1 }),
  chance: number('How often it is there at all.', share(1)),
  idle: flag(
    "Whether it only takes damage and keeps its rules: it doesn't move, attack, hurt on contact or get pushed.",
    false,
  ),
  imported: optional(flag('Whether an import placed it.')),
  importedId,
});
export type Placement = Static<typeof Placement>;

const TileLayer = object('Pictures laid over the terrain, which change nothing in play.', {
  name: string('Its name in the editor.', 'Decoration'),
  sprite: optional(reference("The sprite whose frames are its tiles. Without it, the tileset's.", 'sprites')),
  legend: map(
    'The frame or animation for each character. "." is nothing.',
    'character',
    string('A frame or an animation.'),
  ),
  tiles: rows('One character a cell.'),
  above: flag('Whether it is drawn over the actors.', false),
  importedId,
});
export type TileLayer = Static<typeof TileLayer>;

export const Room = object('A room, or a template for generated floors, or a whole side-view level.', {
  name: optional(text('Its name, as players see it.')),
  tileset: optional(reference("What its terrain means. Without it, its floor's, or the game's.", 'tilesets')),
  role: string(
    'Its part in a floor: start, fight, treasure, merchant, secret, boss, or one that a floor asks for.',
    'fight',
  ),
  pools: list('The generated floors that may use it.', reference('A floor.', 'floors')),
  weight: number('How often it is picked, against other templates.', { min: 0, default: 1 }),
  difficulty: number('Harder templates are put farther from the start.', { min: 0, default: 1 }),
  mirrors: flag('Whether it may appear flipped left to right.', false),
  doors: list(
    'The walls that may have a door. A door is cut through the wall when a floor with no gridSize needs it.',
    choice('A wall.', SIDES),
    { default: [...SIDES] },
  ),
  doorAt: object(
    "The column or row of a wall's door, where it is not the middle.",
    {
      north: optional(plain('A column.', { min: 0, whole: true })),
      east: optional(plain('A row.', { min: 0, whole: true })),
      south: optional(plain('A column.', { min: 0, whole: true })),
      west: optional(plain('A row.', { min: 0, whole: true })),
    },
    {},
  ),
  ...roomOptions,
  start: optional(
    place('Where the hero starts, when he does not come through a door. Without it, the open cell nearest the middle.'),
  ),
  music: optional(
    reference("Music in place of the floor's: until the room is clear, or during the fight with its boss.", 'music'),
  ),
  terrain: rows("What each cell is, a row to a line, in the characters of the tileset's legend."),
  layers: list('Layers of decoration, lowest first.', TileLayer),
  things: list('What is in it.', Placement),
  markers: optional(list('Labelled places, such as imported objects that match nothing in the game.', Marker)),
  imported: optional(ImportedLevel),
  vars,
  rules,
});
export type Room = Static<typeof Room>;
