/** Walking, jumping, falling or climbing out of one door and in at another. */
import type { Game } from '../../game/game.ts';
import { currentInput } from '../current-tick-input.ts';
import { clamp } from '../deterministic-math.ts';
import { steeringOf } from '../input.ts';
import { falls, maskOf, teleport, unstick } from '../physics/body-basics.ts';
import { fits, overlaps, type Size } from '../physics/fit-and-overlap.ts';
import { OPPOSITE, OUTWARD, PLATFORM, terrainOf, type Doorway, type RoomTerrain } from '../terrain-grid.ts';
import { actorOf, heroOf } from '../thing-accessors.ts';
import type { Point, Thing, World } from '../world.ts';
import { boxOfDoor, runsAcross } from './cut-doors.ts';
import { putHero, startPoint } from './place-hero.ts';

/** A body this near to the room's edge is pressed against it, in pixels. */
const TOUCHING = 0.01;

/** How far a body is from the middle of a door, along its wall. */
function offsetIn(terrain: RoomTerrain, door: Doorway, body: Point): number {
  const middle = boxOfDoor(door, terrain.tileSize);
  return runsAcross(door.side) ? body.x - middle.x : body.y - middle.y;
}

/** Half of a body's size, along a door's wall and through it. */
function halvesOf({ side }: Doorway, { width, height }: Size): { along: number; through: number } {
  return runsAcross(side) ? { along: width / 2, through: height / 2 } : { along: height / 2, through: width / 2 };
}

/** The hero is through a door once he is in line with it and within a quarter of a cell of the room's edge. */
export function doorWalkedInto(terrain: RoomTerrain, hero: Thing): Doorway | undefined {
  const size = terrain.tileSize;
  const edge = size / 4 + Math.max(hero.width, hero.height) / 2;
  if (Math.min(hero.x, hero.y, terrain.width * size - hero.x, terrain.height * size - hero.y) >= edge) return undefined;
  return terrain.doors.find((door) => {
    const out = OUTWARD[door.side];
    const half = halvesOf(door, hero);
    const [at, span] = runsAcross(door.side) ? [hero.y, terrain.height] : [hero.x, terrain.width];
    const toEdge = (out.x + out.y < 0 ? at : span * size - at) - half.through;
    const [offset, halfDoor] = [Math.abs(offsetIn(terrain, door, hero)), (door.width * size) / 2];
    if (!door.gap) return toEdge < size / 4 && offset < halfDoor + size;
    // He arrives in a gap itself, so there he must also be going outwards.
    const leaves = (hero.x - hero.lastX) * out.x + (hero.y - hero.lastY) * out.y > 0;
    return toEdge < (leaves ? size / 4 : TOUCHING) && offset <= halfDoor && half.along <= halfDoor;
  });
}

/** Where a body comes in: in the middle of a gap, or just inside a door that is cut. In a side view it stands there. */
export function arrivalPoint(terrain: RoomTerrain, door: Doorway, body: Size = { width: 0, height: 0 }): Point {
  const size = terrain.tileSize;
  const [box, out, half] = [boxOfDoor(door, size), OUTWARD[door.side], halvesOf(door, body)];
  const inwards = Math.max(size / 2, half.through) + (door.gap ? -size / 2 : size / 2);
  const stands = terrain.side && !runsAcross(door.side);
  const y = stands ? box.y + box.height / 2 - Math.max(size / 2, half.along) : box.y - out.y * inwards;
  return { x: box.x - out.x * inwards, y };
}

function placeBeyond(game: Game, terrain: RoomTerrain, door: Doorway, hero: Thing, offset: number): Point {
  const size = terrain.tileSize;
  const [box, out, half] = [boxOfDoor(door, size), OUTWARD[door.side], halvesOf(door, hero)];
  const most = Math.max(0, (door.width * size) / 2 - half.along);
  const inLine = ({ x, y }: Point): Point =>
    runsAcross(door.side) ? { x: box.x + clamp(offset, -most, most), y } : { x, y: box.y + clamp(offset, -most, most) };
  if (!door.gap)
    return door.width === 1 ? arrivalPoint(terrain, door, hero) : inLine(arrivalPoint(terrain, door, hero));
  const fromEdge = (toEdge: number): Point => {
    const inwards = toEdge + half.through - size / 2;
    return inLine({ x: box.x - out.x * inwards, y: box.y - out.y * inwards });
  };
  const isLifted = door.side === 'south' && falls(game, hero) && !hero.motion.climbing;
  const places = [...(isLifted ? [size] : []), size / 4, 2 * TOUCHING].map(fromEdge);
  const mask = maskOf(actorOf(game, hero)) & ~PLATFORM;
  return places.find(({ x, y }) => fits(terrain, x, y, hero, mask)) ?? places[0];
}

/** Call it in the room that he leaves. It returns what puts him in the next, in line and at the speed that he had. */
export function arrivalThrough(game: Game, world: World, left: Doorway): () => void {
  const [hero, from] = [heroOf(world), world.room];
  const offset = offsetIn(terrainOf(game, world), left, hero);
  return () => {
    const terrain = terrainOf(game, world);
    const index = terrain.doors.findIndex(
      ({ side, to, gap }) => side === OPPOSITE[left.side] && to === from && gap?.first === left.gap?.firstBeyond,
    );
    if (index < 0) return putHero(game, world, startPoint(game, world));
    const door = terrain.doors[index];
    teleport(hero, placeBeyond(game, terrain, door, hero, offset));
    if (game.side && hero.grounded && door.width === 1 && !door.gap && !runsAcross(door.side))
      teleport(hero, { x: hero.x, y: (door.row + 1) * terrain.tileSize - hero.height / 2 });
    unstick(game, terrain, hero);
    Object.assign(hero, { riding: 0, activeAttacks: [], touching: [] });
    if (!game.side && !door.gap) hero.pushX = hero.pushY = 0;
    if (door.side === 'south' && falls(game, hero) && !hero.motion.climbing) world.rooms[world.room].ledge = index;
  };
}

/** The door that he jumped up through lets him fall again once he stands elsewhere, or presses down. */
export function dropLedgeIfDue(game: Game, world: World): void {
  const state = world.rooms[world.room];
  if (state.ledge === null) return;
  const [hero, input] = [heroOf(world), currentInput()];
  const { doors, tileSize } = terrainOf(game, world);
  const door = doors.at(state.ledge);
  const standsOnIt = door !== undefined && overlaps(boxOfDoor(door, tileSize), hero, hero.x, hero.y + 1);
  const isElsewhere = hero.motion.climbing || (hero.grounded && !standsOnIt);
  if (isElsewhere || (input && steeringOf(input).y > 0.5)) state.ledge = null;
}
