import { createStore } from 'zustand/vanilla';

/** A place in a room's file: a thing by its index, which gets selected, or the mark of a problem by its message. */
export type RoomTarget = { file: string } & ({ thing: number } | { message: string });

/** What the canvas should bring into view when it next draws that room. Any page may ask. */
export const roomTarget = createStore<{ target: RoomTarget | null }>(() => ({ target: null }));

export function showInRoom(target: RoomTarget): void {
  roomTarget.setState({ target });
}
