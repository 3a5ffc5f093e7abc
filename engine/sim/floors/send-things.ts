/** What the `send` action asked for. It happens late in the tick, so that the rule's other actions still reach the thing. */
import type { Game } from '../../game/game.ts';
import { teleport, unstick } from '../physics/body-basics.ts';
import { standOnGround } from '../spawn.ts';
import { pointOf, terrainOf } from '../terrain-grid.ts';
import { actorOf, heroOf, isLiving, thingById } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';
import { findEntrance } from './travel-between-rooms.ts';

export function sendThings(game: Game, world: World): void {
  if (world.sending.length === 0) return;
  for (const { thing: id, entrance } of world.sending) {
    const thing = thingById(world, id);
    if (thing && thing !== heroOf(world) && isLiving(thing)) send(game, world, thing, entrance);
  }
  world.sending = [];
}

function send(game: Game, world: World, thing: Thing, name: string): void {
  const entrance = findEntrance(game, world, name);
  if (!entrance) return;
  const terrain = terrainOf(game, { ...world, room: entrance.room });
  teleport(thing, pointOf(terrain, entrance.at));
  Object.assign(thing, { vx: 0, vy: 0, pushX: 0, pushY: 0, riding: 0, grounded: false, activeAttacks: [] });
  thing.motion.dashTicks = 0;
  standOnGround(game, terrain, thing);
  unstick(game, terrain, thing);
  thing.home = { x: thing.x, y: thing.y };
  if (entrance.room === world.room) return;
  Object.assign(thing, { placed: null, target: 0, link: 0, touching: [], path: [] });
  world.things = world.things.filter((other) => other !== thing);
  const room = world.rooms[entrance.room];
  room.kept = [...room.kept, thing].sort((a, b) => a.id - b.id);
  room.signals = [...room.signals, ...world.signals.filter(({ to }) => to === thing.id)];
  world.signals = world.signals.filter(({ to }) => to !== thing.id);
  if (actorOf(game, thing).mustDie)
    Object.assign(room, { clearedBefore: room.clearedBefore || room.cleared, cleared: false });
}
