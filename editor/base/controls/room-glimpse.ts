/** The picture that a room's thumbnails are made from. */
import type { Game, RoomDef } from '../../../engine/game/game.ts';
import { changedArea } from '../../../engine/picture/changed-area.ts';
import { roomPicture } from '../../../engine/picture/draw-room.ts';
import { wholeOf } from '../../../engine/picture/draw-terrain-and-layers.ts';
import type { Picture } from '../../../engine/picture/pixel-buffer.ts';
import { KINDS } from '../../../schemas/kinds.ts';
import { replacePart } from './picture-to-canvas.ts';

/** A room wider or taller than this, in cells, shows only the part around its start. */
const GLIMPSE = [44, 26];

/** The room that is being painted has several thumbnails, and a stroke changes little of it. */
let latest: { game: Game; room: RoomDef; picture: Picture } | undefined;

function cutDown(room: RoomDef): RoomDef {
  const size = [room.terrain[0].length, room.terrain.length];
  const [left, top] = size.map((cells, axis) =>
    Math.max(0, Math.min(cells - GLIMPSE[axis], Math.round((room.start?.[axis] ?? 0) - GLIMPSE[axis] / 2))),
  );
  const cut = (rows: string[]): string[] =>
    rows.slice(top, top + GLIMPSE[1]).map((row) => row.slice(left, left + GLIMPSE[0]));
  return {
    ...room,
    terrain: cut(room.terrain),
    layers: room.layers.map((layer) => ({ ...layer, tiles: cut(layer.tiles) })),
    things: room.things.map((thing) => ({ ...thing, at: [thing.at[0] - left, thing.at[1] - top] })),
  };
}

function differsOnlyInRooms({ content: one }: Game, { content: other }: Game): boolean {
  return (['game', 'assets', ...KINDS] as const).every((part) => part === 'rooms' || one[part] === other[part]);
}

function allButTerrain(room: RoomDef): string {
  return JSON.stringify({ ...room, terrain: wholeOf(room.terrain) });
}

/** The picture is good until the next call, which may change it. */
export function roomGlimpse(game: Game, whole: RoomDef): Picture {
  const room = cutDown(whole);
  if (!latest || !differsOnlyInRooms(latest.game, game) || allButTerrain(latest.room) !== allButTerrain(room))
    return (latest = { game, room, picture: roomPicture(game, room) }).picture;
  const { picture } = latest;
  const area = changedArea(latest.room.terrain, room.terrain, wholeOf(room.terrain));
  const size = game.settings.tileSize;
  if (area) replacePart(picture, roomPicture(game, room, area), area.column * size, area.row * size);
  latest = { game, room, picture };
  return picture;
}
