/** What a player comes to know about a kind of thing, read from its definition. */
import type { Action } from '../../schemas/action.ts';
import type { Rule } from '../../schemas/rule.ts';
import type { ActorDef, Game, RuleOwner } from '../game/game.ts';
import { actorOf, IdCache, type Thing } from '../sim/index.ts';
import type { Perception } from './perception.ts';

/** A rule that hurts whoever is near. */
export interface Hazard {
  rule: Rule;
  action: Action;
}

export interface ThingKnowledge {
  actor: ActorDef;
  hazards: Hazard[];
  /** How it takes the hero off the floor, if it does. */
  exit: 'interact' | 'touch' | null;
  /** Its rules that change something when it is used, and when it is touched. */
  onUse: Rule[];
  onTouch: Rule[];
  /** Whether it attacks or hurts on contact. */
  fights: boolean;
}

const ONLY_SHOWS = new Set<Action['do']>(['cue', 'say']);
const NEAR_HERO = new Set(['hero', 'enemies', 'all']);

function rulesOn(owner: RuleOwner, ...events: Rule['on'][]): Rule[] {
  return events.flatMap((event) => (owner.rulesOn.get(event) ?? []).map(([, rule]) => rule));
}

function leaves(rule: Rule): boolean {
  return rule.then.some((action) => action.do === 'goto' || action.do === 'win');
}

function loses(rule: Rule): boolean {
  return rule.then.some((action) => action.do === 'lose' && action.if === true);
}

function hurtsNearby(rule: Rule, action: Action): boolean {
  if (action.do === 'attack') return action.strike !== undefined;
  if (action.do === 'lose') return rule.on === 'touch';
  if (action.do !== 'damage' && action.do !== 'kill') return false;
  if (rule.on === 'touch') return action.to === 'other' || action.to === 'hero';
  return NEAR_HERO.has(action.to) && action.within !== undefined;
}

function study(actor: ActorDef): ThingKnowledge {
  const hazards = rulesOn(actor, 'every', 'signal', 'touch').flatMap((rule) =>
    rule.then.filter((action) => hurtsNearby(rule, action)).map((action) => ({ rule, action })),
  );
  const matters = (rule: Rule): boolean => rule.then.some((action) => !ONLY_SHOWS.has(action.do));
  const onUse = actor.interact ? rulesOn(actor, 'interact').filter((rule) => matters(rule) && !loses(rule)) : [];
  const onTouch = rulesOn(actor, 'touch', 'collect').filter(matters);
  return {
    actor,
    hazards,
    exit: onUse.some(leaves) ? 'interact' : onTouch.some(leaves) ? 'touch' : null,
    onUse,
    onTouch,
    fights: actor.contact !== undefined || Object.keys(actor.attacks).length > 0 || actor.items.length > 0,
  };
}

const studied = new WeakMap<ActorDef, ThingKnowledge>();
const latest = new IdCache<ThingKnowledge>();

export function knowledgeOf(game: Game, thing: Thing): ThingKnowledge {
  const actor = actorOf(game, thing);
  let knowledge = latest.get(thing.id);
  if (knowledge?.actor === actor) return knowledge;
  knowledge = studied.get(actor) ?? study(actor);
  studied.set(actor, knowledge);
  return latest.set(thing.id, knowledge);
}

/** Whether the hero should kill it: the room waits for its death, or it is on another side and fights. */
export function isEnemy({ game, hero }: Perception, thing: Thing): boolean {
  if (!thing.mortal || thing.faction === hero.faction) return false;
  return actorOf(game, thing).mustDie || (thing.faction !== 'neutral' && knowledgeOf(game, thing).fights);
}

/** Whether one of an item's rules on this event does this to its carrier. */
export function doesToCarrier(item: RuleOwner, event: Rule['on'], does: Action['do']): boolean {
  return (item.rulesOn.get(event) ?? []).some(([, rule]) =>
    rule.then.some((action) => action.do === does && 'to' in action && action.to === 'self'),
  );
}
