/** Whether standing by a thing does harm, how soon, and from how far. */
import {
  actorOf,
  forkWorld,
  heroOf,
  NO_INPUT,
  OUTWARD,
  step,
  thingById,
  type Point,
  type Thing,
  type World,
} from '../../sim/index.ts';
import { worthOfStatus } from '../item-worth.ts';
import { watchNumbers } from '../number-worth.ts';
import type { Perception } from '../perception.ts';
import { conditionOf, isEnemy } from '../thing-traits.ts';
import { forkForTrial, heroFits, isStatus, placeTouching, putAt, unlessBroken } from './fork-for-trial.ts';

export interface Hazard {
  /** Whether it harms as it is now. Otherwise it changes first, as a trap does that rises. */
  live: boolean;
  /** Whether it harms within a moment of his coming. */
  atOnce: boolean;
  /** For a thing with states: the ticks from entering this one to the harm. */
  delay: number;
  /** How near the hero's centre may come to its centre, across and down, in pixels. */
  across: number;
  down: number;
}

/** How long he stands by a thing, and by an enemy, in ticks. */
const STANDS_FOR = 300;
const BY_AN_ENEMY = 130;
/** A touch may harm only by chance, so he touches it anew this often. */
const TOUCHES_EVERY = 10;
/** Harm that reaches this many pixels can't be walked round. */
const FARTHEST = 112;
const SMALLEST_ROOM = 48;

function isWorseOff(view: Perception, world: World, before: Readonly<Record<string, number>>): boolean {
  const hero = heroOf(world);
  if (world.outcome === 'lost' || !hero.alive) return true;
  for (const pool of view.game.pools.keys()) if (hero.stats[pool] < before[pool]) return true;
  return world.events.some(
    (event) => event.type === 'gain' && event.to === hero && worthOfStatus(view, event.what) < 0,
  );
}

/** The tick at which the hero comes to harm at a place, if he does. Shots and enemies are dodged on their own account. */
function standAt(
  view: Perception,
  start: World,
  thing: Thing,
  at: Point,
  ticks: number,
): { tick: number; live: boolean } | undefined {
  const { game } = view;
  const world = forkWorld(start);
  const [hero, copy] = [heroOf(world), thingById(world, thing.id) as Thing];
  putAt(hero, at);
  const isFought = isEnemy(view, thing);
  const first = conditionOf(game, world, copy);
  const before: Record<string, number> = {};
  const numbersHarm = watchNumbers(view, world);
  let live = true;
  for (let tick = 0; tick < ticks && world.outcome === 'running' && (live || !isFought); tick++) {
    for (const pool of game.pools.keys()) before[pool] = hero.stats[pool];
    if (tick % TOUCHES_EVERY === 0) copy.touching = [];
    putAt(hero, at);
    putAt(copy, thing);
    step(game, world, NO_INPUT);
    if (world.room !== start.room || world.floorSince !== start.floorSince) return undefined;
    const shoots = world.events.some(({ type }) => type === 'volley');
    if (numbersHarm() || (!shoots && isWorseOff(view, world, before))) return { tick, live };
    world.shots.count = 0;
    world.volleys.clear();
    for (const other of world.things) if (other.id >= start.nextId && (other.mortal || isFought)) other.alive = false;
    live &&= conditionOf(game, world, copy) === first;
  }
  return undefined;
}

/** The way from a thing that has the most room, and how much. */
function roomiestWay({ game }: Perception, world: World, thing: Thing): { out: Point; room: number } {
  const ways = Object.values(OUTWARD).map((out) => {
    let room = 0;
    const fitsAt = (far: number): boolean =>
      heroFits(game, world, { x: thing.x + out.x * far, y: thing.y + out.y * far });
    while (room < FARTHEST && fitsAt(room + 16)) room += 16;
    return { out, room };
  });
  return ways.reduce((best, way) => (way.room > best.room ? way : best));
}

/** The least distance that is safe, to within a pixel. A right guess takes two trials in place of seven. */
function reachOf(harmsAt: (far: number) => boolean, most: number, guess: number | undefined): number {
  if (guess !== undefined && guess <= most && harmsAt(guess - 1) && !harmsAt(guess)) return guess;
  let [near, far] = [0, most];
  while (far - near > 1) {
    const middle = (near + far) / 2;
    if (harmsAt(middle)) near = middle;
    else far = middle;
  }
  return far;
}

function measure(view: Perception, thing: Thing, like: Hazard | undefined): Hazard | null {
  const { game, world, hero } = view;
  const start = forkForTrial(view, [thing]);
  const { move, attacks } = actorOf(game, thing);
  const bare = heroOf(start);
  bare.carried = bare.carried.filter(({ id }) => !isStatus(game, id));
  // His own weapons would break it, or set it off.
  bare.idle = true;
  const copy = thingById(start, thing.id) as Thing;
  copy.idle ||= move.by !== 'still' || Object.keys(attacks).length > 0 || isEnemy(view, thing);
  copy.activeAttacks = [];
  const ticks = isEnemy(view, thing) ? BY_AN_ENEMY : STANDS_FOR;
  const harm = standAt(view, start, thing, placeTouching(game, start, thing), ticks);
  if (!harm) return null;
  const { out, room } = roomiestWay(view, start, thing);
  const harmsAt = (far: number): boolean =>
    standAt(view, start, thing, { x: thing.x + out.x * far, y: thing.y + out.y * far }, harm.tick + 2) !== undefined;
  // It may be the room that harms him, wherever he stands.
  if (room >= SMALLEST_ROOM && harmsAt(room)) return null;
  const [wide, tall] = [(thing.width + hero.width) / 2, (thing.height + hero.height) / 2];
  const edge = out.x === 0 ? tall : wide;
  const guess = like && like.across - wide + edge;
  const beyond = reachOf(harmsAt, Math.max(room, hero.width + thing.width), guess) - edge;
  const delay = harm.tick + world.tick - thing.stateSince;
  return {
    live: harm.live,
    atOnce: harm.tick <= TOUCHES_EVERY,
    delay,
    across: Math.max(2, wide + beyond),
    down: Math.max(2, tall + beyond),
  };
}

/** `like` is what the last trial of such a thing showed. */
export function tryHazard(view: Perception, thing: Thing, like: Hazard | undefined): Hazard | null {
  return unlessBroken(() => measure(view, thing, like), null);
}
