/** A room on a floor's map is known by its template and its place, since its index changes with the list. */
import { useState } from 'react';
import type { RoomPlan } from '../../../engine/sim/index.ts';
import { matchItems } from '../../base/store/match-list-items.ts';

/** For each room of one version of a map, its index in another, or -1. */
export function matchRooms(before: readonly RoomPlan[], after: readonly RoomPlan[]): number[] {
  const [was, is] = [before, after].map((rooms) => rooms.map(({ template, x, y }) => ({ template, x, y })));
  return matchItems(was, is, { traits: [({ template }) => template], areEdits: () => false });
}

/** A React key for each room, so that the keyboard's focus stays on its room and never passes to another. */
export function useRoomKeys(rooms: readonly RoomPlan[]): number[] {
  const [known, setKnown] = useState({ rooms, keys: [...rooms.keys()], used: rooms.length });
  if (JSON.stringify(known.rooms) === JSON.stringify(rooms)) return known.keys;
  const matches = matchRooms(rooms, known.rooms);
  const keys = matches.map((from, index) => (from < 0 ? known.used + index : known.keys[from]));
  setKnown({ rooms, keys, used: known.used + rooms.length });
  return keys;
}
