import type { Game } from '../game/game.ts';
import { buryDead } from './combat/deaths.ts';
import { moveShots } from './shots/move-shots.ts';
import { releaseAttacks } from './combat/attack-timing.ts';
import { travel } from './floors/travel-between-rooms.ts';
import { advanceRoom } from './floors/advance-waves.ts';
import type { Input } from './input.ts';
import { duringTick } from './current-tick-input.ts';
import { decide } from './movers/run-movers-and-attacks.ts';
import { moveBodies } from './physics/move-bodies.ts';
import { dragThings } from './physics/pointer-drag.ts';
import { interact } from './interact.ts';
import { runRules } from './rules/run-rules.ts';
import { advanceStates } from './state-and-phase-transitions.ts';
import { passTime } from './run-timers-and-expiry.ts';
import { resolveTouches } from './resolve-touches.ts';
import type { World } from './world.ts';

/**
 * Advances the world by one tick, and leaves what happened in `world.events`. Equal worlds and inputs give equal
 * results in any JavaScript engine. A world that is won or lost stays as it is.
 */
export function step(game: Game, world: World, input: Input): void {
  world.events = [];
  if (world.outcome === 'running') duringTick(input, () => playTick(game, world, input));
}

function playTick(game: Game, world: World, input: Input): void {
  rememberPlaces(world);
  passTime(game, world);
  decide(game, world, input);
  runRules(game, world);
  dragThings(game, world, input);
  moveBodies(game, world);
  releaseAttacks(game, world);
  moveShots(game, world);
  resolveTouches(game, world);
  interact(game, world, input);
  runRules(game, world);
  advanceStates(game, world);
  runRules(game, world);
  buryDead(game, world);
  advanceRoom(game, world);
  travel(game, world);
  world.held = input.held;
  world.tick += 1;
}

function rememberPlaces(world: World): void {
  for (const thing of world.things) {
    thing.lastX = thing.x;
    thing.lastY = thing.y;
  }
}
