import type { Placement, Room } from '../../schemas/room.ts';
import { tilesetOf, type ActorDef, type Game } from '../game/game.ts';
import { blankPicture, draw, fill, mirror, parseColour, type Picture } from './pixel-buffer.ts';
import { portrait } from './sprite-frame-pictures.ts';
import { layerPicture, terrainPicture, wholeOf, type Area } from './draw-terrain-and-layers.ts';
import { questionMarkPicture } from './question-mark.ts';

/** A picture, and its top left corner in whole pixels from the thing's place: `(at + 0.5) × tileSize`. */
export interface PlacedPicture {
  picture: Picture;
  offsetX: number;
  offsetY: number;
}

const DEPTH: Readonly<Record<ActorDef['drawn'], number>> = { ground: 0, upright: 1, above: 2 };

/** Places a sprite by its origin. With no origin an actor's stands `foot` pixels below the place, and an item's is centred. */
function anchored(game: Game, spriteId: string | undefined, id: string, foot?: number): PlacedPicture {
  const picture = portrait(game, spriteId, id, foot === undefined);
  const [x, y] = game.sprites.get(spriteId ?? '')?.origin ?? [
    picture.width / 2,
    foot === undefined ? picture.height / 2 : picture.height - foot,
  ];
  return { picture, offsetX: 0 - Math.round(x), offsetY: 0 - Math.round(y) };
}

function centred(picture: Picture): PlacedPicture {
  return { picture, offsetX: -(picture.width >> 1), offsetY: -(picture.height >> 1) };
}

function flatten(parts: PlacedPicture[]): PlacedPicture {
  if (parts.length === 1) return parts[0];
  const offsetX = Math.min(...parts.map((part) => part.offsetX));
  const offsetY = Math.min(...parts.map((part) => part.offsetY));
  const picture = blankPicture(
    Math.max(...parts.map((part) => part.offsetX + part.picture.width)) - offsetX,
    Math.max(...parts.map((part) => part.offsetY + part.picture.height)) - offsetY,
  );
  for (const part of parts) draw(picture, part.picture, part.offsetX - offsetX, part.offsetY - offsetY);
  return { picture, offsetX, offsetY };
}

function actorPicture(game: Game, actor: ActorDef, facesLeft: boolean): PlacedPicture {
  const order = game.settings.layers;
  const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  const layers = Object.entries(actor.layers).sort(([one], [other]) => rank(one) - rank(other));
  const sprites = [actor.sprite, ...layers.map(([, sprite]) => sprite)];
  const whole = flatten(sprites.map((sprite) => anchored(game, sprite, actor.id, actor.body.height / 2)));
  // In side view a walker drops to the bottom of its cell, so that is where it is shown.
  const drop = game.side && !actor.flies ? Math.round((game.settings.tileSize - actor.body.height) / 2) : 0;
  const offsetY = whole.offsetY + drop;
  if (!facesLeft) return { ...whole, offsetY };
  return { picture: mirror(whole.picture), offsetX: -whole.offsetX - whole.picture.width, offsetY };
}

/** How a placed thing looks. One that is only chosen in play ("any", "loot") shows as a question mark. */
export function placementPicture(
  game: Game,
  placement: Pick<Placement, 'is' | 'any' | 'item' | 'loot'> & Partial<Placement>,
): PlacedPicture {
  const { is, item, loot, facingDeg = 0 } = placement;
  if (item !== undefined) return anchored(game, game.effects.get(item)?.sprite, item);
  if (is === undefined) return centred(questionMarkPicture(loot === undefined ? 'enemy' : 'loot'));
  const actor = game.actors.get(is);
  const heading = ((facingDeg % 360) + 360) % 360;
  return actor ? actorPicture(game, actor, heading > 90 && heading < 270) : anchored(game, undefined, is);
}

/** A room as its designer placed it, or an area of it: no doors are cut, and it is fully lit. */
export function roomPicture(game: Game, room: Room & { id?: string }, area: Area = wholeOf(room.terrain)): Picture {
  const tileset = tilesetOf(game, room);
  const size = game.settings.tileSize;
  const picture = blankPicture(area.width * size, area.height * size);
  const drawInRoom = (source: Picture, x: number, y: number): void =>
    draw(picture, source, x - area.column * size, y - area.row * size);
  fill(picture, { x: 0, y: 0, width: picture.width, height: picture.height }, parseColour(tileset.background));
  for (const { sprite, above } of tileset.backdrops) {
    const backdrop = portrait(game, sprite, sprite);
    const top = Math.round(room.terrain.length * size - above - backdrop.height);
    for (let x = 0; x < (area.column + area.width) * size; x += backdrop.width) drawInRoom(backdrop, x, top);
  }
  draw(picture, terrainPicture(game, tileset, room.terrain, area), 0, 0);

  const drawLayers = (above: boolean): void => {
    for (const layer of room.layers)
      if (layer.above === above) draw(picture, layerPicture(game, tileset, layer, area), 0, 0);
  };
  const depth = ({ is }: Placement): number => DEPTH[game.actors.get(is ?? '')?.drawn ?? 'upright'];
  const pixel = (cell: number): number => Math.round((cell + 0.5) * size);
  drawLayers(false);
  for (const thing of room.things.toSorted((one, other) => depth(one) - depth(other) || one.at[1] - other.at[1])) {
    const placed = placementPicture(game, thing);
    drawInRoom(placed.picture, pixel(thing.at[0]) + placed.offsetX, pixel(thing.at[1]) + placed.offsetY);
  }
  drawLayers(true);
  return picture;
}
