import type { MoverOf } from '../../../schemas/mover.ts';
import { direction, distance } from '../deterministic-math.ts';
import { fits } from '../physics/fit-and-overlap.ts';
import { nearestOf } from '../rules/resolve-targets.ts';
import { SOLID } from '../terrain-grid.ts';
import { actorOf, heroOf, isLiving, thingById } from '../thing-accessors.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { Point, Thing } from '../world.ts';
import { apartFromPack } from './keep-apart.ts';
import { go, STILL, towards, type Steering } from './steering.ts';

/** It slows down over this many pixels as it arrives, to this share of its speed. */
const EASES_OVER = 12;
const SLOWEST = 0.3;

export function leaderOf({ world, thing, target }: Steering, leader: MoverOf<'follow'>['leader']): Thing | undefined {
  if (leader === 'target') return target;
  if (leader === 'nearestAlly')
    return nearestOf(world, thing, (other) => other.mortal && other.faction === thing.faction && isLiving(other));
  const id = leader === 'link' ? thing.link : leader === 'owner' ? thing.owner?.id : undefined;
  const found = id === undefined ? heroOf(world) : thingById(world, id);
  return found?.alive ? found : undefined;
}

export function follow(steering: Steering, mover: MoverOf<'follow'>): void {
  const { game, thing } = steering;
  const leader = leaderOf(steering, mover.leader);
  const share = leader ? Math.min(1, (distance(thing, leader) - mover.distance) / EASES_OVER) : 0;
  const way = leader && share > 0 ? towards(steering, leader) : STILL;
  const parted = apartFromPack(steering, scaled(way, Math.max(share, SLOWEST)));
  const restsInOpen = leader && share <= 0 && actorOf(game, thing).throughWalls;
  go(steering, restsInOpen ? outOfWalls(steering, leader, parted) : parted, mover);
}

function scaled({ x, y }: Point, share: number): Point {
  return { x: x * share, y: y * share };
}

/** A follower that passes walls doesn't come to rest inside one, where it could see nothing. */
function outOfWalls({ terrain, thing }: Steering, leader: Thing, way: Point): Point {
  const size = { width: Math.min(thing.width, leader.width), height: Math.min(thing.height, leader.height) };
  const stride = thing.stats.speed / TICKS_PER_SECOND;
  const isOpen = ({ x, y }: Point): boolean => fits(terrain, thing.x + x * stride, thing.y + y * stride, size, SOLID);
  if (!fits(terrain, thing.x, thing.y, size, SOLID)) return scaled(direction(thing, leader), SLOWEST);
  return [way, { x: way.x, y: 0 }, { x: 0, y: way.y }].find(isOpen) ?? STILL;
}
