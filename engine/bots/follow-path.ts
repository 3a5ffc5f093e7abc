/** Following a way across the room. */
import { distance, type Point, type Thing } from '../sim/index.ts';
import { BREAKABLE, WalkGrid, OPEN, type Destination } from './walk-grid.ts';
import type { SeenRoom } from './learned-things.ts';
import type { Perception } from './perception.ts';

/** He may walk straight to a later point of his path, up to this many points ahead. */
const LOOKS_AHEAD = 6;
/** A path is worked out again after this many ticks. */
const PATH_LASTS = 90;
/** After catching on a corner, he keeps exactly to the path for this many ticks. */
const CAREFUL_FOR = 40;

export class PathFollower {
  grid: WalkGrid;
  private path: Point[] | null = null;
  private next = 0;
  private purpose = '';
  private goal: Point = { x: 0, y: 0 };
  private plannedAt = -Infinity;
  private carefulUntil = 0;

  constructor(view: Perception) {
    this.grid = new WalkGrid(view);
  }

  update(view: Perception, room: SeenRoom): void {
    if (this.grid.terrain !== view.terrain) {
      this.grid = new WalkGrid(view);
      this.plannedAt = -Infinity;
    }
    this.grid.update(view, room);
  }

  /** Called when he tried to move but was blocked. */
  snag({ world }: Perception): void {
    if (world.tick >= this.carefulUntil) this.plannedAt = -Infinity;
    this.carefulUntil = world.tick + CAREFUL_FOR;
  }

  /** The point to head for on the way to a destination, or null if there is no way. `purpose` tells destinations apart. */
  towards(view: Perception, purpose: string, destination: Destination): Point | null {
    const { world, hero } = view;
    const stale =
      purpose !== this.purpose ||
      world.tick >= this.plannedAt + PATH_LASTS ||
      distance(this.goal, destination.at) > this.grid.gap * 1.5 ||
      (this.path !== null && this.hasStrayed(hero, this.path));
    if (stale) {
      this.path = this.grid.findPath(hero, destination);
      this.next = 0;
      this.purpose = purpose;
      this.goal = { x: destination.at.x, y: destination.at.y };
      this.plannedAt = world.tick;
    }
    return this.path && this.follow(view, this.path);
  }

  /** Whether he has just caught on something, and keeps exactly to the path. */
  isCareful({ world }: Perception): boolean {
    return world.tick < this.carefulUntil;
  }

  /** Whether a point is the next of his path, which crosses harm only where it must. */
  isUnderWay(to: Point): boolean {
    return this.path?.[this.next] === to;
  }

  /** Whether he stands at the end of the path. */
  hasArrived({ hero }: Perception): boolean {
    const end = this.path?.at(-1);
    return end !== undefined && distance(hero, end) < this.grid.gap / 2;
  }

  /** The breakable thing that is next in the way, if he is near it. */
  obstacle({ hero, things }: Perception): Thing | undefined {
    const ahead = this.path?.[this.next];
    if (!ahead || this.grid.costAt(ahead.x, ahead.y) !== BREAKABLE) return undefined;
    return things.find(
      (thing) =>
        thing.solid &&
        thing.mortal &&
        Math.abs(thing.x - ahead.x) * 2 < thing.width + hero.width &&
        Math.abs(thing.y - ahead.y) * 2 < thing.height + hero.height,
    );
  }

  private hasStrayed(hero: Point, path: readonly Point[]): boolean {
    const point = path[this.next];
    return distance(hero, point) > this.grid.gap * 1.5 && !this.isStraight(hero, point);
  }

  private isStraight(from: Point, to: Point): boolean {
    const away = distance(from, to);
    const limit = Math.min(BREAKABLE - 1, Math.max(OPEN, this.grid.costAt(to.x, to.y)));
    return (
      away < 1 || this.grid.clearDistance(from, (to.x - from.x) / away, (to.y - from.y) / away, away, limit) >= away
    );
  }

  private follow({ world, hero }: Perception, path: readonly Point[]): Point {
    const last = path.length - 1;
    if (this.next < last && distance(hero, path[this.next]) < 1) this.next += 1;
    if (world.tick < this.carefulUntil) return path[this.next];
    const farthest = LOOKS_AHEAD * this.grid.gap;
    while (this.next < last && distance(hero, path[this.next]) < farthest && this.isStraight(hero, path[this.next + 1]))
      this.next += 1;
    return path[this.next];
  }
}
