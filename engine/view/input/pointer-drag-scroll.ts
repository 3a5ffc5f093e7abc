import type { Game } from '../../game/game.ts';
import { clamp, terrainOf, thingById, TICKS_PER_SECOND, type Point, type World } from '../../sim/index.ts';
import type { Sight } from '../frame-context.ts';

/** The fastest that a stick or the view's edge moves a dragged thing, in pixels a tick. */
export const DRAG_PACE = 130 / TICKS_PER_SECOND;

/** As shares of the view: how far from an edge scrolling starts, and where it is at its fastest. */
const SCROLLS_FROM = { x: 0.33, y: 0.2 };
const FASTEST_FROM = 0.1;
/** Scrolling waits for a thing that is this far behind the pointer, as when a wall stops it. In pixels. */
const MOST_LAG = 12;
/** The share of the view that stays between the hero and its edge, unless the pointer is nearer to that edge. */
const HERO_MARGIN = 0.2;
/** In pixels: how far beyond the pointer the hero may hang without moving the view, and his least margin. */
const [HERO_SLACK, LEAST_MARGIN] = [40, 8];

const AXES = [
  ['x', 'width', 'offsetX'],
  ['y', 'height', 'offsetY'],
] as const;

/** The least and the most that the view's left or top may be, with the hero in sight and the room filling it. */
function rangeOf(room: number, view: number, hero: number, pointer: number, now: number): [number, number] {
  if (room <= view) return [now, now];
  const margin = (toEdge: number): number => clamp(toEdge - HERO_SLACK, LEAST_MARGIN, view * HERO_MARGIN);
  const inRoom = (start: number): number => clamp(start, Math.min(0, now), Math.max(room - view, now));
  return [inRoom(hero + margin(view - pointer) - view), inRoom(hero - margin(pointer))];
}

/**
 * One drag by a mouse or a finger. The view stays where the thing is under the pointer, and scrolls as the pointer
 * nears its edge. It also moves to keep the hero in sight, and that never moves the thing.
 */
export class PointerDrag {
  /** The pointer, in the room. */
  at: Point;
  private onScreen: Point;
  /** The view's top left, after this tick and after the one before. */
  private corner: Point;
  private lastCorner: Point;
  /** The most central that the pointer has been. Taking hold of a thing near an edge scrolls nothing. */
  private readonly innermost = { x: 0, y: 0 };

  constructor(at: Point, onScreen: Point) {
    this.at = at;
    this.onScreen = onScreen;
    this.corner = this.lastCorner = { x: at.x - onScreen.x, y: at.y - onScreen.y };
  }

  /** Where the view's top left belongs, `blend` of the way through a tick. */
  cornerAt(blend: number): Point {
    const { corner, lastCorner } = this;
    return { x: lastCorner.x + (corner.x - lastCorner.x) * blend, y: lastCorner.y + (corner.y - lastCorner.y) * blend };
  }

  /** Call once a tick. `onScreen` is in game pixels from the top left of the view. */
  moveTo(game: Game, world: World, sight: Sight, onScreen: Point): void {
    const terrain = terrainOf(game, world);
    const thing = thingById(world, world.drag?.id ?? 0);
    const [at, corner] = [{ ...this.at }, { ...this.corner }];
    for (const [axis, size, offset] of AXES) {
      const room = terrain[size] * terrain.tileSize;
      const [least, most] = rangeOf(room, sight[size], world.things[0][axis], onScreen[axis], corner[axis]);
      const push = this.pushAlong(axis, this.onScreen[axis] / sight[size]);
      const lag = thing && world.drag ? (at[axis] + world.drag[offset] - thing[axis]) * Math.sign(push) : 0;
      const start = at[axis] - this.onScreen[axis];
      const scroll = lag > MOST_LAG ? 0 : clamp(push, Math.min(0, least - start), Math.max(0, most - start));
      at[axis] += onScreen[axis] - this.onScreen[axis] + scroll;
      corner[axis] = clamp(start + scroll, least, most);
    }
    [this.at, this.onScreen, this.lastCorner, this.corner] = [at, onScreen, this.corner, corner];
  }

  /** The pixels a tick that a pointer asks for, at this share of the way across the view. */
  private pushAlong(axis: 'x' | 'y', share: number): number {
    const toEdge = Math.min(share, 1 - share);
    this.innermost[axis] = Math.max(this.innermost[axis], toEdge);
    const depth = Math.min(SCROLLS_FROM[axis], this.innermost[axis]) - toEdge;
    return Math.sign(share - 0.5) * DRAG_PACE * clamp(depth / (SCROLLS_FROM[axis] - FASTEST_FROM), 0, 1);
  }
}
