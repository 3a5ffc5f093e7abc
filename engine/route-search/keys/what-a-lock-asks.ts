/** Which things let the hero by only with a key. A thing that could open in any other way is taken to be no lock. */
import type { Action } from '../../../schemas/action.ts';
import type { Placement } from '../../../schemas/room.ts';
import type { Rule } from '../../../schemas/rule.ts';
import type { Holder } from '../../content/checks/playable/list-spawns-and-exits.ts';
import { firstStateOf, variantOf, type ActorVariant } from '../../game/actor-in-phase-and-state.ts';
import type { ActorDef, Game, RoomDef } from '../../game/game.ts';
import type { ExpressionNode } from '../../game/parse-expression.ts';
import type { Gain } from '../map/gains.ts';
import { hasPart, isActor, wanders } from '../reach/influence.ts';
import { clausesOf, keyAskedBy } from './keys-in-conditions.ts';

/** The actions that may get the thing that they are aimed at out of the way. */
const MOVES_ASIDE: readonly unknown[] = ['remove', 'kill', 'become', 'send', 'teleport', 'push', 'dash'];
const TAKES_HIM_ON: readonly unknown[] = ['goto', 'win', 'teleport'];
/** The events whose `other` can be a thing with no life. */
const MEETINGS: readonly unknown[] = ['touch', 'leave', 'bump', 'interact', 'signal'];

export function isSetOffByHero({ on }: Partial<Pick<Rule, 'on'>>): boolean {
  return on === 'touch' || on === 'interact' || on === 'collect';
}

/** All that must hold for a rule of a thing to fire. */
export function clausesOfRule({ interact, pickUp }: ActorDef, rule: Rule): ExpressionNode[] {
  return clausesOf(rule.if, rule.on === 'interact' ? interact?.if : rule.on === 'collect' ? pickUp?.if : true);
}

/** Whether an action of a thing takes it out of the hero's way, or takes him elsewhere. */
export function letsHimBy(action: Action): boolean {
  if (TAKES_HIM_ON.includes(action.do)) return true;
  if (!('to' in action) || action.to !== 'self') return false;
  return action.do === 'pose' ? action.solid === false : MOVES_ASIDE.includes(action.do);
}

export function asPlaced(actor: ActorDef): ActorVariant {
  return variantOf(actor, 0, firstStateOf(actor));
}

/** Whether it is a wall at some times and not at others, by its own rules or states. */
export function isGate(actor: ActorDef): boolean {
  if (actor.stats.life !== undefined || actor.platform) return false;
  const { solid } = asPlaced(actor);
  const changes = ({ do: does, to, solid: posed }: Record<string, unknown>): boolean =>
    to === 'self' && ((solid && does === 'remove') || (does === 'pose' && posed === !solid));
  return (
    Object.values(actor.states ?? {}).some((state) => (state.solid ?? actor.solid) !== solid) || hasPart(actor, changes)
  );
}

/** The sets of keys, any one of which may open it. It is null if it may open with none, or never does. */
export function keysThatOpen(game: Game, actor: ActorDef): Gain[][] | null {
  const keysIn = (clauses: ExpressionNode[]): Gain[] => clauses.flatMap((clause) => keyAskedBy(game, clause) ?? []);
  const { solid } = asPlaced(actor);
  if (!solid && !hasPart(actor, (fields) => TAKES_HIM_ON.includes(fields.do))) return null;
  const [states, sets] = [new Set([firstStateOf(actor)]), [] as Gain[][]];
  for (const state of states) {
    const variant = variantOf(actor, 0, state);
    if (solid && !variant.solid) return null;
    for (const { to } of variant.next) states.add(to);
    for (const rule of Object.values(variant.rules)) {
      for (const action of rule.then.filter((each) => letsHimBy(each) || (each.do === 'enter' && each.to === 'self'))) {
        const keys = isSetOffByHero(rule) ? keysIn([...clausesOfRule(actor, rule), ...clausesOf(action.if)]) : [];
        if (keys.length > 0) sets.push(keys);
        else if (action.do === 'enter') states.add(action.state);
        else return null;
      }
    }
  }
  return sets.length > 0 ? sets : null;
}

/** Whether it stays where it is placed, and solid, until one of its own rules opens it. */
export function standsFirm(actor: ActorDef, { stats, chance, wave }: Placement): boolean {
  const allStats = [stats, actor.stats, ...Object.values(actor.states ?? {}).map((state) => state.stats ?? {})];
  const changesItself = ({ do: does, to, stat }: Record<string, unknown>): boolean =>
    to === 'self' && (does === 'give' || (does === 'set' && stat !== undefined));
  const isFrail =
    allStats.some(({ life, maxLife, gravity }) => life ?? maxLife ?? gravity) || hasPart(actor, changesItself);
  const lasts = chance === 1 && wave === 1 && actor.lastsMs === undefined;
  const isStill = !wanders(actor) && !hasPart(actor, ({ by }) => by === 'path');
  return actor.kind === 'props' && actor.items.length === 0 && asPlaced(actor).solid && lasts && isStill && !isFrail;
}

/** Whether the actions of anything else could move it, remove it or change its state. */
export function isActedOn(game: Game, room: RoomDef, actor: ActorDef, { name }: Placement): boolean {
  const acts = (holder: Holder, targets: readonly unknown[]): boolean =>
    hasPart(
      holder,
      ({ do: does, to, tagged, solid }, on) =>
        (MOVES_ASIDE.includes(does) || does === 'enter' || (does === 'pose' && solid === false)) &&
        targets.includes(to) &&
        (to !== 'other' || MEETINGS.includes(on)) &&
        (tagged === undefined || [actor.id, ...actor.tags].some((tag) => tag === tagged)),
    );
  // Only the hero, and what moves, can come up to it and so have it as "other".
  const meetsIt = (holder: Holder): boolean => !isActor(holder) || holder.kind !== 'props' || wanders(holder);
  const linked = room.things.flatMap(({ is, link }) => (name && link === name && game.actors.get(is ?? '')) || []);
  const everyone = [...game.actors.values(), ...game.effects.values(), ...game.panels.values()];
  return (
    acts({ ...room, things: [] }, name ? ['all', name] : ['all']) ||
    linked.some((other) => acts(other, ['link'])) ||
    everyone.some((other) => other !== actor && acts(other, meetsIt(other) ? ['all', 'other'] : ['all']))
  );
}
