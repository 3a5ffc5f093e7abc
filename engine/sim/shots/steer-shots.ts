/** Shots that don't fly straight. Each way of flying changes the shot's velocity, so they combine. */
import type { Flight, FlightOf } from '../../../schemas/shot-flight.ts';
import type { Game } from '../../game/game.ts';
import { clamp, cosDeg, direction, distance, length, rotate, turnTowards } from '../deterministic-math.ts';
import { TOP_SPEED } from '../physics/body-basics.ts';
import { canSee } from '../physics/line-of-sight.ts';
import { isFoeOf } from '../rules/resolve-targets.ts';
import { terrainOf } from '../terrain-grid.ts';
import { thingById } from '../thing-accessors.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks-and-ms.ts';
import type { Point, Thing, Volley, World } from '../world.ts';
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

/** Returns whether the shot flies on. `mortals` are the things that it may home on. */
export function steerShot(
  game: Game,
  world: World,
  volley: Volley,
  traits: ShotTraits,
  at: number,
  mortals: readonly Thing[],
): boolean {
  const { shots } = world;
  const place = { x: shots.x[at], y: shots.y[at] };
  const velocity = { x: shots.vx[at], y: shots.vy[at] };
  const shot: Flying = { world, volley, at, place, velocity, age: world.tick - volley.born };
  if (traits.homing > 0) shot.velocity = homeIn(game, shot, traits, mortals);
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
  game: Game,
  { world, volley, at, place, velocity }: Flying,
  { homing, homesAlike, throughWalls, lob }: ShotTraits,
  mortals: readonly Thing[],
): Point {
  const pierced = volley.pierced.get(world.shots.id[at]);
  const terrain = terrainOf(game, world);
  const mostDeg = homesAlike ? homing * Math.max(1, length(velocity.x, velocity.y) / CURVES_AS_AT) : homing;
  let target: Thing | undefined;
  let nearest = Infinity;
  for (const thing of mortals) {
    const away = (thing.x - place.x) * (thing.x - place.x) + (thing.y - place.y) * (thing.y - place.y);
    if (away >= nearest || !isFoeOf(game, volley.instance.from, thing) || pierced?.includes(thing.id)) continue;
    if (!throughWalls && !lob && !canSee(terrain, place, thing)) continue;
    target = thing;
    nearest = away;
  }
  return target ? turnTowards(velocity, { x: target.x - place.x, y: target.y - place.y }, mostDeg) : velocity;
}
