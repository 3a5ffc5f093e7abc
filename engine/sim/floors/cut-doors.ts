/** Where in a room's walls its doors are. */
import type { Place } from '../../../schemas/fields.ts';
import type { Room } from '../../../schemas/room.ts';
import type { Tileset } from '../../../schemas/tileset.ts';
import type { Side } from '../../../schemas/vocabulary.ts';
import type { Game } from '../../game/game.ts';
import { clamp } from '../deterministic-math.ts';
import type { Box } from '../physics/fit-and-overlap.ts';
import { OUTWARD, templateSide, type Doorway } from '../terrain-grid.ts';
import type { Door } from '../world.ts';

export interface Cutting {
  game: Game;
  room: Room;
  floor: string | null;
  tileset: Tileset;
  mirrored: boolean;
  /** The actor that doors must fit. */
  hero: string;
}

/** Whether a wall runs across the room, as the north and south ones do. */
export function runsAcross(side: Side): boolean {
  return OUTWARD[side].x === 0;
}

/** In cells. A door that fits the hero has a middle cell, unless it stands on the ground of a side view. */
function widthOf({ game, room, floor, hero }: Omit<Cutting, 'tileset' | 'mirrored'>, side: Side): number {
  const asked = room.doorWidth ?? game.floors.get(floor ?? '')?.doorWidth;
  if (asked !== undefined) return asked;
  const body = game.actors.get(hero)?.body;
  const cells = Math.max(1, Math.ceil(((runsAcross(side) ? body?.width : body?.height) ?? 1) / game.settings.tileSize));
  return game.side && !runsAcross(side) ? cells : cells | 1;
}

/** The cells of a wall of the room's file that a door takes: the one that `doorAt` names, the first, and how many. */
export function doorSpan(
  cutting: Omit<Cutting, 'tileset' | 'mirrored'>,
  side: Side,
): { along: number; first: number; width: number } {
  const { game, room } = cutting;
  const length = runsAcross(side) ? Array.from(room.terrain[0]).length : room.terrain.length;
  const along = Math.min(length - 1, room.doorAt[side] ?? Math.floor(length / 2));
  const width = clamp(widthOf(cutting, side), 1, Math.max(1, length - 2));
  if (width === 1) return { along, first: along, width };
  const before = game.side && !runsAcross(side) ? width - 1 : Math.floor(width / 2);
  return { along, first: clamp(along - before, 1, length - 1 - width), width };
}

/** Cuts inwards from the edge for as long as the wall is solid. A gap is already open, and is only hidden. */
export function cutDoor(rows: string[], cutting: Cutting, door: Door): Doorway {
  const { tileset, mirrored } = cutting;
  const [columns, out, across] = [Array.from(rows[0]).length, OUTWARD[door.side], runsAcross(door.side)];
  const span = door.gap ? { ...door.gap, along: 0 } : doorSpan(cutting, templateSide(door.side, mirrored));
  const flips = mirrored && across && !door.gap;
  const [along, first] = flips
    ? [columns - 1 - span.along, columns - span.first - span.width]
    : [span.along, span.first];
  const falseWall = Object.keys(tileset.legend).find((character) => tileset.legend[character].is === 'falseWall');
  const fill = door.hidden ? falseWall : undefined;
  const characterAt = (column: number, row: number): string | undefined => Array.from(rows[row] ?? '')[column];
  let depth = out.x > 0 ? columns - 1 : out.y > 0 ? rows.length - 1 : 0;
  for (;;) {
    const doorway = { ...door, column: across ? first : depth, row: across ? depth : first, width: span.width };
    for (const [column, row] of cellsOfDoor(doorway)) {
      const had = characterAt(column, row) ?? '.';
      const stays = door.gap !== undefined || (cutting.game.side && tileset.legend[had]?.is === 'ladder');
      if (row < rows.length && column < columns)
        rows[row] = Array.from(rows[row])
          .with(column, fill ?? (stays ? had : '.'))
          .join('');
    }
    depth -= out.x + out.y;
    if (door.gap || (across ? characterAt(along, depth) : characterAt(depth, along)) !== '#') return doorway;
  }
}

export function cellsOfDoor({ side, column, row, width }: Doorway): Place[] {
  return Array.from({ length: width }, (_, nth) => (runsAcross(side) ? [column + nth, row] : [column, row + nth]));
}

/** A door's cells, in pixels. */
export function boxOfDoor({ side, column, row, width }: Doorway, tileSize: number): Box {
  const [columns, rows] = runsAcross(side) ? [width, 1] : [1, width];
  return {
    x: (column + columns / 2) * tileSize,
    y: (row + rows / 2) * tileSize,
    width: columns * tileSize,
    height: rows * tileSize,
  };
}
