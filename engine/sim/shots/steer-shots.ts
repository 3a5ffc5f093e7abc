/** Shots that don't fly straight. Each way of flying changes the shot's velocity, so they combine. */
import type { Flight, FlightOf } from '../../../schemas/shot-flight.ts';
import { clamp, cosDeg, direction, distance, length, rotate, turnTowards } from '../deterministic-math.ts';
import { TOP_SPEED } from '../physics/body-basics.ts';
import { thingById } from '../thing-accessors.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks-and-ms.ts';
import type { Point, Shots, Thing, Volley, World } from '../world.ts';
import type { HomingTargets } from './find-homing-target.ts';
import { stateOf } from './shot-as-thing.ts';
import type { ShotTraits } from './derived-shot-traits.ts';

/** Pixels a second. A faster shot that a modifier makes home follows the same curve as one at this speed. */
const CURVES_AS_AT = 160;

interface Flying {
  world: World;
  volley: Volley;
  at: number;
  place: Point;
  velocity: Point;
  /** In ticks. */
  age: number;
}

/** Each gives the new velocity, or null if the shot ends. */
const FLIGHTS: { [Name in Flight['by']]: (shot: Flying, flight: FlightOf<Name>) => Point | null } = {
  wave({ velocity, age }, { swayDeg, strideMs }) {
    const swayAt = (tick: number): number =>
      tick < 0 ? 0 : swayDeg * cosDeg((360 * (tick + 0.5)) / toTicks(strideMs));
    return rotate(velocity, swayAt(age) - swayAt(age - 1));
  },
  curve({ velocity }, { turnDeg, acceleration }) {
    const speed = length(velocity.x, velocity.y);
    const share = speed > 0 ? clamp(speed + acceleration / TICKS_PER_SECOND, 0, TOP_SPEED) / speed : 0;
    return rotate({ x: velocity.x * share, y: velocity.y * share }, turnDeg / TICKS_PER_SECOND);
  },
  boomerang(shot, { outMs }) {
    const { world, volley, at, place, velocity } = shot;
    if (shot.age >= toTicks(outMs)) turnBack(world, volley, at);
    const thrower = thingById(world, volley.instance.from.id);
    if (!thrower || !stateOf(world, volley, at).returning) return velocity;
    const speed = length(velocity.x, velocity.y);
    if (distance(place, thrower) <= speed / TICKS_PER_SECOND + thrower.width / 2) return null;
    const along = direction(place, thrower);
    return { x: along.x * speed, y: along.y * speed };
  },
  orbit({ world, volley, place, velocity }, { radius }) {
    const centre = thingById(world, volley.instance.from.id);
    if (!centre) return velocity;
    const speed = length(velocity.x, velocity.y);
    const out = direction(centre, place, direction({ x: 0, y: 0 }, velocity));
    // It goes round, and also in or out by as much as it is off the circle.
    const outwards = clamp((radius - distance(centre, place)) / 6, -2, 2);
    const along = direction({ x: 0, y: 0 }, { x: out.x * outwards - out.y, y: out.y * outwards + out.x });
    return { x: along.x * speed, y: along.y * speed };
  },
  lob: ({ velocity }) => velocity,
};

/** A boomerang may hit again, on its way back, what it hit on its way out. `but` is what has just turned it. */
export function turnBack(world: World, volley: Volley, at: number, but?: Thing): void {
  const state = stateOf(world, volley, at);
  if (state.returning) return;
  state.returning = true;
  volley.pierced.set(world.shots.id[at], but ? [but.id] : []);
}

/** Returns whether the shot flies on. */
export function steerShot(
  world: World,
  volley: Volley,
  traits: ShotTraits,
  at: number,
  targets: HomingTargets,
): boolean {
  const { shots } = world;
  if (traits.homing > 0) homeIn(shots, volley, traits, at, targets);
  if (traits.flights.length === 0) return true;
  const place = { x: shots.x[at], y: shots.y[at] };
  const velocity = { x: shots.vx[at], y: shots.vy[at] };
  const shot: Flying = { world, volley, at, place, velocity, age: world.tick - volley.born };
  for (const flight of traits.flights) {
    const next = (FLIGHTS[flight.by] as (shot: Flying, flight: Flight) => Point | null)(shot, flight);
    if (!next) return false;
    shot.velocity = next;
  }
  shots.vx[at] = shot.velocity.x;
  shots.vy[at] = shot.velocity.y;
  return true;
}

function homeIn(
  shots: Shots,
  { pierced, instance }: Volley,
  { homing, homesAlike, throughWalls, lob }: ShotTraits,
  at: number,
  targets: HomingTargets,
): void {
  targets.from.x = shots.x[at];
  targets.from.y = shots.y[at];
  const passed = pierced.size > 0 ? pierced.get(shots.id[at]) : undefined;
  const target = targets.find(instance.from, passed, throughWalls || lob !== undefined);
  if (!target) return;
  const velocity = { x: shots.vx[at], y: shots.vy[at] };
  const mostDeg = homesAlike ? homing * Math.max(1, length(velocity.x, velocity.y) / CURVES_AS_AT) : homing;
  const { x, y } = turnTowards(velocity, { x: target.x - shots.x[at], y: target.y - shots.y[at] }, mostDeg);
  shots.vx[at] = x;
  shots.vy[at] = y;
}
