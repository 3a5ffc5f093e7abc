import { type Game } from '../../game/game.ts';
import { cueGame } from '../play-cues.ts';
import { announce, runRules } from '../rules/run-rules.ts';
import { terrainOf } from '../terrain-grid.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { World } from '../world.ts';
import { placeDue } from './spawn-placements.ts';
import { rosterOf } from '../caches/roster.ts';
import { isAlive } from '../thing-accessors.ts';

export function hasEnemies(game: Game, world: World): boolean {
  return rosterOf(game, world).mustDie.some(isAlive);
}

export function nextWave(game: Game, world: World): number {
  const { wave } = world.rooms[world.room];
  return terrainOf(game, world).room.things.reduce(
    (next, placement) => (placement.wave > wave ? Math.min(next, placement.wave) : next),
    Infinity,
  );
}

/** Brings on the next wave, or clears the room, once its enemies are gone. */
export function advanceRoom(game: Game, world: World): void {
  const state = world.rooms[world.room];
  if (state.cleared || hasEnemies(game, world)) return;
  const wave = nextWave(game, world);
  if (wave < Infinity) {
    state.wave = wave;
    placeDue(game, world, world.tick + toTicks(game.settings.wakeMs));
  } else {
    if (state.locked) cueGame(game, world, 'doorsOpen');
    Object.assign(state, { cleared: true, locked: false });
    world.events.push({ type: 'roomClear' });
    // A room's reward is given once, however often its enemies return.
    if (!state.clearedBefore) announce(world, 'roomClear');
  }
  runRules(game, world);
}
