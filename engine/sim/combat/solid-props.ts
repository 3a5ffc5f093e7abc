import type { Game } from '../../game/game.ts';
import { actorOf } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';
import { rosterOf } from '../caches/roster.ts';

/** The solid props in the room, which are walls to a hand or a blade. */
export function solidProps(game: Game, world: World): Thing[] {
  return rosterOf(game, world).solid.filter((thing) => thing.alive && actorOf(game, thing).kind === 'props');
}
