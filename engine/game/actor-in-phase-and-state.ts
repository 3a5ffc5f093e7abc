/** An actor as it is in one phase and one state. Both lay fields over its own, so the simulation reads only the result. */
import type { Action } from '../../schemas/action.ts';
import type { AttackModifier } from '../../schemas/attack-modifier.ts';
import type { Rule } from '../../schemas/rule.ts';
import type { State, Transition } from '../../schemas/state-and-phase.ts';
import { linkRules, type ActorDef, type LinkedRule } from './game.ts';

export type ActorVariant = ActorDef &
  Pick<State, 'harmless' | 'immune' | 'intangible' | 'animation' | 'tint' | 'opacity'> & {
    /** The ways out of its state that wait for no event. The others are among its rules. */
    next: readonly Transition[];
  };

export function firstStateOf({ states = {} }: Pick<ActorDef, 'states'>): string | null {
  return Object.keys(states).at(0) ?? null;
}

/** `phase` is how many phases it has entered. */
export function variantOf(actor: ActorDef, phase: number, stateName: string | null): ActorVariant {
  let variant: ActorVariant = { ...actor, next: [] };
  for (const { move = variant.move, attacks } of Object.values(actor.phases).slice(0, phase))
    variant = { ...variant, move, attacks: Object.keys(attacks).length > 0 ? attacks : variant.attacks };
  if (actor.wields) variant.attackModifiers = { ...actor.attackModifiers, '(wields)': wielding(actor.wields) };
  const state = stateName !== null && actor.states && Object.hasOwn(actor.states, stateName) && actor.states[stateName];
  if (state) variant = inState(variant, stateName, state);
  if (variant.throughWalls) variant.flies = true;
  return variant;
}

function wielding({ windUpMs, delayMs }: NonNullable<ActorDef['wields']>): AttackModifier {
  return {
    tagged: 'weapon',
    if: true,
    windUpMs: { add: 0, mul: 1, min: windUpMs },
    delayMs: { add: 0, mul: 1, min: delayMs },
  };
}

function inState(actor: ActorVariant, name: string, state: State): ActorVariant {
  const { then, rules, next, stats, attackModifiers, damageTaken, ...overrides } = state;
  const ways = next.flatMap((way, at) =>
    way.on ? [[`${name} to ${way.to}, way ${at + 1}`, wayAsRule(name, way)]] : [],
  );
  const entering = then.length > 0 ? { [`entering ${name}`]: rule('enter', then) } : {};
  return linkRules(actor.id, {
    ...actor,
    ...overrides,
    ...(state.harmless && { attacks: {}, contact: undefined }),
    stats: { ...actor.stats, ...stats },
    attackModifiers: attackModifiers ? { ...actor.attackModifiers, ...attackModifiers } : actor.attackModifiers,
    damageTaken: damageTaken ? { ...actor.damageTaken, ...damageTaken } : actor.damageTaken,
    rules: { ...actor.rules, ...entering, ...rules, ...(Object.fromEntries(ways) as Record<string, Rule>) },
    next: next.filter(({ on }) => !on),
  });
}

function wayAsRule(
  from: string,
  { to, on = 'signal', signal, afterMs, if: condition, chance }: Transition,
): LinkedRule {
  const then: Action[] = [{ do: 'enter', state: to, to: 'self', if: true }];
  return { ...rule(on, then), signal, if: condition, chance, leaves: { state: from, afterMs: afterMs ?? 0 } };
}

function rule(on: Rule['on'], then: Action[]): Rule {
  return { on, everyMs: 1000, if: true, chance: 1, cooldownMs: 0, then };
}
