import type { Room } from '../../schemas/room.ts';

/** A room of this terrain, with no doors and nothing in it, for code that needs one that no file gave. */
export function bareRoom(terrain: string[]): Room {
  return {
    role: 'fight',
    pools: [],
    weight: 1,
    difficulty: 1,
    mirrors: false,
    doors: [],
    doorAt: {},
    terrain,
    layers: [],
    things: [],
    vars: {},
    rules: {},
  };
}
