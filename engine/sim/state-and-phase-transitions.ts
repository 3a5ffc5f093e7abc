/** Going from phase to phase and from state to state. What they change is in `engine/game/actor-in-phase-and-state.ts`. */
import type { Game } from '../game/game.ts';
import { firstStateOf } from '../game/actor-in-phase-and-state.ts';
import { interrupt } from './combat/attack-timing.ts';
import { cueThing } from './play-cues.ts';
import { clearOfSolid } from './physics/find-free-place.ts';
import { happens, stream } from './random.ts';
import { runActions } from './rules/run-actions.ts';
import { ownScope } from './rules/expression-scope.ts';
import { traitsOf } from './caches/definition-cache.ts';
import { timerOf } from './caches/timer-key-strings.ts';
import { refreshStats } from './stats.ts';
import { actorOf, isLiving } from './thing-accessors.ts';
import { toTicks } from './ticks-and-ms.ts';
import type { Thing, World } from './world.ts';
import { forgetRoster, rosterOf } from './caches/roster.ts';

export function advanceStates(game: Game, world: World): void {
  const { changing, count } = rosterOf(game, world);
  for (const thing of changing) advance(game, world, thing);
  // What a new phase spawns has its turn too.
  for (let at = count; at < world.things.length; at++) advance(game, world, world.things[at]);
}

function advance(game: Game, world: World, thing: Thing): void {
  if (!isLiving(thing)) return;
  if (thing.mortal) advancePhase(game, world, thing);
  if (!thing.idle) takeOpenWay(game, world, thing);
}

function advancePhase(game: Game, world: World, thing: Thing): void {
  const phase = traitsOf(game, thing).phases.at(thing.phase);
  if (!phase || (phase.belowLife !== undefined && thing.stats.life > phase.belowLife * thing.stats.maxLife)) return;
  const scope = ownScope(game, world, thing);
  if (!scope.holds(phase.if)) return;
  thing.phase += 1;
  forgetRoster(world);
  thing.activeAttacks = [];
  thing.acting = null;
  thing.immuneUntil = thing.wakesAt = world.tick + toTicks(phase.immuneMs);
  cueThing(game, world, thing, 'phase');
  runActions(scope, phase.then);
}

function takeOpenWay(game: Game, world: World, thing: Thing): void {
  const { next } = actorOf(game, thing);
  // Time spent waiting to wake doesn't count.
  const stayed = world.tick - Math.max(thing.stateSince, thing.wakesAt);
  for (let at = 0; at < next.length; at++) {
    if (stayed < (thing.timers.get(wayTimer(at)) ?? 0)) continue;
    const scope = ownScope(game, world, thing);
    if (!scope.holds(next[at].if)) continue;
    if (happens(stream(world, 'movement'), scope.number(next[at].chance)))
      return enterState(game, world, thing, next[at].to, scope.causes);
    thing.timers.set(wayTimer(at), Infinity);
  }
}

/** The timer that holds how many ticks a way stays shut for. It is worked out once, since it may be random. */
function wayTimer(way: number): string {
  return timerOf('way', String(way));
}

export function enterFirstState(game: Game, world: World, thing: Thing, causes: readonly string[]): void {
  const first = firstStateOf(actorOf(game, thing));
  if (first !== null) enterState(game, world, thing, first, causes);
}

/** Entering the state that it is in starts that afresh. A state that it doesn't have changes nothing. */
export function enterState(game: Game, world: World, thing: Thing, state: string, causes: readonly string[]): void {
  if (!thing.alive || !Object.hasOwn(actorOf(game, thing).states ?? {}, state)) return;
  thing.state = state;
  forgetRoster(world);
  thing.stateSince = world.tick;
  Object.assign(thing.motion, { headingX: 0, headingY: 0, thinksAt: 0, bumped: false });
  const { actor, timed } = traitsOf(game, thing);
  const scope = ownScope(game, world, thing);
  for (const { name, timer } of timed)
    if (Object.hasOwn(actor.states?.[state].rules ?? {}, name)) thing.timers.set(timer, world.tick);
  refreshStats(game, world, thing);
  actor.next.forEach(({ afterMs = 0 }, at) => thing.timers.set(wayTimer(at), toTicks(scope.number(afterMs))));
  if (actor.harmless) interrupt(thing);
  setSolid(game, world, thing, thing.posedSolid ?? actor.solid);
  world.queue.push({ on: 'enter', self: thing, other: null, state, causes });
}

export function setSolid(game: Game, world: World, thing: Thing, solid: boolean): void {
  const hardens = solid && !thing.solid;
  if (solid !== thing.solid) forgetRoster(world);
  thing.solid = solid;
  if (hardens) clearOfSolid(game, world, thing);
}
