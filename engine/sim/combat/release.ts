/** What happens when an attack is released, and when it lands. */
import type { Strike } from '../../../schemas/basic-attack.ts';
import type { Amount } from '../../../schemas/fields.ts';
import type { Game } from '../../game/game.ts';
import { carriedBy, isIntangible } from '../carried-effects.ts';
import { give } from '../give-effects.ts';
import { countWork } from '../limits.ts';
import { cosDeg, direction, distance, entersBox, rotate } from '../math.ts';
import { falls, push } from '../physics/bodies.ts';
import { canSee, nearestIn } from '../physics/fit-and-sight.ts';
import { runActions } from '../rules/actions.ts';
import { Scope } from '../rules/scope.ts';
import { terrainOf } from '../terrain.ts';
import { thingById } from '../things.ts';
import type { AttackInstance, Point, Thing, World } from '../world.ts';
import { canBeHit, damage, restore } from './damage.ts';
import { fireVolley } from './fire-shots.ts';

/** In side view, knockback lifts by this share of its speed, so that a walker leaves the ground. */
const LIFT = 0.7;

/** The scope of an attack's expressions. */
export function attackScope(
  game: Game,
  world: World,
  instance: AttackInstance,
  self: Thing,
  other: Thing | null,
  amount: number = 0,
): Scope {
  const { from, vars, count, charge, step, causes } = instance;
  return new Scope(game, world, {
    self,
    other,
    event: { amount, count, charge, step },
    vars,
    memory: carriedBy(self, from.item) ?? self,
    credit: from,
    causes,
  });
}

export function isOpponent(game: Game, faction: string, thing: Thing): boolean {
  return thing.faction !== faction && canBeHit(thing) && !isIntangible(game, thing);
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
    const shape = shapeOf(scope, strike);
    scope.world.events.push({ type: 'strike', from: attacker, along, colour: strike.colour, ...shape });
    sweepStrike(scope, attacker, instance, along, struck);
  }
  if (shoot && scope.holds(shoot.if)) fireVolley(scope, attacker, instance, shoot, along, aim);
}

type Shape = { shape: Strike['shape']; reach: number; spreadDeg: number; width: number };

function shapeOf(scope: Scope, strike: Strike): Shape {
  return {
    shape: strike.shape,
    reach: Math.min(1e6, scope.number(strike.reach)),
    spreadDeg: scope.number(strike.spreadDeg),
    width: scope.number(strike.width),
  };
}

/** Hits every foe in the strike's shape that is not behind a wall and not yet in `struck`. */
export function sweepStrike(
  scope: Scope,
  attacker: Thing,
  instance: AttackInstance,
  along: Point,
  struck: number[],
): void {
  const { game, world } = scope;
  if (!instance.definition.strike) return;
  const shape = shapeOf(scope, instance.definition.strike);
  const terrain = terrainOf(game, world);
  countWork(world.things.length, 0, instance.causes);
  const targets = world.things.filter(
    (thing) =>
      thing !== attacker &&
      isOpponent(game, instance.from.faction, thing) &&
      !struck.includes(thing.id) &&
      covers(shape, attacker, along, thing) &&
      (canSee(terrain, attacker, thing) ||
        canSee(
          terrain,
          attacker,
          nearestIn({ x: thing.x, y: thing.y, width: thing.width - 1, height: thing.height - 1 }, attacker),
        )),
  );
  for (const target of targets) {
    struck.push(target.id);
    const { context } = scope;
    const amount = new Scope(game, world, { ...context, other: target }).number(instance.definition.damage);
    land(game, world, instance, target, amount, direction(attacker, target, along));
  }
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

/** Lands a blow on one target: damage, knockback, status, gain, `onHit`, and the attacker's "hit" rules. Returns the life lost, or null if it was blocked. */
export function land(
  game: Game,
  world: World,
  instance: AttackInstance,
  target: Thing,
  amount: Amount,
  along: Point,
): number | null {
  const { definition, from, causes } = instance;
  const attacker = thingById(world, from.id) ?? world.rooms[world.room].itself;
  const dealt =
    typeof amount === 'number' ? amount : attackScope(game, world, instance, attacker, target).number(amount);
  const lost = damage(game, world, target, dealt, from, causes);
  if (lost === null) return null;
  const scope = attackScope(game, world, instance, attacker, target, lost);
  knockBack(game, target, along, scope.number(definition.knockback));
  if (definition.status !== undefined && canBeHit(target))
    give(game, world, target, definition.status, { durationMs: scope.maybe(definition.durationMs), from, causes });
  if (!instance.gained)
    for (const [pool, gain] of Object.entries(definition.gain))
      restore(game, world, attacker, pool, scope.number(gain));
  instance.gained = true;
  if (definition.onHit) runActions(scope, definition.onHit);
  if (attacker.id === from.id)
    world.queue.push({
      on: 'hit',
      self: attacker,
      other: target,
      amount: lost,
      count: instance.count,
      charge: instance.charge,
      item: from.item,
      causes,
    });
  return lost;
}

export function knockBack(game: Game, target: Thing, along: Point, speed: number): void {
  push(
    game,
    target,
    falls(game, target) ? { x: Math.sign(along.x) || -Math.sign(target.faceX), y: -LIFT } : along,
    speed,
  );
}
