import type { Game } from '../game/game.ts';
import { buryDead } from './combat/deaths.ts';
import { moveShots } from './shots/move-shots.ts';
import { releaseAttacks } from './combat/attack-timing.ts';
import { travel } from './floors/travel-between-rooms.ts';
import { advanceRoom } from './floors/advance-waves.ts';
import { sendThings } from './floors/send-things.ts';
import { noticeBossFights } from './floors/boss-fights.ts';
import { NO_INPUT, type Input } from './input.ts';
import { gainLevels } from './gain-levels.ts';
import { makeChoices } from './panels/make-choices.ts';
import { passScene } from './panels/scenes.ts';
import { advancePanels, releaseOutcome } from './panels/turn-pages.ts';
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
 * results in any JavaScript engine. A world that is won or lost stays as it is. A panel that is open is answered
 * first, by the input's choices or else as `makeChoices` says, so a step always plays a tick.
 */
export function step(game: Game, world: World, input: Input): void {
  world.events = [];
  if (world.outcome !== 'running') return;
  if (world.panels.length > 0 || input.choices) makeChoices(game, world, input.choices ?? []);
  const obeyed = world.scenes.length > 0 ? NO_INPUT : withoutChoices(input);
  duringTick(obeyed, () => playTick(game, world, obeyed));
}

function withoutChoices(input: Input): Input {
  return input.choices ? { held: input.held, aim: input.aim, move: input.move } : input;
}

function playTick(game: Game, world: World, input: Input): void {
  rememberPlaces(world);
  passScene(world);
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
  sendThings(game, world);
  gainLevels(game, world);
  advanceRoom(game, world);
  noticeBossFights(game, world);
  travel(game, world);
  advancePanels(game, world);
  releaseOutcome(world);
  world.held = input.held;
  world.tick += 1;
}

function rememberPlaces(world: World): void {
  for (const thing of world.things) {
    thing.lastX = thing.x;
    thing.lastY = thing.y;
  }
}
