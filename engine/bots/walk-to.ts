/** The last steps of a task: up to a thing, or out through a door. Each gives undefined if there is no way. */
import {
  actorOf,
  boxOfDoor,
  canSee,
  distance,
  distanceToEdge,
  OUTWARD,
  waitsForInteract,
  type Doorway,
  type Point,
  type Thing,
} from '../sim/index.ts';
import type { Intent } from './choose-enemy-and-position.ts';
import type { PathFollower } from './follow-path.ts';
import type { Perception } from './perception.ts';
import type { Want } from './wanted-things.ts';

/** From the hero's centre to the edge of something on offer, in pixels. */
const OFFER_RANGE = 14;

export function walkToThing(view: Perception, follower: PathFollower, thing: Thing, { how }: Want): Intent | undefined {
  const { game, world, hero, terrain } = view;
  const used = how === 'use' || waitsForInteract(game, world, thing);
  if (used && world.usable === thing.id) return { to: hero, uses: true };
  const touches = (point: Point, slack: number): boolean =>
    Math.abs(point.x - thing.x) < (thing.width + hero.width) / 2 + slack &&
    Math.abs(point.y - thing.y) < (thing.height + hero.height) / 2 + slack;
  const range = used ? (actorOf(game, thing).interact?.range ?? OFFER_RANGE) : 0;
  const radius = range + thing.width + thing.height + hero.width;
  if (how === 'touch' && thing.touching.includes(hero.id)) {
    // It feels only a new touch, so he steps off it first.
    const to = follower.towards(view, `off ${thing.id}`, { at: thing, radius, suits: (point) => !touches(point, 3) });
    return to ? { to } : undefined;
  }
  const suits = (point: Point): boolean =>
    (touches(point, follower.grid.gap / (thing.solid ? 1 : 2)) || distanceToEdge(point, thing) <= range - 2) &&
    canSee(terrain, point, thing);
  const to = follower.towards(view, `thing ${thing.id}`, { at: thing, radius, suits });
  if (!to) return undefined;
  return { to: follower.hasArrived(view) || (suits(hero) && !follower.isCareful(view)) ? thing : to };
}

export function walkThroughDoor(view: Perception, follower: PathFollower, door: Doorway): Intent | undefined {
  const { hero, terrain } = view;
  const out = OUTWARD[door.side];
  const middle = boxOfDoor(door, terrain.tileSize);
  const edge = {
    x: out.x === 0 ? middle.x : out.x > 0 ? terrain.width * terrain.tileSize : 0,
    y: out.y === 0 ? middle.y : out.y > 0 ? terrain.height * terrain.tileSize : 0,
  };
  const radius = Math.max(hero.width, hero.height) / 2 + follower.grid.gap;
  if (distance(hero, edge) <= radius) return { to: edge };
  const to = follower.towards(view, `door ${edge.x} ${edge.y}`, { at: edge, radius });
  return to ? { to } : undefined;
}
