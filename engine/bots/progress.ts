/** What counts as progress in a run. */
import type { Game } from '../game/game.ts';
import { heroOf, type World } from '../sim/index.ts';
import { isStatus } from './trials/fork-for-trial.ts';

/** Whether he made progress in the last tick: a new room, a new item, something picked up, or harm done to another. */
export function gotOn(game: Game, world: World): boolean {
  // Enemies that have returned could be fought for ever.
  const isFresh = !world.rooms[world.room].clearedBefore;
  const hero = heroOf(world);
  for (const event of world.events) {
    // A stomp kills without damage.
    const harms = event.type === 'damage' || (event.type === 'death' && event.to.owner === null && event.by !== null);
    if (isFresh && (event.type === 'collect' || (harms && event.to !== hero))) return true;
    if (event.type === 'gain' && event.to === hero && !isStatus(game, event.what)) return true;
    if (event.type === 'roomEnter' && world.rooms[world.room].visits === 1) return true;
  }
  return false;
}
