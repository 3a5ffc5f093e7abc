import type { Mover, MoverOf } from '../../../schemas/mover.ts';
import type { Game } from '../../game/game.ts';
import { attackTarget, chooseTarget, targetsByFaction } from '../combat/enemy-attacks.ts';
import { obeyControls } from '../combat/hero-attacks.ts';
import { moverOf } from '../combat/phases.ts';
import { steerLunge } from '../combat/active-attacks.ts';
import type { Input } from '../input.ts';
import { falls } from '../physics/bodies.ts';
import { NearbyThings } from '../physics/nearby-things.ts';
import { terrainOf } from '../terrain.ts';
import { heroOf, isLiving } from '../things.ts';
import { traitsOf } from '../speed/definition-cache.ts';
import type { Thing, World } from '../world.ts';
import { chase, guard, keepAway } from './chase-and-guard.ts';
import { steerPlayer } from './player.ts';
import { followPath, patrol, wander } from './patrol-and-wander.ts';
import { go, STILL, type Steering } from './steering.ts';

type Steerer<Name extends Mover['by']> = (steering: Steering, mover: MoverOf<Name>, input: Input) => void;

const MOVERS: { [Name in Mover['by']]: Steerer<Name> } = {
  player: ({ game, world, thing }, mover, input) => steerPlayer(game, world, thing, mover, input),
  chase,
  keepAway,
  guard,
  patrol,
  wander,
  path: followPath,
  still: (steering) => go(steering, STILL),
};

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
  const factions = targetsByFaction(world);
  const nearby = new NearbyThings(mortals);
  for (const thing of world.things) {
    if (thing.idle || !isLiving(thing)) continue;
    if (
      traitsOf(game, thing).passive &&
      thing.faction === 'neutral' &&
      thing !== hero &&
      thing.activeAttacks.length === 0
    ) {
      thing.vx = 0;
      if (!falls(game, thing)) thing.vy = 0;
      continue;
    }
    const mover = moverOf(game, thing);
    const awake = world.tick >= thing.wakesAt;
    const thinks = awake && thing !== hero;
    const steering = {
      game,
      world,
      terrain,
      thing,
      target: thinks ? chooseTarget(game, world, thing, factions) : undefined,
      solids,
      nearby,
    };
    if (thinks) attackTarget(game, world, thing);
    // Only the hero moves during his own attack: standing still is part of a foe's warning.
    if (thing === hero || (awake && thing.activeAttacks.length === 0))
      (MOVERS[mover.by] as Steerer<Mover['by']>)(steering, mover, input);
    else go(steering, STILL);
    if (thing === hero) obeyControls(game, world, hero, input);
    steerLunge(game, world, thing);
  }
}
