/** The checks take a wall as open if something in the game can open it. */
import { tilesetOf, type Game, type RoomDef } from '../../../game/game.ts';
import { gapsOf, planFloor, type ChangedCells, type RoomPlan } from '../../../sim/index.ts';
import { spawnsAndExitsOf, type SpawnsAndExits } from './list-spawns-and-exits.ts';

type Changes = SpawnsAndExits['terrainChanges'];

const ofThings = new WeakMap<Game, Changes>();

/** The `changeTerrain` actions that may happen in any room. */
export function terrainChangesOfThings(game: Game): Changes {
  const known =
    ofThings.get(game) ??
    [...game.actors.values(), ...game.effects.values(), ...game.panels.values()].flatMap(
      (holder) => spawnsAndExitsOf(holder).terrainChanges,
    );
  ofThings.set(game, known);
  return known;
}

/** The walls and pits of a room that can be made open. Where an action reaches is known only if it names a cell. */
export function openedCells(game: Game, room: RoomDef, floor: string | null, mirrored = false): ChangedCells | null {
  const actions = [...terrainChangesOfThings(game), ...spawnsAndExitsOf(room).terrainChanges];
  if (actions.length === 0) return null;
  const { legend } = tilesetOf(game, room, floor);
  const stops = (character: string): boolean => ['solid', 'pit'].includes(legend[character]?.is ?? 'solid');
  const opened: Record<string, string> = {};
  room.terrain.forEach((line, row) =>
    Array.from(line).forEach((character, column, { length }) => {
      const opens = ({ from, into, at, size = [1, 1], radius, everywhere }: Changes[number]): boolean => {
        const reach = typeof radius === 'number' && !everywhere ? Math.ceil(radius / game.settings.tileSize) : Infinity;
        const isReached = [column, row].every(
          (along, axis) => !at || (along > at[axis] - 1 - reach && along < at[axis] + size[axis] + reach),
        );
        // A wall may take several blasts, each of which turns it into another.
        const result = into ?? (legend[character]?.becomes === undefined ? character : '.');
        return isReached && (from?.includes(character) ?? true) && !stops(result);
      };
      if (stops(character) && actions.some(opens)) opened[`${mirrored ? length - 1 - column : column},${row}`] = '.';
    }),
  );
  return opened;
}

const plansByGame = new WeakMap<Game, Map<string, RoomPlan[]>>();

/** An authored floor's rooms, with the doors that it has once every wall that can be opened is open. */
export function planWithWallsOpened(game: Game, floor: string): RoomPlan[] {
  const known = plansByGame.get(game) ?? new Map<string, RoomPlan[]>();
  plansByGame.set(game, known);
  const plans = known.get(floor) ?? plan(game, floor);
  known.set(floor, plans);
  return plans;
}

function plan(game: Game, floor: string): RoomPlan[] {
  const plans = planFloor(game, floor, 1);
  if (!game.floors.get(floor)?.gridSize) return plans;
  const opened = plans.map((each) => {
    const room = game.rooms.get(each.template);
    return { ...each, changed: room && openedCells(game, room, floor, each.mirrored) };
  });
  return plans.map((each, index) => ({ ...each, doors: gapsOf(game, floor, opened, index) }));
}
