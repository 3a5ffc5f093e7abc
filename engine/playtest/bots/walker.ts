/** Following a way across the room. */
import { distance } from '../../sim/math.ts';
import type { Point, Thing } from '../../sim/world.ts';
import { BREAKABLE, Footing, OPEN, type Destination } from './footing.ts';
import type { Scene } from './senses.ts';

/** He cuts straight to a point at most this many ahead on his path. */
const LOOKS_AHEAD = 6;
/** The ticks that a path is trusted for. */
const PATH_LASTS = 90;
/** After catching on a corner, he keeps exactly to the path for this many ticks. */
const CAREFUL_FOR = 40;

export class Walker {
  footing: Footing;
  private path: Point[] | null = null;
  private next = 0;
  private purpose = '';
  private goal: Point = { x: 0, y: 0 };
  private plannedAt = -Infinity;
  private carefulUntil = 0;

  constructor(scene: Scene) {
    this.footing = new Footing(scene);
  }

  update(scene: Scene, things: readonly Thing[]): void {
    if (this.footing.ground !== scene.ground) {
      this.footing = new Footing(scene);
      this.plannedAt = -Infinity;
    }
    this.footing.update(scene, things);
  }

  /** He tried to move, and didn't. */
  snag({ world }: Scene): void {
    if (world.tick >= this.carefulUntil) this.plannedAt = -Infinity;
    this.carefulUntil = world.tick + CAREFUL_FOR;
  }

  /** The point to head for on the way to a destination, or null if there is no way. `purpose` tells destinations apart. */
  towards(scene: Scene, purpose: string, destination: Destination): Point | null {
    const { world, hero } = scene;
    const stale =
      purpose !== this.purpose ||
      world.tick >= this.plannedAt + PATH_LASTS ||
      distance(this.goal, destination.at) > this.footing.gap * 1.5 ||
      (this.path !== null && this.hasStrayed(hero, this.path));
    if (stale) {
      this.path = this.footing.findPath(hero, destination);
      this.next = 0;
      this.purpose = purpose;
      this.goal = { x: destination.at.x, y: destination.at.y };
      this.plannedAt = world.tick;
    }
    return this.path && this.follow(scene, this.path);
  }

  /** Whether he stands at the end of the path. */
  hasArrived({ hero }: Scene): boolean {
    const end = this.path?.at(-1);
    return end !== undefined && distance(hero, end) < this.footing.gap / 2;
  }

  /** The breakable thing that is next in the way, if he is near it. */
  obstacle({ hero, things }: Scene): Thing | undefined {
    const ahead = this.path?.[this.next];
    if (!ahead || this.footing.costAt(ahead.x, ahead.y) !== BREAKABLE) return undefined;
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
    return distance(hero, point) > this.footing.gap * 1.5 && !this.isStraight(hero, point);
  }

  private isStraight(from: Point, to: Point): boolean {
    const away = distance(from, to);
    const limit = Math.min(BREAKABLE - 1, Math.max(OPEN, this.footing.costAt(to.x, to.y)));
    return away < 1 || this.footing.runway(from, (to.x - from.x) / away, (to.y - from.y) / away, away, limit) >= away;
  }

  private follow({ world, hero }: Scene, path: readonly Point[]): Point {
    const last = path.length - 1;
    if (this.next < last && distance(hero, path[this.next]) < 1) this.next += 1;
    if (world.tick < this.carefulUntil) return path[this.next];
    const farthest = LOOKS_AHEAD * this.footing.gap;
    while (this.next < last && distance(hero, path[this.next]) < farthest && this.isStraight(hero, path[this.next + 1]))
      this.next += 1;
    return path[this.next];
  }
}
