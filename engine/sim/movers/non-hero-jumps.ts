/** Jumping, for the walkers of a side view other than the hero. */
import type { Game } from '../../game/game.ts';
import { NO_CAUSES } from '../event-types.ts';
import { cueThing } from '../play-cues.ts';
import { TOP_SPEED } from '../physics/body-basics.ts';
import { launch } from '../physics/knockback-and-launch.ts';
import { sweepX, sweepY } from '../physics/sweep-collision.ts';
import { fits } from '../physics/fit-and-overlap.ts';
import { HURTS, PLATFORM, SOLID } from '../terrain-grid.ts';
import { actorOf } from '../thing-accessors.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';
import type { Steering } from './steering.ts';
import { downOf } from '../physics/gravity-direction.ts';
import { shallowThing } from '../caches/same-shape-copies.ts';

/** The ticks that a jump or a fall is followed for, to see where it ends. */
const LOOKS_AHEAD = 150;

/** Every walker has a jump by default, but only one that was given it uses it to follow its target. */
export function isJumper(game: Game, thing: Thing): boolean {
  return thing.stats.jump > 0 && (thing.own.has('jump') || actorOf(game, thing).stats.jump !== undefined);
}

export function leap({ game, world, thing }: Steering): void {
  launch(thing, -Math.min(thing.stats.jump, TOP_SPEED));
  announceJump(game, world, thing);
}

export function announceJump(game: Game, world: World, thing: Thing): void {
  world.events.push({ type: 'jump', from: thing });
  world.queue.push({ on: 'jump', self: thing, other: null, count: thing.motion.jumps, causes: NO_CAUSES });
  cueThing(game, world, thing, 'jump');
}

/** Where a walker comes down if it goes on this way with an upward speed, or undefined if that is in harm or the void. */
export function landingOf({ game, terrain, thing, solids }: Steering, way: number, jump: number): Thing | undefined {
  const body = shallowThing(thing);
  const obstacles = { terrain, mask: SOLID | PLATFORM, things: solids.filter((solid) => solid !== thing) };
  const stride = (way * Math.min(thing.stats.speed, TOP_SPEED)) / TICKS_PER_SECOND;
  let vy = -Math.min(jump, TOP_SPEED);
  const down = downOf(game, thing).y;
  let hasLeft = false;
  for (let tick = 0; tick < LOOKS_AHEAD; tick++) {
    vy = Math.max(-TOP_SPEED, Math.min(vy + thing.stats.gravity / TICKS_PER_SECOND, game.settings.maxFallSpeed));
    sweepX(body, stride, obstacles);
    const stopped = sweepY(body, (down * vy) / TICKS_PER_SECOND, obstacles);
    if (!fits(terrain, body.x, body.y, body, HURTS)) return undefined;
    if (stopped && vy > 0 && hasLeft) return fits(terrain, body.x, body.y + down, body, HURTS) ? body : undefined;
    hasLeft ||= !stopped;
    if (stopped) vy = 0;
  }
  return undefined;
}

export function canLeap(steering: Steering, way: number): boolean {
  return landingOf(steering, way, steering.thing.stats.jump) !== undefined;
}
