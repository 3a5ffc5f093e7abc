import { PACK_GAP } from '../caches/thing-grid.ts';
import { length, rotate } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import { FEW, type NearbyThings } from '../physics/nearby-things.ts';
import type { Point, Thing } from '../world.ts';
import type { Steering } from './steering.ts';

/** Bends a way aside from the others of a thing's pack that crowd it. */
export function apartFromPack({ game, thing, nearby }: Steering, way: Point): Point {
  if (falls(game, thing)) return way;
  const bent = { x: way.x, y: way.y };
  if (nearby.things.length > FEW) bendInCrowd(bent, thing, nearby);
  else
    for (const other of nearby.things)
      if (other !== thing && other.faction === thing.faction)
        bend(bent, thing, thing.x - other.x, thing.y - other.y, thing.width + other.width);
  const size = Math.max(1, length(bent.x, bent.y));
  bent.x /= size;
  bent.y /= size;
  return bent;
}

function bendInCrowd(way: Point, thing: Thing, nearby: NearbyThings): void {
  const { x, y, width, faction } = thing;
  const count = nearby.crowding(thing);
  const { things, crowd } = nearby;
  const { found, bodies } = crowd;
  for (let nth = 0; nth < count; nth++) {
    const place = found[nth];
    if (things[place] !== thing && things[place].faction === faction)
      bend(way, thing, x - bodies[3 * place], y - bodies[3 * place + 1], width + bodies[3 * place + 2]);
  }
}

/** (dx, dy) leads from the other to the thing, and `widths` is both of theirs together. */
function bend(way: Point, thing: Thing, dx: number, dy: number, widths: number): void {
  const room = widths / 2 + PACK_GAP;
  const away = Math.sqrt(dx * dx + dy * dy);
  if (away >= room) return;
  const crowding = 1.5 * (1 - away / room);
  // Two in the very same place part by their ids.
  const aside = away > 0.01 ? undefined : rotate({ x: 1, y: 0 }, thing.id * 137.5);
  way.x += (aside ? aside.x : dx / away) * crowding;
  way.y += (aside ? aside.y : dy / away) * crowding;
}
