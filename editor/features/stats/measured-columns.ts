/** The columns that are worked out rather than written, each by a short duel in the simulation. */
import type { Game } from '../../../engine/game/game.ts';
import { enemyRate, weaponRate } from '../../../engine/playtest/measure-damage-rate.ts';
import { enemyDuel, typicalEnemy } from '../../../engine/playtest/simulate-duel.ts';
import { FIGHT_SECONDS, hitsToKill } from '../../../engine/playtest/number-implications.ts';
import type { Kind } from '../../../schemas/kinds.ts';

/** By title. One that doesn't apply is left out. */
export type Measures = Partial<Record<string, number>>;

const RATE = 'damage a second';
const HITS = 'hits to kill';
const SURVIVAL = 'seconds to kill hero';

/** The pools that some weapon costs. */
function spentPools({ content }: Game): string[] {
  return [...new Set(Object.values(content.weapons).flatMap(({ attack }) => Object.keys(attack?.cost ?? {})))];
}

export function measureTitles(game: Game, kind: Kind): string[] {
  if (kind === 'weapons') return [RATE, ...spentPools(game).map((pool) => `damage per ${pool}`), HITS];
  return kind === 'enemies' ? [HITS, RATE, SURVIVAL] : [];
}

/** What a kind can be measured against, the usual one first: enemies for weapons, and weapons for enemies. */
export function opponentsOf(game: Game, kind: Kind): string[] {
  const weapons = Object.keys(game.content.weapons).filter((id) => game.content.weapons[id].attack);
  const carried = game.actors.get(game.settings.hero)?.items.filter((id) => weapons.includes(id)) ?? [];
  if (kind !== 'weapons') return kind === 'enemies' ? [...new Set([...carried, ...weapons])] : [];
  const typical = typicalEnemy(game);
  return [...new Set([...(typical ? [typical.id] : []), ...Object.keys(game.content.enemies)])];
}

export function measure(game: Game, kind: Kind, id: string, opponent: string | undefined): Measures {
  const [weapon, enemy] = (kind === 'weapons' ? [id, opponent] : [opponent, id]).map((name) => name ?? '');
  const effect = game.effects.get(weapon);
  if (!game.actors.has(enemy)) return {};
  const hits = effect?.attack && { [HITS]: hitsToKill(game, effect, enemy) };
  if (kind === 'enemies') {
    const { seconds, killed } = enemyDuel(game, enemy, FIGHT_SECONDS);
    return { ...hits, [RATE]: enemyRate(game, enemy), [SURVIVAL]: killed ? seconds : undefined };
  }
  if (!effect?.attack) return {};
  const { perSecond, perPool } = weaponRate(game, effect, enemy);
  const yields = Object.entries(perPool).map(([pool, damage]): [string, number] => [`damage per ${pool}`, damage]);
  return { ...hits, [RATE]: perSecond, ...Object.fromEntries(yields) };
}
