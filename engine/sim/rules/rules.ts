import type { EventName, Rule } from '../../../schemas/rule.ts';
import type { EffectDef, Game, Ruled } from '../../game/game.ts';
import { isWorking } from '../carry.ts';
import { NO_CAUSES, type Happening } from '../events.ts';
import { ContentFault } from '../fault.ts';
import { happens, stream } from '../random.ts';
import { nameRules } from '../spawn.ts';
import { terrainOf } from '../terrain.ts';
import { actorOf } from '../things.ts';
import { toTicks } from '../time.ts';
import type { Carried, Thing, World } from '../world.ts';
import { runActions } from './actions.ts';
import { Scope } from './scope.ts';

/** Past these, rules are running away: events that rules cause in one go, and rules in one chain of causes. */
const MOST_EVENTS = 100_000;
const LONGEST_CHAIN = 256;

const ABOUT_AN_ATTACK: readonly EventName[] = ['attack', 'hit', 'kill'];

/** Lets rules hear every queued event in order, and the events that they cause. */
export function runRules(game: Game, world: World): void {
  const { queue } = world;
  const limit = queue.length + MOST_EVENTS;
  for (let next = 0; next < queue.length; next++) {
    const happening = queue[next];
    if (next > limit || happening.causes.length > LONGEST_CHAIN) {
      queue.length = 0;
      throw new ContentFault(`These rules keep setting each other off without end: ${nameRules(happening.causes)}.`);
    }
    hear(game, world, happening);
  }
  queue.length = 0;
}

function ownRules(game: Game, world: World, thing: Thing): Ruled {
  return thing === world.rooms[world.room].itself ? terrainOf(game, world).room : actorOf(game, thing);
}

function hear(game: Game, world: World, happening: Happening): void {
  const { self, only } = happening;
  if (!only) fireAll(game, world, ownRules(game, world, self), null, happening);
  // An effect's start and end are its own; it doesn't hear its carrier's.
  if (!only && (happening.on === 'start' || happening.on === 'end')) return;
  for (const carried of only ? [only] : self.carried.slice()) {
    const effect = game.effects.get(carried.id);
    if (effect?.rulesOn.has(happening.on) && listens(effect, happening))
      fireAll(game, world, effect, carried, happening);
  }
}

/** A weapon hears only its own attacks, and hears a shot land even after it was put away. */
function listens(effect: EffectDef, { on, self, item }: Happening): boolean {
  if (effect.kind === 'weapons' && ABOUT_AN_ATTACK.includes(on)) return item === effect.id;
  return on === 'end' || isWorking(self, effect);
}

function fireAll(game: Game, world: World, owner: Ruled, carried: Carried | null, happening: Happening): void {
  for (const [name, rule] of owner.rulesOn.get(happening.on) ?? []) {
    if (rule.signal === undefined || happening.on !== 'signal' || rule.signal === happening.signal)
      fire(game, world, owner, carried, name, rule, happening);
  }
}

function fire(
  game: Game,
  world: World,
  owner: Ruled,
  carried: Carried | null,
  name: string,
  rule: Rule,
  happening: Happening,
): void {
  const { self, other } = happening;
  const memory = carried ?? self;
  const cause = `${self.id} "${name}" of ${owner.id}`;
  if (happening.causes.includes(cause) || world.tick < (memory.timers.get(`rule ${name}`) ?? 0)) return;
  const causes = [...happening.causes, cause];
  const scope = new Scope(game, world, {
    self,
    other,
    event: happening,
    vars: owner.vars,
    memory,
    item: carried?.id,
    credit: carried?.from,
    causes,
  });
  if (!scope.holds(rule.if) || !happens(stream(world, 'combat'), scope.number(rule.chance))) return;
  const cooldown = toTicks(scope.number(rule.cooldownMs));
  if (cooldown > 0) memory.timers.set(`rule ${name}`, world.tick + cooldown);
  const fired = { type: 'rule' as const, self, owner: owner.id, rule: name, made: 0 };
  const before = world.events.push(fired);
  runActions(scope, rule.then);
  fired.made = world.events.length - before;
}

/** Fires the "every" rules that are due. Each counts its periods from when its owner came. */
export function runTimedRules(game: Game, world: World): void {
  runEvery(game, world, world.rooms[world.room].itself);
  for (let at = 0, count = world.things.length; at < count; at++)
    if (world.things[at].alive) runEvery(game, world, world.things[at]);
  runRules(game, world);
}

function runEvery(game: Game, world: World, self: Thing): void {
  fireDue(game, world, self, ownRules(game, world, self), null);
  for (const carried of self.carried) {
    const effect = game.effects.get(carried.id);
    if (effect?.rulesOn.has('every') && isWorking(self, effect)) fireDue(game, world, self, effect, carried);
  }
}

function fireDue(game: Game, world: World, self: Thing, owner: Ruled, carried: Carried | null): void {
  const memory = carried ?? self;
  for (const [name, rule] of owner.rulesOn.get('every') ?? []) {
    const last = memory.timers.get(`every ${name}`) ?? carried?.since ?? self.born;
    const period = toTicks(new Scope(game, world, { self, vars: owner.vars, memory }).number(rule.everyMs));
    if (world.tick < last + Math.max(1, period)) continue;
    memory.timers.set(`every ${name}`, world.tick);
    fire(game, world, owner, carried, name, rule, { on: 'every', self, other: null, causes: NO_CAUSES });
  }
}

/** Fires the "every" rules of a shot's stand-in, which has no memory, by its age. */
export function fireByAge(
  game: Game,
  world: World,
  standIn: () => Thing,
  owner: Ruled,
  age: number,
  causes: readonly string[],
): void {
  for (const [name, rule] of owner.rulesOn.get('every') ?? []) {
    const self = standIn();
    const period = Math.max(
      1,
      toTicks(new Scope(game, world, { self, vars: owner.vars, memory: self }).number(rule.everyMs)),
    );
    if (age > 0 && age % period === 0)
      fire(game, world, owner, null, name, rule, { on: 'every', self, other: null, causes });
  }
}

/** Tells the room and everything living in it. */
export function announce(world: World, on: EventName, count: number = 0): void {
  for (const self of [world.rooms[world.room].itself, ...world.things]) {
    if (self.alive) world.queue.push({ on, self, other: world.things[0], count, causes: NO_CAUSES });
  }
}
