/** The copy of the world that a bot tries things in. It holds only what he has seen, and draws other random numbers. */
import type { Game } from '../../game/game.ts';
import {
  actorOf,
  ContentError,
  fits,
  forkWorld,
  heroOf,
  maskOf,
  OUTWARD,
  overrideStats,
  terrainOf,
  type Point,
  type Thing,
  type World,
} from '../../sim/index.ts';
import type { Perception } from '../perception.ts';

/** A room of a floor, which need not be the one that the hero is in. */
export type Whereabouts = Pick<World, 'floor' | 'rooms' | 'room'>;

/** The hero stands this far from a solid thing that he touches, in pixels. */
const PRESSED = 0.25;

/** A fork with the hero and these things alone in a room. Nothing is in the air, and no immunity is running. */
export function forkForTrial(view: Perception, things: readonly Thing[], where: Whereabouts = view.world): World {
  const { game, world, hero, salt } = view;
  const isHere = where.rooms[where.room] === world.rooms[world.room];
  const fork = forkWorld({
    ...world,
    seed: salt,
    random: new Map(),
    floor: where.floor,
    room: where.room,
    rooms: where.rooms,
    floorsLeft: new Map(),
    things: [hero, ...things.toSorted((a, b) => a.id - b.id)],
    fallen: isHere ? world.fallen.filter(({ placement }) => placement?.name !== undefined) : [],
    shots: { ...world.shots, count: 0 },
    volleys: new Map(),
    signals: [],
    held: [],
    panels: [],
    scenes: [],
  });
  // The enemies that were left out must not count as beaten.
  fork.rooms[fork.room].cleared = true;
  const copy = heroOf(fork);
  copy.carried = copy.carried.filter(({ id, until }) => until === Infinity || !isStatus(game, id));
  copy.activeAttacks = [];
  copy.immuneUntil = copy.stunnedUntil = copy.motion.dashTicks = 0;
  overrideStats(game, fork, copy, {});
  return fork;
}

export function isStatus(game: Game, id: string): boolean {
  return game.effects.get(id)?.kind === 'statuses';
}

export function putAt(thing: Thing, { x, y }: Point): void {
  thing.x = thing.lastX = x;
  thing.y = thing.lastY = y;
  thing.vx = thing.vy = thing.pushX = thing.pushY = 0;
}

/** Readies the hero to use a weapon or an ability at once: in hand, paid for, and with nothing able to hurt him. */
export function takeUp(game: Game, world: World, name: string, facing: Point): void {
  const hero = heroOf(world);
  const slot = game.effects.get(name)?.slot;
  if (slot !== undefined) hero.chosen.set(slot, name);
  overrideStats(game, world, hero, {});
  for (const [pool, maximum] of game.pools) hero.stats[pool] = hero.stats[maximum];
  Object.assign(hero, { faceX: facing.x, faceY: facing.y, immuneUntil: Infinity });
  hero.uses.clear();
  hero.timers.clear();
}

export function heroFits(game: Game, world: World, { x, y }: Point): boolean {
  const hero = heroOf(world);
  return fits(terrainOf(game, world), x, y, hero, maskOf(actorOf(game, hero)));
}

/** Where the hero touches a thing: on it, or else against one of its sides. */
export function placeTouching(game: Game, world: World, thing: Thing, solid: boolean = thing.solid): Point {
  const hero = heroOf(world);
  const centre = { x: thing.x, y: thing.y };
  if (!solid && heroFits(game, world, centre)) return centre;
  const gap = solid ? PRESSED : -1;
  const sides = Object.values(OUTWARD).map((out) => ({
    x: thing.x + out.x * ((thing.width + hero.width) / 2 + gap),
    y: thing.y + out.y * ((thing.height + hero.height) / 2 + gap),
  }));
  return sides.find((side) => heroFits(game, world, side)) ?? centre;
}

/** Content that stops play in a trial tells him nothing. It is for the real run to meet it, and report it. */
export function unlessBroken<Result>(trial: () => Result, otherwise: Result): Result {
  try {
    return trial();
  } catch (error) {
    if (error instanceof ContentError) return otherwise;
    throw error;
  }
}
