import type { Game } from '../game/game.ts';
import type { World } from '../sim/index.ts';

/** The music for where the hero is: a room's own until it is clear, and otherwise the floor's. */
export function musicOf(game: Game, world: World): string | undefined {
  if (world.outcome === 'lost') return undefined;
  const state = world.rooms[world.room];
  const room = state.written ?? game.rooms.get(state.template);
  return (state.cleared ? undefined : room?.music) ?? game.floors.get(world.floor ?? '')?.music ?? room?.music;
}
