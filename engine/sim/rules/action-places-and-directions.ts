/** The places and directions that actions work out. */
import type { Amount } from '../../../schemas/fields.ts';
import type { Where } from '../../../schemas/action-place.ts';
import { currentInput } from '../current-tick-input.ts';
import { countWork } from '../runaway-rule-limits.ts';
import { clamp, direction, heading } from '../deterministic-math.ts';
import { anyFreePlace, freePlaceNear } from '../physics/find-free-place.ts';
import { stream } from '../random.ts';
import { centreOf, terrainOf } from '../terrain-grid.ts';
import { facingOf } from '../thing-accessors.ts';
import type { Point, Thing } from '../world.ts';
import type { Scope } from './expression-scope.ts';
import { thingsCalled } from './resolve-targets.ts';

/** Pixels. It keeps an infinite distance from making an infinite place. */
const FARTHEST = 1e6;
/** Turning by this angle again and again spreads the tries evenly round a circle. */
const GOLDEN_ANGLE_DEG = 137.5;
const WAYS_TRIED = 13;

/** Undefined if the action gives no direction, and null if what it goes towards is not there. */
export function directionOf(
  scope: Scope,
  { towards, towardsDeg }: { towards?: string; towardsDeg?: Amount },
  from: Thing,
): Point | null | undefined {
  if (towards === undefined) return towardsDeg === undefined ? undefined : heading(scope.number(towardsDeg));
  const goal = thingsCalled(scope, towards).at(0);
  return goal ? direction(from, goal, facingOf(from)) : null;
}

export function anchorOf(scope: Scope, { near }: Where, target: Thing): Thing | undefined {
  return near === undefined ? target : thingsCalled(scope, near).at(0);
}

/** The place that is measured from. */
function originOf(scope: Scope, where: Where, anchor: Thing): Point {
  const { x, y } = (where.pointer ? currentInput()?.aim : undefined) ?? anchor;
  const cell = (index: number): number => centreOf(scope.game.settings, clamp(index, -FARTHEST, FARTHEST), 0).x;
  const [column, row] = [scope.maybe(where.column), scope.maybe(where.row)];
  return { x: column === undefined ? x : cell(column), y: row === undefined ? y : cell(row) };
}

/** The places that would do, best first. Where any way will do, a wall changes the way rather than the distance. */
function offsetsFrom(scope: Scope, where: Where, origin: Point): Point[] {
  const far = clamp(scope.number(where.distance), -FARTHEST, FARTHEST);
  if (far === 0) return [origin];
  const given = scope.maybe(where.towardsDeg);
  const first = given ?? stream(scope.world, 'movement')() * 360;
  return Array.from({ length: given === undefined ? WAYS_TRIED : 1 }, (_, tried) => {
    const along = heading(first + tried * GOLDEN_ANGLE_DEG);
    return { x: origin.x + along.x * far, y: origin.y + along.y * far };
  });
}

/** Where a body goes. It is never beyond a wall from the anchor, unless a column or a row says so. */
export function placeFor(scope: Scope, where: Where, anchor: Thing, body: Thing): Point | undefined {
  const { game, world, causes } = scope;
  const origin = originOf(scope, where, anchor);
  const from = where.pointer ? anchor : origin;
  countWork(terrainOf(game, world).cells.length + world.things.length, 0, causes);
  return where.anywhere
    ? anyFreePlace(game, world, body, from, scope.number(where.distance), stream(world, 'movement'))
    : freePlaceNear(game, world, body, offsetsFrom(scope, where, origin), from);
}
