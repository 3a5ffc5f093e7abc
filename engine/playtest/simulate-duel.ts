/** Short fights in the real simulation, to measure what a number means. */
import type { Placement, Room } from '../../schemas/room.ts';
import type { ActorDef, EffectDef, Game } from '../game/game.ts';
import {
  arenaRoom,
  heroOf,
  makeInput,
  NO_INPUT,
  placement,
  startWorld,
  step,
  TICKS_PER_SECOND,
  type Thing,
  type World,
} from '../sim/index.ts';

export interface Duel {
  /** The attacks made, the life taken and the time gone until the target died or the duel ended. */
  attacks: number;
  damage: number;
  seconds: number;
  killed: boolean;
}

/** Enough life to outlast any finite weapon, and little enough to keep fractions exact. */
export const ENDLESS_LIFE = 1e9;

function countTick(duel: Duel, { events, tick }: World, attacker: Thing, target: Thing): void {
  for (const event of events) {
    if (event.type === 'attack' && event.from === attacker) duel.attacks += 1;
    if (event.type === 'damage' && event.to === target) duel.damage += event.amount;
  }
  duel.seconds = tick / TICKS_PER_SECOND;
  duel.killed = !target.alive;
}

/** The enemy with the median life, which weapons are measured against. */
export function typicalEnemy(game: Game): ActorDef | undefined {
  const enemies = [...game.actors.values()].filter((actor) => actor.kind === 'enemies' && !actor.boss);
  return enemies.sort((a, b) => (a.stats.life ?? 0) - (b.stats.life ?? 0))[Math.floor(enemies.length / 2)];
}

interface DuelOptions {
  seed?: number;
  items?: string[];
  life?: number;
  idle?: boolean;
}

/** An empty room, with an enemy this many cells from the hero. */
export function duelSetup(
  game: Game,
  enemy: string,
  cells: number,
  { seed = 1, items = [], life, idle = false }: DuelOptions = {},
): { seed: number; room: Room; hero: { items: string[] }; things: Placement[] } {
  const room = arenaRoom(game);
  const [column, row] = room.start ?? [0, 0];
  const stats: Record<string, number> = life === undefined ? {} : { life };
  return { seed, room, hero: { items }, things: [placement({ is: enemy, at: [column + cells, row], idle, stats })] };
}

/** An enemy that stands still, within a weapon's reach. */
export function weaponSetup(
  game: Game,
  weapon: EffectDef,
  enemy: string,
  options: DuelOptions,
): ReturnType<typeof duelSetup> {
  return duelSetup(game, enemy, weapon.attack?.strike ? 1 : 3, { ...options, items: [weapon.id], idle: true });
}

export function controlOf(game: Game, weapon: EffectDef): string | undefined {
  return game.settings.slots[weapon.slot ?? '']?.control;
}

/** The hero holds a weapon's control at an enemy that stands still, with his pools kept full. */
export function weaponDuel(game: Game, weapon: EffectDef, enemy: string, seconds: number, seed?: number): Duel {
  const world = startWorld(game, weaponSetup(game, weapon, enemy, { seed }));
  const [hero, target] = world.things;
  const control = controlOf(game, weapon) ?? '';
  const duel: Duel = { attacks: 0, damage: 0, seconds: 0, killed: false };
  while (world.tick < seconds * TICKS_PER_SECOND && !duel.killed && world.outcome === 'running') {
    // The next attack waits for the last one's shots, so that those still in the air aren't counted towards a kill.
    const waits = world.shots.count > 0;
    step(game, world, makeInput(waits ? [] : [control], target));
    countTick(duel, world, hero, target);
    for (const [pool, maximum] of game.pools) hero.stats[pool] = hero.stats[maximum];
  }
  return duel;
}

/** An enemy goes for a hero who stands still. */
export function enemyDuel(game: Game, enemy: string, seconds: number): Duel {
  const world = startWorld(game, duelSetup(game, enemy, 1.25));
  const duel: Duel = { attacks: 0, damage: 0, seconds: 0, killed: false };
  const attacker = world.things[1];
  while (world.tick < seconds * TICKS_PER_SECOND && world.outcome === 'running') {
    step(game, world, NO_INPUT);
    countTick(duel, world, attacker, heroOf(world));
  }
  return duel;
}
