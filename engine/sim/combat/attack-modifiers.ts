/** Summing up the modifiers that apply to an attack. */
import type { AttackModifier, AttackNumber } from '../../../schemas/attack-modifier.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { isWorking } from '../query-carried-effects.ts';
import { Scope } from '../rules/expression-scope.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { effectsOf } from '../caches/effect-index.ts';
import { thingById } from '../thing-accessors.ts';
import type { AttackChanges, AttackInstance, RuleMemory, Thing, World } from '../world.ts';
import { isCalled } from './hit-type-and-tags.ts';
import { shallowInstance } from '../caches/same-shape-copies.ts';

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
  const changes = noChanges(tags);
  const { strike, shoot } = instance.definition;
  if (strike && shoot) changes.parts = { strike: noChanges(tags), shot: noChanges(tags) };
  gatherAll({ game, world, attacker, instance, tags, changes }, attacker);
  if (credited) gatherAll({ game, world, attacker, instance, tags, changes }, credited);
  return changes;
}

/** One attack whose modifiers are being summed into `changes`. */
interface Summing {
  game: Game;
  world: World;
  attacker: Thing;
  instance: AttackInstance;
  tags: readonly string[];
  changes: AttackChanges;
}

function gatherAll(summing: Summing, self: Thing): void {
  const { actor, modifies } = traitsOf(summing.game, self);
  if (modifies) gather(summing, self, actor, self, 1);
  for (const { effect, carried } of effectsOf(summing.game, self).modifying)
    if (isWorking(self, effect)) gather(summing, self, effect, carried, carried.stacks);
}

function appliesTo({ game, instance, tags }: Summing, { tagged }: ListedModifier, part?: Part): boolean {
  return tagged === undefined || tags.includes(tagged) || hasAttackTag(game, instance, tagged, part);
}

function gather(summing: Summing, self: Thing, owner: Owner, memory: RuleMemory, stacks: number): void {
  const { game, world, attacker, instance, changes } = summing;
  const { count, charge } = instance;
  const other = thingById(world, attacker.target);
  const scope = new Scope(game, world, { self, other, event: { count, charge }, vars: owner.vars, memory });
  for (const modifier of modifiersOf(owner)) {
    if (!appliesTo(summing, modifier) || !scope.holds(modifier.if)) continue;
    const sums = [changes];
    if (changes.parts) for (const part of PARTS) if (appliesTo(summing, modifier, part)) sums.push(changes.parts[part]);
    for (const sum of sums)
      for (let stack = 0; stack < stacks; stack++) apply(sum, scope, owner, modifier, self === attacker);
  }
}

/** A modifier with the numbers that it changes, which are seldom more than one of the fourteen. */
interface ListedModifier extends Pick<AttackModifier, 'tagged' | 'if'> {
  numbers: [AttackNumber, NonNullable<AttackModifier[AttackNumber]>][];
  written: AttackModifier;
}

const listedByOwner = new WeakMap<Owner, ListedModifier[]>();

function modifiersOf(owner: Owner): ListedModifier[] {
  let listed = listedByOwner.get(owner);
  if (listed) return listed;
  listed = Object.values(owner.attackModifiers ?? {}).map((written) => ({
    tagged: written.tagged,
    if: written.if,
    numbers: NUMBERS.flatMap((name): ListedModifier['numbers'] => (written[name] ? [[name, written[name]]] : [])),
    written,
  }));
  listedByOwner.set(owner, listed);
  return listed;
}

type Owner = Pick<ActorDef, 'id' | 'vars' | 'attackModifiers'>;

export function hasModifiers(game: Game, thing: Thing): boolean {
  return traitsOf(game, thing).modifies || effectsOf(game, thing).modifying.length > 0;
}

/** Whether any of its modifiers could have it attack with no press. */
export function mayAutomate(game: Game, thing: Thing): boolean {
  return traitsOf(game, thing).automates || effectsOf(game, thing).automating.length > 0;
}

const PARTS = ['strike', 'shot'] as const;
type Part = (typeof PARTS)[number];

function noChanges(tags: readonly string[]): AttackChanges {
  return {
    numbers: {},
    tags: [...tags],
    statuses: [],
    onHit: [],
    shotRules: [],
    flights: [],
    auto: false,
    throughWalls: false,
    parts: null,
  };
}

/** The attack as it is for its strike, or for its shots. */
export function partOf(instance: AttackInstance, part: Part): AttackInstance {
  if (!instance.changes?.parts) return instance;
  const copy = shallowInstance(instance);
  copy.changes = instance.changes.parts[part];
  return copy;
}

/** Whether an attack, or one part of it, has a tag or comes from something with that tag or id. */
export function hasAttackTag(
  game: Game,
  { definition, from, changes }: AttackInstance,
  tag: string,
  part?: Part,
): boolean {
  const shoot = part === 'strike' ? undefined : definition.shoot;
  return (
    (tag === 'strike' && part !== 'shot' && definition.strike !== undefined) ||
    (tag === 'shot' && shoot !== undefined) ||
    definition.tags?.includes(tag) === true ||
    changes?.tags.includes(tag) === true ||
    isCalled(game.effects.get(from.item ?? ''), tag) ||
    isCalled(game.projectiles.get(shoot?.projectile ?? ''), tag)
  );
}

function apply(changes: AttackChanges, scope: Scope, owner: Owner, listed: ListedModifier, isOwn: boolean): void {
  for (const [name, written] of listed.numbers) {
    if (!isOwn && !PASSED_ON[name]) continue;
    const sum = (changes.numbers[name] ??= { add: 0, mul: 1, min: 0, max: Infinity });
    sum.add = sum.add + scope.number(written.add) || 0;
    sum.mul = sum.mul * Math.max(0, scope.number(written.mul)) || 0;
    sum.min = Math.max(sum.min, scope.maybe(written.min) ?? 0);
    sum.max = Math.min(sum.max, scope.maybe(written.max) ?? Infinity);
  }
  const { id, vars } = owner;
  const modifier = listed.written;
  const { tags, status, onHit, shotRules, flight } = modifier;
  if (tags) changes.tags.push(...tags);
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
