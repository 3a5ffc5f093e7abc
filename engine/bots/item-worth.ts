/** What weapons and items are worth to the hero, judged from their definitions. */
import type { Attack } from '../../schemas/attack.ts';
import type { EffectDef } from '../game/game.ts';
import { attackScope, clamp, nextInstance, type Scope } from '../sim/index.ts';
import { doesToCarrier } from './thing-knowledge.ts';
import type { Perception } from './perception.ts';
import { weaponOf, type UsableWeapon } from './usable-weapons.ts';

/** A weapon, with what one attack of it does on average. */
export interface RatedWeapon extends UsableWeapon {
  damage: number;
  seconds: number;
  /** Damage a second from the status that it keeps on its target. */
  lingers: number;
  cost: [pool: string, amount: number][];
  gain: [pool: string, amount: number][];
  /** Whether a hit on its carrier kills him, and whether its hits heal him. */
  cursed: boolean;
  heals: boolean;
}

/** Damage is averaged over this many attacks, since it may depend on `event.count`. */
const SAMPLES = 12;
/** The share of a fight that he can spend striking. */
const STRIKING = 0.3;

function damageOf({ game, world, hero }: Perception, { attack, id, slot }: UsableWeapon): number {
  const { instance } = nextInstance(game, world, hero, {
    attack,
    what: id,
    item: slot === null ? null : id,
    charge: 1,
  });
  let sum = 0;
  for (let count = 1; count <= SAMPLES; count++) {
    const scope = attackScope(game, world, { ...instance, count }, hero, hero);
    if (attack.strike) sum += scope.number(attack.damage);
    if (attack.shoot && scope.holds(attack.shoot.if))
      sum += scope.number(attack.shoot.damage ?? attack.damage) * shotsOnTarget(scope, attack);
  }
  return sum / SAMPLES;
}

function shotsOnTarget(scope: Scope, { shoot }: Attack): number {
  const count = scope.number(shoot?.count ?? 0);
  return Math.min(count, Math.max(1, (count * 16) / Math.max(16, scope.number(shoot?.spreadDeg ?? 0))));
}

function lingering(status: EffectDef | undefined): number {
  let rate = 0;
  for (const [, { everyMs, then }] of status?.rulesOn.get('every') ?? [])
    for (const action of then)
      if (action.do === 'damage' && typeof action.amount === 'number' && typeof everyMs === 'number')
        rate += (action.amount * 1000) / everyMs;
  return rate;
}

export function rate(view: Perception, weapon: UsableWeapon): RatedWeapon {
  const { game, world, hero } = view;
  const { attack, id, slot } = weapon;
  const { scope } = nextInstance(game, world, hero, { attack, what: id, item: slot === null ? null : id });
  const amounts = (of: Attack['cost']): [string, number][] =>
    Object.entries(of).map(([pool, amount]) => [pool, scope.number(amount)]);
  const item = slot === null ? undefined : game.effects.get(id);
  const delay = Math.max(scope.number(attack.delayMs), scope.number(attack.windUpMs), scope.number(attack.cooldownMs));
  return {
    id,
    slot,
    attack,
    control: weapon.control,
    reach: weapon.reach,
    shotSpeed: weapon.shotSpeed,
    damage: damageOf(view, weapon) * (attack.burst ? scope.number(attack.burst.count) : 1),
    seconds: Math.max(1 / 60, delay / 1000),
    lingers: lingering(game.effects.get(attack.status ?? '')),
    cost: amounts(attack.cost).filter(([, amount]) => amount > 0),
    gain: amounts(attack.gain),
    cursed: item !== undefined && doesToCarrier(item, 'hurt', 'kill'),
    heals: item !== undefined && doesToCarrier(item, 'hit', 'heal'),
  };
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
  return (damage / seconds + weapon.lingers) * safety * mending;
}

/** A new weapon is rated against an enemy with this much life. */
const USUAL_LIFE = 30;

/** An item's worth, on a scale where the commonest relic is 1. A weapon is worth more the better it is than his own. */
export function itemWorth(view: Perception, item: EffectDef, carried: readonly RatedWeapon[]): number {
  const { game, world } = view;
  const control = game.settings.slots[item.slot ?? '']?.control;
  if (!item.attack || item.slot === undefined || control === undefined)
    return 1 + Math.max(0, Object.keys(game.settings.rarities).indexOf(item.rarity ?? '')) / 2;
  const worthOf = (weapon: RatedWeapon): number => (weapon.cursed ? 0 : weaponWorth(view, weapon, carried, USUAL_LIFE));
  const best = Math.max(0, ...carried.filter(({ slot }) => slot === item.slot).map(worthOf));
  const worth = worthOf(rate(view, weaponOf(game, world, item.id, item.slot, control, item.attack)));
  return worth === 0 ? 0 : Math.min(4, worth / best);
}
