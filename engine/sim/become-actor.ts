import { ROOM_ITSELF, type Game } from '../game/game.ts';
import { interrupt } from './combat/attack-timing.ts';
import { give, lose } from './give-and-lose-effects.ts';
import { teleport, unstick } from './physics/body-basics.ts';
import { carriedBy } from './query-carried-effects.ts';
import { enterFirstState, setSolid } from './state-and-phase-transitions.ts';
import { refreshStats, startStats } from './stats.ts';
import { terrainOf } from './terrain-grid.ts';
import { actorOf, heroOf, isLiving } from './thing-accessors.ts';
import type { Thing, World } from './world.ts';
import { forgetRoster } from './caches/roster.ts';

/** It keeps what it has found, and stats that were set, such as coins. It trades its starting items, and its pools start afresh. */
export function become(game: Game, world: World, thing: Thing, id: string, causes: readonly string[]): void {
  const actor = game.actors.get(id);
  const was = actorOf(game, thing);
  // Neither a shot, a room nor an item that lies there is an actor to change.
  const canChange = was.kind !== 'projectiles' && thing.is !== ROOM_ITSELF && thing.item === null;
  if (!actor || thing.is === id || !canChange || !isLiving(thing)) return;
  for (const item of was.items) {
    const carried = carriedBy(thing, item);
    if (carried) lose(game, world, thing, carried, 1, causes);
  }
  interrupt(thing);
  if (game.side) teleport(thing, { x: thing.x, y: thing.y + (thing.height - actor.body.height) / 2 });
  Object.assign(thing, actor.body, { is: id, phase: 0, state: null, pose: null, posedSolid: null, vars: new Map() });
  if (thing === heroOf(world)) world.chosenHero = id;
  else thing.faction = actor.faction;
  forgetRoster(world);
  startStats(game, world, thing);
  setSolid(game, world, thing, actor.solid);
  if (!actor.solid) unstick(game, terrainOf(game, world), thing);
  world.queue.push({ on: 'start', self: thing, other: null, causes });
  enterFirstState(game, world, thing, causes);
  for (const item of actor.items) give(game, world, thing, item, { causes });
  refreshStats(game, world, thing);
}
