/**
 * Looks for a way through a side-view room by playing it. Finding one proves that there is one. Finding none proves
 * nothing: the moves are few, and none drags a thing or uses a relic.
 */
import FlatQueue from 'flatqueue';
import type { Place } from '../../../schemas/fields.ts';
import type { Game } from '../../game/game.ts';
import type { Input } from '../../sim/input.ts';
import { distance } from '../../sim/math.ts';
import { canSee, lastCell } from '../../sim/physics/space.ts';
import { step } from '../../sim/step.ts';
import { heroOf, thingById } from '../../sim/things.ts';
import type { Thing, World } from '../../sim/world.ts';
import { attempt } from './attempt.ts';
import { distanceLeft, fieldTo, type Field } from './field.ts';
import { forkWorld } from './fork.ts';
import { aimOf, type Aim, type Goal } from './goal.ts';
import { carriersNear, foesNear, movesFrom } from './moves.ts';

export interface Finding {
  found: boolean;
  /** The input of each tick: to the goal, or else to `nearest`. */
  inputs: Input[];
  /** The cell stood in that seemed nearest to the goal, and every cell stood in. */
  nearest: Place;
  frontier: Place[];
  /** The ticks that were simulated. */
  effort: number;
}

/** A moment between two moves. Its moves are tried one at a time, so one that leads on spares the rest. */
interface Stop {
  from: Stop | null;
  inputs: Input[];
  cell: Place;
  left: number;
  /** What getting here cost, and what trying its next move is ranked by, in cells. */
  cost: number;
  rank: number;
  tried: number;
}

interface Search {
  game: Game;
  goal: Goal;
  aim: Aim;
  field: Field;
  start: World;
  /** The worlds of the stops used last. Any other is played again from the nearest stop before it that has one. */
  worlds: Map<Stop, World>;
  effort: number;
}

/** The ticks that a search may simulate without getting nearer, before it gives up. */
const PATIENCE = 400_000;
/** The most worlds that are kept, and the most things in all of them together. A thing takes about 2 KB. */
const [WORLDS_KEPT, THINGS_KEPT] = [600, 120_000];
/** In a crowded room a tick is slow, so it counts once for each so many things. */
const THINGS_A_TICK = 1000;
/** Costs, in cells: of a hurt, a tick, a move that was tried at a stop, and an earlier stop in the same cell. */
const HURT = 14;
const TICK = 0.004;
const TRIED = 0.12;
const CROWDED = 0.35;
/** What a quarry's whole life counts as, and how near it must be to be gone for by sight, in cells. */
const QUARRY = 12;

export interface Bounds {
  patience?: number;
  /** The ticks that it may simulate in all. */
  limit?: number;
  /** A field to the goal, if one is at hand. */
  field?: Field;
  /** Is told of the ticks of each move that is tried. */
  onTicks?: (ticks: number) => void;
}

/** The world is left as it is. Throws `MissingGoal` if the goal names a thing that is not there. */
export function findRoute(game: Game, world: World, goal: Goal, bounds: Bounds = {}): Finding {
  const aim = aimOf(game, world, goal);
  const { patience = PATIENCE, limit = Infinity, field = fieldTo(game, world, aim.at) } = bounds;
  const search: Search = { game, goal, aim, field, start: world, worlds: new Map(), effort: 0 };
  const queue = new FlatQueue<Stop>();
  const costs = new Map<string, number>();
  const crowds = new Map<string, number>();
  const frontier = new Map<string, Place>();
  let best = stopAt(search, world, null, [], 0);
  let gainedAt = 0;
  const finding = (found: boolean, stop: Stop): Finding => ({
    found,
    inputs: inputsTo(stop),
    nearest: stop.cell,
    frontier: [...frontier.values()],
    effort: search.effort,
  });
  queue.push(best, 0);
  for (let stop = queue.pop(); stop && search.effort < Math.min(limit, gainedAt + patience); stop = queue.pop()) {
    const before = worldAt(search, stop);
    const move = movesFrom(game, before, wayAhead(search, before), aim.id).at(stop.tried++);
    if (!move) continue;
    queue.push(stop, stop.rank + stop.tried * TRIED);
    const after = forkWorld(before);
    const { inputs, hurts, end } = attempt(game, after, move, goal, aim);
    search.effort += inputs.length * costOfTick(after);
    bounds.onTicks?.(inputs.length);
    if (end === 'failed') continue;
    const next = stopAt(search, after, stop, inputs, hurts);
    if (end === 'arrived') return finding(true, next);
    const situation = situationOf(game, after);
    if ((costs.get(situation) ?? Infinity) < next.cost + HURT / 2) continue;
    costs.set(situation, next.cost);
    const cell = next.cell.join();
    const crowd = crowds.get(cell) ?? 0;
    crowds.set(cell, crowd + 1);
    next.rank += crowd * CROWDED;
    queue.push(next, next.rank);
    keep(search, next, after);
    if (!heroOf(after).grounded) continue;
    if (next.left < best.left || !frontier.has(cell)) gainedAt = search.effort;
    if (next.left < best.left) best = next;
    frontier.set(cell, next.cell);
  }
  return finding(false, best);
}

function stopAt(search: Search, world: World, from: Stop | null, inputs: Input[], hurts: number): Stop {
  const { ground } = search.field;
  const hero = heroOf(world);
  const cell: Place = [Math.floor(hero.x / ground.tileSize), lastCell(ground, hero.y, hero.height)];
  const quarry = 'kill' in search.goal ? thingById(world, search.aim.id) : undefined;
  const moved = movedGoal(search, world);
  const left =
    (moved ? distance(hero, moved) / ground.tileSize : distanceLeft(search.field, hero)) +
    (quarry?.mortal ? (QUARRY * quarry.stats.life) / quarry.stats.maxLife : 0);
  const cost = (from?.cost ?? 0) + hurts * HURT + inputs.length * TICK;
  return { from, inputs, cell, left, cost, rank: left + cost, tried: 0 };
}

/** The goal's thing, if it is in plain sight and no longer where the field leads. */
function movedGoal({ aim, field: { ground } }: Search, world: World): Thing | undefined {
  const [hero, thing] = [heroOf(world), thingById(world, aim.id)];
  if (!thing || distance(thing, aim.at) < thing.height) return undefined;
  return distance(hero, thing) < QUARRY * ground.tileSize && canSee(ground, hero, thing) ? thing : undefined;
}

function wayAhead(search: Search, world: World): 1 | -1 {
  const { field, aim } = search;
  const hero = heroOf(world);
  const moved = movedGoal(search, world);
  const reach = field.ground.tileSize / 2;
  const slope = moved ? 0 : distanceLeft(field, hero, -reach) - distanceLeft(field, hero, reach);
  return (slope || (moved ?? aim.at).x - hero.x) < 0 ? -1 : 1;
}

/** Worlds with the same situation are taken to have the same future. */
function situationOf(game: Game, world: World): string {
  const hero = heroOf(world);
  const size = game.settings.tileSize;
  const coarse = ({ id, x, y, vx, vy, stats }: Thing): string =>
    [id, Math.round(x / size), Math.round(y / size), Math.sign(vx || vy), stats.life].join();
  const near = [...foesNear(game, world), ...carriersNear(game, world).slice(0, 1)];
  // Shots and traps keep time unseen, so that waiting for one is a change.
  const timed = world.shots.count > 0 || world.signals.length > 0 ? (world.tick >> 4) % 12 : -1;
  return [
    Math.round((4 * hero.x) / size),
    Math.round((2 * hero.y) / size),
    Math.round((1.4 * hero.vx) / hero.stats.speed),
    hero.grounded,
    hero.stats.life,
    hero.carried.length,
    world.things.filter((thing) => thing.solid).length,
    timed,
    ...near.map(coarse),
  ].join(' ');
}

function costOfTick({ things }: World): number {
  return Math.max(1, things.length / THINGS_A_TICK);
}

/** In the hero's room and in those that he has left. */
export function thingsIn({ things, rooms }: World): number {
  return rooms.reduce((sum, { kept }) => sum + kept.length, things.length);
}

function keep({ worlds }: Search, stop: Stop, world: World): void {
  worlds.delete(stop);
  worlds.set(stop, world);
  const most = Math.min(WORLDS_KEPT, THINGS_KEPT / thingsIn(world));
  for (const [oldest] of worlds) if (worlds.size <= most || !worlds.delete(oldest)) return;
}

function worldAt(search: Search, stop: Stop): World {
  const missing: Stop[] = [];
  let known = stop;
  for (; known.from && !search.worlds.has(known); known = known.from) missing.push(known);
  let world = search.worlds.get(known) ?? search.start;
  keep(search, known, world);
  for (const next of missing.reverse()) {
    world = forkWorld(world);
    for (const input of next.inputs) step(search.game, world, input);
    search.effort += next.inputs.length * costOfTick(world);
    keep(search, next, world);
  }
  return world;
}

function inputsTo(last: Stop): Input[] {
  const moves: Input[][] = [];
  for (let stop: Stop | null = last; stop; stop = stop.from) moves.push(stop.inputs);
  return moves.reverse().flat();
}
