/** The actions that take what a thing carries. */
import type { ActionOf } from '../../../schemas/action.ts';
import type { Currency } from '../../../schemas/panel.ts';
import type { EffectDef, Game } from '../../game/game.ts';
import { effectsOf, type CarriedEffect } from '../caches/effect-index.ts';
import { addToGameVar } from '../pay-kept-variables-once.ts';
import { lose } from '../give-and-lose-effects.ts';
import { carriedBy, listCarried } from '../query-carried-effects.ts';
import { pick, stream } from '../random.ts';
import { dropItem } from '../spawn.ts';
import { setStat } from '../stats.ts';
import type { Thing } from '../world.ts';
import type { Scope } from './expression-scope.ts';

/** `sort` is a tag, a folder, or "items". */
function carriedOfSort(game: Game, thing: Thing, sort: string): CarriedEffect[] {
  return effectsOf(game, thing).all.filter(
    ({ effect: { kind, tags } }) => kind === sort || (sort === 'items' && kind !== 'statuses') || tags.includes(sort),
  );
}

export function take(scope: Scope, action: ActionOf<'take'>, target: Thing): void {
  const { game, world, causes } = scope;
  const ids =
    action.all === undefined
      ? [action.what ?? pick(stream(world, 'loot'), listCarried(game, target, 'items')) ?? null]
      : carriedOfSort(game, target, action.all).map(({ effect }) => effect.id);
  for (const carried of ids.flatMap((id) => carriedBy(target, id) ?? [])) {
    const drops = action.drop && game.effects.get(carried.id)?.kind !== 'statuses';
    const count = scope.maybe(action.count) ?? (action.all === undefined ? 1 : Infinity);
    for (let left = Math.min(carried.stacks, count); left >= 1; left--) {
      lose(game, world, target, carried, 1, causes);
      if (drops) dropItem(game, world, carried.id, target);
    }
  }
}

export function itemsToSell(game: Game, thing: Thing, sort: string): CarriedEffect[] {
  return carriedOfSort(game, thing, sort).filter(
    ({ effect }) => effect.kind !== 'statuses' && effect.price !== undefined,
  );
}

/** Rounded down, but not by the error of a product such as 100 × 0.29. */
export function salePrice({ price = 0 }: EffectDef, share: number): number {
  return Math.max(0, Math.floor(price * share + 1e-9)) || 0;
}

export function addFunds(scope: Scope, to: Thing, { stat, gameVar }: Currency, amount: number): void {
  const { game, world, credit, causes } = scope;
  const add = (funds: number): number => funds + amount;
  if (stat !== undefined) setStat(game, world, to, stat, add, credit, causes);
  if (gameVar !== undefined) addToGameVar(scope, gameVar, amount);
}

export function sell(scope: Scope, action: ActionOf<'sell'>, target: Thing): void {
  const { game, world, causes } = scope;
  const share = scope.number(action.share);
  for (const { carried, effect } of itemsToSell(game, target, action.all)) {
    const paid = salePrice(effect, share) * carried.stacks;
    for (let left = carried.stacks; left >= 1; left--) lose(game, world, target, carried, 1, causes);
    addFunds(scope, target, action, paid);
  }
}
