/** The fight that relics are measured in: waves of the game's own enemies in an empty room, each larger and tougher. */
import type { Action } from '../../../schemas/action.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Room } from '../../../schemas/room.ts';
import { bareRoom } from '../../game/bare-room.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { arenaRoom, freshStream, placement, type Setup } from '../../sim/index.ts';

const WAVES = 6;
/** In cells. It is small, so that a bot can't keep away from the enemies for ever. */
const [WIDTH, HEIGHT] = [9, 5];
/** Each wave has one more enemy, with this many times the life, so that no strength is too great to measure. */
const TOUGHER = 3;
/** Within a wave, some have their usual life and are soon killed, and some last long enough to take the hardest hits. */
const LIVES = [1, 1, 2, 6];
/** A relic may suit only some fights, so seeds take turns. In a turn he has less in his pools, more room or another weapon. */
const TURNS = ['plain', 'lowPools', 'weapon', 'wideRoom', 'lowPools', 'wideWeapon'] as const;
const LOW = 0.1;

/** Those that a room waits for, and bosses only in a game that has no others. */
export function waveEnemiesOf(game: Game): ActorDef[] {
  const all = [...game.actors.values()].filter(
    ({ kind, stats }) => kind === 'enemies' && (stats.life ?? stats.maxLife),
  );
  const lesser = all.filter(({ boss }) => !boss);
  return [lesser.filter(({ mustDie }) => mustDie), lesser].find((some) => some.length > 0) ?? all;
}

export function lifeOfEnemy({ stats }: ActorDef): number {
  return stats.life ?? stats.maxLife;
}

function roomOf(game: Game, isWide: boolean): Room {
  // A hero who is seen from the side needs the height to jump.
  if (game.side || isWide) return arenaRoom(game);
  const wall = '#'.repeat(WIDTH + 2);
  return { ...bareRoom([wall, ...Array<string>(HEIGHT).fill(`#${'.'.repeat(WIDTH)}#`), wall]), start: [1, 3] };
}

/**
 * In a side view every wave appears on the one floor, so each later wave puts the hero back at the start. Otherwise it
 * would appear on top of him, and the hero who beat a wave soonest would die soonest.
 */
function backToStart(enemies: readonly ActorDef[], crowd: number, [column, row]: Place): Room['rules'] {
  const isNewWave = `${enemies.map(({ id }) => `count('${id}')`).join(' + ')} > ${crowd}`;
  const then: Action[] = [{ do: 'teleport', to: 'hero', if: true, where: { column, row, distance: 0 } }];
  return { back: { on: 'becomesTrue', if: isNewWave, everyMs: 1000, chance: 1, cooldownMs: 0, then } };
}

/** Each pool but life. Its maximum is given too, or it would be set to the same. */
function lowPoolsOf(game: Game): Record<string, number> {
  const stats = game.actors.get(game.settings.hero)?.stats ?? {};
  const low = [...game.pools].flatMap(([pool, maximum]): [string, number][] => {
    const most = stats[maximum] ?? stats[pool];
    return pool !== 'life' && Number.isFinite(most)
      ? [
          [pool, Math.ceil(most * LOW)],
          [maximum, most],
        ]
      : [];
  });
  return Object.fromEntries(low);
}

/** The waves and the weapon depend on the seed alone, so relics are compared on equal fights. */
export function waveFightSetup(
  game: Game,
  { seed, crowd, relics }: { seed: number; crowd: number; relics: readonly string[] },
  weapons: readonly string[],
): Setup {
  const random = freshStream(seed, 'waves');
  const pick = <T>(from: readonly T[]): T => from[Math.floor(random() * from.length)];
  const turn = TURNS.at((seed - 1) % TURNS.length);
  const isWide = turn === 'wideRoom' || turn === 'wideWeapon';
  const room = roomOf(game, isWide);
  const [column, row] = room.start ?? [0, 0];
  const enemies = waveEnemiesOf(game);
  const things = [];
  for (let [wave, tougher] = [1, 1]; wave <= WAVES; wave++, tougher *= TOUGHER) {
    // Enemies are dealt like cards, so that each wave is much the same mix.
    let left: ActorDef[] = [];
    for (let count = 0; count < crowd + wave - 1; count++) {
      if (left.length === 0) left = enemies;
      const enemy = pick(left);
      left = left.filter((other) => other !== enemy);
      const at: Place = [
        column + (isWide ? 7 : 3) + Math.floor(random() * (WIDTH - 3)),
        game.side ? row : row - 2 + Math.floor(random() * HEIGHT),
      ];
      const life = Math.ceil(lifeOfEnemy(enemy) * tougher * LIVES[count % LIVES.length]);
      things.push(placement({ is: enemy.id, at, wave, stats: { life } }));
    }
  }
  const isArmed = game.actors.get(game.settings.hero)?.items.some((id) => weapons.includes(id));
  const weapon = weapons.length > 0 && (!isArmed || turn === 'weapon' || turn === 'wideWeapon') ? [pick(weapons)] : [];
  return {
    seed,
    room: { ...room, things, rules: game.side ? backToStart(enemies, crowd, [column, row]) : {} },
    hero: { items: [...weapon, ...relics], stats: turn === 'lowPools' ? lowPoolsOf(game) : {} },
  };
}
