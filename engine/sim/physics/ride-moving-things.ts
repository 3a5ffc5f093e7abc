/** Standing on things that move. */
import type { Game } from '../../game/game.ts';
import { PLATFORM } from '../terrain-grid.ts';
import { thingById } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';
import { SLACK } from './fit-and-overlap.ts';
import { slide } from './shove-with-solid-things.ts';
import { sweepY, type Obstacles } from './sweep-collision.ts';

function restingY(rider: Thing, carrier: Thing): number {
  return carrier.y - (carrier.height / 2 + rider.height / 2);
}

/** Moves a rider as far as its carrier has just gone, unless a wall or a solid thing is in the way. */
export function ride(game: Game, world: World, rider: Thing, obstacles: Obstacles): void {
  const carrier = rider.riding === 0 ? undefined : thingById(world, rider.riding);
  rider.riding = 0;
  if (!carrier?.alive || (carrier.x === carrier.lastX && carrier.y === carrier.lastY)) return;
  const others = { ...obstacles, things: obstacles.things.filter((thing) => thing.solid && thing !== carrier) };
  // A solid carrier that rises has already shoved its rider up.
  const dy = carrier.solid ? Math.max(0, restingY(rider, carrier) - rider.y) : carrier.y - carrier.lastY;
  slide(game, world, rider, 'y', dy, others);
  slide(game, world, rider, 'x', carrier.x - carrier.lastX, others);
  rider.riding = 0;
}

/** Stands a body on a carrier that has risen past its feet in this tick, if there is room. Returns whether it did. */
export function catchOnCarrier(body: Thing, obstacles: Obstacles): boolean {
  for (const carrier of obstacles.things) {
    const risen = carrier.lastY - carrier.y;
    if (risen <= 0 || carrier === body || !(carrier.solid || obstacles.mask & PLATFORM)) continue;
    if (Math.abs(carrier.x - body.x) >= (carrier.width + body.width) / 2 - SLACK) continue;
    const [from, resting] = [body.y, restingY(body, carrier)];
    if (from <= resting || Math.min(body.lastY, from) > resting + risen + SLACK) continue;
    const blocked = sweepY(body, resting - from, obstacles);
    body.y = blocked ? from : resting;
    if (blocked) continue;
    body.riding = carrier.id;
    return true;
  }
  return false;
}
