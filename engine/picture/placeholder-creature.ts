/** What stands in for art that is missing: the shape of its kind, at its size, in a colour that comes from its id. */
import type { ActorDef, EffectDef, Game, ProjectileDef } from '../game/game.ts';
import { hashCell, hashText } from './cell-hash.ts';
import { blankPicture, parseColour, type Colour, type Picture } from './pixel-buffer.ts';
import { BOW, ENEMIES, FLYING_ENEMY, GEM, HERO, PICK_UP, SHIELD, SHOT, SWORD } from './placeholder-shapes.ts';

/** Light, middle and dark. */
type Ramp = readonly Colour[];
type Hues = readonly [from: number, to: number];
/** The material of a pixel, as in the shapes, for a picture of this size. */
type Shape = (x: number, y: number, width: number, height: number) => string;

const ramp = (...colours: string[]): Ramp => colours.map(parseColour);

const OUTLINE = parseColour('#1b1626');
/** In degrees. Heroes are teal to blue, and no enemy or prop is. */
const HUES = { hero: [170, 225], others: [265, 490], any: [0, 360] } as const;
const MATERIALS: Readonly<Record<string, Ramp>> = {
  m: ramp('#ccd5dc', '#9ba3b4', '#6b7089'),
  n: ramp('#c89058', '#a36a40', '#6e4432'),
  g: ramp('#fff0a8', '#f2b83c', '#b06e30'),
  s: ramp('#ffdcb8', '#f6c49c', '#e0a078'),
  w: ramp('#fff8e8', '#fff8e8', '#fff8e8'),
  k: [OUTLINE, OUTLINE, OUTLINE],
};
/** Anything narrower has no room for an outline. */
const LEAST_OUTLINED = 6;

function stretched(rows: readonly string[]): Shape {
  return (x, y, width, height) =>
    rows[Math.floor(((y + 0.5) * rows.length) / height)][Math.floor(((x + 0.5) * rows[0].length) / width)];
}

/** A crate. Its frame keeps its thickness, and a long one is braced like a row of crates. */
const crate: Shape = (x, y, width, height) => {
  const frame = Math.min(width, height) >= 10 ? 2 : 1;
  if (Math.min(x, y, width - 1 - x, height - 1 - y) < frame) return 'n';
  return (x + y + 2) % Math.min(width, height) < 3 ? 'n' : 'b';
};

function paint(shape: Shape, width: number, height: number, own: Ramp): Picture {
  const picture = blankPicture(width, height);
  const edge = Math.min(width, height) >= LEAST_OUTLINED ? 1 : 0;
  const [across, down] = [width - 2 * edge, height - 2 * edge];
  const at = (x: number, y: number): string =>
    x < 0 || y < 0 || x >= across || y >= down ? '.' : shape(x, y, across, down);
  for (let y = -edge; y < down + edge; y++)
    for (let x = -edge; x < across + edge; x++) {
      const [here, left, up, right, below] = [at(x, y), at(x - 1, y), at(x, y - 1), at(x + 1, y), at(x, y + 1)];
      if (here === '.' && (edge === 0 || left + up + right + below === '....')) continue;
      const tone = below === '.' || right === '.' ? 2 : up === '.' || left === '.' ? 0 : 1;
      picture.data.set(here === '.' ? OUTLINE : (MATERIALS[here] ?? own)[tone], ((y + edge) * width + x + edge) * 4);
    }
  return picture;
}

function colourOf(hue: number, saturation: number, lightness: number): Colour {
  const channel = (offset: number): number => {
    const turn = (offset + hue / 30) % 12;
    const reach = saturation * Math.min(lightness, 1 - lightness);
    return Math.round(255 * (lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1))));
  };
  return [channel(0), channel(8), channel(4), 255];
}

function rampOf(id: string, [from, to]: Hues): Ramp {
  const hue = from + (hashCell(hashText(id), 0, 0) % (to - from));
  return [colourOf(hue, 0.85, 0.76), colourOf(hue, 0.62, 0.56), colourOf(hue, 0.5, 0.36)];
}

function shapeOfActor(actor: ActorDef): Shape {
  if (actor.kind === 'heroes') return stretched(HERO);
  if (actor.kind === 'enemies')
    return stretched(actor.flies ? FLYING_ENEMY : ENEMIES[hashText(actor.id) % ENEMIES.length]);
  return actor.pickUp ? stretched(PICK_UP) : crate;
}

function shapeOfItem({ kind, attack, use }: EffectDef): readonly string[] {
  if (kind === 'weapons') return (attack ?? use?.attack)?.shoot ? BOW : SWORD;
  return kind === 'equipment' ? SHIELD : GEM;
}

function drawBody(shape: Shape, { id, body }: ActorDef | ProjectileDef, hues: Hues): Picture {
  return paint(shape, Math.round(body.width), Math.round(body.height), rampOf(id, hues));
}

/** An item has no body, so it is sized for the game's cells. Its shape is drawn for cells of 16. */
function drawItem(rows: readonly string[], id: string, tileSize: number): Picture {
  const side = (pixels: number): number => Math.max(1, Math.round((pixels * tileSize) / 16)) + 2;
  return paint(stretched(rows), side(rows[0].length), side(rows.length), rampOf(id, HUES.any));
}

const made = new WeakMap<object, Picture>();

/** An actor and an item may share an id, which means the actor unless `isItem`. An unknown id looks like a relic. */
export function placeholder(game: Game, id: string, isItem: boolean = false): Picture {
  const [actor, shot] = isItem ? [] : [game.actors.get(id), game.projectiles.get(id)];
  const item = game.effects.get(id);
  const owner = actor ?? shot ?? item;
  let picture = owner && made.get(owner);
  if (picture) return picture;
  if (shot) picture = drawBody(stretched(SHOT), shot, HUES.any);
  else if (actor) picture = drawBody(shapeOfActor(actor), actor, actor.kind === 'heroes' ? HUES.hero : HUES.others);
  else picture = drawItem(item ? shapeOfItem(item) : GEM, id, game.settings.tileSize);
  if (owner) made.set(owner, picture);
  return picture;
}
