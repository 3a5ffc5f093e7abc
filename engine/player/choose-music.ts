import { tilesetOf, type Game } from '../game/game.ts';
import { bossesInFight, type World } from '../sim/index.ts';

/** The tileset's music or else the floor's, but a room's own during the fight with its boss, or until it is clear if it has no boss. */
export function musicOf(game: Game, world: World): string | undefined {
  if (world.outcome === 'lost') return undefined;
  const state = world.rooms[world.room];
  const room = state.written ?? game.rooms.get(state.template);
  const ofArea = (room && tilesetOf(game, room, world.floor).music) ?? game.floors.get(world.floor ?? '')?.music;
  if (room?.music === undefined) return ofArea;
  if (bossesInFight(game, world).length > 0) return room.music;
  const hasBoss = room.things.some(({ is }) => game.actors.get(is ?? '')?.boss);
  // A level of one room, on a floor with no music, has its own from the start.
  if (hasBoss) return ofArea ?? (world.rooms.length === 1 ? room.music : undefined);
  return state.cleared ? (ofArea ?? room.music) : room.music;
}
