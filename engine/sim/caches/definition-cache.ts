/**
 * What every tick asks about every thing, worked out once. Definitions differ in shape and are found by name, which
 * makes them slow to read; these all have one shape. They are derived, so forgetting them changes nothing.
 */
import type { Use } from '../../../schemas/attack.ts';
import type { Mover } from '../../../schemas/mover.ts';
import type { Phase } from '../../../schemas/state-and-phase.ts';
import type { EventName, Rule } from '../../../schemas/rule.ts';
import { LYING_ITEM, type ActorDef, type Game, type RuleOwner } from '../../game/game.ts';
import { variantOf, type ActorVariant } from '../../game/actor-in-phase-and-state.ts';
import type { AttackOption } from '../combat/attack-timing.ts';
import { maskOf } from '../physics/body-basics.ts';
import { IdCache } from './per-thing-cache.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Thing } from '../world.ts';
import { planStats, type PlannedStat } from './stat-plan.ts';

/** An "every" or "becomesTrue" rule, with the name of its timer and its period in ticks, or 0 if that is an expression. */
export interface TimedRule {
  name: string;
  rule: Rule;
  timer: string;
  period: number;
}

export interface Traits {
  game: Game;
  is: string;
  phase: number;
  state: string | null;
  /** Whether its actor has no phases and no states, so that these are the only traits that it can have. */
  isFixed: boolean;
  actor: ActorVariant;
  /** Whether it has phases or states. */
  changes: boolean;
  /** The events that its own rules hear, as bits. */
  hears: number;
  immune: boolean;
  intangible: boolean;
  /** Whether it neither moves nor attacks of its own accord. */
  passive: boolean;
  flies: boolean;
  throughWalls: boolean;
  /** The cells that stop it. */
  mask: number;
  mover: Mover;
  /** The same as `mover.by`, which is slow to read from movers of many shapes. */
  movesBy: Mover['by'];
  turnMs: number;
  sight: number;
  priority: ActorDef['priority'];
  /** Its own attacks, and whether it has modifiers of attacks. */
  attacks: readonly AttackOption[];
  modifies: boolean;
  automates: boolean;
  platform: boolean;
  pulls: boolean;
  mustDie: boolean;
  boss: boolean;
  /** Whether its state keeps it from attacking. */
  harmless: boolean;
  uses: readonly [name: string, use: Use][];
  stomps: boolean;
  hurtsOnContact: boolean;
  hearsTouch: boolean;
  pickUp: boolean;
  usable: boolean;
  draggable: boolean;
  /** In ticks. */
  lasts: number;
  phases: readonly Phase[];
  timed: readonly TimedRule[];
  stats: readonly PlannedStat[];
}

/** The events that are worth making only for a thing that hears them. */
export const EVENT_BITS = { beforeHit: 1, beforeHurt: 2, dying: 4, bump: 8 } satisfies Partial<
  Record<EventName, number>
>;

export function bitsOf({ rulesOn }: RuleOwner): number {
  return Object.entries(EVENT_BITS).reduce((bits, [on, bit]) => (rulesOn.has(on as EventName) ? bits | bit : bits), 0);
}

export function hearsTouch({ rulesOn }: RuleOwner): boolean {
  return rulesOn.has('touch') || rulesOn.has('leave');
}

export function automates({ attackModifiers = {} }: Pick<ActorDef, 'attackModifiers'>): boolean {
  return Object.values(attackModifiers).some(({ auto }) => auto);
}

const timedOfOwner = new WeakMap<RuleOwner, TimedRule[]>();

export function timedRulesOf(owner: RuleOwner): readonly TimedRule[] {
  let timed = timedOfOwner.get(owner);
  if (timed) return timed;
  timed = [...(owner.rulesOn.get('every') ?? []), ...(owner.rulesOn.get('becomesTrue') ?? [])].map(([name, rule]) => ({
    name,
    rule,
    timer: `${rule.on} ${name}`,
    period: typeof rule.everyMs === 'number' ? Math.max(1, toTicks(rule.everyMs)) : 0,
  }));
  timedOfOwner.set(owner, timed);
  return timed;
}

/** A thing whose definition an edit removed is a bare prop for as long as anything still refers to it. */
function readTraits(game: Game, { is, phase, state }: Thing): Traits {
  const actor = variantOf(game.actors.get(is) ?? (game.actors.get(LYING_ITEM) as ActorDef), phase, state);
  const phases = Object.values(actor.phases);
  return {
    game,
    is,
    phase,
    state,
    isFixed: phases.length === 0 && !actor.states,
    actor,
    changes: phases.length > 0 || actor.next.length > 0,
    hears: bitsOf(actor),
    immune: actor.immune === true,
    intangible: actor.intangible === true,
    passive: actor.move.by === 'still' && Object.keys(actor.attacks).length === 0 && !actor.states,
    flies: actor.flies,
    throughWalls: actor.throughWalls === true,
    mask: maskOf(actor),
    mover: actor.move,
    movesBy: actor.move.by,
    turnMs: actor.turnMs ?? 0,
    sight: actor.sight ?? Infinity,
    priority: actor.priority,
    attacks: Object.entries(actor.attacks).map(([what, attack]) => ({ attack, what, item: null })),
    modifies: actor.attackModifiers !== undefined,
    automates: automates(actor),
    platform: actor.platform,
    pulls: actor.field !== undefined,
    mustDie: actor.mustDie,
    boss: actor.boss,
    harmless: actor.harmless === true,
    uses: Object.entries(actor.uses),
    stomps: actor.stomp !== undefined,
    hurtsOnContact: actor.contact !== undefined,
    hearsTouch: hearsTouch(actor),
    pickUp: actor.pickUp !== undefined,
    usable: actor.interact !== undefined,
    draggable: actor.draggable !== undefined,
    lasts: toTicks(actor.lastsMs ?? Infinity),
    phases,
    timed: timedRulesOf(actor),
    stats: planStats(game, actor),
  };
}

const latestTraits = new IdCache<Traits>();
const traitsByGame = new WeakMap<Game, Map<string, Traits>>();

function findTraits(game: Game, thing: Thing): Traits {
  const known = traitsByGame.get(game) ?? new Map<string, Traits>();
  const key = thing.phase === 0 && thing.state === null ? thing.is : `${thing.is} ${thing.phase} ${thing.state}`;
  const traits = known.get(key) ?? readTraits(game, thing);
  traitsByGame.set(game, known.set(key, traits));
  return latestTraits.set(thing.id, traits);
}

export function traitsOf(game: Game, thing: Thing): Traits {
  const traits = latestTraits.get(thing.id);
  if (traits === undefined || traits.is !== thing.is || traits.game !== game) return findTraits(game, thing);
  return traits.isFixed || (traits.phase === thing.phase && traits.state === thing.state)
    ? traits
    : findTraits(game, thing);
}
