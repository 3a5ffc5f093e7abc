/** What a page offers: its own choices, items from its loot, and why any of them can't be chosen. */
import type { Currency, Page, PanelChoice } from '../../../schemas/panel.ts';
import { gameVarOf } from '../game-variables.ts';
import { drawItems } from '../loot.ts';
import { carriedBy } from '../query-carried-effects.ts';
import { stream } from '../random.ts';
import type { Scope } from '../rules/expression-scope.ts';
import { itemsToSell, salePrice } from '../rules/take-and-sell.ts';
import type { Offer, Refusal } from './panel-types.ts';
import type { ShownPanel } from './shown-panel.ts';

const USUAL_COUNT = 3;

/** Undefined for an item from the page's loot. */
export function choiceOf({ page }: ShownPanel, name: string): PanelChoice | undefined {
  return Object.hasOwn(page.choices, name) ? page.choices[name] : undefined;
}

/** Whether an offer is to buy one of the hero's items from him. */
export function isSale(shown: ShownPanel, name: string): boolean {
  return shown.page.buys !== undefined && !choiceOf(shown, name);
}

function listSales(shown: ShownPanel, { all, share }: NonNullable<Page['buys']>): Offer[] {
  const { scope } = shown;
  return itemsToSell(scope.game, scope.self, all)
    .filter(({ effect }) => isSale(shown, effect.id))
    .map(({ effect, carried }) => ({
      name: effect.id,
      item: effect.id,
      price: salePrice(effect, scope.number(share)),
      left: carried.stacks,
      refusal: null,
    }));
}

export function currencyOf(shown: ShownPanel, name: string): Currency | undefined {
  return choiceOf(shown, name)?.currency ?? shown.panel.currency;
}

export function fundsOf({ game, world, self }: Scope, { stat, gameVar }: Currency = {}): number {
  return (gameVar === undefined ? self.stats[stat ?? ''] : gameVarOf(game, world, gameVar)) ?? 0;
}

/** The key that counts how often a choice was made. */
export function timesKey({ open }: ShownPanel, name: string): string {
  return `${open.page} ${name}`;
}

/** A list shows what it drew the first time. Any other page draws afresh. */
export function listOffers(shown: ShownPanel): Offer[] {
  const { open, page, memory, scope } = shown;
  const isList = page.layout === 'list';
  const shows = (name: string): boolean => scope.holds(choiceOf(shown, name)?.if ?? true);
  const own = Object.keys(page.choices).filter(shows);
  // A reply or a card that is used up is gone, while a list says that it is sold out.
  const offers = own.map((name) => offerOf(shown, name)).filter(({ refusal }) => isList || !isUsedUp(refusal));
  if (page.buys) return [...listSales(shown, page.buys), ...offers];
  if (page.loot === undefined && page.count === undefined) return offers;
  const drawn = memory.drawn.get(open.page ?? '') ?? draw(shown, offers);
  if (isList) memory.drawn.set(open.page ?? '', drawn);
  if (page.loot === undefined) return offers.filter(({ name }) => drawn.includes(name));
  const items = drawn.filter((id) => scope.game.effects.has(id)).map((id) => offerOf(shown, id));
  return [...offers, ...items].slice(0, isList ? Infinity : countOf(shown));
}

function isUsedUp(refusal: Refusal | null): boolean {
  return refusal === 'soldOut' || refusal === 'owned';
}

function countOf({ page, scope }: ShownPanel): number {
  return Math.max(1, Math.floor(scope.maybe(page.count) ?? USUAL_COUNT));
}

function draw(shown: ShownPanel, own: readonly Offer[]): string[] {
  const { game, world } = shown.scope;
  const count = Math.min(countOf(shown), game.effects.size + own.length);
  if (shown.page.loot !== undefined) {
    const except = [...Object.keys(shown.page.choices), ...own.flatMap(({ item }) => item ?? [])];
    return drawItems(game, world, shown.page.loot, count - own.length, except);
  }
  const left = own.map(({ name }) => name);
  const random = stream(world, 'loot');
  while (left.length > count) left.splice(Math.floor(random() * left.length), 1);
  return left;
}

export function offerOf(shown: ShownPanel, name: string): Offer {
  const { page, memory, scope } = shown;
  const choice = choiceOf(shown, name);
  const item = choice ? (choice.item ?? null) : name;
  const stock = choice ? (scope.maybe(choice.stock) ?? Infinity) : page.layout === 'list' ? 1 : Infinity;
  const left = Math.max(0, Math.floor(stock) - (memory.timers.get(timesKey(shown, name)) ?? 0));
  const ownPrice = page.layout === 'list' && currencyOf(shown, name) && scope.game.effects.get(item ?? '')?.price;
  const price = Math.max(0, scope.maybe(choice?.price ?? page.price) ?? (ownPrice || 0));
  const offer = { name, item, price, left };
  return { ...offer, refusal: refusalOf(shown, offer) };
}

function refusalOf(shown: ShownPanel, { name, item, price, left }: Omit<Offer, 'refusal'>): Refusal | null {
  const { scope } = shown;
  const effect = scope.game.effects.get(item ?? '');
  if (left < 1) return 'soldOut';
  if (!scope.holds(choiceOf(shown, name)?.needs ?? true)) return 'locked';
  // Giving one that wears off starts its time again, which is worth having.
  if (effect && effect.durationMs === undefined && (carriedBy(scope.self, item)?.stacks ?? 0) >= effect.stacks)
    return 'owned';
  if (price === 0) return null;
  const currency = currencyOf(shown, name);
  const funds = fundsOf(scope, currency);
  // He can't pay with the last of his life.
  return funds < price || (currency?.stat === 'life' && funds === price) ? 'price' : null;
}
