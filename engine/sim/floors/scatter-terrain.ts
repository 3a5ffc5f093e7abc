/** Picks some of the cells that a `changeTerrain` reaches, at random, so that no way through the room is shut. */
import type { Place } from '../../../schemas/fields.ts';
import type { Game } from '../../game/game.ts';
import { firstCell, lastCell } from '../physics/fit-and-overlap.ts';
import { freshStream } from '../random.ts';
import { bitsOf, cellAt, HURTS, PIT, pointOf, SOLID, terrainOf, type RoomTerrain } from '../terrain-grid.ts';
import { heroOf } from '../thing-accessors.ts';
import type { CellChange, Point, Thing, World } from '../world.ts';
import { cellsOfDoor } from './cut-doors.ts';

const STOPS = SOLID | PIT | HURTS;
/** What a cell is to the picking: any that may be shut, one that must stay as it is, or one that stops the hero. */
const [FREE, KEPT, SHUT] = [0, 1, 2];

interface Survey {
  terrain: RoomTerrain;
  cells: Uint8Array;
  /** How many cells wide the hero's way must be. */
  span: number;
}

/** The same seed picks the same cells in a room, whatever has happened in others. */
export function scatter(game: Game, world: World, changes: readonly CellChange[], share: number): CellChange[] {
  const { timers } = world.rooms[world.room].itself;
  const nth = timers.get('scatters') ?? 0;
  timers.set('scatters', nth + 1);
  const random = freshStream(world.seed, `terrain/${world.floor}/${world.room}/${nth}`);
  const shuffled = changes.map((change) => ({ change, order: random() })).sort((a, b) => a.order - b.order);
  const survey = surveyRoom(game, world);
  const { width, tileset } = survey.terrain;
  const picked: CellChange[] = [];
  for (const { change } of shuffled) {
    if (!(picked.length < Math.round(changes.length * share))) break;
    const at = change.cell[1] * width + change.cell[0];
    if (bitsOf(tileset.legend[change.into], game.side) & STOPS && !(survey.terrain.cells[at] & STOPS)) {
      if (survey.cells[at] !== FREE || !leavesWayRound(survey, change.cell)) continue;
      survey.cells[at] = SHUT;
    }
    picked.push(change);
  }
  return picked;
}

function cellsCovered(terrain: RoomTerrain, { x, y, width, height }: Point & Pick<Thing, 'width' | 'height'>): Place[] {
  const covered: Place[] = [];
  const [right, bottom] = [lastCell(terrain, x, width), lastCell(terrain, y, height)];
  for (let row = firstCell(terrain, y, height); row <= bottom; row++)
    for (let column = firstCell(terrain, x, width); column <= right; column++) covered.push([column, row]);
  return covered;
}

/** Doors, gaps, walls that can be opened, things, and the places where things will appear or pass. */
function cellsInUse(world: World, terrain: RoomTerrain): Place[] {
  const { room, doors, rows, tileset, width, height } = terrain;
  const places = [...(room.start ? [room.start] : []), ...room.things.flatMap(({ at, path }) => [at, ...path])];
  const points = places.map((place) => ({ ...pointOf(terrain, place), width: 1, height: 1 }));
  const waysOut = rows.flatMap((line, row) =>
    Array.from(line).flatMap((character, column): Place[] => {
      const isOuter = column === 0 || row === 0 || column === width - 1 || row === height - 1;
      const isShut = (cellAt(terrain, column, row) & STOPS) !== 0;
      return (isShut ? tileset.legend[character].becomes !== undefined : isOuter) ? [[column, row]] : [];
    }),
  );
  const covered = [...points, ...world.things].flatMap((box) => cellsCovered(terrain, box));
  return [...doors.flatMap(cellsOfDoor), ...waysOut, ...covered];
}

function surveyRoom(game: Game, world: World): Survey {
  const [terrain, hero] = [terrainOf(game, world), heroOf(world)];
  const { width, height, tileSize } = terrain;
  const span = Math.ceil(Math.max(hero.width, hero.height) / tileSize);
  const cells = terrain.cells.map((bits) => (bits & STOPS ? SHUT : FREE));
  const mark = ([column, row]: Place, margin: number, as: number): void => {
    for (let y = Math.max(0, row - margin); y <= Math.min(height - 1, row + margin); y++)
      for (let x = Math.max(0, column - margin); x <= Math.min(width - 1, column + margin); x++)
        cells[y * width + x] = Math.max(cells[y * width + x], as);
  };
  for (const cell of cellsInUse(world, terrain)) mark(cell, span, KEPT);
  for (const thing of world.things)
    if (thing.solid) for (const cell of cellsCovered(terrain, thing)) mark(cell, 0, SHUT);
  return { terrain, cells, span };
}

/** Whether the hero fits with his top left in this cell. */
function hasRoom({ terrain: { width, height }, cells, span }: Survey, column: number, row: number): boolean {
  if (column < 0 || row < 0 || column + span > width || row + span > height) return false;
  for (let y = row; y < row + span; y++)
    for (let x = column; x < column + span; x++) if (cells[y * width + x] === SHUT) return false;
  return true;
}

/**
 * Shutting a cell takes a square of places from the hero. Nothing is cut off if the places beside that square are all
 * joined by the ring round it, which is so when they lie on one unbroken stretch of the ring.
 */
function leavesWayRound(survey: Survey, [column, row]: Place): boolean {
  const side = survey.span + 1;
  const [left, top, right, bottom] = [column - survey.span, row - survey.span, column + 1, row + 1];
  const ring = Array.from({ length: 4 * side }, (_, nth) => {
    const along = nth % side;
    const [x, y] = [
      [left + along, top],
      [right, top + along],
      [right - along, bottom],
      [left, bottom - along],
    ][Math.floor(nth / side)];
    return hasRoom(survey, x, y);
  });
  // A corner of the ring with no open neighbour is not beside the square.
  const isLoneCorner = (nth: number): boolean => nth % side === 0 && !ring[nth + 1];
  return ring.filter((isOpen, nth) => isOpen && !ring.at(nth - 1) && !isLoneCorner(nth)).length <= 1;
}
