/** What he can set off, other than weapons. */
import type { Use } from '../../../schemas/attack.ts';
import { actorOf, canConsume, toTicks, workingEffects } from '../../sim/index.ts';
import { worthOfStatus } from '../item-worth.ts';
import type { Perception } from '../perception.ts';
import { tryAbility } from '../trials/try-ability.ts';
import { isDash } from '../use-abilities.ts';
import { bitOf } from './control-bits.ts';

/** In ticks. */
const LONGEST_CHARGE = 30;

export interface Ability {
  /** The name of one of the hero's own uses, or the id of an item. */
  name: string;
  use: Use;
  bits: number;
  ticks: number;
}

function isLow({ game, hero }: Perception, pool: string): boolean {
  return hero.stats[pool] <= hero.stats[game.pools.get(pool) ?? pool] / 2;
}

/** Each `use` that the hero has. */
export function abilitiesOf({ game, hero }: Perception): Ability[] {
  const carried = workingEffects(game, hero).flatMap(({ effect: { id, use } }) => (use ? [[id, use] as const] : []));
  return [...Object.entries(actorOf(game, hero).uses ?? {}), ...carried].map(([name, use]) => ({
    name,
    use,
    bits: bitOf(game, use.control),
    ticks: 1 + (typeof use.chargeMs === 'number' ? Math.min(LONGEST_CHARGE, toTicks(use.chargeMs)) : LONGEST_CHARGE),
  }));
}

/**
 * An ability whose good comes too late for playing ahead to show: one that fills a pool which is at half or less, or
 * in a fight, one that gives him a status that makes him stronger.
 */
export function abilityToUse(view: Perception, abilities: readonly Ability[], isInFight: boolean): Ability | undefined {
  const { game, world, hero } = view;
  return abilities.find(({ name, use }) => {
    if (world.tick < (hero.uses.get(name)?.readyAt ?? 0)) return false;
    const result = tryAbility(
      game,
      { hero: hero.is, items: game.effects.get(name)?.use === use ? [name] : [] },
      name,
      use,
    );
    if (isDash(result) || result.hurtsHim) return false;
    if (result.restores.some((pool) => isLow(view, pool))) return true;
    const isNewStrength = (id: string): boolean =>
      !hero.carried.some((one) => one.id === id) && worthOfStatus(view, id) > 0;
    return (
      isInFight && !result.guards && !result.spends && result.restores.length === 0 && result.gives.some(isNewStrength)
    );
  });
}

/** An item of the inventory that fills a pool which is at half or less. */
export function potionToDrink(view: Perception): string | undefined {
  const { game, world, hero } = view;
  return hero.carried.find(
    ({ id }) =>
      canConsume(game, world, id) &&
      tryAbility(game, { hero: hero.is, items: [id] }, id).restores.some((pool) => isLow(view, pool)),
  )?.id;
}
