/** On a floor with a `gridSize`, rooms lie at their true places, and the gaps that face each other are their doors. */
import type { Place } from '../../../schemas/fields.ts';
import { SIDES, type Side } from '../../../schemas/vocabulary.ts';
import { tilesetOf, type Game } from '../../game/game.ts';
import { mirroredRows, OPPOSITE, withChanges } from '../terrain-grid.ts';
import type { ChangedCells, Door, RoomPlan } from '../world.ts';
import { runsAcross } from './cut-doors.ts';

/** A room on a floor's grid. */
export type GridRoom = Omit<RoomPlan, 'doors' | 'role'> & { changed?: ChangedCells | null };

/** Where two rooms touch: the wall of the first, and the cells of each room's wall that face each other. */
export interface Border {
  side: Side;
  first: number;
  firstBeyond: number;
  width: number;
}

export function sizeOfRoom(game: Game, template: string): Place {
  const terrain = game.rooms.get(template)?.terrain ?? ['.'];
  return [Array.from(terrain[0]).length, terrain.length];
}

/** How many squares of its floor's grid a room covers, across and down. */
export function squaresOf(game: Game, floor: string | null, template: string): Place {
  const { gridSize } = game.floors.get(floor ?? '') ?? {};
  const [columns, rows] = sizeOfRoom(game, template);
  return gridSize ? [Math.ceil(columns / gridSize[0]), Math.ceil(rows / gridSize[1])] : [1, 1];
}

export function borderOf(game: Game, floor: string, room: GridRoom, other: GridRoom): Border | undefined {
  const { gridSize } = game.floors.get(floor) ?? {};
  const [[across, down], [otherAcross, otherDown]] = [room, other].map(({ template }) =>
    squaresOf(game, floor, template),
  );
  const touches = {
    north: other.y + otherDown === room.y,
    east: room.x + across === other.x,
    south: room.y + down === other.y,
    west: other.x + otherAcross === room.x,
  };
  const side = SIDES.find((each) => touches[each]);
  if (!gridSize || !side) return undefined;
  const axis = runsAcross(side) ? 0 : 1;
  const shift = (axis === 0 ? other.x - room.x : other.y - room.y) * gridSize[axis];
  const first = Math.max(0, shift);
  const end = Math.min(sizeOfRoom(game, room.template)[axis], shift + sizeOfRoom(game, other.template)[axis]);
  return end > first ? { side, first, firstBeyond: first - shift, width: end - first } : undefined;
}

/** The cell at this place along a wall of a room. */
export function wallCell([columns, rows]: Place, side: Side, along: number): Place {
  return runsAcross(side) ? [along, side === 'north' ? 0 : rows - 1] : [side === 'west' ? 0 : columns - 1, along];
}

/** The characters along one wall, as it is played. */
export function wallOf(game: Game, floor: string, { template, mirrored, changed }: GridRoom, side: Side): string[] {
  const room = game.rooms.get(template);
  const rows = room ? withChanges(mirroredRows(room, mirrored), tilesetOf(game, room, floor), changed) : ['#'];
  if (runsAcross(side)) return Array.from(rows[side === 'north' ? 0 : rows.length - 1]);
  return rows.map((row) => Array.from(row).at(side === 'west' ? 0 : -1) ?? '#');
}

function kindsAlong(game: Game, floor: string, room: GridRoom, side: Side): (string | undefined)[] {
  const definition = game.rooms.get(room.template);
  const legend = definition ? tilesetOf(game, definition, floor).legend : {};
  return wallOf(game, floor, room, side).map((character) => legend[character]?.is);
}

function gapsBetween(game: Game, floor: string, rooms: readonly GridRoom[], from: number, to: number): Door[] {
  const border = borderOf(game, floor, rooms[from], rooms[to]);
  if (!border) return [];
  const { side, first, firstBeyond } = border;
  const [own, beyond] = [
    kindsAlong(game, floor, rooms[from], side),
    kindsAlong(game, floor, rooms[to], OPPOSITE[side]),
  ];
  // A stretch of pit is a door of its own, for fliers, so that a walker is never put in one.
  const wayAt = (nth: number): string | undefined => {
    const kinds = [own[first + nth], beyond[firstBeyond + nth]];
    if (nth >= border.width || kinds.includes('solid')) return undefined;
    const pits = game.side ? 0 : kinds.filter((kind) => kind === 'pit').length;
    return ['open', undefined, 'pit'][pits];
  };
  const doors: Door[] = [];
  for (let start = 0, end = 1; start < border.width; start = end++) {
    while (end < border.width && wayAt(end) === wayAt(start)) end++;
    if (wayAt(start) === undefined) continue;
    const hidden = rooms[to].hidden || own.slice(first + start, first + end).every((kind) => kind === 'falseWall');
    doors.push({
      side,
      to,
      hidden,
      gap: { first: first + start, firstBeyond: firstBeyond + start, width: end - start },
    });
  }
  return doors;
}

/** The doors of one room of a floor that has a `gridSize`. */
export function gapsOf(game: Game, floor: string, rooms: readonly GridRoom[], index: number): Door[] {
  return rooms.flatMap((_, to) => (to === index ? [] : gapsBetween(game, floor, rooms, index, to)));
}
