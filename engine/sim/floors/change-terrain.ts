/** The `changeTerrain` action. */
import type { ActionOf } from '../../../schemas/action.ts';
import type { Place } from '../../../schemas/fields.ts';
import { tilesetOf, type Game } from '../../game/game.ts';
import { clamp } from '../deterministic-math.ts';
import { unstick } from '../physics/body-basics.ts';
import { distanceToEdge, overlaps } from '../physics/fit-and-overlap.ts';
import { isPickUp } from '../collect-pick-ups.ts';
import { playCue } from '../play-cues.ts';
import type { Scope } from '../rules/expression-scope.ts';
import { countWork } from '../runaway-rule-limits.ts';
import { centreOf, OPPOSITE, pointOf, terrainOf, type RoomTerrain } from '../terrain-grid.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { CellChange, Thing, World } from '../world.ts';
import { runsAcross } from './cut-doors.ts';
import { borderOf, gapsOf, sizeOfRoom, wallCell, wallOf } from './join-rooms-by-gaps.ts';
import { scatter } from './scatter-terrain.ts';

type ChangeTerrain = ActionOf<'changeTerrain'>;

/** The most cells of one change that show its particles. */
const MOST_CUES = 12;

function cellsReached(scope: Scope, action: ChangeTerrain, target: Thing, terrain: RoomTerrain): Place[] {
  const { width, height, tileSize, mirrored } = terrain;
  const [columns, rows] = (action.size ?? [1, 1]).map((cells) => Math.max(1, cells));
  const ahead = scope.maybe(action.ahead) ?? 0;
  const { x, y } = action.at
    ? pointOf(terrain, action.at)
    : { x: target.x + target.faceX * ahead, y: target.y + target.faceY * ahead };
  const radius = action.everywhere ? Infinity : scope.number(action.radius);
  // The radius is measured from the line of points that are in the same part of each of the block's cells.
  const [across, down] = [(columns - 1) * tileSize, (rows - 1) * tileSize];
  const left = mirrored && action.at ? x - across : x;
  const cellOf = (at: number, cells: number): number => clamp(Math.floor(at / tileSize), -1, cells);
  const block = { x: left + across / 2, y: y + down / 2, width: across + tileSize, height: down + tileSize };
  const reached: Place[] = [];
  for (let row = Math.max(0, cellOf(y - radius, height)); row <= cellOf(y + down + radius, height); row++)
    for (
      let column = Math.max(0, cellOf(left - radius, width));
      column <= cellOf(left + across + radius, width);
      column++
    )
      if (column < width && row < height && distanceToEdge(centreOf(terrain, column, row), block) <= radius)
        reached.push([column, row]);
  return reached;
}

export function changeTerrain(scope: Scope, action: ChangeTerrain, target: Thing): void {
  const { game, world } = scope;
  const terrain = terrainOf(game, world);
  const { legend } = terrain.tileset;
  const reached = cellsReached(scope, action, target, terrain);
  const rows: string[][] = [];
  const possible = reached.flatMap((cell): CellChange[] => {
    const from = (rows[cell[1]] ??= Array.from(terrain.rows[cell[1]]))[cell[0]];
    const into = action.into ?? legend[from].becomes ?? from;
    return into !== from && Object.hasOwn(legend, into) && (action.from?.includes(from) ?? true)
      ? [{ cell, from, into }]
      : [];
  });
  countWork(possible.length > 0 ? terrain.cells.length : reached.length, 0, scope.causes);
  const share = possible.length > 0 ? scope.maybe(action.share) : undefined;
  const changes = share === undefined ? possible : scatter(game, world, possible, share);
  if (changes.length === 0) return;
  changeCells(game, world, changes);
  if (action.forMs !== undefined) {
    const state = world.rooms[world.room];
    const back = changes.map(({ cell, from, into }) => ({ cell, from: into, into: from }));
    state.changesBack = [...state.changesBack, { at: world.tick + toTicks(scope.number(action.forMs)), changes: back }];
  }
  const { particles } = action.cue ?? {};
  changes
    .slice(0, MOST_CUES)
    .forEach(({ cell }, nth) =>
      playCue(world, nth === 0 ? action.cue : particles && { particles }, centreOf(terrain, ...cell)),
    );
}

/** Undoes the changes whose time is up, but for cells that have become something else since. */
export function changeTerrainBack(game: Game, world: World): void {
  const state = world.rooms[world.room];
  if (state.changesBack.length === 0) return;
  const due = state.changesBack.filter(({ at }) => at <= world.tick);
  state.changesBack = state.changesBack.filter(({ at }) => at > world.tick);
  // The latest goes first, so that a cell which changed twice gets back to how it began.
  for (const { changes } of due.toReversed()) {
    const { rows, tileset } = terrainOf(game, world);
    const characters = rows.map((row) => Array.from(row));
    const stillApplies = ({ cell: [column, row], from, into }: CellChange): boolean =>
      characters.at(row)?.at(column) === from && Object.hasOwn(tileset.legend, into);
    changeCells(game, world, changes.filter(stillApplies));
  }
}

function changeCells(game: Game, world: World, changes: readonly CellChange[]): void {
  const state = world.rooms[world.room];
  state.changed = { ...state.changed, ...Object.fromEntries(changes.map(({ cell, into }) => [cell.join(), into])) };
  changeNeighbours(game, world, changes);
  const terrain = terrainOf(game, world);
  const size = terrain.tileSize;
  const boxes = changes.map(({ cell }) => ({ ...centreOf(terrain, ...cell), width: size, height: size }));
  for (const thing of world.things)
    if ((thing.mortal || isPickUp(game, thing)) && boxes.some((box) => overlaps(box, thing, thing.x, thing.y)))
      unstick(game, terrain, thing);
}

/** A wall between two rooms has two faces, so the cell that faces a changed one changes too, if it was the same. */
function changeNeighbours(game: Game, world: World, changes: readonly CellChange[]): void {
  const { floor, rooms } = world;
  const here = rooms[world.room];
  if (floor === null || here.written) return;
  const size = sizeOfRoom(game, here.template);
  rooms.forEach((other, index) => {
    const border = other === here ? undefined : borderOf(game, floor, here, other);
    const definition = game.rooms.get(other.template);
    if (!border || !definition || game.floors.get(floor)?.generate) return;
    const { side, first, firstBeyond, width } = border;
    const alongOf = ({ cell }: CellChange): number => cell[runsAcross(side) ? 0 : 1];
    const inWall = changes.filter((change) => {
      const along = alongOf(change);
      return along >= first && along < first + width && wallCell(size, side, along).join() === change.cell.join();
    });
    if (inWall.length === 0) return;
    const wall = wallOf(game, floor, other, OPPOSITE[side]);
    for (const change of inWall) {
      const along = alongOf(change) - first + firstBeyond;
      if (wall[along] !== change.from || !Object.hasOwn(tilesetOf(game, definition, floor).legend, change.into))
        continue;
      const cell = wallCell(sizeOfRoom(game, other.template), OPPOSITE[side], along);
      other.changed = { ...other.changed, [cell.join()]: change.into };
    }
    other.doors = gapsOf(game, floor, rooms, index);
    here.doors = gapsOf(game, floor, rooms, world.room);
    here.ledge = null;
  });
}
