/** What items and statuses are worth, from trials with and without them. A useful item is worth about 1. */
import type { EffectDef } from '../game/game.ts';
import { clamp, type Thing } from '../sim/index.ts';
import type { Perception } from './perception.ts';
import { isStatus } from './trials/fork-for-trial.ts';
import { strengthOf, tryKit } from './trials/try-kit.ts';
import { weaponOf, weaponsCarried } from './usable-weapons.ts';
import { rate, weaponWorth, type RatedWeapon } from './weapon-worth.ts';

/** A new weapon is rated against an enemy with this much life. */
const USUAL_LIFE = 30;
/** The worth of being a tenth stronger is about a tenth of this. */
const STRONGER = 6;
/** Any item may be a key, or do what no trial shows. It is worth this, and more the rarer it is. */
const UNKNOWN = 0.3;
const FOR_EACH_RARITY = 0.15;

/** An id for each stack of what a thing has in use. */
function itemsInUse({ game }: Perception, thing: Thing): string[] {
  return thing.carried.flatMap(({ id, stacks }) => {
    const slot = game.effects.get(id)?.slot;
    return slot === undefined || thing.chosen.get(slot) === id ? Array<string>(Math.min(stacks, 20)).fill(id) : [];
  });
}

/** He tries items along with his weapons, but not with all the rest, so that one trial serves many runs. */
function weaponsOf(view: Perception, thing: Thing, except: readonly string[]): string[] {
  return itemsInUse(view, thing).filter((id) => {
    const effect = view.game.effects.get(id);
    return !except.includes(id) && (effect?.kind === 'weapons' || effect?.attack !== undefined);
  });
}

function strengthWith({ game }: Perception, hero: string, items: readonly string[]): number {
  return strengthOf(tryKit(game, { hero, items: items.toSorted() }));
}

export function worthOfStrengths(before: number, after: number): number {
  return (2 * STRONGER * (after - before)) / (after + before) || 0;
}

/** The worth of having some items in use in place of others. */
function worthOfSwap(view: Perception, thing: Thing, from: readonly string[], to: readonly string[]): number {
  const weapons = weaponsOf(view, thing, [...from, ...to]);
  const [before, after] = [from, to].map((items) => strengthWith(view, thing.is, [...weapons, ...items]));
  return worthOfStrengths(before, after);
}

/** The worth of an item or a status to the hero as he starts. It is measured once for all runs. */
function worthAtStart(view: Perception, id: string): number {
  const { is } = view.hero;
  const items = view.game.actors.get(is)?.items.filter((other) => other !== id) ?? [];
  return worthOfStrengths(strengthWith(view, is, items), strengthWith(view, is, [...items, id]));
}

function worthUnknown({ game }: Perception, id: string): number {
  if (isStatus(game, id)) return 0;
  const rarity = Object.keys(game.settings.rarities).indexOf(game.effects.get(id)?.rarity ?? '');
  return UNKNOWN + FOR_EACH_RARITY * Math.max(0, rarity);
}

/** It is below 0 for one that hurts, slows or weakens him. */
export function worthOfStatus(view: Perception, id: string): number {
  return isStatus(view.game, id) ? worthAtStart(view, id) : 0;
}

/** A status that never wears off and does no harm may be a key, as an item may. */
function isKeptStatus(view: Perception, { carried }: Thing, id: string): boolean {
  const lasts = carried.some((one) => one.id === id && one.until === Infinity);
  return lasts && isStatus(view.game, id) && worthAtStart(view, id) >= 0;
}

export function worthOfWearing(view: Perception, id: string, worn: string): number {
  return worthOfSwap(view, view.hero, [worn], [id]) + worthUnknown(view, id) - worthUnknown(view, worn);
}

/** False if it has rules or changes attacks, and yet a trial shows no difference between having it and not. */
function isUnderstoodItem(view: Perception, { id, rulesOn, attackModifiers }: EffectDef): boolean {
  return (rulesOn.size === 0 && !attackModifiers) || worthAtStart(view, id) !== 0;
}

/** Notes what he carries. An item that needs no press is used by being carried. */
export function logItems(view: Perception): void {
  const { game, hero, log } = view;
  for (const item of hero.carried.flatMap(({ id }) => (isStatus(game, id) ? [] : (game.effects.get(id) ?? [])))) {
    log.meet(item.id);
    if (item.use || item.consume || (item.attack && item.slot !== undefined)) continue;
    if (item.slot === undefined || hero.chosen.get(item.slot) === item.id) log.use(item.id);
    // In a side view he measures his moves anew with each item.
    const movesHim = game.side && Boolean(item.moves ?? item.stomp ?? item.modifiers.airJumps ?? item.modifiers.jump);
    log.judge(item.id, movesHim || isUnderstoodItem(view, item));
  }
}

/** Whether he is far better off without it. */
export function isBurden(view: Perception, { id, attack }: EffectDef): boolean {
  return !attack && worthAtStart(view, id) + worthUnknown(view, id) < 0;
}

/** For a weapon that a control fires: how many times as good as his best for that slot it is. */
function worthOfWeapon(view: Perception, { id, slot, attack }: EffectDef): number | undefined {
  const { game, world } = view;
  const control = game.settings.slots[slot ?? '']?.control;
  if (!attack || slot === undefined || control === undefined) return undefined;
  const carried = weaponsCarried(game, world).map((weapon) => rate(view, weapon));
  const worthOf = (weapon: RatedWeapon): number => (weapon.cursed ? 0 : weaponWorth(view, weapon, carried, USUAL_LIFE));
  const best = Math.max(0, ...carried.filter((weapon) => weapon.slot === slot).map(worthOf));
  const worth = worthOf(rate(view, weaponOf(game, world, id, slot, control, attack)));
  return worth === 0 ? 0 : Math.min(4, worth / best);
}

function measureItem(view: Perception, item: EffectDef): number {
  const { hero } = view;
  const asWeapon = worthOfWeapon(view, item);
  if (asWeapon !== undefined) return asWeapon;
  const worn = hero.chosen.get(item.slot ?? '');
  if (worn !== undefined) return worthOfWearing(view, item.id, worn);
  const had = itemsInUse(view, hero).filter((id) => id === item.id);
  return worthOfSwap(view, hero, had, [...had, item.id]) + worthUnknown(view, item.id);
}

/** What picking up an item is worth. */
export function itemWorth(view: Perception, item: EffectDef): number {
  const { itemWorths } = view.learned;
  const worth = itemWorths.get(item.id) ?? measureItem(view, item);
  itemWorths.set(item.id, worth);
  return worth;
}

/** What the hero gained and lost between two moments, and the worth of it. */
export function worthOfChange(view: Perception, before: Thing, after: Thing): { worth: number; changes: string[] } {
  const stacksOf = ({ carried }: Thing, id: string): number => carried.find((one) => one.id === id)?.stacks ?? 0;
  const ids = new Set([...before.carried, ...after.carried].map(({ id }) => id));
  const changes = [...ids].filter((id) => stacksOf(before, id) !== stacksOf(after, id));
  if (before.is !== after.is) {
    const [was, is] = [before, after].map((hero) => strengthWith(view, hero.is, itemsInUse(view, hero)));
    return { worth: UNKNOWN + worthOfStrengths(was, is) / STRONGER, changes: [after.is] };
  }
  let worth = 0;
  const swapped: string[] = [];
  for (const id of changes) {
    const gained = stacksOf(after, id) - stacksOf(before, id);
    const effect = view.game.effects.get(id);
    const asWeapon = effect && worthOfWeapon(view, effect);
    // Giving up a thing that does nothing, such as a key, is what it was for.
    const unknown = isKeptStatus(view, gained > 0 ? after : before, id) ? UNKNOWN : worthUnknown(view, id);
    if (asWeapon === undefined) worth += unknown * (gained > 0 ? 1 : -0.1);
    else worth += gained > 0 ? clamp(asWeapon - 0.8, 0, 4) : 0;
    if (asWeapon === undefined) swapped.push(id);
  }
  if (swapped.length === 0) return { worth, changes };
  for (const [slot, id] of before.chosen) if (swapped.includes(after.chosen.get(slot) ?? '')) swapped.push(id);
  const [from, to] = [before, after].map((hero) => itemsInUse(view, hero).filter((id) => swapped.includes(id)));
  return { worth: worth + worthOfSwap(view, before, from, to), changes };
}
