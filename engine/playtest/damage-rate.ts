/** Damage over time and for each point spent, measured over whole attacks once a fight has found its rhythm. */
import type { EffectDef, Game } from '../game/game.ts';
import { makeInput, NO_INPUT, type Input } from '../sim/input.ts';
import { startWorld } from '../sim/start.ts';
import { step } from '../sim/step.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { Thing, World } from '../sim/world.ts';
import { controlOf, ENDLESS_LIFE, faceToFace, weaponStage } from './duel.ts';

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

/** Plays a fight with the attacker's pools kept full. Gives the totals at its ends, or at the ends of whole attacks. */
function measuredSpan(game: Game, world: World, attacker: Thing, target: Thing, input: () => Input): [Totals, Totals] {
  const now: Totals = { tick: 0, attacks: 0, damage: 0, spent: {} };
  const copy = (): Totals => ({ ...now, spent: { ...now.spent } });
  const start = copy();
  const atAttacks: Totals[] = [];
  const atHits: Totals[] = [];
  while (now.tick < MOST_TICKS && atAttacks.length <= WHOLE_ATTACKS[0] && target.alive && world.outcome === 'running') {
    step(game, world, input());
    const attacks = world.events.filter((event) => event.type === 'attack' && event.from === attacker).length;
    const hits = world.events.flatMap((event) => (event.type === 'damage' && event.to === target ? event.amount : []));
    if (now.tick >= WARM_UP_TICKS && attacks > 0) atAttacks.push(copy());
    if (now.tick >= WARM_UP_TICKS && hits.length > 0) atHits.push(copy());
    now.tick += 1;
    now.attacks += attacks;
    for (const amount of hits) now.damage += amount;
    for (const [pool, maximum] of game.pools) {
      if (!attacker.alive) break;
      now.spent[pool] = (now.spent[pool] ?? 0) + attacker.stats[maximum] - attacker.stats[pool];
      attacker.stats[pool] = attacker.stats[maximum];
    }
  }
  // Something that hurts on contact starts no attacks, so its hits give the rhythm.
  const beats = atAttacks.length > 1 ? atAttacks : atHits;
  const count = WHOLE_ATTACKS.find((whole) => whole < beats.length);
  return count === undefined ? [start, now] : [beats[0], beats[count]];
}

/** Without the noise that adding up fractions leaves. */
function ratio(amount: number, per: number): number {
  return per > 0 ? Number((amount / per).toPrecision(9)) : 0;
}

/** The hero holds a weapon's control at an enemy that stands still and has endless life. */
export function weaponRate(game: Game, weapon: EffectDef, enemy: string, seed?: number): DamageRate {
  const world = startWorld(game, weaponStage(game, weapon, enemy, { life: ENDLESS_LIFE, seed }));
  const [hero, target] = world.things;
  const held = [controlOf(game, weapon) ?? ''];
  const [from, to] = measuredSpan(game, world, hero, target, () => makeInput(held, target));
  const damage = target.alive ? to.damage - from.damage : Infinity;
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
    ...faceToFace(game, enemy, 1.25),
    hero: { stats: { life: ENDLESS_LIFE, knockbackResistance: 1 } },
  });
  const [hero, attacker] = world.things;
  const [from, to] = measuredSpan(game, world, attacker, hero, () => NO_INPUT);
  return hero.alive ? ratio((to.damage - from.damage) * TICKS_PER_SECOND, to.tick - from.tick) : Infinity;
}
