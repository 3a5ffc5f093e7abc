/** What he can set off, other than weapons. */
import { actorOf, canConsume, toTicks, workingEffects } from '../../sim/index.ts';
import type { Perception } from '../perception.ts';
import { tryAbility } from '../trials/try-ability.ts';
import { bitOf } from './control-bits.ts';

/** In ticks. */
const LONGEST_CHARGE = 30;

/** Each `use` that the hero has, by the name of the ability or the id of the item. */
export function abilitiesOf({ game, hero }: Perception): { name: string; bits: number; ticks: number }[] {
  const carried = workingEffects(game, hero).flatMap(({ effect: { id, use } }) => (use ? [[id, use] as const] : []));
  return [...Object.entries(actorOf(game, hero).uses ?? {}), ...carried].map(([name, { control, chargeMs }]) => ({
    name,
    bits: bitOf(game, control),
    ticks: 1 + (typeof chargeMs === 'number' ? Math.min(LONGEST_CHARGE, toTicks(chargeMs)) : LONGEST_CHARGE),
  }));
}

/** An item of the inventory that fills a pool which is at half or less. */
export function potionToDrink({ game, world, hero }: Perception): string | undefined {
  const isLow = (pool: string): boolean => hero.stats[pool] <= hero.stats[game.pools.get(pool) ?? pool] / 2;
  return hero.carried.find(
    ({ id }) =>
      canConsume(game, world, id) && tryAbility(game, { hero: hero.is, items: [id] }, id).restores.some(isLow),
  )?.id;
}
