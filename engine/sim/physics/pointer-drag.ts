import type { Game } from '../../game/game.ts';
import { cueThing } from '../play-cues.ts';
import { isDown, type Input } from '../input.ts';
import { distance } from '../deterministic-math.ts';
import { PLATFORM, SOLID, STOPS_DRAG, terrainOf } from '../terrain-grid.ts';
import { actorOf, thingById } from '../thing-accessors.ts';
import { TICKS_PER_SECOND } from '../ticks-and-ms.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import type { Point, Thing, World } from '../world.ts';
import { distanceToEdge } from './fit-and-overlap.ts';
import { slide } from './shove-with-solid-things.ts';
import { rosterOf } from '../caches/roster.ts';

/** How far outside a thing's body the pointer can still take hold of it, in pixels. */
const GRAB_MARGIN = 6;

/** The draggable thing that the pointer would take hold of. */
export function draggableAt(game: Game, world: World, pointer: Point): Thing | undefined {
  return world.things
    .filter((thing) => traitsOf(game, thing).draggable && !thing.idle && distanceToEdge(pointer, thing) <= GRAB_MARGIN)
    .sort((a, b) => distance(a, pointer) - distance(b, pointer))[0];
}

export function dragThings(game: Game, world: World, input: Input): void {
  if (!world.drag && input.aim && input.held.length > 0 && rosterOf(game, world).draggable.length > 0)
    grab(game, world, input, input.aim);
  if (!world.drag) return;
  const thing = thingById(world, world.drag.id);
  const draggable = thing?.alive ? actorOf(game, thing).draggable : undefined;
  if (!thing || !draggable || !isDown(input, draggable.control)) {
    if (thing) {
      thing.acting = null;
      cueThing(game, world, thing, 'drop');
    }
    world.drag = null;
    return;
  }
  if (!input.aim) return;
  const terrain = terrainOf(game, world);
  const goal = {
    x: input.aim.x + world.drag.offsetX,
    y: Math.max(0, Math.min(terrain.height * terrain.tileSize, input.aim.y + world.drag.offsetY)),
  };
  const away = distance(thing, goal);
  if (away === 0) return;
  const share = Math.min(1, draggable.speed / TICKS_PER_SECOND / away);
  const [dx, dy] = [(goal.x - thing.x) * share, (goal.y - thing.y) * share];
  const obstacles = {
    terrain,
    mask: SOLID | PLATFORM | STOPS_DRAG,
    things: world.things.filter((other) => other.solid),
  };
  slide(game, world, thing, 'x', dx, obstacles);
  slide(game, world, thing, 'y', dy, obstacles);
}

function grab(game: Game, world: World, input: Input, pointer: Point): void {
  const thing = draggableAt(game, world, pointer);
  const draggable = thing && actorOf(game, thing).draggable;
  if (!thing || !draggable || !isDown(input, draggable.control)) return;
  world.drag = { id: thing.id, offsetX: thing.x - pointer.x, offsetY: thing.y - pointer.y };
  thing.acting = { animation: 'held', since: world.tick, until: Infinity };
  cueThing(game, world, thing, 'grab');
}
