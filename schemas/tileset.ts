import type { Static } from 'typebox';
import { damageFields } from './basic-attack.ts';
import {
  choice,
  colour,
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
import { ImportedMap } from './import-metadata.ts';

const tile = word("A frame or an animation of the tileset's sprite.", 'tile');

const Edges = object(
  'Tiles that edges are cut from. Each quarter of a cell looks at its three neighbours and copies the same quarter from one of these, or from `tiles` when all three join it. Each is a list of variants.',
  {
    alone: list('A block with edges all round. Gives outer corners.', tile, { min: 1 }),
    across: list('A horizontal bar. Gives top and bottom edges.', tile, { min: 1 }),
    upright: list('A vertical bar. Gives left and right edges.', tile, { min: 1 }),
    corners: list('A crossing, notched at its four corners. Gives inner corners.', tile, { min: 1 }),
    split: optional(
      plain('The height of the upper quarters: half a tile unless given. Less leaves room for a tall wall face.', {
        unit: 'px',
        min: 1,
        whole: true,
      }),
    ),
  },
);

const Terrain = object('What one character of terrain does, and how it looks.', {
  name: optional(text('Its name in the palette, and on the death screen if it kills the hero.')),
  is: choice(
    'open: anything passes. solid: nothing does. pit: stops walkers in a top-down game, but not fliers or shots. platform: can be stood on and jumped through from below. falseWall: looks solid and is not. ladder: can be climbed in a side view, and stood on at its top.',
    ['open', 'solid', 'pit', 'platform', 'falseWall', 'ladder'],
    'open',
  ),
  damage: number('Life that touching it takes from a walker.', { min: 0, default: 0 }),
  kills: flag('Whether touching it kills, whatever the immunity.', false),
  putsBack: optional(flag('Whether touching it puts the hero back on the last safe ground, after its damage.')),
  becomes: optional(string('The character that a "changeTerrain" action turns it into, as when a bomb breaks it.')),
  tags: damageFields.tags,
  status: optional(reference('A status that it gives a walker who is on it.', 'statuses')),
  speed: optional(number('What the speed of a walker on it is multiplied by.', { min: 0, blank: 0.5 })),
  slideMs: optional(number('How long a walker on it takes to get going, or to stop, as on ice.', ms())),
  carries: optional(
    object('It carries what is on it, as a conveyor or a current does.', {
      speed: number('How fast.', { unit: 'px/s', min: 0, default: 40 }),
      towardsDeg: number('Which way: 0 is right and 90 down.', { unit: 'deg', default: 0 }),
    }),
  ),
  swim: optional(
    object('In a side view things sink slowly in it, and the hero can jump again and again.', {
      gravity: number('The share of gravity, and of the fastest fall, that is left.', share(0.25)),
      jump: number('The share of a jump that each stroke has.', share(0.45)),
    }),
  ),
  stopsDrag: flag('Whether it stops a dragged thing from every side, as bars do that a walker slips between.', false),
  sprite: optional(reference("The sprite whose frames are its tiles, in place of the tileset's.", 'sprites')),
  tiles: list('Variants for a cell with no edge. Repeat one to make it more common.', tile),
  edges: optional(Edges),
  joins: string(
    'Other characters that it has no edge against. It always joins itself and the outside of the room.',
    '',
  ),
  under: optional(string('The character drawn beneath it, where its tiles are transparent.')),
  scatter: list('Details drawn over some of its cells.', tile),
  scatterChance: plain('The share of cells that get a detail.', share(0.08)),
  crown: list('Details drawn in the open cell above it, such as grass on a ledge.', tile),
  shadow: plain('The depth of the shadow that it casts on the cell below.', {
    unit: 'px',
    min: 0,
    max: 16,
    whole: true,
    default: 0,
  }),
  glows: flag('Whether it stays bright in the dark.', false),
  colour: optional(colour('Its colour on maps, and in the room when it has no tiles.')),
});

const Backdrop = object('A picture behind the room that repeats sideways.', {
  sprite: reference('The picture.', 'sprites'),
  parallax: plain('How much it moves with the room: 0 is fixed to the screen, 1 to the terrain.', share(0.5)),
  above: plain('The gap between its bottom and the bottom of the view.', { unit: 'px', default: 0 }),
});

export const Tileset = object('What each character of a room means. "#" is always solid and "." always open.', {
  name: optional(text('Its name.')),
  sprite: optional(reference('The sprite whose frames are the tiles.', 'sprites')),
  legend: map('The terrain, by character.', 'character', Terrain),
  door: optional(
    reference(
      'A door, with the animations open and shut (north and south walls), and openSide and shutSide (east and west).',
      'sprites',
    ),
  ),
  background: colour('The colour behind and around the room.', '#14121c'),
  backdrops: list('Pictures behind the room, farthest first.', Backdrop),
  music: optional(reference("Music for the rooms that use it, in place of their floor's.", 'music')),
  darkness: plain('How dark it is away from lights.', share(0)),
  unseen: optional(flag("Whether the terrain is left undrawn, because the rooms' layers show it.")),
  imported: optional(ImportedMap),
});
export type Tileset = Static<typeof Tileset>;
export type Terrain = Static<typeof Terrain>;
