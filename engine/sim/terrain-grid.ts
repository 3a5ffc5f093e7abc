import type { Place } from '../../schemas/fields.ts';
import type { Room } from '../../schemas/room.ts';
import type { Terrain, Tileset } from '../../schemas/tileset.ts';
import type { Side } from '../../schemas/vocabulary.ts';
import { bareRoom } from '../game/bare-room.ts';
import { linkRules, tilesetOf, type Game, type RoomDef } from '../game/game.ts';
import { cellsOfDoor, cutDoor } from './floors/cut-doors.ts';
import type { ChangedCells, Door, Point, RoomState, World } from './world.ts';

/** What a cell does, as bits. */
export const SOLID = 1;
export const PIT = 2;
export const PLATFORM = 4;
export const HURTS = 8;
export const STOPS_DRAG = 16;
export const LADDER = 32;
/** It changes how a walker moves, or gives it a status. */
export const SURFACE = 64;
/** It lies outside the room, which stops even what passes walls. */
export const EDGE = 128;

export const OUTWARD: Readonly<Record<Side, Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};
export const OPPOSITE: Readonly<Record<Side, Side>> = { north: 'south', east: 'west', south: 'north', west: 'east' };

/** A door, at the top left one of its cells. Those of a door that is cut are the innermost of the way through the wall. */
export interface Doorway extends Door {
  column: number;
  row: number;
  /** How many cells it has, along its wall. */
  width: number;
}

/** A room's terrain as it is played: mirrored, with its doors cut. It is derived, and so is no part of the world. */
export interface RoomTerrain {
  room: RoomDef;
  tileset: Tileset;
  mirrored: boolean;
  rows: string[];
  width: number;
  height: number;
  tileSize: number;
  side: boolean;
  doors: Doorway[];
  cells: Uint8Array;
  /** Whether any cell hurts. */
  hurts: boolean;
  /** Whether any cell is a `SURFACE`. */
  surfaces: boolean;
  /** Whether any cell carries what is on it along. */
  carries: boolean;
}

/** An empty room to try things in. */
export function arenaRoom(game: Game): Room {
  const wall = '#'.repeat(19);
  const terrain = [wall, ...Array<string>(9).fill(`#${'.'.repeat(17)}#`), wall];
  const start: Place = [4, game.side ? 9 : 5];
  return { ...bareRoom(terrain), start };
}

/** The wall of a template that is on this side once the template is mirrored or not. */
export function templateSide(side: Side, mirrored: boolean): Side {
  return mirrored && OUTWARD[side].x !== 0 ? OPPOSITE[side] : side;
}

export function bitsOf(terrain: Terrain | undefined, side: boolean): number {
  if (!terrain) return 0;
  const { status, speed, slideMs, carries, swim } = terrain;
  const traits =
    (terrain.kills || terrain.putsBack || terrain.damage > 0 ? HURTS : 0) |
    (terrain.stopsDrag ? STOPS_DRAG : 0) |
    ((status ?? speed ?? slideMs ?? carries ?? swim) === undefined ? 0 : SURFACE);
  if (terrain.is === 'ladder' && side) return LADDER | traits;
  if (terrain.is === 'solid') return SOLID | traits;
  if (terrain.is === 'pit' && !side) return PIT | traits;
  return terrain.is === 'platform' && side ? PLATFORM | traits : traits;
}

/** An edit of a large room builds its terrain several times, each with most rows as they were. */
let latestCells: { rows: readonly string[]; tileset: Tileset; side: boolean; cells: Uint8Array } | undefined;

function cellsOf(rows: readonly string[], width: number, tileset: Tileset, side: boolean): Uint8Array {
  const bits = new Map(
    Object.entries(tileset.legend).map(([mark, terrain]) => [mark.codePointAt(0), bitsOf(terrain, side)]),
  );
  const isAlike =
    latestCells?.tileset === tileset && latestCells.side === side && latestCells.rows.length === rows.length;
  const before = isAlike && latestCells?.cells.length === width * rows.length ? latestCells : undefined;
  const cells = before?.cells ?? new Uint8Array(width * rows.length);
  let [last, lastBits] = [-1, 0];
  rows.forEach((row, y) => {
    if (row === before?.rows[y]) return;
    cells.fill(0, y * width, (y + 1) * width);
    for (let at = 0, cell = y * width; at < row.length && cell < (y + 1) * width; at += last > 0xffff ? 2 : 1) {
      const code = row.codePointAt(at) as number;
      if (code !== last) lastBits = bits.get((last = code)) ?? 0;
      cells[cell++] = lastBits;
    }
  });
  latestCells = { rows: [...rows], tileset, side, cells };
  return cells.slice();
}

/** A room's rows with the cells that play has changed. An edit may have taken away the cell, or the character. */
export function withChanges(rows: readonly string[], tileset: Tileset, changed: ChangedCells | null = null): string[] {
  const split = new Map<number, string[]>();
  for (const [cell, character] of Object.entries(changed ?? {})) {
    const [column, row] = cell.split(',').map(Number);
    const characters = split.get(row) ?? Array.from(rows[row] ?? '');
    if (column >= characters.length || !Object.hasOwn(tileset.legend, character)) continue;
    characters[column] = character;
    split.set(row, characters);
  }
  return rows.map((row, index) => split.get(index)?.join('') ?? row);
}

export function mirroredRows({ terrain }: Room, mirrored: boolean): string[] {
  return terrain.map((row) => (mirrored ? Array.from(row).reverse().join('') : row));
}

/** `hero` is the actor that its doors must fit. */
export function buildTerrain(
  game: Game,
  room: RoomDef,
  floor: string | null,
  state: Pick<RoomState, 'mirrored' | 'doors' | 'locked'> & Partial<Pick<RoomState, 'changed' | 'ledge'>>,
  hero: string = game.settings.hero,
): RoomTerrain {
  const { mirrored } = state;
  const tileset = tilesetOf(game, room, floor);
  const cut = mirroredRows(room, mirrored);
  const [width, height] = [Array.from(cut[0]).length, cut.length];
  const cutting = { game, room, floor, tileset, mirrored, hero };
  const doors = state.doors.map((door) => cutDoor(cut, cutting, door));
  const rows = withChanges(cut, tileset, state.changed);
  const cells = cellsOf(rows, width, tileset, game.side);
  doors.forEach((door, index) => {
    for (const [column, row] of cellsOfDoor(door))
      if (state.locked) cells[row * width + column] = SOLID;
      else if (index === state.ledge) cells[row * width + column] |= PLATFORM;
  });
  const used = Object.entries(tileset.legend).filter(([mark]) => rows.some((row) => row.includes(mark)));
  const uses = (bit: number): boolean => used.some(([, terrain]) => bitsOf(terrain, game.side) & bit);
  // The top of a ladder can be stood on.
  if (uses(LADDER))
    for (let at = 0; at < cells.length; at++)
      if (cells[at] & LADDER && !(cells[at - width] & LADDER)) cells[at] |= PLATFORM;
  return {
    room,
    tileset,
    mirrored,
    rows,
    width,
    height,
    tileSize: game.settings.tileSize,
    side: game.side,
    doors,
    cells,
    hurts: uses(HURTS),
    surfaces: uses(SURFACE),
    carries: used.some(([, terrain]) => terrain.carries),
  };
}

interface Built extends Pick<
  RoomState,
  'template' | 'written' | 'mirrored' | 'locked' | 'doors' | 'changed' | 'ledge'
> {
  game: Game;
  floor: string | null;
  hero: string | undefined;
  terrain: RoomTerrain;
}

/** Copies of a world may have a room in different states, such as locked and open. */
const STATES_KEPT = 4;
/** By a room's list of doors, which copies of the world share. */
const built = new WeakMap<RoomState['doors'], Built[]>();
/** A tick asks a dozen times about one room. */
let latest: Built | undefined;

function isCurrent(known: Built, game: Game, world: World): boolean {
  const state = world.rooms[world.room];
  return (
    known.doors === state.doors &&
    known.game === game &&
    known.locked === state.locked &&
    known.changed === state.changed &&
    known.ledge === state.ledge &&
    known.template === state.template &&
    known.written === state.written &&
    known.mirrored === state.mirrored &&
    known.floor === world.floor &&
    known.hero === world.things[0]?.is
  );
}

/** The terrain of the hero's room. It is the same object until the room, its doors, its cells or the content changes. */
export function terrainOf(game: Game, world: World): RoomTerrain {
  if (!latest || !isCurrent(latest, game, world)) latest = findTerrain(game, world);
  return latest.terrain;
}

function findTerrain(game: Game, world: World): Built {
  const state = world.rooms[world.room];
  const { template, written, mirrored, locked, doors, changed, ledge } = state;
  const others = built.get(doors) ?? [];
  const known = others.find((each) => isCurrent(each, game, world));
  if (known) return known;
  const { floor } = world;
  const hero = world.things.at(0)?.is;
  const room = (written ? undefined : game.rooms.get(template)) ?? linkRules(template, written ?? arenaRoom(game));
  const terrain = buildTerrain(game, room, floor, state, hero);
  const made = { game, floor, hero, template, written, mirrored, locked, doors, changed, ledge, terrain };
  built.set(doors, [made, ...others.filter((other) => other.game === game)].slice(0, STATES_KEPT));
  return made;
}

/** Outside the room is solid, but for the sky above and the void below a side view. */
export function cellAt(terrain: RoomTerrain, column: number, row: number): number {
  if (column < 0 || column >= terrain.width) return SOLID | EDGE;
  if (row >= 0 && row < terrain.height) return terrain.cells[row * terrain.width + column];
  if (!terrain.side) return SOLID | EDGE;
  // A wall that reaches the top goes on upwards, so that nothing jumps over it out of sight.
  return row < 0 ? terrain.cells[column] & SOLID : 0;
}

/** What the character in a cell of the room stands for. */
export function legendAt({ rows, width, tileset }: RoomTerrain, column: number, row: number): Terrain {
  return tileset.legend[rows[row].length === width ? rows[row][column] : Array.from(rows[row])[column]];
}

export function cellUnder(terrain: RoomTerrain, x: number, y: number): number {
  return cellAt(terrain, Math.floor(x / terrain.tileSize), Math.floor(y / terrain.tileSize));
}

/** A place of the room's file, in the pixels of the room as it is played. */
export function pointOf(terrain: RoomTerrain, [column, row]: Place): Point {
  return centreOf(terrain, terrain.mirrored ? terrain.width - 1 - column : column, row);
}

export function centreOf(terrain: Pick<RoomTerrain, 'tileSize'>, column: number, row: number): Point {
  return { x: (column + 0.5) * terrain.tileSize, y: (row + 0.5) * terrain.tileSize };
}

export function placeOf(game: Game, point: Point): Place {
  return [point.x / game.settings.tileSize - 0.5, point.y / game.settings.tileSize - 0.5];
}
