/** Rooms whose enemies come back. What was taken, opened or broken there stays so. */
import type { Placement, Room } from '../../../schemas/room.ts';
import type { Game } from '../../game/game.ts';
import { terrainOf } from '../terrain-grid.ts';
import type { Thing, World } from '../world.ts';
import { keyedPlacements } from './spawn-placements.ts';

export function whenEnemiesReturn(game: Game, world: World): NonNullable<Room['enemiesReturn']> {
  return terrainOf(game, world).room.enemiesReturn ?? game.floors.get(world.floor ?? '')?.enemiesReturn ?? 'never';
}

/** Before the hero enters a room, takes back the placements that return, so that they get their turn again. */
export function returnEnemiesIfDue(game: Game, world: World): void {
  const state = world.rooms[world.room];
  const when = whenEnemiesReturn(game, world);
  const isDue = state.visits > 0 && (when === 'onEntry' || (when === 'onRespawn' && state.respawnedSince));
  state.respawnedSince = false;
  if (!isDue) return;
  const alive = new Set(state.kept.map(({ placed }) => placed));
  // A boss that is still alive starts over, and one that was beaten stays so.
  const returns = ({ is, any, returns: asked }: Placement, key: string): boolean => {
    const actor = game.actors.get(is ?? '');
    const isEnemy = actor?.kind === 'enemies' && !actor.followsHero;
    return asked ?? (any !== undefined || (isEnemy && (!actor.boss || alive.has(key))));
  };
  const placements = [...keyedPlacements(terrainOf(game, world).room.things)];
  const undone = new Set(placements.filter(([key, placement]) => returns(placement, key)).map(([key]) => key));
  if (undone.size === 0) return;
  const goes = ({ placed, is }: Thing): boolean =>
    placed === null ? game.actors.get(is)?.kind === 'enemies' && !game.actors.get(is)?.boss : undone.has(placed);
  state.kept = state.kept.filter((thing) => !goes(thing));
  state.placed = state.placed.filter((key) => !undone.has(key));
  Object.assign(state, { wave: 1, clearedBefore: state.clearedBefore || state.cleared, cleared: false });
}
