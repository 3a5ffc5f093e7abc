import type { Amount } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import type { Thing } from '../sim/world.ts';

/** An amount as the thing would have it now, for drawing. What only a live event knows counts as 0. */
export function amountFor(game: Game, amount: Amount, self: Thing, vars: Record<string, number>): number {
  if (typeof amount === 'number') return amount;
  const read = (from: Record<string, number>, name: string): number => (Object.hasOwn(from, name) ? from[name] : 0);
  return Number(
    game.expression(amount)({
      name: (name) => read(vars, name),
      member: (of, name) => (of === 'self' ? read(self.stats, name) : 0),
      has: () => false,
    }),
  );
}
