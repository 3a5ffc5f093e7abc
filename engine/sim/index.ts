/** The simulation's front door. Code outside this folder imports from here alone. */
export { anyWorking, carriedBy, hasTag, listCarried, workingEffects } from './carried-effects.ts';
export { nextInstance } from './combat/active-attacks.ts';
export { kill } from './combat/damage.ts';
export { attackOptionsOf, rangeOf } from './combat/enemy-attacks.ts';
export { aimsAtPointer } from './combat/hero-attacks.ts';
export { attackScope } from './combat/landing.ts';
export { isOpponent, shapeOf } from './combat/release.ts';
export { ContentError } from './content-error.ts';
export { type WorldEvent } from './events.ts';
export { destinationOf, type ExitAction } from './floors/destination.ts';
export { poolOf, templatesNeeded } from './floors/generate.ts';
export { keyedPlacements } from './floors/placements.ts';
export { planFloor } from './floors/plan.ts';
export { arrivalPoint } from './floors/travel.ts';
export { give } from './give-effects.ts';
export { makeInput, NO_INPUT, type Input } from './input.ts';
export { ItemTrial, type Span } from './item-trial.ts';
export { jumpArc } from './jump-arc.ts';
export { rollLoot } from './loot.ts';
export { clamp, cosDeg, direction, distance, entersBox, hashText, heading, length, rotate, sinDeg } from './math.ts';
export { movesOf } from './movers/hero-moves.ts';
export { cellIndex, wayTo } from './movers/wayfinding.ts';
export { maskOf } from './physics/body.ts';
export {
  distanceToEdge,
  firstCell,
  fits,
  lastCell,
  nearestFit,
  SLACK,
  type Box,
  type Size,
} from './physics/fit-and-sight.ts';
export { canSee, meetsCell } from './physics/line-of-sight.ts';
export { draggableAt } from './physics/pointer-drag.ts';
export { surfaceAt, surfaceUnder } from './physics/surfaces.ts';
export { isPickUp } from './pick-ups.ts';
export { freshStream, type Random } from './random.ts';
export { answer } from './rules/answers.ts';
export { ownScope, Scope } from './rules/scope.ts';
export { readThing } from './rules/thing-facts.ts';
export { heightOfLob, shotTraitsOf, type ShotTraits } from './shots/shot-traits.ts';
export { effectsOf, traitsOf } from './speed/definition-cache.ts';
export { IdCache } from './speed/id-cache.ts';
export { arenaRoom, placement, startWorld, type Setup } from './start-world.ts';
export { overrideStats } from './stats.ts';
export { step } from './step.ts';
export { swapContent } from './swap-content.ts';
export {
  buildTerrain,
  cellAt,
  cellUnder,
  centreOf,
  HURTS,
  LADDER,
  OPPOSITE,
  OUTWARD,
  PIT,
  placeOf,
  PLATFORM,
  pointOf,
  SOLID,
  STOPS_DRAG,
  templateSide,
  terrainOf,
  type Doorway,
  type RoomTerrain,
} from './terrain.ts';
export { actorOf, heroOf, isLiving, thingById, thingByName } from './things.ts';
export { TICKS_PER_SECOND, toMs, toTicks } from './ticks.ts';
export { forkWorld } from './world-copy.ts';
export { copyWorld, decodeWorld, encodeWorld, hashWorld } from './world-encoding.ts';
export { WORLD_MIGRATIONS } from './world-migrations.ts';
export {
  type ActiveAttack,
  type Carried,
  type Credit,
  type Point,
  type RoomPlan,
  type RoomState,
  type Thing,
  type Volley,
  type World,
} from './world.ts';
export { USUAL_RANGE } from './combat/enemy-attacks.ts';
