import type { Room } from '../../../schemas/room.ts';
import type { Game } from '../../game/game.ts';
import { unstick } from '../physics/body-basics.ts';
import { overlaps } from '../physics/fit-and-overlap.ts';
import { cueGame } from '../play-cues.ts';
import { terrainOf } from '../terrain-grid.ts';
import { heroOf } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';
import { boxOfDoor } from './cut-doors.ts';

/** Whether a room's doors shut until it is clear. */
export function locksDoors(game: Game, room: Pick<Room, 'locks'>, floorId: string | null): boolean {
  const floor = game.floors.get(floorId ?? '');
  return room.locks ?? floor?.locks ?? (floor?.gridSize === undefined || floor.generate !== undefined);
}

/** They wait for the hero to be out of the doorway. */
export function shutDoorsIfDue(game: Game, world: World): void {
  const state = world.rooms[world.room];
  if (state.locked || state.cleared || state.doors.length === 0) return;
  const { room, doors, tileSize } = terrainOf(game, world);
  const isInDoorway = (thing: Thing): boolean =>
    doors.some((door) => overlaps(boxOfDoor(door, tileSize), thing, thing.x, thing.y));
  if (!locksDoors(game, room, world.floor) || isInDoorway(heroOf(world))) return;
  state.locked = true;
  for (const thing of world.things)
    if (thing.mortal && isInDoorway(thing)) unstick(game, terrainOf(game, world), thing);
  cueGame(game, world, 'doorsShut');
}
