import type { Game } from '../../../engine/game/game.ts';
import type { Place } from '../../../schemas/fields.ts';
import { SIDES, type Side } from '../../../schemas/vocabulary.ts';
import type { EditableRoom } from './editable-room.ts';

/** 0 is across and 1 is down. */
export type Axis = 0 | 1;

export function sizeOf({ terrain }: EditableRoom): Place {
  return [terrain[0].length, terrain.length];
}

/** The axis that a wall runs along. */
export function axisOf(side: Side): Axis {
  return side === 'north' || side === 'south' ? 0 : 1;
}

export function doorPlace(editable: EditableRoom, side: Side): Place {
  const [width, height] = sizeOf(editable);
  if (axisOf(side) === 0) return [editable.doorAt[side] ?? width >> 1, side === 'north' ? 0 : height - 1];
  return [side === 'west' ? 0 : width - 1, editable.doorAt[side] ?? height >> 1];
}

/** Moves a door along its wall, short of the corners. A door in the middle is the default, and is not written. */
export function withDoorAt(editable: EditableRoom, side: Side, wanted: number): EditableRoom {
  const length = sizeOf(editable)[axisOf(side)];
  const along = Math.max(0, Math.min(length - 2, Math.max(1, wanted)));
  if (along === doorPlace(editable, side)[axisOf(side)]) return editable;
  const { [side]: _moved, ...others } = editable.doorAt;
  return { ...editable, doorAt: along === length >> 1 ? others : { ...editable.doorAt, [side]: along } };
}

export function withDoor(editable: EditableRoom, side: Side, allowed: boolean): EditableRoom {
  return { ...editable, doors: SIDES.filter((other) => (other === side ? allowed : editable.doors.includes(other))) };
}

/** A floor with a `gridSize` cuts no doors, and a side-view level of one room needs none. */
export function hasDoorsCut(game: Game, id: string): boolean {
  const floors = [...game.floors.values()].filter(({ rooms }) => rooms.some(({ room }) => room === id));
  if (game.rooms.get(id)?.pools.length) return true;
  if (floors.length === 0) return !game.side;
  return floors.some(({ gridSize, rooms }) => !gridSize && (!game.side || rooms.length > 1));
}
