import { clamp } from '../sim/math.ts';
import type { Point, Thing } from '../sim/world.ts';
import { placeOf, type Sight } from './frame.ts';
import type { Layout } from './layout.ts';

export interface Subject {
  hero: Thing;
  blend: number;
  side: boolean;
  /** The room, in pixels. */
  width: number;
  height: number;
  /** Whether to keep the look-ahead as it is, as while something is dragged. */
  steady: boolean;
}

const SHAKE_FADE_MS = 70;
/** How far a top-down view goes past a big room's edges, which brings its corners out from under the display. */
const OVERSCAN = 32;

function ease(from: number, to: number, elapsedMs: number, lagMs: number): number {
  return to + (from - to) * Math.exp(-elapsedMs / lagMs);
}

/** Decides what is on screen: a room that fits is centred, and in a bigger one the hero is followed. */
export class Follow {
  /** Without the shake, so that the pointer's place in the room never trembles. */
  readonly sight: Sight = { left: 0, top: 0, width: 0, height: 0 };
  readonly tremor: Point = { x: 0, y: 0 };
  private readonly ahead: Point = { x: 0, y: 0 };
  /** Side view: the height that is followed, which ignores ordinary jumps. */
  private level = 0;
  private footing = 0;
  private shaking = 0;
  private cutting = true;

  /** Has the next update jump to its place. */
  cut(): void {
    this.cutting = true;
    this.shaking = 0;
  }

  shake(distance: number): void {
    this.shaking = Math.max(this.shaking, distance);
  }

  update(subject: Subject, layout: Layout, elapsedMs: number): void {
    const { hero } = subject;
    const at = placeOf(hero, subject.blend);
    const snap = (value: number): number => Math.round(value * layout.detail) / layout.detail;
    const past = subject.side ? 0 : OVERSCAN;
    const frame = (centre: number, view: number, room: number): number =>
      room <= view
        ? Math.round((room - view) / 2)
        : clamp(centre - Math.round(view / 2) + past, 0, room - view + 2 * past) - past;

    if (this.cutting) {
      this.ahead.x = this.ahead.y = 0;
      this.level = this.footing = at.y;
      this.cutting = false;
    }
    if (!subject.steady) this.lookAhead(subject, layout, elapsedMs);
    if (subject.side) this.followHeight(hero, at.y, layout, elapsedMs);

    // The hero and the look-ahead are rounded apart, so that he holds still on screen while the room scrolls.
    const y = subject.side ? snap(this.level - layout.height * 0.1) : snap(at.y) + snap(this.ahead.y);
    this.sight.left = frame(snap(at.x) + snap(this.ahead.x), layout.width, subject.width);
    this.sight.top = frame(y, layout.height, subject.height);
    this.sight.width = layout.width;
    this.sight.height = layout.height;

    if (elapsedMs === 0) return;
    this.tremor.x = snap((Math.random() * 2 - 1) * this.shaking);
    this.tremor.y = snap((Math.random() * 2 - 1) * this.shaking);
    this.shaking = this.shaking < 0.3 ? 0 : ease(this.shaking, 0, elapsedMs, SHAKE_FADE_MS);
  }

  private lookAhead({ hero, side }: Subject, layout: Layout, elapsedMs: number): void {
    if (!side) {
      this.ahead.x = ease(this.ahead.x, hero.faceX * layout.height * 0.07, elapsedMs, 400);
      this.ahead.y = ease(this.ahead.y, hero.faceY * layout.height * 0.07, elapsedMs, 400);
    } else if (Math.abs(hero.vx) > 20) {
      this.ahead.x = ease(this.ahead.x, Math.sign(hero.vx) * layout.width * 0.08, elapsedMs, 600);
    }
  }

  private followHeight(hero: Thing, y: number, layout: Layout, elapsedMs: number): void {
    this.footing = hero.grounded ? y : clamp(this.footing, y, y + layout.height * 0.22);
    const eased = ease(this.level, this.footing, elapsedMs, 170);
    this.level = clamp(eased, y - layout.height * 0.14, y + layout.height * 0.36);
  }
}
