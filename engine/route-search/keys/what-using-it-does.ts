/** What is sure to happen when the hero first touches or uses a thing. */
import type { Action } from '../../../schemas/action.ts';
import type { Placement } from '../../../schemas/room.ts';
import { firstStateOf } from '../../game/actor-in-phase-and-state.ts';
import { compileNode } from '../../game/compile-expression.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import type { ExpressionNode } from '../../game/parse-expression.ts';
import type { Approach } from '../list-exits-and-pick-ups.ts';
import type { Gain } from '../map/gains.ts';
import { isHeroWord, keyAskedBy } from './keys-in-conditions.ts';
import { asPlaced, clausesOfRule, isSetOffByHero, letsHimBy } from './what-a-lock-asks.ts';

export interface SureUse {
  approach: Approach;
  needs: Gain[];
  spends: Gain[];
  /** Whether it then lets him by, or takes him elsewhere. */
  opens: boolean;
}

/** Whether a clause holds for the thing as it is placed, whatever else has happened. */
function holdsAtFirst(game: Game, actor: ActorDef, { vars, link }: Placement, clause: ExpressionNode): boolean {
  const facts = new Map<string, string | boolean>([
    ['other.isHero', true],
    ['link.alive', link !== undefined],
    ['self.state', firstStateOf(actor) ?? ''],
  ]);
  let isKnown = true;
  const unknown = (): boolean => (isKnown = false);
  const holds = compileNode(clause)({
    name: (name) => ({ ...actor.vars, ...vars })[name] ?? 0,
    member: (of, name) => facts.get(`${of}.${name}`) ?? unknown(),
    has: (of, tag) => (isHeroWord(of) && tag === game.settings.hero) || unknown(),
    ask: unknown,
  });
  return isKnown && Boolean(holds);
}

function spentBy(action: Action): Gain[] {
  if (action.do === 'take' && action.what !== undefined && isHeroWord(action.to) && !action.drop)
    return typeof action.count === 'string' ? [] : [{ kind: 'item', name: action.what, value: action.count ?? 1 }];
  if (action.do !== 'set') return [];
  const { stat, gameVar, add, to } = action;
  const value = action.value === 0 && add === undefined ? Infinity : typeof add === 'number' ? -add : 0;
  if (value <= 0) return [];
  if (gameVar !== undefined) return [{ kind: 'gameVar', name: gameVar, value }];
  return stat !== undefined && isHeroWord(to) ? [{ kind: 'stat', name: stat, value }] : [];
}

/** It is null if nothing is sure to open or be spent. */
export function sureUseOf(game: Game, actor: ActorDef, placement: Placement): SureUse | null {
  const { rules, solid, interact, pickUp } = asPlaced(actor);
  const sure = (actions: Action[]): Action[] => actions.filter((each) => each.if === true && each.weight === undefined);
  const uses = Object.values(rules).flatMap((rule): SureUse[] => {
    const canFire = rule.on === 'touch' || (rule.on === 'interact' ? interact : pickUp) !== undefined;
    if (!isSetOffByHero(rule) || !canFire || rule.chance !== 1) return [];
    const states = sure(rule.then).flatMap(
      (action) => (action.do === 'enter' && action.to === 'self' && actor.states?.[action.state]) || [],
    );
    const actions = sure([rule, ...states].flatMap(({ then }) => then));
    const spends = actions.flatMap(spentBy);
    const opens = actions.some(letsHimBy) || (solid && states.some((state) => state.solid === false));
    const clauses = opens || spends.length > 0 ? clausesOfRule(actor, rule) : null;
    if (!clauses?.every((clause) => keyAskedBy(game, clause) ?? holdsAtFirst(game, actor, placement, clause)))
      return [];
    const needs = clauses.flatMap((clause) => keyAskedBy(game, clause) ?? []);
    return [{ approach: rule.on === 'interact' ? 'use' : 'to', needs, spends, opens }];
  });
  // Of two ways to open it, a player may take either. The one that costs nothing is in his favour.
  return uses.find(({ opens, spends }) => opens && spends.length === 0) ?? uses.at(0) ?? null;
}
