import type { Value } from '../../game/compile-expression.ts';
import { THING_FACTS, type ThingFact } from '../../game/parse-expression.ts';
import type { Game } from '../../game/game.ts';
import { angleOf, length } from '../deterministic-math.ts';
import { placeOf } from '../terrain-grid.ts';
import { actorOf, heroOf, isLiving } from '../thing-accessors.ts';
import { toMs } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';

const FACTS: Record<ThingFact, (thing: Thing, world: World, game: Game) => Value> = {
  alive: isLiving,
  grounded: (thing) => thing.grounded,
  column: (thing, _world, game) => placeOf(game, thing)[0],
  row: (thing, _world, game) => placeOf(game, thing)[1],
  phase: (thing) => thing.phase,
  state: (thing) => thing.state ?? '',
  stateMs: (thing, world) => toMs(world.tick - thing.stateSince),
  ageMs: (thing, world) => toMs(world.tick - thing.born),
  facingDeg: (thing) => angleOf(thing.faceX, thing.faceY),
  velocity: (thing) => length(thing.vx + thing.pushX, thing.vy + thing.pushY),
  velocityX: (thing) => thing.vx + thing.pushX,
  velocityY: (thing) => thing.vy + thing.pushY,
  attacking: (thing) => thing.activeAttacks.length > 0,
  dashing: (thing) => thing.motion.dashTicks > 0,
  crouching: (thing) => thing.motion.crouching,
  climbing: (thing) => thing.motion.climbing,
  onWall: (thing, world) => world.tick - thing.motion.wallAt <= 1,
  pushable: (thing, _world, game) => actorOf(game, thing).pushable !== undefined,
  isHero: (thing, world) => thing === heroOf(world),
};
const OF_NO_THING = { number: 0, boolean: false, text: '' };

/** A stat or a fact of a thing, as expressions see it. Everything about no thing is 0, false or empty. */
export function readThing(game: Game, world: World, thing: Thing | null | undefined, name: string): Value {
  if (thing && Object.hasOwn(thing.stats, name)) return thing.stats[name];
  if (!Object.hasOwn(FACTS, name) || game.stats.includes(name)) return 0;
  return thing ? FACTS[name as ThingFact](thing, world, game) : OF_NO_THING[THING_FACTS[name as ThingFact]];
}
