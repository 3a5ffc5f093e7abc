/** Solid things that shove bodies out of their way, and a hero who pushes solid things out of his. */
import type { Game } from '../../game/game.ts';
import { kill } from '../combat/damage-and-healing.ts';
import { actorOf, creditOf, heroOf } from '../thing-accessors.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';
import { falls, maskOf } from './body-basics.ts';
import { SLACK } from './fit-and-overlap.ts';
import { sweep, type Obstacles } from './sweep-collision.ts';

type Axis = 'x' | 'y';

/** Sweeps a body along one axis, with whatever it shoves or pushes. Returns whether it was stopped. */
export function slide(
  game: Game,
  world: World,
  thing: Thing,
  axis: Axis,
  delta: number,
  obstacles: Obstacles,
): boolean {
  const from = thing[axis];
  const stopped = sweep(thing, axis, delta, obstacles);
  if (stopped && obstacles.met && thing === heroOf(world))
    pushBlock(game, world, obstacles.met, axis, from + delta - thing[axis], obstacles);
  return (thing.solid && thing[axis] !== from && shove(game, world, thing, axis, from, obstacles)) || stopped;
}

function pushBlock(game: Game, world: World, block: Thing, axis: Axis, left: number, obstacles: Obstacles): void {
  const hero = heroOf(world);
  const actor = actorOf(game, block);
  const walks = (axis === 'x' ? hero.vx : hero.vy) * left > 0 && !(game.side && axis === 'y');
  if (!actor.pushable || !block.solid || block.idle || !walks) return;
  const delta = Math.sign(left) * Math.min(Math.abs(left), actor.pushable.speed / TICKS_PER_SECOND);
  slide(game, world, block, axis, delta, { ...obstacles, mask: maskOf(actor) });
  sweep(hero, axis, left, obstacles);
}

/** Scenery that lies or floats where it was put is passed over. */
export function isShoved(game: Game, thing: Thing): boolean {
  if (!thing.alive || thing.solid || !(thing.mortal || falls(game, thing))) return false;
  const { platform, throughWalls } = actorOf(game, thing);
  return !platform && !throughWalls;
}

/** Moves the bodies that a solid thing has just run into. One that can't give way stops it, or is crushed. */
function shove(game: Game, world: World, solid: Thing, axis: Axis, from: number, obstacles: Obstacles): boolean {
  const [length, across, breadth] =
    axis === 'x' ? (['width', 'y', 'height'] as const) : (['height', 'x', 'width'] as const);
  const way = Math.sign(solid[axis] - from);
  const wanted = Math.abs(solid[axis] - from);
  let gone = wanted;
  for (const body of world.things) {
    if (Math.abs(body[across] - solid[across]) >= (body[breadth] + solid[breadth]) / 2 - SLACK) continue;
    const gap = (body[axis] - from) * way - (body[length] + solid[length]) / 2;
    if (gap < -SLACK || gap >= gone || !isShoved(game, body)) continue;
    const start = body[axis];
    const things = world.things.filter((other) => other.solid && other.alive && other !== solid);
    const mask = maskOf(actorOf(game, body));
    if (!body.idle && !sweep(body, axis, (gone - gap) * way, { terrain: obstacles.terrain, mask, things })) continue;
    if (actorOf(game, solid).crushes) {
      if (body.mortal) kill(body, creditOf(game, solid));
    } else {
      gone = Math.max(0, gap + Math.abs(body[axis] - start));
      obstacles.met = body;
    }
  }
  if (gone === wanted) return false;
  solid[axis] = from + gone * way;
  return true;
}
