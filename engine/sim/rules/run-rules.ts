import type { EventName, Rule } from '../../../schemas/rule.ts';
import type { EffectDef, Game, LinkedRule, RuleOwner } from '../../game/game.ts';
import { isWorking } from '../query-carried-effects.ts';
import { NO_CAUSES, type RuleEvent } from '../event-types.ts';
import { checkChain, checkQueue } from '../runaway-rule-limits.ts';
import { happens, stream } from '../random.ts';
import { shotRulesOf } from '../shots/shot-as-thing.ts';
import { terrainOf } from '../terrain-grid.ts';
import { actorOf } from '../thing-accessors.ts';
import { timerOf } from '../caches/timer-key-strings.ts';
import { toTicks } from '../ticks-and-ms.ts';
import { timedRulesOf, traitsOf, type TimedRule } from '../caches/definition-cache.ts';
import { effectsHearing, effectsOf } from '../caches/effect-index.ts';
import type { Carried, RuleMemory, Thing, World } from '../world.ts';
import { runActions } from './run-actions.ts';
import { Scope } from './expression-scope.ts';
import { rosterOf } from '../caches/roster.ts';

const ABOUT_AN_ATTACK: readonly EventName[] = ['attack', 'beforeHit', 'hit', 'kill'];

/** Lets rules hear every queued event in order, and the events that they cause. */
export function runRules(game: Game, world: World): void {
  const { queue } = world;
  if (queue.length === 0) return;
  const first = queue.length;
  for (let next = 0; next < queue.length; next++) {
    checkQueue(queue, first, queue[next]);
    hear(game, world, queue[next]);
  }
  queue.length = 0;
}

/** Lets rules hear an event at once, for one whose outcome they may change. */
export function hearNow(game: Game, world: World, event: RuleEvent): void {
  checkChain(event.causes);
  hear(game, world, event);
}

function ownRules(game: Game, world: World, thing: Thing): RuleOwner {
  return thing === world.rooms[world.room].itself ? terrainOf(game, world).room : actorOf(game, thing);
}

function hear(game: Game, world: World, event: RuleEvent): void {
  const { self, only } = event;
  // It has gone on to another state since.
  if (event.on === 'enter' && event.state !== self.state) return;
  if (only) {
    const effect = game.effects.get(only.id);
    if (effect && listens(effect, event)) fireAll(game, world, effect, only, event);
    return;
  }
  const ofShot = shotRulesOf(self);
  if (ofShot) for (const owner of ofShot) fireAll(game, world, owner, null, event);
  else fireAll(game, world, ownRules(game, world, self), null, event);
  // An effect's start and end are its own; it doesn't hear its carrier's.
  if (event.on === 'start' || event.on === 'end') return;
  for (const { carried, effect } of effectsHearing(game, self, event.on))
    if (listens(effect, event)) fireAll(game, world, effect, carried, event);
}

/** A weapon hears only its own attacks, and hears a shot land even after it was put away. */
function listens(effect: EffectDef, { on, self, item }: RuleEvent): boolean {
  if (effect.kind === 'weapons' && ABOUT_AN_ATTACK.includes(on)) return item === effect.id;
  return on === 'end' || on === 'loseStack' || isWorking(self, effect);
}

function fireAll(game: Game, world: World, owner: RuleOwner, carried: Carried | null, event: RuleEvent): void {
  const rules = owner.rulesOn.get(event.on);
  if (!rules) return;
  const heard = event.on === 'kill' ? { ...event, count: countKill(carried ?? event.self) } : event;
  for (const [name, rule] of rules) {
    if (rule.signal === undefined || event.on !== 'signal' || rule.signal === event.signal)
      fire(game, world, owner, carried, name, rule, heard);
  }
}

/** Each owner of rules counts the kills that it has heard, so a weapon counts only its own. */
function countKill({ timers }: RuleMemory): number {
  const count = (timers.get('kills') ?? 0) + 1;
  timers.set('kills', count);
  return count;
}

function fire(
  game: Game,
  world: World,
  owner: RuleOwner,
  carried: Carried | null,
  name: string,
  rule: LinkedRule,
  event: RuleEvent,
): void {
  const { self, other } = event;
  // An earlier rule has saved it or blocked the hit, so a second life or shield is not spent.
  if (event.on === 'dying' && !self.dying) return;
  if ((event.on === 'beforeHit' || event.on === 'beforeHurt') && event.hit?.blocked) return;
  const memory = carried ?? self;
  const context = {
    self,
    other,
    event,
    vars: owner.vars,
    memory,
    item: carried?.id,
    credit: carried?.from,
    causes: event.causes,
  };
  const scope = new Scope(game, world, context);
  if (
    rule.leaves &&
    (self.state !== rule.leaves.state || world.tick < self.stateSince + toTicks(scope.number(rule.leaves.afterMs)))
  )
    return;
  if (!scope.holds(rule.if)) return;
  // All shots count as one, so a projectile's rule doesn't fire again for the shots that it made.
  const cause = `${shotRulesOf(self) ? 0 : self.id} "${name}" of ${owner.id}`;
  if (event.causes.includes(cause) || world.tick < (memory.timers.get(timerOf('rule', name)) ?? 0)) return;
  if (!happens(stream(world, 'combat'), scope.number(rule.chance))) return;
  context.causes = [...event.causes, cause];
  const cooldown = toTicks(scope.number(rule.cooldownMs));
  if (cooldown > 0) memory.timers.set(timerOf('rule', name), world.tick + cooldown);
  const fired = { type: 'rule' as const, self, owner: owner.id, rule: name, made: 0 };
  const before = world.events.push(fired);
  runActions(scope, rule.then);
  fired.made = world.events.length - before;
}

/** Fires the "every" rules that are due, each counting from when its owner came, and then the "becomesTrue" ones. */
export function runTimedRules(game: Game, world: World): void {
  const { room } = terrainOf(game, world);
  runEvery(game, world, world.rooms[world.room].itself, room, timedRulesOf(room));
  for (const thing of rosterOf(game, world).timed) {
    const { actor, timed } = traitsOf(game, thing);
    if (thing.alive) runEvery(game, world, thing, actor, timed);
  }
  runRules(game, world);
}

function runEvery(game: Game, world: World, self: Thing, owner: RuleOwner, timed: readonly TimedRule[]): void {
  for (const own of timed) fireIfDue(game, world, self, owner, null, own);
  for (const { carried, effect, timed: rules } of effectsOf(game, self).timed)
    if (isWorking(self, effect)) for (const given of rules) fireIfDue(game, world, self, effect, carried, given);
}

function fireIfDue(
  game: Game,
  world: World,
  self: Thing,
  owner: RuleOwner,
  carried: Carried | null,
  timed: TimedRule,
): void {
  if (timed.rule.on === 'becomesTrue') return fireIfNewlyTrue(game, world, self, owner, carried, timed);
  const memory = carried ?? self;
  const last = memory.timers.get(timed.timer) ?? carried?.since ?? self.born;
  if (world.tick < last + (timed.period || periodOf(game, world, self, owner, memory, timed.rule))) return;
  memory.timers.set(timed.timer, world.tick);
  fire(game, world, owner, carried, timed.name, timed.rule, { on: 'every', self, other: null, causes: NO_CAUSES });
}

/** Its timer is set for as long as its condition holds. */
function fireIfNewlyTrue(
  game: Game,
  world: World,
  self: Thing,
  owner: RuleOwner,
  carried: Carried | null,
  { name, rule, timer }: TimedRule,
): void {
  const memory = carried ?? self;
  if (!new Scope(game, world, { self, vars: owner.vars, memory }).holds(rule.if)) memory.timers.delete(timer);
  else if (!memory.timers.has(timer)) {
    memory.timers.set(timer, world.tick);
    fire(
      game,
      world,
      owner,
      carried,
      name,
      { ...rule, if: true },
      { on: rule.on, self, other: null, causes: NO_CAUSES },
    );
  }
}

function periodOf(game: Game, world: World, self: Thing, owner: RuleOwner, memory: RuleMemory, rule: Rule): number {
  return Math.max(1, toTicks(new Scope(game, world, { self, vars: owner.vars, memory }).number(rule.everyMs)));
}

/** Fires the "every" rules of a shot, by its age. */
export function fireByAge(
  game: Game,
  world: World,
  shot: () => Thing,
  owner: RuleOwner,
  age: number,
  causes: readonly string[],
): void {
  for (const { name, rule, period } of timedRulesOf(owner)) {
    if (rule.on !== 'every' || age === 0 || (period > 0 && age % period !== 0)) continue;
    const self = shot();
    if (age % (period || periodOf(game, world, self, owner, self, rule)) === 0)
      fire(game, world, owner, null, name, rule, { on: 'every', self, other: null, causes });
  }
}

/** Tells the room and everything living in it. */
export function announce(world: World, on: EventName, count: number = 0): void {
  for (const self of [world.rooms[world.room].itself, ...world.things]) {
    if (self.alive) world.queue.push({ on, self, other: world.things[0], count, causes: NO_CAUSES });
  }
}
