import type { Attack } from '../../../schemas/attack.ts';
import type { Game } from '../../game/game.ts';
import { numberForPlayers } from '../../view/damage-numbers.ts';
import { type Words } from './words.ts';

/** What a player compares weapons by. A number that an expression works out has no one value, and is left out. */
export function attackSummary(game: Game, words: Words, attack: Attack): string[] {
  const [damage, delayMs, shots] = [attack.damage, attack.delayMs, attack.shoot?.count ?? 1].map(Number);
  const written = (value: number): string => numberForPlayers(value).replace('.', () => words.word('decimalMark'));
  const pools = (amounts: Attack['cost'], sign: string): string[] =>
    Object.entries(amounts)
      .filter(([, amount]) => Number(amount) > 0)
      .map(([stat, amount]) => `${words.term(stat, game.settings.stats[stat])} ${sign}${written(Number(amount))}`);
  return [
    ...(damage > 0 ? [`${words.word('damage')} ${written(damage)}${shots > 1 ? ` × ${shots}` : ''}`] : []),
    ...(delayMs > 0 ? [words.word('perSecond', { count: written(Math.round(10_000 / delayMs) / 10) })] : []),
    ...pools(attack.cost, '-'),
    ...pools(attack.gain, '+'),
  ];
}
