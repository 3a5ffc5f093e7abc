/** Where the hero can stand in a room, on a lattice of points half a cell apart, and the ways across it. */
import FlatQueue from 'flatqueue';
import {
  actorOf,
  cellAt,
  cellUnder,
  firstCell,
  HURTS,
  lastCell,
  legendAt,
  length,
  maskOf,
  SLACK,
  SURFACE,
  type Point,
  type RoomTerrain,
  type Thing,
} from '../sim/index.ts';
import type { SeenRoom } from './learned-things.ts';
import { worthOfStatus } from './item-worth.ts';
import { isEnemy, thingTraitsOf } from './thing-traits.ts';
import type { Perception } from './perception.ts';

/** What it costs to pass a point. From `BREAKABLE` up, he goes there only if there is no other way. */
export const OPEN = 1;
export const TRAPPED = 4;
export const BREAKABLE = 20;
export const HARMFUL = 60;
const BLOCKED = 255;

/** A trap is given this much room beyond its reach, in pixels. */
const TRAP_MARGIN = 2;
/** He looks this many points away for a place where the terrain does no harm. */
const LONGEST_ESCAPE = 16;

/** Somewhere to go: any point within `radius` of `at` that passes the test. */
export interface Destination {
  at: Point;
  radius: number;
  suits?: (point: Point) => boolean;
}

function terrainCosts(view: Perception, columns: number, rows: number): Uint8Array {
  const { game, terrain, hero } = view;
  const actor = actorOf(game, hero);
  const mask = maskOf(actor);
  const { width, height } = terrain;
  const gap = terrain.tileSize / 2;
  const costOf = (column: number, row: number): number => {
    const cell = cellAt(terrain, column, row);
    if (cell & mask) return BLOCKED;
    if (actor.flies) return OPEN;
    const { kills, status, becomes } = legendAt(terrain, column, row);
    // Terrain that is about to hurt looks it, as a grate does that glows.
    if (becomes !== undefined && terrain.tileset.legend[becomes]?.damage) return HARMFUL;
    if (!(cell & (HURTS | SURFACE))) return OPEN;
    if (cell & HURTS) return kills ? BLOCKED : HARMFUL;
    return status !== undefined && worthOfStatus(view, status) < 0 ? HARMFUL : OPEN;
  };
  const cells = terrain.cells.map((_, at) => costOf(at % width, Math.floor(at / width)));
  const costAt = (column: number, row: number): number =>
    column >= 0 && row >= 0 && column < width && row < height ? cells[row * width + column] : BLOCKED;
  const costs = new Uint8Array(columns * rows).fill(BLOCKED);
  for (let y = 1; y < rows - 1; y++) {
    const top = firstCell(terrain, y * gap, hero.height);
    const bottom = lastCell(terrain, y * gap, hero.height);
    for (let x = 1; x < columns - 1; x++) {
      let cost = OPEN;
      const right = lastCell(terrain, x * gap, hero.width);
      for (let column = firstCell(terrain, x * gap, hero.width); column <= right; column++)
        for (let row = top; row <= bottom; row++) cost = Math.max(cost, costAt(column, row));
      costs[y * columns + x] = cost;
    }
  }
  return costs;
}

function costOfThing(view: Perception, thing: Thing, room: SeenRoom): number {
  const { game, hero, learned } = view;
  if (thing.solid) return thing.mortal && thing.faction !== hero.faction ? BREAKABLE : BLOCKED;
  if (isEnemy(view, thing)) return OPEN;
  if (learned.hazardOf(view, thing)) return TRAPPED;
  if (!thingTraitsOf(game, thing).feelsTouch || thing.owner) return OPEN;
  // He doesn't leave the room, or go through a teleporter, by accident.
  const { ends, leadsTo, changes } = learned.outcomeOf(view, thing, 'touch', room);
  return (ends ?? leadsTo) !== null || changes.includes('(moved)') ? HARMFUL : OPEN;
}

export class WalkGrid {
  readonly terrain: RoomTerrain;
  /** The pixels between two points. */
  readonly gap: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly terrainCosts: Uint8Array;
  private readonly costs: Uint8Array;
  private readonly spent: Int32Array;
  private readonly cameFrom: Int32Array;
  /** A hash of the things that are in `costs`. */
  private stamped = NaN;

  constructor(view: Perception) {
    this.terrain = view.terrain;
    this.gap = view.terrain.tileSize / 2;
    this.columns = view.terrain.width * 2 + 1;
    this.rows = view.terrain.height * 2 + 1;
    this.terrainCosts = terrainCosts(view, this.columns, this.rows);
    this.costs = this.terrainCosts.slice();
    this.spent = new Int32Array(this.costs.length);
    this.cameFrom = new Int32Array(this.costs.length);
  }

  /** Updates the costs for the things that he knows to be in the room. */
  update(view: Perception, room: SeenRoom): void {
    let hash = 0;
    for (const thing of room.things) {
      const cost = thing.alive ? costOfThing(view, thing, room) : OPEN;
      if (cost !== OPEN)
        hash = (Math.imul(hash, 31) + thing.id + cost + (thing.x >> 2) * 8191 + (thing.y >> 2) * 127) | 0;
    }
    if (hash === this.stamped) return;
    this.stamped = hash;
    this.costs.set(this.terrainCosts);
    for (const thing of room.things) if (thing.alive) this.stamp(view, thing, costOfThing(view, thing, room));
  }

  private stamp(view: Perception, box: Thing, cost: number): void {
    if (cost === OPEN) return;
    const { gap, columns, rows, costs } = this;
    const hazard = cost === TRAPPED ? view.learned.hazardOf(view, box) : null;
    const across = hazard ? hazard.across + TRAP_MARGIN : (box.width + view.hero.width) / 2 - SLACK;
    const down = hazard ? hazard.down + TRAP_MARGIN : (box.height + view.hero.height) / 2 - SLACK;
    for (let y = Math.max(0, Math.ceil((box.y - down) / gap)); y * gap <= box.y + down && y < rows; y++)
      for (let x = Math.max(0, Math.ceil((box.x - across) / gap)); x * gap <= box.x + across && x < columns; x++)
        costs[y * columns + x] = Math.max(costs[y * columns + x], cost);
  }

  costAt(x: number, y: number): number {
    const column = Math.round(x / this.gap);
    const row = Math.round(y / this.gap);
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return BLOCKED;
    return this.costs[row * this.columns + column];
  }

  isHarmfulAt(x: number, y: number): boolean {
    const { terrain } = this;
    return this.costAt(x, y) === HARMFUL || (cellUnder(terrain, x, y) & HURTS) !== 0;
  }

  /** If he stands on terrain that harms, the nearest point that is off it. */
  wayOffHarm(from: Point): Point | undefined {
    const { gap, columns, terrainCosts: costs } = this;
    if (costs[Math.round(from.y / gap) * columns + Math.round(from.x / gap)] !== HARMFUL) return undefined;
    const suits = ({ x, y }: Point): boolean => this.costAt(x, y) < BREAKABLE;
    const path = this.findPath(from, { at: from, radius: LONGEST_ESCAPE * gap, suits });
    return path?.at(Math.min(2, path.length - 1));
  }

  /** How far he can go along a unit vector, up to `most`, over points that cost at most `limit`. */
  clearDistance(from: Point, alongX: number, alongY: number, most: number, limit: number): number {
    const stride = this.gap / 2;
    for (let gone = stride; gone < most + stride; gone += stride) {
      const reach = Math.min(gone, most);
      if (this.costAt(from.x + alongX * reach, from.y + alongY * reach) > limit) return gone - stride;
    }
    return most;
  }

  /** Tells which points he can walk to from here, without breaking anything or being hurt. */
  reachableFrom(from: Point): (point: Point) => boolean {
    const { gap, columns, costs } = this;
    const nodeOf = ({ x, y }: Point): number => Math.round(y / gap) * columns + Math.round(x / gap);
    const reached = new Set([nodeOf(from)]);
    for (const node of reached)
      for (const next of [node - 1, node + 1, node - columns, node + columns])
        if (costs[next] < BREAKABLE) reached.add(next);
    return (point) => reached.has(nodeOf(point));
  }

  /** The cheapest way to a destination, as the points to pass, or null if there is none. */
  findPath(from: Point, { at, radius, suits }: Destination): Point[] | null {
    const { gap, columns, costs, spent, cameFrom } = this;
    const open = new FlatQueue<number>();
    const done = -1;
    const point = { x: 0, y: 0 };
    const offer = (node: number, before: number, cost: number): void => {
      if (costs[node] === BLOCKED || cost >= spent[node]) return;
      spent[node] = cost;
      cameFrom[node] = before;
      const left = length((node % columns) * gap - at.x, Math.floor(node / columns) * gap - at.y) - radius;
      open.push(node, cost + (Math.max(0, left) * 11) / gap);
    };
    spent.fill(0x7fffffff);
    const corner = Math.floor(from.y / gap) * columns + Math.floor(from.x / gap);
    for (const node of [corner, corner + 1, corner + columns, corner + columns + 1]) {
      const away = length((node % columns) * gap - from.x, Math.floor(node / columns) * gap - from.y);
      if (node >= 0 && node < costs.length) offer(node, -1, Math.round((away * 12) / gap + costs[node] * 10));
    }
    for (let node = open.pop(); node !== undefined; node = open.pop()) {
      const cost = spent[node];
      if (cost === done) continue;
      spent[node] = done;
      point.x = (node % columns) * gap;
      point.y = Math.floor(node / columns) * gap;
      if (length(point.x - at.x, point.y - at.y) <= radius && (!suits || suits(point))) return this.pathTo(node);
      // The lattice's border is blocked, so every neighbour exists.
      for (let down = -columns; down <= columns; down += columns) {
        for (let across = -1; across <= 1; across++) {
          const next = node + down + across;
          if (down === 0 || across === 0) offer(next, node, cost + 10 * costs[next]);
          else if (costs[node + down] !== BLOCKED && costs[node + across] !== BLOCKED)
            offer(next, node, cost + 14 * Math.max(costs[next], costs[node + down], costs[node + across]));
        }
      }
    }
    return null;
  }

  private pathTo(last: number): Point[] {
    const path = [];
    for (let node = last; node >= 0; node = this.cameFrom[node])
      path.push({ x: (node % this.columns) * this.gap, y: Math.floor(node / this.columns) * this.gap });
    return path.reverse();
  }
}
