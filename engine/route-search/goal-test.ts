/** The goal of one search, and the test of whether it has been met. */
import type { Place } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import {
  distance,
  heroOf,
  isPickUp,
  pointOf,
  terrainOf,
  thingById,
  thingByName,
  type Point,
  type Thing,
  type World,
} from '../sim/index.ts';

/** A thing is given by its name, or by an actor's or item's id for the nearest such. */
export type RouteGoal = (
  | { /** A cell to stand in, or a thing to touch. */ to: Place | string }
  | { /** A thing to press `interact` at. */ use: string }
  | { /** A thing that must die. */ kill: string }
) & {
  /** The test of arrival, in place of the usual one. The place or the thing then only says where to head. */
  until?: (world: World) => boolean;
  /** Whether the hero must get there without losing life. */
  unhurt?: boolean;
  /** What must not come true on the way. */
  avoid?: (world: World) => boolean;
};

export interface GoalTest {
  at: Point;
  /** The id of the thing, or 0 for a place. */
  id: number;
  /** Whether the tick just played met the goal. */
  isMet(world: World): boolean;
}

export class MissingGoal extends Error {}

function thingCalled(world: World, name: string): Thing {
  const hero = heroOf(world);
  const thing =
    thingByName(world, name) ??
    world.things
      .filter((other) => (other.item ?? other.is) === name)
      .sort((a, b) => distance(a, hero) - distance(b, hero))
      .at(0);
  if (!thing) throw new MissingGoal(`There is no "${name}" in the room "${world.rooms[world.room].template}".`);
  return thing;
}

function touches(game: Game, world: World, id: number): boolean {
  const [hero, thing] = [heroOf(world), thingById(world, id)];
  if (world.events.some((event) => event.type === 'collect' && event.thing.id === id)) return true;
  // Touching an exit takes the hero out of its room within the tick.
  if (!thing?.alive) return world.events.some((event) => event.type === 'rule' && event.self.id === id);
  const margin = thing.solid ? 0.5 : 0;
  return (
    !isPickUp(game, thing) &&
    Math.abs(hero.x - thing.x) < (hero.width + thing.width) / 2 + margin &&
    Math.abs(hero.y - thing.y) < (hero.height + thing.height) / 2 + margin
  );
}

/** Throws `MissingGoal` if the goal names a thing that is not there. */
export function goalTestOf(game: Game, start: World, goal: RouteGoal): GoalTest {
  const target = 'to' in goal ? goal.to : 'use' in goal ? goal.use : goal.kill;
  if (typeof target !== 'string') {
    const at = pointOf(terrainOf(game, start), target);
    const half = game.settings.tileSize / 2;
    const standsThere = (world: World): boolean => {
      const { grounded, x, y, height } = heroOf(world);
      return grounded && Math.abs(x - at.x) <= half && Math.abs(y + height / 2 - at.y - half) <= half;
    };
    return { at, id: 0, isMet: goal.until ?? standsThere };
  }
  const { id, x, y, height, alive } = thingCalled(start, target);
  const isMet = (world: World): boolean => {
    if ('kill' in goal) return thingById(world, id)?.alive === false;
    // The search presses `interact` for nothing else.
    if ('use' in goal) return world.held.includes('interact') && (world.usable === id || touches(game, world, id));
    return !alive || touches(game, world, id);
  };
  return { at: { x, y: y + height / 2 - 1 }, id, isMet: goal.until ?? isMet };
}
