/** What an attack does to one target. */
import type { Amount } from '../../../schemas/fields.ts';
import type { EventName } from '../../../schemas/rule.ts';
import type { Game } from '../../game/game.ts';
import { carriedBy } from '../query-carried-effects.ts';
import { give } from '../give-and-lose-effects.ts';
import { clamp } from '../deterministic-math.ts';
import { knockBack } from '../physics/knockback-and-launch.ts';
import { happens, stream } from '../random.ts';
import { runActions } from '../rules/run-actions.ts';
import { hearNow } from '../rules/run-rules.ts';
import { Scope } from '../rules/expression-scope.ts';
import { hears } from '../caches/effect-index.ts';
import { thingById } from '../thing-accessors.ts';
import type { AttackInstance, Thing, World } from '../world.ts';
import { changed } from './attack-modifiers.ts';
import { canBeHit, damage, isOpenToHits, restore } from './damage-and-healing.ts';
import { NO_TAGS, plainHit, type Hit } from './hit-type-and-tags.ts';

/** The scope of an attack's expressions. */
export function attackScope(
  game: Game,
  world: World,
  instance: AttackInstance,
  self: Thing,
  other: Thing | null,
  amount: number = 0,
  hit?: Hit,
): Scope {
  const { from, vars, count, charge, step, causes } = instance;
  return new Scope(game, world, {
    self,
    other,
    event: { amount, count, charge, step, hit },
    vars,
    memory: carriedBy(self, from.item) ?? self,
    credit: from,
    causes,
  });
}

/** The hit that an attack makes on a target. Whoever makes it then says where it lands, and which way it goes. */
export function hitOf({ definition, from, changes, causes }: AttackInstance, kind: Hit['kind'], target: Thing): Hit {
  const hit = plainHit(target, 0, from, causes);
  const tags = definition.tags ?? NO_TAGS;
  hit.kind = kind;
  hit.item = from.item;
  hit.tags = changes ? [...tags, ...changes.tags] : tags;
  return hit;
}

/**
 * Lands a hit: "beforeHit" rules, damage, knockback, statuses, gain, `onHit`, and "hit" rules. These are the rules of
 * whoever has the credit, unless another `attacker` is given. Returns the life lost, or null if the hit was blocked.
 */
export function land(
  game: Game,
  world: World,
  instance: AttackInstance,
  hit: Hit,
  amount: Amount,
  attacker: Thing | undefined = creditedThing(world, instance),
): number | null {
  const { definition, changes, count, charge, causes } = instance;
  const { target, item } = hit;
  if (!isOpenToHits(world, target)) return null;
  const self = attacker ?? world.rooms[world.room].itself;
  const number = (written: Amount): number =>
    typeof written === 'number' ? written : attackScope(game, world, instance, self, target).number(written);
  hit.amount = changed(changes, 'damage', number(amount));
  hit.ignoresDefense = clamp(number(definition.ignoresDefense ?? 0), 0, 1);
  const shot = hit.shot && hasRulesOn(game, instance, hit, 'beforeHit') ? hit.shot() : undefined;
  if (shot) hearNow(game, world, { on: 'beforeHit', self: shot, other: target, count, charge, hit, causes });
  if (attacker && hears(game, attacker, 'beforeHit'))
    hearNow(game, world, { on: 'beforeHit', self, other: target, count, charge, item, hit, causes });
  const lost = damage(game, world, hit);
  if (lost === null) return null;
  const scope = attackScope(game, world, instance, self, target, lost, hit);
  const knockback = changed(changes, 'knockback', scope.number(definition.knockback)) * hit.knockback || 0;
  if (hit.along) knockBack(game, world, target, hit.along, knockback);
  giveStatuses(scope, instance, target);
  if (!instance.gained) gain(scope, instance);
  if (definition.onHit) runActions(scope, definition.onHit);
  for (const { id, vars, what } of changes?.onHit ?? [])
    runActions(new Scope(game, world, { ...scope.context, vars, memory: carriedBy(self, id) ?? self }), what);
  if (attacker) world.queue.push({ on: 'hit', self, other: target, amount: lost, count, charge, item, hit, causes });
  return lost;
}

/** The room makes attacks too, and is not among its own things. */
function creditedThing(world: World, { from }: AttackInstance): Thing | undefined {
  const { itself } = world.rooms[world.room];
  return from.id === itself.id ? itself : thingById(world, from.id);
}

/** Whether a shot's projectile, or a modifier, gives it a rule on this event. */
export function hasRulesOn(
  game: Game,
  { changes }: AttackInstance,
  { projectile }: { projectile: string | null },
  on: EventName,
): boolean {
  if (game.projectiles.get(projectile ?? '')?.rulesOn.has(on)) return true;
  if (changes) for (const { what } of changes.shotRules) for (const name in what) if (what[name].on === on) return true;
  return false;
}

function giveStatuses(scope: Scope, { definition, changes, from, causes }: AttackInstance, target: Thing): void {
  const { game, world } = scope;
  if (definition.status !== undefined && canBeHit(target))
    give(game, world, target, definition.status, { durationMs: scope.maybe(definition.durationMs), from, causes });
  for (const { status, durationMs, chance } of changes?.statuses ?? [])
    if (canBeHit(target) && happens(stream(world, 'combat'), chance))
      give(game, world, target, status, { durationMs: durationMs ?? undefined, from, causes });
}

/** Pays the attack's `gain`, and marks every release and shot of that attack as paid. */
function gain(scope: Scope, instance: AttackInstance): void {
  const { game, world, self } = scope;
  const gains = Object.entries(instance.definition.gain);
  if (gains.length === 0) return;
  for (const [pool, amount] of gains) restore(game, world, self, pool, scope.number(amount));
  instance.gained = true;
  for (const other of [...self.activeAttacks, ...world.volleys.values()])
    if (other.instance.key === instance.key) other.instance.gained = true;
}
