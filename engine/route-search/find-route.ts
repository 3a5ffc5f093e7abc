/**
 * Looks for a way through a side-view room by playing it. Finding one proves that there is one. Finding none proves
 * nothing: the moves are few, and none drags a thing.
 */
import FlatQueue from 'flatqueue';
import type { Place } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import {
  actorOf,
  canSee,
  distance,
  forkWorld,
  heroOf,
  lastCell,
  step,
  thingById,
  type Input,
  type Thing,
  type World,
} from '../sim/index.ts';
import { tryMove } from './try-move.ts';
import { distanceLeft, distanceMapTo, type DistanceMap } from './distance-map.ts';
import { goalTestOf, type GoalTest, type RouteGoal } from './goal-test.ts';
import { carriersNear, enemiesNear, movesFrom } from './candidate-moves.ts';
import type { RouteMove } from './move-type-and-air-phase.ts';
import { isSwimming } from './ladder-and-water-moves.ts';

export interface SearchResult {
  found: boolean;
  /** The input of each tick: to the goal, or else to `nearest`. */
  inputs: Input[];
  /** The cell stood in that seemed nearest to the goal, and every cell stood in. */
  nearest: Place;
  frontier: Place[];
  /** The ticks that were simulated. */
  ticksUsed: number;
  /** Whether it gave up with moves left to try. */
  ranOut: boolean;
}

/** A state between two moves. Its moves are tried one at a time, so that the rest are skipped if one makes progress. */
interface SearchNode {
  from: SearchNode | null;
  inputs: Input[];
  cell: Place;
  left: number;
  /** What getting here cost, and what trying its next move is ranked by, in cells. */
  cost: number;
  rank: number;
  tried: number;
  /** Its moves, once one has been tried. */
  moves: RouteMove[] | null;
}

interface Search {
  game: Game;
  goal: RouteGoal;
  aim: GoalTest;
  field: DistanceMap;
  weights: typeof OTHERWISE;
  start: World;
  /** The worlds of the nodes used last. Any other is played again from the nearest earlier node that has one. */
  worlds: Map<SearchNode, World>;
  ticksUsed: number;
}

/** The ticks that a search may simulate without getting nearer, before it gives up. */
const PATIENCE = 400_000;
/** The most worlds that are kept, and the most things in all of them together. A thing takes about 2 KB. */
const [WORLDS_KEPT, THINGS_KEPT] = [600, 120_000];
/** In a crowded room a tick is slow, so it counts once for each so many things. */
const THINGS_A_TICK = 1000;
/** Costs, in cells: of a hurt, a tick, each move already tried from a node, and each earlier node in the same cell. */
const HURT = 14;
const TICK = 0.004;
const TRIED = 0.12;
const CROWDED = 0.35;
/** In cells: what the whole life of a thing to be killed counts as, and how near a moving goal must be to be chased. */
const [WHOLE_LIFE, IN_SIGHT] = [12, 12];
/** A boss takes many hits, and may be out of reach for long. So each hit counts for more, and lasting is a gain. */
const AGAINST_A_BOSS = { wholeLife: 300, tick: -0.06, crowded: 0, inSight: Infinity };
const OTHERWISE = { wholeLife: WHOLE_LIFE, tick: TICK, crowded: CROWDED, inSight: IN_SIGHT };

export interface SearchOptions {
  patience?: number;
  /** The ticks that it may simulate in all. */
  limit?: number;
  /** A field to the goal, if the caller already has one. */
  field?: DistanceMap;
  /** Is told of the ticks of each move that is tried. */
  onTicks?: (ticks: number) => void;
}

/** The world is left as it is. Throws `MissingGoal` if the goal names a thing that is not there. */
export function findRoute(game: Game, world: World, goal: RouteGoal, bounds: SearchOptions = {}): SearchResult {
  const aim = goalTestOf(game, world, goal);
  const { patience = PATIENCE, limit = Infinity, field = distanceMapTo(game, world, aim.at) } = bounds;
  const victim = 'kill' in goal ? thingById(world, aim.id) : undefined;
  const weights = victim && actorOf(game, victim).boss ? AGAINST_A_BOSS : OTHERWISE;
  const search: Search = { game, goal, aim, field, weights, start: world, worlds: new Map(), ticksUsed: 0 };
  const queue = new FlatQueue<SearchNode>();
  const costs = new Map<string, number>();
  const crowds = new Map<string, number>();
  const frontier = new Map<string, Place>();
  let best = nodeAt(search, world, null, [], 0);
  let gainedAt = 0;
  const finding = (found: boolean, node: SearchNode): SearchResult => ({
    found,
    inputs: inputsTo(node),
    nearest: node.cell,
    frontier: [...frontier.values()],
    ticksUsed: search.ticksUsed,
    ranOut: !found && queue.length > 0,
  });
  queue.push(best, 0);
  for (let node = queue.pop(); node && search.ticksUsed < Math.min(limit, gainedAt + patience); node = queue.pop()) {
    const before = worldAt(search, node);
    node.moves ??= movesFrom(game, before, wayAhead(search, before), aim.id);
    const move = node.moves.at(node.tried++);
    if (!move) continue;
    queue.push(node, node.rank + node.tried * TRIED);
    const after = forkWorld(before);
    const { inputs, hurts, end } = tryMove(game, after, move, goal, aim);
    search.ticksUsed += inputs.length * costOfTick(after);
    bounds.onTicks?.(inputs.length);
    if (end === 'failed') continue;
    const next = nodeAt(search, after, node, inputs, hurts);
    if (end === 'arrived') return finding(true, next);
    const context = situationOf(game, after);
    if ((costs.get(context) ?? Infinity) < next.cost + HURT / 2) continue;
    costs.set(context, next.cost);
    const cell = next.cell.join();
    const crowd = crowds.get(cell) ?? 0;
    crowds.set(cell, crowd + 1);
    next.rank += crowd * weights.crowded;
    queue.push(next, next.rank);
    keep(search, next, after);
    if (!heroOf(after).grounded && !heroOf(after).motion.climbing && !isSwimming(game, after)) continue;
    if (next.left < best.left || !frontier.has(cell)) gainedAt = search.ticksUsed;
    if (next.left < best.left) best = next;
    frontier.set(cell, next.cell);
  }
  return finding(false, best);
}

function nodeAt(search: Search, world: World, from: SearchNode | null, inputs: Input[], hurts: number): SearchNode {
  const { terrain } = search.field;
  const hero = heroOf(world);
  const cell: Place = [Math.floor(hero.x / terrain.tileSize), lastCell(terrain, hero.y, hero.height)];
  const victim = 'kill' in search.goal ? thingById(world, search.aim.id) : undefined;
  const moved = movedGoal(search, world);
  const left =
    (moved ? distance(hero, moved) / terrain.tileSize : distanceLeft(search.field, hero)) +
    (victim?.mortal ? (search.weights.wholeLife * victim.stats.life) / victim.stats.maxLife : 0);
  const cost = (from?.cost ?? 0) + hurts * HURT + inputs.length * search.weights.tick;
  return { from, inputs, cell, left, cost, rank: left + cost, tried: 0, moves: null };
}

/** The goal's thing, if it is in plain sight and no longer where the field leads. */
function movedGoal({ aim, weights, field: { terrain } }: Search, world: World): Thing | undefined {
  const [hero, thing] = [heroOf(world), thingById(world, aim.id)];
  if (!thing || distance(thing, aim.at) < thing.height) return undefined;
  return distance(hero, thing) < weights.inSight * terrain.tileSize && canSee(terrain, hero, thing) ? thing : undefined;
}

function wayAhead(search: Search, world: World): 1 | -1 {
  const { field, aim } = search;
  const hero = heroOf(world);
  const moved = movedGoal(search, world);
  const reach = field.terrain.tileSize / 2;
  const slope = moved ? 0 : distanceLeft(field, hero, -reach) - distanceLeft(field, hero, reach);
  return (slope || (moved ?? aim.at).x - hero.x) < 0 ? -1 : 1;
}

/** Worlds with the same situation are taken to have the same future. */
function situationOf(game: Game, world: World): string {
  const hero = heroOf(world);
  const size = game.settings.tileSize;
  const coarse = ({ id, x, y, vx, vy, stats, state }: Thing): string =>
    [id, Math.round(x / size), Math.round(y / size), Math.sign(vx || vy), stats.life, state].join();
  const near = [...enemiesNear(game, world), ...carriersNear(game, world).slice(0, 1)];
  // While shots or delayed signals are under way the time counts too, so that waiting leads to a new situation.
  const timed = world.shots.count > 0 || world.signals.length > 0 ? (world.tick >> 4) % 12 : -1;
  return [
    Math.round((4 * hero.x) / size),
    Math.round((2 * hero.y) / size),
    Math.round((1.4 * hero.vx) / hero.stats.speed),
    hero.grounded,
    hero.motion.climbing,
    hero.motion.crouching,
    hero.motion.flown >> 3,
    [...hero.uses.values()].map(({ inAir }) => inAir),
    world.things.filter((thing) => thing.solid && actorOf(game, thing).pushable).map(({ x }) => Math.round(x / size)),
    hero.stats.life,
    hero.carried.length,
    world.things.filter((thing) => thing.solid || actorOf(game, thing).platform).length,
    Object.values(world.rooms[world.room].changed ?? {}).join(''),
    world.rooms[world.room].ledge,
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

function keep({ worlds }: Search, node: SearchNode, world: World): void {
  worlds.delete(node);
  worlds.set(node, world);
  const most = Math.min(WORLDS_KEPT, THINGS_KEPT / thingsIn(world));
  for (const [oldest] of worlds) if (worlds.size <= most || !worlds.delete(oldest)) return;
}

function worldAt(search: Search, node: SearchNode): World {
  const missing: SearchNode[] = [];
  let known = node;
  for (; known.from && !search.worlds.has(known); known = known.from) missing.push(known);
  let world = search.worlds.get(known) ?? search.start;
  keep(search, known, world);
  for (const next of missing.reverse()) {
    world = forkWorld(world);
    for (const input of next.inputs) step(search.game, world, input);
    search.ticksUsed += next.inputs.length * costOfTick(world);
    keep(search, next, world);
  }
  return world;
}

function inputsTo(last: SearchNode): Input[] {
  const moves: Input[][] = [];
  for (let node: SearchNode | null = last; node; node = node.from) moves.push(node.inputs);
  return moves.reverse().flat();
}
