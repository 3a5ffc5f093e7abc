/** The movers that mind a target. */
import type { MoverOf } from '../../../schemas/mover.ts';
import { longestRange } from '../combat/enemy-attacks.ts';
import { direction, distance } from '../math.ts';
import { falls } from '../physics/bodies.ts';
import { canSee } from '../physics/fit-and-sight.ts';
import { face, thingById } from '../things.ts';
import type { Point, Thing } from '../world.ts';
import { apartFromPack, go, isBarred, STILL, towards, type Steering } from './steering.ts';

/** A chaser stops at this share of its range, so that a small step doesn't take its target out of it. */
const INSIDE_RANGE = 0.9;
/** How far from the distance that it keeps a thing is content to be, in pixels. */
const LEEWAY = 10;

function closeIn(steering: Steering, target: Thing, wanted?: number): Point {
  const { game, world, terrain, thing } = steering;
  const near = wanted ?? Math.max(1, longestRange(game, world, thing) * INSIDE_RANGE);
  return distance(thing, target) <= near && canSee(terrain, thing, target) ? STILL : towards(steering, target);
}

function faceTarget({ game, thing }: Steering, target: Thing): void {
  face(thing, falls(game, thing) ? { x: Math.sign(target.x - thing.x), y: 0 } : direction(thing, target));
}

export function chase(steering: Steering, mover: MoverOf<'chase'>): void {
  const { target } = steering;
  const way = target ? closeIn(steering, target, mover.distance) : STILL;
  go(steering, apartFromPack(steering, way), mover);
  if (target && way === STILL) faceTarget(steering, target);
}

export function keepAway(steering: Steering, mover: MoverOf<'keepAway'>): void {
  const { game, terrain, thing, target } = steering;
  if (!target) {
    go(steering, STILL);
    return;
  }
  const away = distance(thing, target);
  const out = falls(game, thing)
    ? { x: Math.sign(thing.x - target.x) || 1, y: 0 }
    : direction(target, thing, { x: 1, y: 0 });
  let way = STILL;
  if (away > mover.distance + LEEWAY || !canSee(terrain, thing, target)) way = towards(steering, target);
  else if (away < mover.distance - LEEWAY && !isBarred(steering, out)) way = out;
  else if (mover.circles && !falls(game, thing)) {
    way = { x: -out.y * thing.motion.way, y: out.x * thing.motion.way };
    if (isBarred(steering, way)) [thing.motion.way, way] = [-thing.motion.way, STILL];
  }
  go(steering, apartFromPack(steering, way), mover);
  faceTarget(steering, target);
}

export function guard(steering: Steering, mover: MoverOf<'guard'>): void {
  const { world, terrain, thing, target } = steering;
  const post = thingById(world, thing.link) ?? thing.home;
  const intruder =
    target && distance(target, post) <= mover.radius && canSee(terrain, thing, target) ? target : undefined;
  // Off duty it stands where it was placed, unless that is too far from its post.
  const rest = distance(thing.home, post) <= mover.radius ? thing.home : post;
  const way = intruder ? closeIn(steering, intruder) : distance(thing, rest) > 3 ? towards(steering, rest) : STILL;
  go(steering, way, mover);
  if (target && way === STILL) faceTarget(steering, target);
}
