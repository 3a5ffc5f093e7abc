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
import { isAlive, face, facingOf, heroOf, isLiving } from '../thing-accessors.ts';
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
import { isPassive, rosterOf } from '../caches/roster.ts';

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

interface Surroundings extends Pick<Steering, 'terrain' | 'solids' | 'nearby'> {
  factions: readonly Thing[][];
}

/** Every thing decides where it goes in this tick, and whether it starts an attack. */
export function decide(game: Game, world: World, input: Input): void {
  const { deciding, passive, solid, mortal, count } = rosterOf(game, world);
  const mortals = mortal.filter(isAlive);
  const around: Surroundings = {
    terrain: terrainOf(game, world),
    solids: solid.every(isAlive) ? solid : solid.filter(isAlive),
    nearby: new NearbyThings(mortals),
    factions: targetsByFaction(mortals),
  };
  for (const thing of deciding) decideFor(game, world, thing, around, input);
  for (const thing of passive) if (!thing.idle && isLiving(thing)) standStill(game, thing);
  // What an ability has just spawned has its turn too.
  for (let at = count; at < world.things.length; at++) decideFor(game, world, world.things[at], around, input);
}

function standStill(game: Game, thing: Thing): void {
  const falling = fallAxisOf(game, thing);
  if (falling !== 'x') thing.vx = 0;
  if (falling !== 'y') thing.vy = 0;
}

function decideFor(game: Game, world: World, thing: Thing, around: Surroundings, input: Input): void {
  if (thing.idle || !isLiving(thing)) return;
  if (isPassive(game, world, thing)) return standStill(game, thing);
  const { terrain, solids, nearby, factions } = around;
  const { mover, movesBy, turnMs } = traitsOf(game, thing);
  const isHero = thing === heroOf(world);
  const awake = world.tick >= thing.stunnedUntil && (isHero || world.tick >= thing.wakesAt);
  const thinks = awake && !isHero;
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
    (isHero || thing.activeAttacks.length === 0 || thing.activeAttacks.every(({ attack }) => attack.whileMoving));
  if (isTurned(game, thing)) steerTurned(steering, moves ? mover : undefined, input);
  else if (moves) (STEERERS.get(movesBy) as Steerer<Mover['by']>)(steering, mover, input);
  else go(steering, STILL);
  if (awake && isHero) obeyControls(game, world, thing, input);
  if (thing.activeAttacks.length > 0) steerLunge(game, world, thing);
  if (faced) face(thing, turnTowards(faced, facingOf(thing), 180 / toTicks(turnMs)));
}

/** Every mover works on a ceiling. On a wall only the player's does, since the others find their way by left and right. */
function steerTurned(steering: Steering, mover: Mover | undefined, input: Input): void {
  const down = downOf(steering.game, steering.thing);
  withOwnVelocity(steering.thing, down, () => {
    if (!mover || (down.x !== 0 && mover.by !== 'player')) go(steering, STILL);
    else (STEERERS.get(mover.by) as Steerer<Mover['by']>)(steering, mover, input);
  });
}
