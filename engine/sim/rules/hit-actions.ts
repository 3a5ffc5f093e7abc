/** The actions that take life, or have a say in a hit before it lands. */
import type { ActionOf } from '../../../schemas/action.ts';
import { changesOf } from '../combat/attack-modifiers.ts';
import { damage } from '../combat/damage-and-healing.ts';
import { NO_TAGS, plainHit, type Hit } from '../combat/hit-type-and-tags.ts';
import { newInstance, release } from '../combat/release-attack.ts';
import { playCue } from '../play-cues.ts';
import { clamp, direction } from '../deterministic-math.ts';
import { setStat } from '../stats.ts';
import { creditOf, facingOf } from '../thing-accessors.ts';
import type { Thing } from '../world.ts';
import type { Scope } from './expression-scope.ts';
import { thingsCalled } from './resolve-targets.ts';
import { anchorOf, directionOf, placeFor } from './action-places-and-directions.ts';
import { shallowThing } from '../caches/same-shape-copies.ts';

export function dealDamage(scope: Scope, action: ActionOf<'damage'>, target: Thing): void {
  const { game, world, self, context } = scope;
  const hit = plainHit(target, scope.number(action.amount), scope.credit, scope.causes);
  hit.tags = action.tags ?? NO_TAGS;
  hit.item = context.item ?? null;
  hit.ignoresDefense = clamp(scope.maybe(action.ignoresDefense) ?? 0, 0, 1);
  if (self !== target && self !== world.rooms[world.room].itself) hit.along = direction(self, target);
  damage(game, world, hit);
}

export function attackAtOnce(scope: Scope, action: ActionOf<'attack'>, attacker: Thing): void {
  const { game, world, context, causes } = scope;
  if (attacker.idle) return;
  const anchor = action.where && anchorOf(scope, action.where, attacker);
  // It needs no room for a body there, so a point stands in for one.
  const point = Object.assign(shallowThing(attacker), { width: 1, height: 1, solid: false });
  const place = action.where && anchor && placeFor(scope, action.where, anchor, point);
  if (action.where && !place) return;
  const origin = place
    ? Object.assign(shallowThing(attacker), { x: place.x, y: place.y, lastX: place.x, lastY: place.y })
    : attacker;
  const aim = action.towards === undefined ? null : thingsCalled(scope, action.towards).at(0);
  if (aim === undefined) return;
  const along = aim
    ? direction(origin, aim, facingOf(attacker))
    : (directionOf(scope, action, origin) ?? facingOf(attacker));
  const instance = newInstance(action, creditOf(game, attacker, context.item), context.vars, causes);
  instance.key = ++world.attacks;
  instance.changes = changesOf(game, world, attacker, instance, NO_TAGS);
  release(scope, origin, instance, along, aim && { x: aim.x, y: aim.y }, []);
  playCue(world, action.cue, origin);
}

/** The hit that can still be changed, which there is only in "beforeHit" and "beforeHurt" rules. */
function comingHit({ context: { event } }: Scope): Hit | undefined {
  return event?.amount === undefined ? event?.hit : undefined;
}

export function changeHit(scope: Scope, action: ActionOf<'changeHit'>): void {
  const hit = comingHit(scope);
  if (!hit) return;
  hit.amount = Math.max(0, (hit.amount + scope.number(action.add)) * scope.number(action.mul) || 0);
  hit.knockback = hit.knockback * (scope.maybe(action.knockback) ?? 1) || 0;
  hit.ignoresDefense = clamp(scope.maybe(action.ignoresDefense) ?? 0, hit.ignoresDefense, 1);
  if (action.tags) hit.tags = [...hit.tags, ...action.tags];
}

export function blockHit(scope: Scope): void {
  const hit = comingHit(scope);
  if (hit) hit.blocked = true;
}

export function absorbHit(scope: Scope, action: ActionOf<'absorbHit'>): void {
  const { game, world, self, context, credit, causes } = scope;
  const hit = comingHit(scope);
  if (!hit || hit.blocked) return;
  const has = Math.max(0, action.stat === undefined ? Number(scope.name(action.var ?? '')) : self.stats[action.stat]);
  const costs = Math.max(0, scope.number(action.costs));
  const absorbed = Math.min(
    hit.amount * clamp(scope.number(action.share), 0, 1) || 0,
    costs > 0 ? has / costs || 0 : Infinity,
  );
  const paid = Math.min(has, absorbed * costs || 0);
  hit.amount = hit.amount - absorbed || 0;
  if (action.var !== undefined) context.memory.vars.set(action.var, has - paid || 0);
  if (action.stat !== undefined) setStat(game, world, self, action.stat, (old) => old - paid || 0, credit, causes);
}
