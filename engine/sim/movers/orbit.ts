import type { MoverOf } from '../../../schemas/mover.ts';
import { heading } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { spawnedBy } from '../caches/things-by-spawner.ts';
import { face, isLiving } from '../thing-accessors.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks-and-ms.ts';
import { leaderOf } from './follow.ts';
import type { Steering } from './steering.ts';

/** The share of the way to its place on the circle that it makes up in a tick, when it is far from it. */
const CATCHES_UP = 0.2;

export function orbit(steering: Steering, mover: MoverOf<'orbit'>): void {
  const { game, world, thing } = steering;
  const leader = leaderOf(steering, mover.leader);
  const centre = leader ?? thing.home;
  const ring = (thing.owner ? spawnedBy(world, thing.owner.id) : world.things).filter(
    (other) => other.is === thing.is && other.link === thing.link && isLiving(other),
  );
  const period = toTicks(mover.turnMs);
  const out = heading(360 * ((world.tick % period) / period + ring.indexOf(thing) / ring.length));
  const dx = centre.x + out.x * mover.radius - thing.x;
  const dy = centre.y + out.y * mover.radius - thing.y;
  const share = Math.abs(dx) + Math.abs(dy) > 2 * mover.radius ? CATCHES_UP : 1;
  thing.vx = dx * share * TICKS_PER_SECOND + (leader?.vx ?? 0);
  if (!falls(game, thing)) thing.vy = dy * share * TICKS_PER_SECOND + (leader?.vy ?? 0);
  face(thing, { x: 0 - out.y, y: out.x });
}
