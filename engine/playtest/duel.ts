/** Short fights in the real simulation, to measure what a number means. */
import type { EffectDef, Game } from '../game/game.ts';
import type { WorldEvent } from '../sim/events.ts';
import { makeInput, NO_INPUT } from '../sim/input.ts';
import { arenaRoom, placement, startWorld } from '../sim/start.ts';
import { step } from '../sim/step.ts';
import { heroOf } from '../sim/things.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { Thing, World } from '../sim/world.ts';

export interface Duel {
  /** The attacks made, the life taken and the time gone until the target died or the duel ended. */
  attacks: number;
  damage: number;
  seconds: number;
  killed: boolean;
  /** What the attacker's pools lost, had they not been kept full. */
  spent: Record<string, number>;
}

/** Enough life to outlast any finite weapon, and little enough to keep fractions exact. */
export const ENDLESS_LIFE = 1e9;

function tally(duel: Duel, events: readonly WorldEvent[], attacker: Thing, target: Thing): void {
  for (const event of events) {
    if (event.type === 'attack' && event.from === attacker) duel.attacks += 1;
    if (event.type === 'damage' && event.to === target) duel.damage += event.amount;
  }
  duel.seconds += 1 / TICKS_PER_SECOND;
  duel.killed = !target.alive;
}

function stage(
  game: Game,
  foe: string,
  cells: number,
  options: { items?: string[]; life?: number; idle: boolean },
): World {
  const room = arenaRoom(game);
  const [column, row] = room.start ?? [0, 0];
  const stats: Record<string, number> = options.life === undefined ? {} : { life: options.life };
  return startWorld(game, {
    room,
    hero: { items: options.items },
    things: [placement({ is: foe, at: [column + cells, row], idle: options.idle, stats })],
  });
}

/** The hero holds a weapon's control at a foe that stands still, with his pools kept full. */
export function weaponDuel(game: Game, weapon: EffectDef, foe: string, seconds: number, life?: number): Duel {
  const world = stage(game, foe, weapon.attack?.strike ? 1 : 3, { items: [weapon.id], life, idle: true });
  const [hero, target] = world.things;
  const control = game.settings.slots[weapon.slot ?? '']?.control ?? '';
  const duel: Duel = { attacks: 0, damage: 0, seconds: 0, killed: false, spent: {} };
  while (world.tick < seconds * TICKS_PER_SECOND && !duel.killed && world.outcome === 'running') {
    // The next attack waits for the last one's shots, so that those still in the air aren't counted towards a kill.
    const waits = life === undefined && world.shots.count > 0;
    step(game, world, makeInput(waits ? [] : [control], target));
    tally(duel, world.events, hero, target);
    for (const [pool, maximum] of game.pools) {
      duel.spent[pool] = (duel.spent[pool] ?? 0) + hero.stats[maximum] - hero.stats[pool];
      hero.stats[pool] = hero.stats[maximum];
    }
  }
  return duel;
}

/** A foe goes for a hero who stands still. */
export function foeDuel(game: Game, foe: string, seconds: number): Duel {
  const world = stage(game, foe, 1.25, { idle: false });
  const duel: Duel = { attacks: 0, damage: 0, seconds: 0, killed: false, spent: {} };
  const attacker = world.things[1];
  while (world.tick < seconds * TICKS_PER_SECOND && world.outcome === 'running') {
    step(game, world, NO_INPUT);
    tally(duel, world.events, attacker, heroOf(world));
  }
  return duel;
}
