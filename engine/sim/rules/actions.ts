import type { Action, ActionOf } from '../../../schemas/action.ts';
import { carriedBy, hasTag, isIntangible, listCarried } from '../carried-effects.ts';
import { release } from '../combat/release.ts';
import { damage, kill, restore } from '../combat/damage.ts';
import { playCue } from '../events.ts';
import { destinationOf } from '../floors/destination.ts';
import { give, lose } from '../give-effects.ts';
import { checkRoomForSignal, countWork } from '../limits.ts';
import { rollLoot } from '../loot.ts';
import { clamp, direction, heading } from '../math.ts';
import { push } from '../physics/bodies.ts';
import { distanceToEdge } from '../physics/fit-and-sight.ts';
import { pick, stream } from '../random.ts';
import { dropItem, removeThing } from '../spawn.ts';
import { baseOf, refreshStats } from '../stats.ts';
import { creditOf, facingOf, isLiving } from '../things.ts';
import { toTicks } from '../ticks.ts';
import type { Thing } from '../world.ts';
import type { Scope } from './scope.ts';
import { offerItems, spawnThings } from './spawn-actions.ts';

type ActionHandler<Name extends Action['do']> = (scope: Scope, action: ActionOf<Name>, target: Thing) => void;

/** What each action does to one of its targets. */
const ACTIONS: { [Name in Action['do']]: ActionHandler<Name> } = {
  damage(scope, action, target) {
    damage(scope.game, scope.world, target, scope.number(action.amount), scope.credit, scope.causes);
  },
  heal(scope, action, target) {
    restore(scope.game, scope.world, target, action.stat, scope.number(action.amount));
  },
  set(scope, action, target) {
    const change = (old: number): number => (scope.maybe(action.value) ?? old) + (scope.maybe(action.add) ?? 0) || 0;
    if (action.stat !== undefined) setStat(scope, target, action.stat, change);
    if (action.var !== undefined) scope.context.memory.vars.set(action.var, change(Number(scope.name(action.var))));
  },
  kill(scope, _action, target) {
    kill(target, scope.credit, scope.causes);
  },
  spawn: spawnThings,
  remove(scope, _action, target) {
    removeThing(scope.world, target);
  },
  give(scope, action, target) {
    const { game, world } = scope;
    const rolled =
      action.loot === undefined
        ? []
        : rollLoot(game, world, action.loot, target).flatMap((prize) => ('item' in prize ? [prize.item] : []));
    const options = { durationMs: scope.maybe(action.durationMs), from: scope.credit, causes: scope.causes };
    if (target.alive)
      for (const id of action.what === undefined ? rolled : [action.what]) give(game, world, target, id, options);
  },
  take({ game, world, causes }, action, target) {
    const carried = carriedBy(
      target,
      action.what ?? pick(stream(world, 'loot'), listCarried(game, target, 'items')) ?? null,
    );
    if (!carried) return;
    lose(game, world, target, carried, 1, causes);
    if (action.drop && game.effects.get(carried.id)?.kind !== 'statuses') dropItem(game, world, carried.id, target);
  },
  push(scope, action, target) {
    const along =
      action.towardsDeg === undefined
        ? direction(scope.self, target, facingOf(scope.self))
        : heading(scope.number(action.towardsDeg));
    push(scope.game, target, along, scope.number(action.speed));
  },
  attack(scope, action, attacker) {
    const { game, world, context, causes } = scope;
    if (attacker.idle) return;
    const along = action.towardsDeg === undefined ? facingOf(attacker) : heading(scope.number(action.towardsDeg));
    const from = creditOf(game, attacker, context.item);
    release(
      scope,
      attacker,
      { definition: action, from, vars: context.vars, count: 0, charge: 0, step: 0, gained: false, causes },
      along,
      null,
      [],
    );
    playCue(world, action.cue, attacker);
  },
  signal(scope, { signal, delayMs }, target) {
    const { world, self, causes } = scope;
    const delay = toTicks(scope.number(delayMs));
    if (delay > 0) checkRoomForSignal(world, signal, causes);
    if (delay > 0) world.signals.push({ at: world.tick + delay, to: target.id, from: self.id, signal });
    else world.queue.push({ on: 'signal', self: target, other: self, signal, causes });
  },
  pose(_scope, action, target) {
    target.pose = action.animation ?? null;
    target.solid = action.solid ?? target.solid;
  },
  cue({ world }, { sound, particles, text, shake }, target) {
    playCue(world, { sound, particles, text, shake }, target);
  },
  say(scope, action, target) {
    const text = action.text ?? target.placement?.text;
    if (text !== undefined)
      scope.world.events.push({ type: 'say', from: target, text, forMs: scope.number(action.forMs) });
  },
  offer: offerItems,
  goto({ game, world, self }, action) {
    const floor = destinationOf(game, world.floor, action, self.placement);
    if (floor === undefined) world.outcome = 'won';
    else world.leavingFor = floor;
  },
  win({ world }) {
    world.outcome = 'won';
  },
};

export function runActions(scope: Scope, actions: readonly Action[]): void {
  for (const action of actions) {
    if (!scope.holds(action.if)) continue;
    const handler = ACTIONS[action.do] as ActionHandler<Action['do']>;
    const targets = targetsOf(scope, action);
    countWork(0, targets.length, scope.causes);
    for (const target of targets) handler(scope, action, target);
  }
}

function targetsOf(scope: Scope, action: Action): Thing[] {
  const within = scope.maybe(action.within) ?? Infinity;
  return candidates(scope, action.to).filter(
    (thing) =>
      distanceToEdge(scope.self, thing) <= within &&
      (action.tagged === undefined || hasTag(scope.game, thing, action.tagged)),
  );
}

function candidates(scope: Scope, to: string): Thing[] {
  const { game, world, self } = scope;
  const living = (test: (thing: Thing) => boolean): Thing[] => {
    countWork(world.things.length, 0, scope.causes);
    return world.things.filter((thing) => thing !== self && isLiving(thing) && test(thing));
  };
  // A room's own name for a thing comes before the names of groups.
  const named = self === world.rooms[world.room].itself ? scope.thing(to) : undefined;
  if (named) return [named];
  if (to === 'foes')
    return living((thing) => thing.mortal && thing.faction !== self.faction && !isIntangible(game, thing));
  if (to === 'allies') return living((thing) => thing.mortal && thing.faction === self.faction);
  if (to === 'all') return [world.rooms[world.room].itself, ...living(() => true)];
  const thing = scope.thing(to);
  return thing ? [thing] : [];
}

function setStat(
  { game, world, credit, causes }: Scope,
  thing: Thing,
  stat: string,
  change: (old: number) => number,
): void {
  const maximum = game.pools.get(stat);
  if (maximum === undefined) {
    thing.own.set(stat, change(baseOf(game, thing, stat)));
    refreshStats(game, world, thing);
  } else if (thing.alive) {
    thing.stats[stat] = clamp(change(thing.stats[stat]), 0, thing.stats[maximum]);
    // Unlike healing, this can save a thing whose life ran out earlier in the tick.
    if (stat === 'life' && thing.stats.life > 0) thing.dying = null;
    else if (stat === 'life' && thing.mortal) kill(thing, credit, causes);
  }
}
