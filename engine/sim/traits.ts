/**
 * What every tick asks about every thing, worked out once. Definitions differ in shape and are found by name, which
 * makes them slow to read; these all have one shape. They are derived, so forgetting them changes nothing.
 */
import type { Phase } from '../../schemas/actor.ts';
import type { Rule } from '../../schemas/rule.ts';
import { LYING_ITEM, type ActorDef, type EffectDef, type Game, type Ruled } from '../game/game.ts';
import { IdCache } from './speed/id-cache.ts';
import { toTicks } from './time.ts';
import type { Carried, Thing } from './world.ts';

/** An "every" rule, with the name of its timer and its period in ticks, or 0 if that is an expression. */
export interface Timed {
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
  timed: readonly Timed[];
}

export interface Held {
  carried: Carried;
  effect: EffectDef;
}

/** What a thing carries, by what it does. Whether an item is its slot's chosen one is left to ask. */
export interface Kit {
  game: Game | null;
  of: readonly Carried[];
  count: number;
  all: Held[];
  timed: (Held & { rules: readonly Timed[] })[];
  uses: Held[];
  immune: Held[];
  intangible: Held[];
  calming: Held[];
  hearsTouch: Held[];
  varies: boolean;
}

const timedOfOwner = new WeakMap<Ruled, Timed[]>();

export function timedRulesOf(owner: Ruled): readonly Timed[] {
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
function study(game: Game, is: string): Traits {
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
const latestKits = new IdCache<Kit>();
const studied = new WeakMap<Game, Map<string, Traits>>();

function findTraits(game: Game, thing: Thing): Traits {
  const known = studied.get(game) ?? new Map<string, Traits>();
  const traits = known.get(thing.is) ?? study(game, thing.is);
  studied.set(game, known.set(thing.is, traits));
  return latestTraits.set(thing.id, traits);
}

export function traitsOf(game: Game, thing: Thing): Traits {
  const traits = latestTraits.get(thing.id);
  return traits !== undefined && traits.is === thing.is && traits.game === game ? traits : findTraits(game, thing);
}

function sortKit(game: Game | null, of: readonly Carried[]): Kit {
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

const NO_KIT = sortKit(null, []);

/** It relies on `thing.carried` being only ever added to or replaced whole. */
export function kitOf(game: Game, thing: Thing): Kit {
  const { carried } = thing;
  if (carried.length === 0) return NO_KIT;
  const kit = latestKits.get(thing.id);
  if (kit !== undefined && kit.of === carried && kit.count === carried.length && kit.game === game) return kit;
  return latestKits.set(thing.id, sortKit(game, carried));
}
