/** What a thing carries, sorted by what each effect does. It is derived, so forgetting it changes nothing. */
import type { EventName } from '../../../schemas/rule.ts';
import { type EffectDef, type Game } from '../../game/game.ts';
import { IdCache } from './per-thing-cache.ts';
import type { Carried, Thing } from '../world.ts';
import { planModifiers, type PlannedModifier } from './stat-plan.ts';
import {
  automates,
  bitsOf,
  EVENT_BITS,
  hearsTouch,
  timedRulesOf,
  traitsOf,
  type TimedRule,
} from './definition-cache.ts';

/** What sorts an effect into each list of an index. */
const SORTS = {
  timed: (effect) => timedRulesOf(effect).length > 0,
  uses: (effect) => effect.use,
  immune: (effect) => effect.immune,
  intangible: (effect) => effect.intangible,
  calming: (effect) => effect.calms.length > 0,
  hearsTouch,
  /** Those with an attack and no slot can only attack by themselves. */
  unslotted: (effect) => effect.attack && effect.slot === undefined,
  auto: (effect) => effect.attack?.auto ?? false,
  pulling: (effect) => effect.field,
  stomping: (effect) => effect.stomp,
  moving: (effect) => effect.moves,
  levelling: (effect) => effect.levelling,
  changingStats: (effect) => Object.keys(effect.modifiers).length > 0,
  modifying: (effect) => effect.attackModifiers,
  /** Those with a modifier that has the hero attack with no press. */
  automating: automates,
  resisting: (effect) => effect.damageTaken,
} satisfies Record<string, (effect: EffectDef) => unknown>;
type Sort = keyof typeof SORTS;

interface EffectTraits {
  effect: EffectDef;
  sorts: readonly Sort[];
  hears: number;
  timed: readonly TimedRule[];
  statModifiers: readonly PlannedModifier[];
}

export interface CarriedEffect extends Pick<EffectTraits, 'effect' | 'timed' | 'statModifiers'> {
  carried: Carried;
}

/** What a thing carries, by what it does. Whether an item is its slot's chosen one is left to ask. */
export interface EffectIndex extends Record<Sort, readonly CarriedEffect[]> {
  game: Game | null;
  of: readonly Carried[];
  count: number;
  all: CarriedEffect[];
  /** Those with rules on an event, for each event that has been asked about. */
  hearing: Map<EventName, readonly CarriedEffect[]>;
  hears: number;
  varies: boolean;
}

const latestIndexes = new IdCache<EffectIndex>();
const effectTraitsByGame = new WeakMap<Game, Map<string, EffectTraits>>();

function effectTraitsOf(game: Game, id: string): EffectTraits | undefined {
  const known = effectTraitsByGame.get(game) ?? new Map<string, EffectTraits>();
  const effect = game.effects.get(id);
  if (!effect || known.has(id)) return known.get(id);
  const sorts = (Object.keys(SORTS) as Sort[]).filter((sort) => SORTS[sort](effect));
  const [timed, statModifiers] = [timedRulesOf(effect), planModifiers(game, effect)];
  effectTraitsByGame.set(game, known.set(id, { effect, sorts, hears: bitsOf(effect), timed, statModifiers }));
  return known.get(id);
}

const NONE: readonly CarriedEffect[] = [];

function indexEffects(game: Game | null, of: readonly Carried[]): EffectIndex {
  const index: EffectIndex = {
    game,
    of,
    count: of.length,
    all: [],
    hearing: new Map(),
    hears: 0,
    varies: false,
    timed: NONE,
    uses: NONE,
    immune: NONE,
    intangible: NONE,
    calming: NONE,
    hearsTouch: NONE,
    unslotted: NONE,
    auto: NONE,
    pulling: NONE,
    stomping: NONE,
    moving: NONE,
    levelling: NONE,
    changingStats: NONE,
    modifying: NONE,
    automating: NONE,
    resisting: NONE,
  };
  for (const carried of of) {
    const traits = game && effectTraitsOf(game, carried.id);
    if (!traits) continue;
    const { effect, timed, statModifiers } = traits;
    const entry = { carried, effect, timed, statModifiers };
    index.all.push(entry);
    for (const sort of traits.sorts) index[sort] = [...index[sort], entry];
    index.hears |= traits.hears;
    index.varies ||= effect.varies;
  }
  return index;
}

/** Two things of a crowd may share a slot of `latestIndexes`, and would otherwise be indexed afresh in turn. */
const indexesByList = new WeakMap<readonly Carried[], EffectIndex>();

function findEffects(game: Game, carried: readonly Carried[]): EffectIndex {
  let effects = indexesByList.get(carried);
  if (effects?.count !== carried.length || effects.game !== game)
    indexesByList.set(carried, (effects = indexEffects(game, carried)));
  return effects;
}

const NO_EFFECTS = indexEffects(null, []);

/** It relies on `thing.carried` being only ever added to or replaced whole. */
export function effectsOf(game: Game, thing: Thing): EffectIndex {
  const { carried } = thing;
  if (carried.length === 0) return NO_EFFECTS;
  const effects = latestIndexes.get(thing.id);
  if (effects !== undefined && effects.of === carried && effects.count === carried.length && effects.game === game)
    return effects;
  return latestIndexes.set(thing.id, findEffects(game, carried));
}

/** What a thing carries that has rules on an event. */
export function effectsHearing(game: Game, thing: Thing, on: EventName): readonly CarriedEffect[] {
  const { all, hearing } = effectsOf(game, thing);
  if (all.length === 0) return NONE;
  let found = hearing.get(on);
  if (!found) hearing.set(on, (found = all.filter(({ effect }) => effect.rulesOn.has(on))));
  return found;
}

export function hears(game: Game, thing: Thing, on: keyof typeof EVENT_BITS): boolean {
  return ((traitsOf(game, thing).hears | effectsOf(game, thing).hears) & EVENT_BITS[on]) !== 0;
}
