/** Summing up the modifiers that apply to an attack. */
import type { AttackModifier, AttackNumber } from '../../../schemas/attack-modifier.ts';
import type { BasicAttack } from '../../../schemas/basic-attack.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { isWorking } from '../carried-effects.ts';
import { Scope } from '../rules/scope.ts';
import { effectsOf } from '../speed/definition-cache.ts';
import { actorOf, thingById } from '../things.ts';
import type { AttackChanges, AttackInstance, RuleMemory, Thing, World } from '../world.ts';
import { isCalled } from './hit.ts';

/** Whether each number also changes for what the carrier has spawned or shot, such as a familiar or a bomb's blast. */
const PASSED_ON: Readonly<Record<AttackNumber, boolean>> = {
  damage: true,
  knockback: true,
  rate: false,
  windUpMs: false,
  delayMs: false,
  cost: false,
  count: false,
  spreadDeg: false,
  size: false,
  speed: false,
  range: false,
  pierce: false,
  bounce: false,
  homingDeg: false,
};
const NUMBERS = Object.keys(PASSED_ON) as AttackNumber[];

/** A number of an attack, after its modifiers. */
export function changed(changes: AttackChanges | null, name: AttackNumber, value: number): number {
  const change = changes?.numbers[name];
  return change ? Math.max(change.min, Math.min(change.max, (value + change.add) * change.mul || 0)) : value;
}

/** Null if no modifier applies, which is the usual case. `tags` are the engine's own for this attack. */
export function changesOf(
  game: Game,
  world: World,
  attacker: Thing,
  instance: AttackInstance,
  tags: readonly string[],
): AttackChanges | null {
  const credited = instance.from.id === attacker.id ? undefined : thingById(world, instance.from.id);
  if (tags.length === 0 && !hasModifiers(game, attacker) && !(credited && hasModifiers(game, credited))) return null;
  const changes: AttackChanges = {
    numbers: {},
    tags: [...tags],
    statuses: [],
    onHit: [],
    shotRules: [],
    flights: [],
    auto: false,
    throughWalls: false,
  };
  for (const self of credited ? [attacker, credited] : [attacker]) {
    const gather = (owner: Owner, memory: RuleMemory, stacks: number): void => {
      const { count, charge } = instance;
      const other = thingById(world, attacker.target);
      const scope = new Scope(game, world, { self, other, event: { count, charge }, vars: owner.vars, memory });
      for (const modifier of Object.values(owner.attackModifiers ?? {}))
        if (applies(game, instance, tags, modifier) && scope.holds(modifier.if))
          for (let stack = 0; stack < stacks; stack++) apply(changes, scope, owner, modifier, self === attacker);
    };
    gather(actorOf(game, self), self, 1);
    for (const { effect, carried } of effectsOf(game, self).modifying)
      if (isWorking(self, effect)) gather(effect, carried, carried.stacks);
  }
  return changes;
}

type Owner = Pick<ActorDef, 'id' | 'vars' | 'attackModifiers'>;

export function hasModifiers(game: Game, thing: Thing): boolean {
  return actorOf(game, thing).attackModifiers !== undefined || effectsOf(game, thing).modifying.length > 0;
}

function applies(game: Game, instance: AttackInstance, tags: readonly string[], { tagged }: AttackModifier): boolean {
  if (tagged === undefined || tags.includes(tagged)) return true;
  const { strike, shoot, tags: own }: BasicAttack = instance.definition;
  return (
    (tagged === 'strike' && strike !== undefined) ||
    (tagged === 'shot' && shoot !== undefined) ||
    own?.includes(tagged) === true ||
    isCalled(game.effects.get(instance.from.item ?? ''), tagged) ||
    isCalled(game.projectiles.get(shoot?.projectile ?? ''), tagged)
  );
}

function apply(changes: AttackChanges, scope: Scope, owner: Owner, modifier: AttackModifier, isOwn: boolean): void {
  for (const name of NUMBERS) {
    const written = modifier[name];
    if (!written || !(isOwn || PASSED_ON[name])) continue;
    const sum = (changes.numbers[name] ??= { add: 0, mul: 1, min: 0, max: Infinity });
    sum.add = sum.add + scope.number(written.add) || 0;
    sum.mul = sum.mul * Math.max(0, scope.number(written.mul)) || 0;
    sum.min = Math.max(sum.min, scope.maybe(written.min) ?? 0);
    sum.max = Math.min(sum.max, scope.maybe(written.max) ?? Infinity);
  }
  const { id, vars } = owner;
  const { tags = [], status, onHit, shotRules, flight } = modifier;
  changes.tags.push(...tags);
  if (status !== undefined) {
    const durationMs = scope.maybe(modifier.durationMs) ?? null;
    changes.statuses.push({ status, durationMs, chance: scope.maybe(modifier.chance) ?? 1 });
  }
  if (!isOwn) return;
  if (onHit) changes.onHit.push({ id, vars, what: onHit });
  // A second stack adds to numbers and chances, but not a second copy of a rule or of a way of flying.
  if (shotRules && !changes.shotRules.some(({ what }) => what === shotRules))
    changes.shotRules.push({ id, vars, what: shotRules });
  if (flight && !changes.flights.includes(flight)) changes.flights.push(flight);
  changes.auto ||= modifier.auto === true;
  changes.throughWalls ||= modifier.throughWalls === true;
}
