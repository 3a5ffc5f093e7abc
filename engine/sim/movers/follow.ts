import type { MoverOf } from '../../../schemas/mover.ts';
import { distance } from '../deterministic-math.ts';
import { nearestOf } from '../rules/resolve-targets.ts';
import { heroOf, isLiving, thingById } from '../thing-accessors.ts';
import type { Thing } from '../world.ts';
import { apartFromPack, go, STILL, towards, type Steering } from './steering.ts';

/** It slows down over this many pixels as it arrives. */
const EASES_OVER = 12;

export function leaderOf({ world, thing, target }: Steering, leader: MoverOf<'follow'>['leader']): Thing | undefined {
  if (leader === 'target') return target;
  if (leader === 'nearestAlly')
    return nearestOf(world, thing, (other) => other.mortal && other.faction === thing.faction && isLiving(other));
  const id = leader === 'link' ? thing.link : leader === 'owner' ? thing.owner?.id : undefined;
  const found = id === undefined ? heroOf(world) : thingById(world, id);
  return found?.alive ? found : undefined;
}

export function follow(steering: Steering, mover: MoverOf<'follow'>): void {
  const leader = leaderOf(steering, mover.leader);
  const share = leader ? Math.min(1, (distance(steering.thing, leader) - mover.distance) / EASES_OVER) : 0;
  const way = leader && share > 0 ? towards(steering, leader) : STILL;
  go(steering, apartFromPack(steering, { x: way.x * Math.max(share, 0.3), y: way.y * Math.max(share, 0.3) }), mover);
}
