import { PACK_GAP } from '../caches/thing-grid.ts';
import { length, rotate } from '../deterministic-math.ts';
import { falls } from '../physics/body-basics.ts';
import type { Point } from '../world.ts';
import type { Steering } from './steering.ts';

/** Bends a way aside from the others of a thing's pack that crowd it. */
export function apartFromPack({ game, thing, nearby }: Steering, way: Point): Point {
  if (falls(game, thing)) return way;
  const { x: ownX, y: ownY, width, faction } = thing;
  const count = nearby.crowding(thing);
  const { things } = nearby;
  const { found, bodies } = nearby.crowd;
  // The subtraction tells V8 that these are numbers, or it would allocate each sum.
  let x = way.x - 0;
  let y = way.y - 0;
  for (let nth = 0; nth < count; nth++) {
    const place = found[nth];
    const room = (width + bodies[3 * place + 2]) / 2 + PACK_GAP;
    const dx = ownX - bodies[3 * place];
    const dy = ownY - bodies[3 * place + 1];
    const away = Math.sqrt(dx * dx + dy * dy);
    if (away >= room || things[place] === thing || things[place].faction !== faction) continue;
    const crowding = 1.5 * (1 - away / room);
    // Two in the very same place part by their ids.
    const aside = away > 0.01 ? undefined : rotate({ x: 1, y: 0 }, thing.id * 137.5);
    x += (aside ? aside.x : dx / away) * crowding;
    y += (aside ? aside.y : dy / away) * crowding;
  }
  const size = Math.max(1, length(x, y));
  return { x: x / size, y: y / size };
}
