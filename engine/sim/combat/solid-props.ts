import type { Game } from '../../game/game.ts';
import { actorOf } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';

/** The solid props in the room, which are walls to a hand or a blade. */
export function solidProps(game: Game, world: World): Thing[] {
  return world.things.filter((thing) => thing.solid && thing.alive && actorOf(game, thing).kind === 'props');
}
