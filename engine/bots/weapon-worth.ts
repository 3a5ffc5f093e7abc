/** What a weapon is worth to the hero, from a trial of it. */
import type { Attack } from '../../schemas/attack.ts';
import { clamp, nextInstance, type Thing } from '../sim/index.ts';
import type { Perception } from './perception.ts';
import { tryKit, tryWeapon, type KitResult } from './trials/try-kit.ts';
import type { UsableWeapon } from './usable-weapons.ts';

/** A weapon, with what one attack of it does on average. */
export interface RatedWeapon extends UsableWeapon {
  damage: number;
  seconds: number;
  cost: [pool: string, amount: number][];
  gain: [pool: string, amount: number][];
  /** Whether a hit on its carrier kills him, and whether its hits heal him. */
  cursed: boolean;
  heals: boolean;
}

/** The share of a fight that he can spend striking. */
const STRIKING = 0.3;

/** A weapon is tried from this share of its reach, and from at most so many pixels. */
const TRIED_AT = 0.7;
const FARTHEST = 70;
/** A shot's reach is tried at these shares of what it seems to be, or of so many pixels. */
const REACHES = [1, 0.8, 0.6, 0.4];
const LONGEST_TRIED = 136;

export function rate(view: Perception, weapon: UsableWeapon): RatedWeapon {
  const { game, world, hero } = view;
  const { attack, id, slot } = weapon;
  const { scope } = nextInstance(game, world, hero, { attack, what: id, item: slot === null ? null : id });
  const amounts = (of: Attack['cost']): [string, number][] =>
    Object.entries(of).map(([pool, amount]) => [pool, scope.number(amount)]);
  const tryFrom = (far: number): KitResult =>
    tryWeapon(game, { hero: hero.is, items: slot === null ? [] : [id] }, weapon.control, Math.round(far / 4) * 4);
  // A shot may turn back, slow down or fall short of what its speed promises.
  const farthest = Math.min(weapon.reach, LONGEST_TRIED);
  const share = weapon.shotSpeed < Infinity ? REACHES.find((part) => tryFrom(farthest * part).damage > 0) : 1;
  const reach = share === undefined || share === 1 ? weapon.reach : farthest * share;
  const tried = tryFrom(clamp(reach * TRIED_AT, hero.width, FARTHEST));
  const bare = tryKit(game, { hero: hero.is, items: [] });
  return {
    id,
    slot,
    attack,
    control: weapon.control,
    reach,
    shotSpeed: weapon.shotSpeed,
    damage: tried.damage / Math.max(1, tried.attacks),
    seconds: tried.seconds,
    cost: amounts(attack.cost).filter(([, amount]) => amount > 0),
    gain: amounts(attack.gain),
    cursed: tried.diesOfAHit && !bare.diesOfAHit,
    heals: tried.healed > bare.healed,
  };
}

/** The share of its usual damage that it does to an enemy. */
export function shareAgainst(view: Perception, { id, control }: RatedWeapon, enemy: Thing): number {
  return view.learned.defences.shareOf(view, { name: id, control }, enemy);
}

export function canAfford({ hero }: Perception, { cost }: RatedWeapon): boolean {
  // He doesn't pay with life that he can't spare.
  for (const [pool, amount] of cost)
    if (hero.stats[pool] - amount < (pool === 'life' ? hero.stats.maxLife / 2 : 0)) return false;
  return true;
}

/** Whether he is hurt enough to want a weapon for the life that its hits give back. */
export function healsNow({ hero }: Perception, { heals }: RatedWeapon): boolean {
  return heals && hero.stats.life < hero.stats.maxLife * 0.7;
}

export function gainOf({ gain }: RatedWeapon, pool: string): number {
  for (const [gained, amount] of gain) if (gained === pool) return amount;
  return 0;
}

/** Damage a second against an enemy with this much life, allowing for the time spent refilling what the weapon costs. */
export function weaponWorth(
  view: Perception,
  weapon: RatedWeapon,
  others: readonly RatedWeapon[],
  life: number,
): number {
  const { game, hero } = view;
  const fullOf = (pool: string): number => Math.max(1, hero.stats[game.pools.get(pool) ?? pool]);
  let { seconds } = weapon;
  let damage = Math.min(life, weapon.damage);
  for (const [pool, cost] of weapon.cost) {
    const refills = Math.max(5, ...others.map((other) => Math.min(fullOf(pool), gainOf(other, pool)) / other.seconds));
    seconds += (cost / (refills * STRIKING)) * (1.1 - hero.stats[pool] / fullOf(pool) / 2);
  }
  for (const [pool, gain] of weapon.gain) {
    const spends = others.flatMap(({ cost, damage: dealt }) =>
      cost.filter(([paid]) => paid === pool).map(([, amount]) => Math.min(life, dealt) / amount),
    );
    damage += Math.min(gain, fullOf(pool) / 4) * Math.max(0, ...spends) * 0.15;
  }
  const safety = Math.sqrt(clamp(weapon.reach / 30, 0.1, 3));
  const mending = healsNow(view, weapon) ? 12 : 1;
  return (damage / seconds) * safety * mending;
}
