/** Changes to a floor that has a `gridSize`, whose rooms cover several squares and are joined by gaps. */
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { tilesetOf, type Game } from '../../../engine/game/game.ts';
import {
  borderOf,
  OPPOSITE,
  OUTWARD,
  planFloor,
  runsAcross,
  sizeOfRoom,
  squaresOf,
  wallCell,
  type Border,
  type RoomPlan,
} from '../../../engine/sim/index.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Side } from '../../../schemas/vocabulary.ts';
import type { FileChange, FloorSources } from './floor-edit-operations.ts';

/** The terrain of the rooms that are being changed, by id, a character to a cell. */
type Terrains = Map<string, string[][]>;

/** A wall of a room as it is played. A cell is so far along it, and so deep into the room. */
interface Wall {
  kindAt: (along: number, depth: number) => string | undefined;
  /** How many solid cells there are from the edge inwards. */
  thickness: (along: number) => number;
  paint: (along: number, depth: number, character: string) => void;
}

/** The indexes of the rooms that a room would overlap if its top left corner were at a place. */
export function roomsUnder(game: Game, floor: string, room: string, at: Place): number[] {
  const own = squaresOf(game, floor, room);
  return (game.floors.get(floor)?.rooms ?? []).flatMap((other, index) => {
    const squares = squaresOf(game, floor, other.room);
    return [0, 1].every((axis) => at[axis] < other.at[axis] + squares[axis] && other.at[axis] < at[axis] + own[axis])
      ? [index]
      : [];
  });
}

function wallFor(game: Game, floor: string, terrains: Terrains, { template, mirrored }: RoomPlan, side: Side): Wall {
  const room = game.rooms.get(template);
  const rows = terrains.get(template) ?? room?.terrain.map((row) => Array.from(row)) ?? [['.']];
  terrains.set(template, rows);
  const size = sizeOfRoom(game, template);
  const cellAt = (along: number, depth: number): Place => {
    const [column, row] = wallCell(size, side, along);
    const inward = column - OUTWARD[side].x * depth;
    return [mirrored ? size[0] - 1 - inward : inward, row - OUTWARD[side].y * depth];
  };
  const kindAt = (along: number, depth: number): string | undefined => {
    const [column, row] = cellAt(along, depth);
    return room && tilesetOf(game, room, floor).legend[rows[row]?.[column]]?.is;
  };
  return {
    kindAt,
    thickness(along: number): number {
      let depth = 0;
      while (kindAt(along, depth) === 'solid') depth++;
      return kindAt(along, depth) === undefined ? Infinity : depth;
    },
    paint(along: number, depth: number, character: string): void {
      const [column, row] = cellAt(along, depth);
      rows[row][column] = character;
    },
  };
}

/** Digs where the walls are thinnest, near the middle, and in a side view where there is ground to walk on. */
function openGap(game: Game, floor: string, terrains: Terrains, from: RoomPlan, to: RoomPlan, border: Border): boolean {
  const { side, first, firstBeyond } = border;
  const body = game.actors.get(game.settings.hero)?.body ?? { width: 1, height: 1 };
  const needed = Math.ceil((runsAcross(side) ? body.width : body.height) / game.settings.tileSize);
  const walls = [
    { start: first, ...wallFor(game, floor, terrains, from, side) },
    { start: firstBeyond, ...wallFor(game, floor, terrains, to, OPPOSITE[side]) },
  ];
  for (let width = needed + 2; width >= needed; width--) {
    const lanes = (at: number): number[] => Array.from({ length: width }, (_, nth) => at + nth);
    const costOf = (at: number): number =>
      walls.reduce(
        (sum, { start, thickness, kindAt }) => {
          const depths = lanes(start + at).map(thickness);
          const floats = game.side && !runsAcross(side) && kindAt(start + at + width, Math.max(...depths)) === 'open';
          return sum + depths.reduce((a, b) => a + b) + (floats ? 4 * width : 0);
        },
        Math.abs(at + width / 2 - border.width / 2) / border.width,
      );
    const places = Array.from({ length: Math.max(0, border.width - width + 1) }, (_, at) => ({ at, cost: costOf(at) }));
    const best = places
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost)
      .at(0);
    if (!best) continue;
    for (const { start, thickness, paint } of walls)
      for (const along of lanes(start + best.at))
        for (let depth = thickness(along) - 1; depth >= 0; depth--) paint(along, depth, '.');
    return true;
  }
  return false;
}

function terrainChanges(terrains: Terrains): FileChange[] {
  return [...terrains].map(([id, rows]) => [pathOf('rooms', id), [['terrain'], rows.map((row) => row.join(''))]]);
}

/** Opens a gap in the walls of two rooms that touch, or walls up the gaps between them. It is empty if there is no place. */
export function setGap(
  { game }: FloorSources,
  floor: string,
  from: RoomPlan,
  to: RoomPlan,
  open: boolean,
): FileChange[] {
  const [border, terrains] = [borderOf(game, floor, from, to), new Map() as Terrains];
  if (!border) return [];
  if (open) return openGap(game, floor, terrains, from, to, border) ? terrainChanges(terrains) : [];
  const [own, beyond] = [
    wallFor(game, floor, terrains, from, border.side),
    wallFor(game, floor, terrains, to, OPPOSITE[border.side]),
  ];
  for (let nth = 0; nth < border.width; nth++) {
    const [here, there] = [border.first + nth, border.firstBeyond + nth];
    if (own.kindAt(here, 0) === 'solid' || beyond.kindAt(there, 0) === 'solid') continue;
    own.paint(here, 0, '#');
    beyond.paint(there, 0, '#');
  }
  return terrainChanges(terrains);
}

/** Gives a floor a `gridSize` that its largest room fits in, and a gap for each of its doors. */
export function joinByGaps({ game }: FloorSources, id: string): FileChange[] {
  const [floor, plans] = [game.floors.get(id), planFloor(game, id, 1)];
  if (!floor) return [];
  const gridSize = [0, 1].map((axis) =>
    Math.max(...plans.map(({ template }) => sizeOfRoom(game, template)[axis])),
  ) as Place;
  const gridded = { ...game, floors: new Map(game.floors).set(id, { ...floor, gridSize }) };
  const terrains: Terrains = new Map();
  plans.forEach((plan, index) => {
    for (const { to } of plan.doors) {
      const border = to > index ? borderOf(gridded, id, plan, plans[to]) : undefined;
      if (border) openGap(gridded, id, terrains, plan, plans[to], border);
    }
  });
  return [[pathOf('floors', id), [['gridSize'], gridSize]], ...terrainChanges(terrains)];
}
