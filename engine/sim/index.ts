/** The simulation's front door. Code outside this folder imports from here alone. */
export { anyWorking, carriedBy, hasTag, listCarried, stompOf, workingEffects } from './query-carried-effects.ts';
export { nextInstance } from './combat/attack-timing.ts';
export { damage, kill } from './combat/damage-and-healing.ts';
export { plainHit } from './combat/hit-type-and-tags.ts';
export { attackOptionsOf, rangeOf } from './combat/choose-enemy-attack.ts';
export { aimsAtPointer } from './combat/hero-attack-controls.ts';
export { attackScope } from './combat/land-hit.ts';
export { isOpponent, shapeOf } from './combat/release-attack.ts';
export { ContentError } from './content-error.ts';
export { type WorldEvent } from './event-types.ts';
export { destinationOf, entranceOf, type ExitAction } from './floors/exit-destination.ts';
export { poolOf, templatesNeeded } from './floors/generate.ts';
export { keyedPlacements, linkThings, place } from './floors/spawn-placements.ts';
export { planFloor } from './floors/lay-out-floor.ts';
export { boxOfDoor, cellsOfDoor, doorSpan, runsAcross } from './floors/cut-doors.ts';
export { borderOf, gapsOf, sizeOfRoom, squaresOf, wallCell, wallOf, type Border } from './floors/join-rooms-by-gaps.ts';
export { isRemembered } from './floors/begin-or-resume-floor.ts';
export { locksDoors } from './floors/lock-doors.ts';
export { bossesInFight } from './floors/boss-fights.ts';
export { arrivalPoint } from './floors/pass-through-doors.ts';
export { give } from './give-and-lose-effects.ts';
export { makeInput, NO_INPUT, type Choice, type Input } from './input.ts';
export { levelProgressOf } from './gain-levels.ts';
export { changeGameVar, gameVarOf } from './game-variables.ts';
export { canConsume, canEquip, itemScope } from './panels/inventory-choices.ts';
export { choiceOf, currencyOf, fundsOf, isSale } from './panels/list-offers.ts';
export { canLeave, giveBetweenTicks, LEAVE, makeChoice, makeChoices, readLine } from './panels/make-choices.ts';
export { sceneFocusOf } from './panels/scenes.ts';
export { shownPanel, type ShownPanel } from './panels/shown-panel.ts';
export { placeholderValue, type TextValues } from './text-values.ts';
export { ItemTrial, type Span } from './measure-item-numbers.ts';
export { jumpArc } from './measure-jump-arc.ts';
export { rollLoot } from './loot.ts';
export {
  clamp,
  cosDeg,
  direction,
  distance,
  entersBox,
  hashText,
  heading,
  length,
  rotate,
  sinDeg,
} from './deterministic-math.ts';
export { movesOf } from './movers/hero-special-moves.ts';
export { cellIndex, wayTo } from './movers/pathfinding.ts';
export { maskOf } from './physics/body-basics.ts';
export { distanceToEdge, firstCell, fits, lastCell, nearestFit, SLACK, type Size } from './physics/fit-and-overlap.ts';
export { canSee, meetsCell } from './physics/line-of-sight.ts';
export { APEX_SPEED } from './physics/move-bodies.ts';
export { draggableAt } from './physics/pointer-drag.ts';
export { surfaceAt, surfaceUnder } from './physics/terrain-surfaces.ts';
export { isPickUp, waitsForInteract } from './collect-pick-ups.ts';
export { freshStream, type Random } from './random.ts';
export { answer } from './rules/expression-answers.ts';
export { ownScope, Scope } from './rules/expression-scope.ts';
export { readThing } from './rules/read-stat-or-fact.ts';
export { SHOT_COLUMNS } from './shots/shot-typed-arrays.ts';
export { heightOfLob, shotTraitsOf, type ShotTraits } from './shots/derived-shot-traits.ts';
export { traitsOf } from './caches/definition-cache.ts';
export { effectsOf } from './caches/effect-index.ts';
export { IdCache } from './caches/per-thing-cache.ts';
export { arenaRoom, placement, startWorld, type Setup } from './start-world.ts';
export { spawn } from './spawn.ts';
export { overrideStats } from './stats.ts';
export { step } from './step.ts';
export { swapContent } from './hot-swap-content.ts';
export {
  buildTerrain,
  cellAt,
  cellUnder,
  centreOf,
  HURTS,
  LADDER,
  legendAt,
  OPPOSITE,
  OUTWARD,
  PIT,
  placeOf,
  PLATFORM,
  pointOf,
  SOLID,
  STOPS_DRAG,
  SURFACE,
  templateSide,
  terrainOf,
  type Doorway,
  type RoomTerrain,
} from './terrain-grid.ts';
export { actorOf, creditOf, face, heroOf, isLiving, thingById, thingByName } from './thing-accessors.ts';
export { TICKS_PER_SECOND, toMs, toTicks } from './ticks-and-ms.ts';
export { forkWorld } from './fork-world.ts';
export { copyWorld, decodeWorld, encodeWorld, hashWorld } from './encode-and-hash-world.ts';
export { WORLD_MIGRATIONS } from './world-migrations.ts';
export type { Offer } from './panels/panel-types.ts';
export {
  type ActiveAttack,
  type Carried,
  type ChangedCells,
  type Credit,
  type Door,
  type Point,
  type RoomPlan,
  type RoomState,
  type Thing,
  type Volley,
  type World,
} from './world.ts';
export { USUAL_RANGE } from './combat/choose-enemy-attack.ts';
export { isFoeOf } from './rules/resolve-targets.ts';
export { timerOf } from './caches/timer-key-strings.ts';
export { downOf, inOwnFrame, isTurned } from './physics/gravity-direction.ts';
