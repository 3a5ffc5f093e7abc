/**
 * What every tick asks about every thing, worked out once. Definitions differ in shape and are found by name, which
 * makes them slow to read; these all have one shape. They are derived, so forgetting them changes nothing.
 */
import type { Phase } from '../../../schemas/actor.ts';
import type { Rule } from '../../../schemas/rule.ts';
import { LYING_ITEM, type ActorDef, type EffectDef, type Game, type RuleOwner } from '../../game/game.ts';
import { IdCache } from './id-cache.ts';
import { toTicks } from '../ticks.ts';
import type { Carried, Thing } from '../world.ts';

/** An "every" rule, with the name of its timer and its period in ticks, or 0 if that is an expression. */
export interface TimedRule {
  name: string;
  rule: Rule;
  timer: string;
  period: number;
}

export interface Traits {
  game: Game;
  is: string;
  actor: ActorDef;
  /** Whether it neither moves nor attacks of its own accord. */
  passive: boolean;
  flies: boolean;
  platform: boolean;
  pulls: boolean;
  mustDie: boolean;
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
}

export interface CarriedEffect {
  carried: Carried;
  effect: EffectDef;
}

/** What a thing carries, by what it does. Whether an item is its slot's chosen one is left to ask. */
export interface EffectIndex {
  game: Game | null;
  of: readonly Carried[];
  count: number;
  all: CarriedEffect[];
  timed: (CarriedEffect & { rules: readonly TimedRule[] })[];
  uses: CarriedEffect[];
  immune: CarriedEffect[];
  intangible: CarriedEffect[];
  calming: CarriedEffect[];
  hearsTouch: CarriedEffect[];
  varies: boolean;
}

const timedOfOwner = new WeakMap<RuleOwner, TimedRule[]>();

export function timedRulesOf(owner: RuleOwner): readonly TimedRule[] {
  let timed = timedOfOwner.get(owner);
  if (timed) return timed;
  timed = (owner.rulesOn.get('every') ?? []).map(([name, rule]) => ({
    name,
    rule,
    timer: `every ${name}`,
    period: typeof rule.everyMs === 'number' ? Math.max(1, toTicks(rule.everyMs)) : 0,
  }));
  timedOfOwner.set(owner, timed);
  return timed;
}

/** A thing whose definition an edit removed is a bare prop for as long as anything still refers to it. */
function readTraits(game: Game, is: string): Traits {
  const actor = game.actors.get(is) ?? (game.actors.get(LYING_ITEM) as ActorDef);
  const phases = Object.values(actor.phases);
  return {
    game,
    is,
    actor,
    passive: actor.move.by === 'still' && Object.keys(actor.attacks).length === 0 && !phases.some(({ move }) => move),
    flies: actor.flies,
    platform: actor.platform,
    pulls: actor.field !== undefined,
    mustDie: actor.mustDie,
    stomps: actor.stomp !== undefined,
    hurtsOnContact: actor.contact !== undefined,
    hearsTouch: actor.rulesOn.has('touch'),
    pickUp: actor.pickUp !== undefined,
    usable: actor.interact !== undefined,
    draggable: actor.draggable !== undefined,
    lasts: toTicks(actor.lastsMs ?? Infinity),
    phases,
    timed: timedRulesOf(actor),
  };
}

const latestTraits = new IdCache<Traits>();
const latestIndexes = new IdCache<EffectIndex>();
const traitsByGame = new WeakMap<Game, Map<string, Traits>>();

function findTraits(game: Game, thing: Thing): Traits {
  const known = traitsByGame.get(game) ?? new Map<string, Traits>();
  const traits = known.get(thing.is) ?? readTraits(game, thing.is);
  traitsByGame.set(game, known.set(thing.is, traits));
  return latestTraits.set(thing.id, traits);
}

export function traitsOf(game: Game, thing: Thing): Traits {
  const traits = latestTraits.get(thing.id);
  return traits !== undefined && traits.is === thing.is && traits.game === game ? traits : findTraits(game, thing);
}

function indexEffects(game: Game | null, of: readonly Carried[]): EffectIndex {
  const all = of.flatMap((carried) => {
    const effect = game?.effects.get(carried.id);
    return effect ? [{ carried, effect }] : [];
  });
  return {
    game,
    of,
    count: of.length,
    all,
    timed: all
      .filter(({ effect }) => effect.rulesOn.has('every'))
      .map(({ carried, effect }) => ({ carried, effect, rules: timedRulesOf(effect) })),
    uses: all.filter(({ effect }) => effect.use),
    immune: all.filter(({ effect }) => effect.immune),
    intangible: all.filter(({ effect }) => effect.intangible),
    calming: all.filter(({ effect }) => effect.calms.length > 0),
    hearsTouch: all.filter(({ effect }) => effect.rulesOn.has('touch')),
    varies: all.some(({ effect }) => effect.varies),
  };
}

const NO_EFFECTS = indexEffects(null, []);

/** It relies on `thing.carried` being only ever added to or replaced whole. */
export function effectsOf(game: Game, thing: Thing): EffectIndex {
  const { carried } = thing;
  if (carried.length === 0) return NO_EFFECTS;
  const effects = latestIndexes.get(thing.id);
  if (effects !== undefined && effects.of === carried && effects.count === carried.length && effects.game === game)
    return effects;
  return latestIndexes.set(thing.id, indexEffects(game, carried));
}
