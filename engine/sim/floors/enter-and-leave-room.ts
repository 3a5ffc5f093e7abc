/** What a room keeps as the hero leaves it, and what happens as he comes in. */
import type { Game } from '../../game/game.ts';
import { NO_CAUSES } from '../event-types.ts';
import { ownCopiesOfKept } from '../fork-world.ts';
import { teleport } from '../physics/body-basics.ts';
import { announce, runRules } from '../rules/run-rules.ts';
import { centreOf, terrainOf } from '../terrain-grid.ts';
import { actorOf, heroOf } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';
import { hasEnemies, nextWave } from './advance-waves.ts';
import { shutDoorsIfDue } from './lock-doors.ts';
import { markEntry, putByHero, putHero, startPoint } from './place-hero.ts';
import { returnEnemiesIfDue } from './return-enemies.ts';
import { placeDue } from './spawn-placements.ts';

/** Returns those that follow the hero. Signals to him and to them stay on their way, and the rest wait in the room. */
export function leaveRoom(game: Game, world: World): Thing[] {
  const state = world.rooms[world.room];
  const left = world.things.slice(1).filter((thing) => thing.alive);
  const followers = left.filter((thing) => actorOf(game, thing).followsHero);
  const going = new Set([heroOf(world), ...followers].map(({ id }) => id));
  state.kept = left.filter(({ id }) => !going.has(id));
  state.signals = world.signals.filter(({ to }) => !going.has(to));
  world.signals = world.signals.filter(({ to }) => going.has(to));
  Object.assign(state, { locked: false, ledge: null, bossesFought: [] });
  return followers;
}

/**
 * Brings the hero into a room, and the room's things into the world. `arrive` puts him in his place, if that is not the
 * room's start. Its rules hear of it when the queue next runs.
 */
export function enterRoom(
  game: Game,
  world: World,
  index: number,
  arrive: (() => void) | null,
  wakeMs: number = game.settings.wakeMs,
): void {
  const state = world.rooms[index];
  const hero = heroOf(world);
  world.room = index;
  returnEnemiesIfDue(game, world);
  const signals = [...world.signals, ...state.signals];
  Object.assign(world, { things: [hero, ...ownCopiesOfKept(state)], fallen: [], signals, drag: null, usable: 0 });
  world.shots.count = 0;
  world.volleys.clear();
  state.kept = [];
  state.signals = [];
  state.visits += 1;
  if (arrive) arrive();
  else putHero(game, world, startPoint(game, world));
  markEntry(game, world);
  if (state.visits === 1) {
    const terrain = terrainOf(game, world);
    teleport(state.itself, centreOf(terrain, (terrain.width - 1) / 2, (terrain.height - 1) / 2));
    state.itself.born = world.tick;
    world.queue.push({ on: 'start', self: state.itself, other: hero, causes: NO_CAUSES });
  }
  placeDue(game, world, world.tick + toTicks(wakeMs));
  world.events.push({ type: 'roomEnter' });
}

export function bringAlong(game: Game, world: World, followers: readonly Thing[]): void {
  if (followers.length === 0) return;
  for (const thing of followers) {
    putByHero(game, world, thing);
    Object.assign(thing, {
      home: { x: thing.x, y: thing.y },
      placed: null,
      riding: 0,
      target: 0,
      touching: [],
      activeAttacks: [],
    });
  }
  world.things = [...world.things, ...followers].sort((a, b) => a.id - b.id);
}

/** Lets the rules hear that the hero has come, and shuts the doors if there are then enemies in the room. */
export function finishEntering(game: Game, world: World): void {
  const state = world.rooms[world.room];
  announce(world, 'roomEnter', state.visits);
  runRules(game, world);
  state.cleared ||= !hasEnemies(game, world) && nextWave(game, world) === Infinity;
  shutDoorsIfDue(game, world);
}
