/** Releasing an attack: its strike, and its shots. */
import type { BasicAttack, Strike } from '../../../schemas/basic-attack.ts';
import type { Game } from '../../game/game.ts';
import { isIntangible } from '../query-carried-effects.ts';
import { countWork } from '../runaway-rule-limits.ts';
import { cosDeg, direction, distance, entersBox, rotate } from '../deterministic-math.ts';
import { nearestIn } from '../physics/fit-and-overlap.ts';
import { canReach } from '../physics/line-of-sight.ts';
import { Scope } from '../rules/expression-scope.ts';
import { fireVolley } from '../shots/fire-shots.ts';
import { terrainOf } from '../terrain-grid.ts';
import type { AttackInstance, Credit, Point, Thing, World } from '../world.ts';
import { changed, partOf } from './attack-modifiers.ts';
import { canBeHit } from './damage-and-healing.ts';
import { hitOf, land } from './land-hit.ts';
import { solidProps } from './solid-props.ts';

export function isOpponent(game: Game, faction: string, thing: Thing): boolean {
  return thing.faction !== faction && canBeHit(thing) && !isIntangible(game, thing);
}

/** An attack with no modifiers yet. It gets its key once it is really made. */
export function newInstance(
  definition: BasicAttack,
  from: Credit,
  vars: Record<string, number>,
  causes: readonly string[],
): AttackInstance {
  return { definition, from, vars, count: 0, charge: 0, step: 0, key: 0, gained: false, changes: null, causes };
}

/** Strikes and shoots along a unit vector. `struck` collects the ids of those that the strike hit. */
export function release(
  scope: Scope,
  attacker: Thing,
  instance: AttackInstance,
  along: Point,
  aim: Point | null,
  struck: number[],
): void {
  const { strike, shoot } = instance.definition;
  if (strike) {
    const shape = shapeOf(scope, instance, strike);
    scope.world.events.push({ type: 'strike', from: attacker, along, colour: strike.colour, ...shape });
    strikeWith(scope, attacker, partOf(instance, 'strike'), shape, along, struck);
  }
  if (shoot && scope.holds(shoot.if)) fireVolley(scope, attacker, partOf(instance, 'shot'), shoot, along, aim);
}

type Shape = { shape: Strike['shape']; reach: number; spreadDeg: number; width: number };

export function shapeOf(scope: Scope, instance: AttackInstance, strike: Strike): Shape {
  const { changes } = partOf(instance, 'strike');
  const size = changed(changes, 'size', 1);
  return {
    shape: strike.shape,
    reach: Math.min(1e6, changed(changes, 'range', scope.number(strike.reach)) * size || 0),
    spreadDeg: Math.min(360, changed(changes, 'spreadDeg', scope.number(strike.spreadDeg))),
    width: Math.min(1e6, scope.number(strike.width) * size || 0),
  };
}

/** Strikes again in the middle of a lunge, at those who are not yet in `struck`. */
export function sweepStrike(
  scope: Scope,
  attacker: Thing,
  instance: AttackInstance,
  along: Point,
  struck: number[],
): void {
  const { strike } = instance.definition;
  if (strike) strikeWith(scope, attacker, partOf(instance, 'strike'), shapeOf(scope, instance, strike), along, struck);
}

function strikeWith(
  scope: Scope,
  attacker: Thing,
  instance: AttackInstance,
  shape: Shape,
  along: Point,
  struck: number[],
): void {
  const { game, world, context } = scope;
  countWork(world.things.length, 0, instance.causes);
  const targets = world.things.filter(
    (thing) =>
      thing.id !== attacker.id &&
      isOpponent(game, instance.from.faction, thing) &&
      !struck.includes(thing.id) &&
      covers(shape, attacker, along, thing) &&
      (instance.changes?.throughWalls === true || isInReach(game, world, attacker, thing)),
  );
  for (const target of targets) {
    struck.push(target.id);
    const hit = hitOf(instance, 'strike', target);
    hit.at = nearestIn(target, attacker);
    hit.along = direction(attacker, target, along);
    land(
      game,
      world,
      instance,
      hit,
      new Scope(game, world, { ...context, other: target }).number(instance.definition.damage),
    );
  }
}

/** Whether nothing stands between an attacker and the middle of a target, or else its nearest edge. */
function isInReach(game: Game, world: World, attacker: Thing, target: Thing): boolean {
  const terrain = terrainOf(game, world);
  const solids = solidProps(game, world).filter((solid) => solid !== target);
  const edge = nearestIn({ x: target.x, y: target.y, width: target.width - 1, height: target.height - 1 }, attacker);
  return canReach(terrain, solids, attacker, target) || canReach(terrain, solids, attacker, edge);
}

function covers({ shape, reach, spreadDeg, width }: Shape, from: Point, along: Point, target: Thing): boolean {
  const gap = distance(from, nearestIn(target, from));
  if (gap > reach) return false;
  if (shape === 'circle' || gap === 0) return true;
  const towards = direction(from, target);
  const alignment = towards.x * along.x + towards.y * along.y;
  const crosses = (ray: Point, margin: number): boolean =>
    entersBox(
      from.x - target.x,
      from.y - target.y,
      ray.x * reach,
      ray.y * reach,
      target.width / 2 + margin,
      target.height / 2 + margin,
    ) >= 0;
  if (shape === 'thrust') return alignment > 0 && crosses(along, Math.max(width / 2, 1e-3));
  return (
    alignment >= cosDeg(spreadDeg / 2) ||
    crosses(rotate(along, spreadDeg / 2), 0) ||
    crosses(rotate(along, -spreadDeg / 2), 0)
  );
}
