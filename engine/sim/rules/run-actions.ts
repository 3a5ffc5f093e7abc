import type { Action, ActionOf } from '../../../schemas/action.ts';
import { kill, restore } from '../combat/damage-and-healing.ts';
import { become } from '../become-actor.ts';
import { changeGameVar } from '../game-variables.ts';
import { addToGameVar, passOnOrigin } from '../pay-kept-variables-once.ts';
import { queueScene } from '../panels/scenes.ts';
import { queuePanel } from '../panels/turn-pages.ts';
import { textValues } from '../text-values.ts';
import { respawn } from '../floors/respawn-at-checkpoint.ts';
import { changeTerrain } from '../floors/change-terrain.ts';
import { destinationOf, entranceOf } from '../floors/exit-destination.ts';
import { give } from '../give-and-lose-effects.ts';
import { checkRoomForSignal, countWork } from '../runaway-rule-limits.ts';
import { rollLoot } from '../loot.ts';
import { reflect } from '../shots/shot-as-thing.ts';
import { removeThing } from '../spawn.ts';
import { enterState, setSolid } from '../state-and-phase-transitions.ts';
import { setStat } from '../stats.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Thing } from '../world.ts';
import { absorbHit, attackAtOnce, blockHit, changeHit, dealDamage } from './hit-actions.ts';
import { dash, interruptThing, pushThing, refill, teleportThing, turn } from './move-actions.ts';
import type { Scope } from './expression-scope.ts';
import { offerItems, spawnThings } from './spawn-actions.ts';
import { pastAlternatives, pickAlternative } from './pick-by-weight.ts';
import { sell, take } from './take-and-sell.ts';
import { targetsOf } from './resolve-targets.ts';

type ActionHandler<Name extends Action['do']> = (scope: Scope, action: ActionOf<Name>, target: Thing) => void;

/** What each action does to one of its targets. */
const ACTIONS: { [Name in Action['do']]: ActionHandler<Name> } = {
  damage: dealDamage,
  changeHit,
  blockHit,
  absorbHit,
  interrupt: interruptThing,
  heal(scope, action, target) {
    restore(scope.game, scope.world, target, action.stat, scope.number(action.amount));
  },
  set(scope, action, target) {
    const change = (old: number): number => (scope.maybe(action.value) ?? old) + (scope.maybe(action.add) ?? 0) || 0;
    if (action.stat !== undefined)
      setStat(scope.game, scope.world, target, action.stat, change, scope.credit, scope.causes);
    if (action.var !== undefined) scope.context.memory.vars.set(action.var, change(Number(scope.name(action.var))));
    if (action.gameVar === undefined) return;
    if (action.value === undefined) addToGameVar(scope, action.gameVar, scope.maybe(action.add) ?? 0);
    else changeGameVar(scope.game, scope.world, action.gameVar, change);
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
  take,
  sell,
  push: pushThing,
  dash,
  teleport: teleportThing,
  send({ world }, { entrance }, { id }) {
    world.sending = [...world.sending.filter(({ thing }) => thing !== id), { thing: id, entrance }];
  },
  face: turn,
  reflect(scope, action, target) {
    reflect(scope.game, scope.world, target, scope.credit, scope.maybe(action.damage));
  },
  enter({ game, world, causes }, action, target) {
    enterState(game, world, target, action.state, causes);
  },
  refill,
  checkpoint({ world }, _action, { x, y }) {
    world.checkpoint = { floor: world.floor, room: world.room, x, y };
  },
  respawn(scope, action, target) {
    respawn(scope.game, scope.world, target, scope.number(action.life), toTicks(scope.number(action.immuneMs)));
  },
  attack: attackAtOnce,
  signal(scope, { signal, delayMs }, target) {
    const { world, self, causes } = scope;
    const delay = toTicks(scope.number(delayMs));
    if (delay > 0) checkRoomForSignal(world, signal, causes);
    if (delay > 0) world.signals.push({ at: world.tick + delay, to: target.id, from: self.id, signal });
    else world.queue.push({ on: 'signal', self: target, other: self, signal, causes });
  },
  pose({ game, world }, action, target) {
    target.pose = action.animation ?? null;
    if (action.solid === undefined) return;
    target.posedSolid = action.solid;
    setSolid(game, world, target, action.solid);
  },
  cue(scope, { sound, particles, text, shake, screenTint }, { x, y }) {
    const cue = { sound, particles, text, shake, screenTint };
    scope.world.events.push({ type: 'cue', cue, x, y, values: textValues(scope, text) });
  },
  say(scope, action, target) {
    const text = action.text ?? target.placement?.text;
    if (text === undefined) return;
    const values = textValues(scope, text);
    scope.world.events.push({ type: 'say', from: target, text, forMs: scope.number(action.forMs), values });
  },
  show({ world, self, causes, context }, { panel }) {
    // One panel that shows another hands on whoever showed it.
    if (context.inPanel) queuePanel(world, panel, context.other ?? self, causes);
    else queuePanel(world, (context.memory === self && self.placement?.panel) || panel, self, causes);
  },
  scene: queueScene,
  become({ game, world, causes }, action, target) {
    become(game, world, target, action.what, causes);
  },
  offer: offerItems,
  goto({ game, world, self }, action) {
    const floor = destinationOf(game, world.floor, action, self.placement);
    const entrance = entranceOf(action, self.placement);
    if (floor === undefined && entrance === undefined) world.outcome = 'won';
    else world.leavingFor = { floor: floor ?? null, entrance: entrance ?? null };
  },
  changeTerrain,
  lose({ world }, { text }) {
    if (world.outcome !== 'running') return;
    world.outcome = 'lost';
    world.lostBecause = text ?? null;
  },
  win({ world }) {
    world.outcome = 'won';
  },
};

export function runActions(scope: Scope, actions: readonly Action[]): void {
  for (let at = 0; at < actions.length; at++) {
    if (actions[at].weight !== undefined) {
      const picked = pickAlternative(scope, actions, at);
      if (picked) runAction(scope, picked);
      at = pastAlternatives(actions, at) - 1;
    } else if (scope.holds(actions[at].if)) runAction(scope, actions[at]);
  }
}

function runAction(scope: Scope, action: Action): void {
  const handler = ACTIONS[action.do] as ActionHandler<Action['do']>;
  const targets = targetsOf(scope, action);
  countWork(0, targets.length, scope.causes);
  const count = scope.world.things.length;
  for (const target of targets) handler(scope, action, target);
  if (scope.world.things.length > count) passOnOrigin(scope.world, scope.self, count);
}
