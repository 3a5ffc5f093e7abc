/** Damage over time and for each point spent, measured over whole attacks once a fight has found its rhythm. */
import type { EffectDef, Game } from '../game/game.ts';
import {
  makeInput,
  NO_INPUT,
  startWorld,
  step,
  TICKS_PER_SECOND,
  type Input,
  type Thing,
  type World,
} from '../sim/index.ts';
import { controlOf, ENDLESS_LIFE, duelSetup, weaponSetup } from './simulate-duel.ts';

export interface DamageRate {
  /** Infinity for an attack that kills whatever the target's life. */
  perSecond: number;
  /** By each pool that the attacker spends. */
  perPool: Record<string, number>;
}

/** Running totals from the start of a fight. */
interface Totals {
  tick: number;
  attacks: number;
  damage: number;
  spent: Record<string, number>;
}

/** Long enough for the first shots to land, and for a status that hurts over time to take hold. */
const WARM_UP_TICKS = 5 * TICKS_PER_SECOND;
const MOST_TICKS = 65 * TICKS_PER_SECOND;
/** A pattern such as "every third attack" fits a whole number of times into the first of these that there is time for. */
const WHOLE_ATTACKS = [60, 12, 6, 2, 1];

/** An attacker with its pools kept full, and a target with its life kept full, since a cap may stop it being endless. */
class Fight {
  readonly totals: Totals = { tick: 0, attacks: 0, damage: 0, spent: {} };
  readonly game: Game;
  readonly world: World;
  readonly attacker: Thing;
  readonly target: Thing;

  constructor(game: Game, world: World, attacker: Thing, target: Thing) {
    [this.game, this.world, this.attacker, this.target] = [game, world, attacker, target];
  }

  get goesOn(): boolean {
    return this.target.alive && this.world.outcome === 'running';
  }

  step(input: Input): void {
    const { game, world, attacker, target, totals } = this;
    const { life } = target.stats;
    step(game, world, input);
    totals.tick += 1;
    for (const event of world.events) {
      if (event.type === 'attack' && event.from === attacker) totals.attacks += 1;
      if (event.type === 'damage' && event.to === target) totals.damage += event.amount;
    }
    if (target.alive) target.stats.life = life;
    if (!attacker.alive) return;
    for (const [pool, maximum] of game.pools) {
      totals.spent[pool] = (totals.spent[pool] ?? 0) + attacker.stats[maximum] - attacker.stats[pool];
      attacker.stats[pool] = attacker.stats[maximum];
    }
  }
}

/** The totals before and after a whole number of attacks, or at the ends of a fight that has too few. */
function measuredSpan(fight: Fight, input: () => Input): [Totals, Totals] {
  const { totals } = fight;
  const copy = (): Totals => ({ ...totals, spent: { ...totals.spent } });
  const start = copy();
  const atAttacks: Totals[] = [];
  const atHits: Totals[] = [];
  while (totals.tick < MOST_TICKS && atAttacks.length <= WHOLE_ATTACKS[0] && fight.goesOn) {
    const before = copy();
    fight.step(input());
    if (before.tick < WARM_UP_TICKS) continue;
    if (totals.attacks > before.attacks) atAttacks.push(before);
    if (totals.damage > before.damage) atHits.push(before);
  }
  // Something that hurts on contact starts no attacks, so its hits give the rhythm.
  const beats = atAttacks.length > 1 ? atAttacks : atHits;
  const count = WHOLE_ATTACKS.find((whole) => whole < beats.length);
  return count === undefined ? [start, totals] : [beats[0], beats[count]];
}

/** Without the noise that adding up fractions leaves. */
function ratio(amount: number, per: number): number {
  return per > 0 ? Number((amount / per).toPrecision(9)) : 0;
}

/** The hero holds a weapon's control at an enemy that stands still and has endless life. */
export function weaponRate(game: Game, weapon: EffectDef, enemy: string, seed?: number): DamageRate {
  const held = [controlOf(game, weapon) ?? ''];
  const newFight = (): Fight => {
    const world = startWorld(game, weaponSetup(game, weapon, enemy, { life: ENDLESS_LIFE, seed }));
    return new Fight(game, world, world.things[0], world.things[1]);
  };
  const fight = newFight();
  const [from, to] = measuredSpan(fight, () => makeInput(held, fight.target));

  /** The damage of the attacks made so far. Shots take different times to land, so it waits for those in the air. */
  const damageBy = ({ tick, damage }: Totals): number => {
    if (!weapon.attack?.shoot || tick === 0) return damage;
    const again = newFight();
    while (again.totals.tick < tick + WARM_UP_TICKS && again.goesOn)
      again.step(makeInput(again.totals.tick < tick ? held : [], again.target));
    return again.totals.damage;
  };
  const damage = fight.target.alive ? damageBy(to) - damageBy(from) : Infinity;
  const perPool = Object.keys(to.spent).flatMap((pool): [string, number][] => {
    // What a pool loses in a tick is less than the cost when it also refills in that tick.
    const cost = weapon.attack?.cost[pool];
    const spent =
      typeof cost === 'number' ? cost * (to.attacks - from.attacks) : to.spent[pool] - (from.spent[pool] ?? 0);
    return spent > 0 ? [[pool, ratio(damage, spent)]] : [];
  });
  return { perSecond: ratio(damage * TICKS_PER_SECOND, to.tick - from.tick), perPool: Object.fromEntries(perPool) };
}

/** The damage a second of an enemy that goes for a hero who cannot be moved and has endless life. */
export function enemyRate(game: Game, enemy: string): number {
  const world = startWorld(game, {
    ...duelSetup(game, enemy, 1.25),
    hero: { stats: { life: ENDLESS_LIFE, knockbackResistance: 1 } },
  });
  const [hero, attacker] = world.things;
  const [from, to] = measuredSpan(new Fight(game, world, attacker, hero), () => NO_INPUT);
  return hero.alive ? ratio((to.damage - from.damage) * TICKS_PER_SECOND, to.tick - from.tick) : Infinity;
}
