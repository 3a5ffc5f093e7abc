/** What the map shows of a floor: the rooms that the hero has been in, and what he found there. Lengths are in cells. */
import type { Game, RoomDef } from '../../game/game.ts';
import { linkRules } from '../../game/game.ts';
import {
  actorOf,
  arenaRoom,
  boxOfDoor,
  buildTerrain,
  cellIndex,
  heroOf,
  OPPOSITE,
  OUTWARD,
  pointOf,
  sizeOfRoom,
  type Point,
  type RoomState,
  type RoomTerrain,
  type Thing,
  type World,
} from '../../sim/index.ts';

export type MarkKind = 'youAreHere' | 'checkpoint' | 'exit' | 'boss' | 'unexplored';

export interface MapMark extends Point {
  kind: MarkKind;
  /** For a checkpoint: whether it is the one that he respawns at. */
  lit?: boolean;
}

export interface MapRoom extends Point {
  terrain: RoomTerrain;
  isHere: boolean;
  /** For each cell, whether it shows as open. What lies behind a wall or a false one doesn't. */
  open: Uint8Array;
}

export interface ExploredMap {
  rooms: MapRoom[];
  /** Lines from door to door, between rooms that don't touch. */
  passages: [Point, Point][];
  /** The hero's is last. */
  marks: MapMark[];
}

/** Between the rooms of a floor that has no `gridSize`. */
const SPACING = 3;

function definitionOf(game: Game, { written, template }: RoomState): RoomDef {
  return (written ? undefined : game.rooms.get(template)) ?? linkRules(template, written ?? arenaRoom(game));
}

/** Without a `gridSize`, each column of the grid is as wide as its widest room, and a room is in the middle of its square. */
function cornersOf(game: Game, { floor, rooms }: World): Point[] {
  const { gridSize, generate } = game.floors.get(floor ?? '') ?? {};
  if (gridSize && !generate) return rooms.map(({ x, y }) => ({ x: x * gridSize[0], y: y * gridSize[1] }));
  const sizes = rooms.map(({ template }) => sizeOfRoom(game, template));
  const [xs, ys] = (['x', 'y'] as const).map((key, axis) => {
    const spans = new Map<number, number>();
    rooms.forEach((room, index) => spans.set(room[key], Math.max(spans.get(room[key]) ?? 0, sizes[index][axis])));
    return rooms.map((room, index) => {
      const before = [...spans].reduce((sum, [line, span]) => (line < room[key] ? sum + span + SPACING : sum), 0);
      return before + Math.floor(((spans.get(room[key]) ?? 0) - sizes[index][axis]) / 2);
    });
  });
  return xs.map((x, index) => ({ x, y: ys[index] }));
}

function openCells(terrain: RoomTerrain, from: readonly Point[]): Uint8Array {
  const { width, tileset } = terrain;
  const kinds = terrain.rows.flatMap((row) => Array.from(row, (character) => tileset.legend[character]?.is));
  const open = new Uint8Array(kinds.length);
  const queue = from.map((point) => cellIndex(terrain, point));
  for (const cell of queue) open[cell] = Number(kinds[cell] !== 'solid');
  for (const cell of queue)
    for (const next of [
      cell - width,
      cell + width,
      cell % width > 0 ? cell - 1 : -1,
      (cell + 1) % width > 0 ? cell + 1 : -1,
    ]) {
      if (next < 0 || next >= kinds.length || open[next] || kinds[next] === 'solid') continue;
      if (kinds[next] === 'falseWall' && kinds[cell] !== 'falseWall') continue;
      open[next] = 1;
      queue.push(next);
    }
  return open;
}

function kindOf(game: Game, thing: Thing): MarkKind | undefined {
  const { boss, rules, states = {}, opacity } = actorOf(game, thing);
  const actions = [...Object.values(rules), ...Object.values(states)].flatMap(({ then }) => then);
  const does = (name: string): boolean => actions.some((action) => action.do === name);
  if (boss) return opacity === 0 ? undefined : 'boss';
  if (thing.mortal) return undefined;
  return does('checkpoint') ? 'checkpoint' : does('goto') || does('win') ? 'exit' : undefined;
}

export function exploredMap(game: Game, world: World): ExploredMap {
  const [hero, size, corners] = [heroOf(world), game.settings.tileSize, cornersOf(game, world)];
  const terrains = world.rooms.map((state) =>
    state.visits > 0
      ? buildTerrain(game, definitionOf(game, state), world.floor, { ...state, locked: false }, hero.is)
      : undefined,
  );
  const onMap = (index: number, { x, y }: Point): Point => ({
    x: corners[index].x + x / size,
    y: corners[index].y + y / size,
  });
  const map: ExploredMap = { rooms: [], passages: [], marks: [] };
  terrains.forEach((terrain, index) => {
    if (!terrain) return;
    const isHere = index === world.room;
    const things = isHere ? world.things.slice(1) : world.rooms[index].kept;
    const doors = terrain.doors.filter(({ hidden, to }) => !hidden || terrains[to]);
    const marked = things.flatMap((thing) => {
      const kind = kindOf(game, thing);
      return kind ? [{ thing, kind }] : [];
    });
    const { start } = terrain.room;
    const ways = [
      ...doors.map((door) => boxOfDoor(door, size)),
      ...things.filter(({ placement }) => placement?.entrance !== undefined),
      ...(start && index === 0 ? [pointOf(terrain, start)] : []),
      ...(isHere ? [hero, world.entry] : []),
    ];
    const open = openCells(
      terrain,
      ways.length > 0 ? ways : [...terrain.doors.map((door) => boxOfDoor(door, size)), ...things],
    );
    map.rooms.push({ ...corners[index], terrain, isHere, open });
    const saved =
      world.checkpoint?.floor === world.floor && world.checkpoint.room === index ? world.checkpoint : undefined;
    for (const { thing, kind } of marked) {
      const isSaved =
        kind === 'checkpoint' && saved && Math.abs(saved.x - thing.x) + Math.abs(saved.y - thing.y) < 2 * size;
      if (open[cellIndex(terrain, thing)] && !isSaved) map.marks.push({ ...onMap(index, thing), kind });
    }
    if (saved) map.marks.push({ ...onMap(index, saved), kind: 'checkpoint', lit: true });
    for (const door of doors) {
      const [from, out] = [onMap(index, boxOfDoor(door, size)), OUTWARD[door.side]];
      const back = terrains[door.to]?.doors.find(({ to, side }) => to === index && side === OPPOSITE[door.side]);
      if (!back) map.marks.push({ x: from.x + out.x * 1.5, y: from.y + out.y * 1.5, kind: 'unexplored' });
      else if (!door.gap && door.to > index) map.passages.push([from, onMap(door.to, boxOfDoor(back, size))]);
    }
  });
  map.marks.push({ ...onMap(world.room, hero), kind: 'youAreHere' });
  return map;
}
