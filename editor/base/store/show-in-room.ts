import { createStore } from 'zustand/vanilla';
import type { Place } from '../../../schemas/fields.ts';

/** A place in a room's file: a thing by its index, which gets selected, the mark of a problem by its message, or a cell. */
export type RoomTarget = { file: string } & ({ thing: number } | { message: string } | { at: Place });

/** What the canvas should bring into view when it next draws that room. Any page may ask. */
export const roomTarget = createStore<{ target: RoomTarget | null }>(() => ({ target: null }));

export function showInRoom(target: RoomTarget): void {
  roomTarget.setState({ target });
}
