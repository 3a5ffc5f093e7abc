import type { Mover, MoverOf } from '../../../schemas/mover.ts';
import type { Game } from '../../game/game.ts';
import { steerLunge } from '../combat/attack-timing.ts';
import { attackTarget, chooseTarget, targetsByFaction } from '../combat/choose-enemy-attack.ts';
import { obeyControls } from '../combat/hero-attack-controls.ts';
import type { Input } from '../input.ts';
import { turnTowards } from '../deterministic-math.ts';
import { downOf, fallAxisOf, isTurned, withOwnVelocity } from '../physics/gravity-direction.ts';
import { NearbyThings } from '../physics/nearby-things.ts';
import { surfaceUnder } from '../physics/terrain-surfaces.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { terrainOf } from '../terrain-grid.ts';
import { face, facingOf, heroOf, isLiving } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';
import { bounce } from './bounce.ts';
import { charge } from './charge.ts';
import { chase } from './chase.ts';
import { flee } from './flee.ts';
import { follow } from './follow.ts';
import { guard } from './guard.ts';
import { hop } from './hop.ts';
import { keepAway } from './keep-away.ts';
import { orbit } from './orbit.ts';
import { followPath } from './path.ts';
import { patrol } from './patrol.ts';
import { steerPlayer } from './player.ts';
import { go, STILL, type Steering } from './steering.ts';
import { wander } from './wander.ts';

type Steerer<Name extends Mover['by']> = (steering: Steering, mover: MoverOf<Name>, input: Input) => void;

const MOVERS: { [Name in Mover['by']]: Steerer<Name> } = {
  player: steerPlayer,
  chase,
  keepAway,
  guard,
  patrol,
  wander,
  path: followPath,
  follow,
  orbit,
  flee,
  charge,
  hop,
  bounce,
  still: (steering) => go(steering, STILL),
};

const STEERERS = new Map(Object.entries(MOVERS));

/** Every thing decides where it goes in this tick, and whether it starts an attack. */
export function decide(game: Game, world: World, input: Input): void {
  const terrain = terrainOf(game, world);
  const hero = heroOf(world);
  const solids: Thing[] = [];
  const mortals: Thing[] = [];
  for (const thing of world.things) {
    if (thing.solid && thing.alive) solids.push(thing);
    if (thing.mortal && thing.alive) mortals.push(thing);
  }
  const factions = targetsByFaction(mortals);
  const nearby = new NearbyThings(mortals);
  for (const thing of world.things) {
    if (thing.idle || !isLiving(thing)) continue;
    const { passive, mover, movesBy, turnMs } = traitsOf(game, thing);
    if (passive && thing.faction === 'neutral' && thing !== hero && thing.activeAttacks.length === 0) {
      const falling = fallAxisOf(game, thing);
      if (falling !== 'x') thing.vx = 0;
      if (falling !== 'y') thing.vy = 0;
      continue;
    }
    const awake = world.tick >= thing.stunnedUntil && (thing === hero || world.tick >= thing.wakesAt);
    const thinks = awake && thing !== hero;
    const steering = {
      game,
      world,
      terrain,
      thing,
      target: thinks ? chooseTarget(game, world, thing, factions) : undefined,
      solids,
      nearby,
      surface: surfaceUnder(game, terrain, thing),
    };
    const faced = turnMs ? facingOf(thing) : undefined;
    if (thinks) attackTarget(game, world, thing);
    // Standing still is part of an enemy's warning.
    const moves =
      awake &&
      (thing === hero ||
        thing.activeAttacks.length === 0 ||
        thing.activeAttacks.every(({ attack }) => attack.whileMoving));
    if (isTurned(game, thing)) steerTurned(steering, moves ? mover : undefined, input);
    else if (moves) (STEERERS.get(movesBy) as Steerer<Mover['by']>)(steering, mover, input);
    else go(steering, STILL);
    if (awake && thing === hero) obeyControls(game, world, hero, input);
    if (thing.activeAttacks.length > 0) steerLunge(game, world, thing);
    if (faced) face(thing, turnTowards(faced, facingOf(thing), 180 / toTicks(turnMs)));
  }
}

/** Every mover works on a ceiling. On a wall only the player's does, since the others find their way by left and right. */
function steerTurned(steering: Steering, mover: Mover | undefined, input: Input): void {
  const down = downOf(steering.game, steering.thing);
  withOwnVelocity(steering.thing, down, () => {
    if (!mover || (down.x !== 0 && mover.by !== 'player')) go(steering, STILL);
    else (STEERERS.get(mover.by) as Steerer<Mover['by']>)(steering, mover, input);
  });
}
