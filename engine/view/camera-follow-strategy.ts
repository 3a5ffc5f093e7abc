import { vec, type Camera, type CameraStrategy, type Engine, type Vector } from 'excalibur';
import { clamp, type Point, type Thing } from '../sim/index.ts';
import { drawnPositionOf } from './frame-context.ts';

export interface CameraTarget {
  hero: Thing;
  blend: number;
  side: boolean;
  /** Whether to keep the look-ahead as it is, as while something is dragged. */
  steady: boolean;
  /** Where a drag by the pointer holds the view's top left. */
  heldAt: Point | null;
  /** What a scene looks at. */
  focus?: Point;
}

function ease(from: number, to: number, elapsedMs: number, lagMs: number): number {
  return to + (from - to) * Math.exp(-elapsedMs / lagMs);
}

/** A camera strategy that looks ahead of the hero and, in side view, ignores ordinary jumps. */
export class FollowHero implements CameraStrategy<CameraTarget | null> {
  target: CameraTarget | null = null;
  private readonly ahead: Point = { x: 0, y: 0 };
  /** Side view: the height that is followed. It eases towards `footing`, the height that he last stood at. */
  private level = 0;
  private footing = 0;
  /** How far the view has yet to go to catch up with a teleport. */
  private readonly behind: Point = { x: 0, y: 0 };
  /** How far a drag or a scene has taken the view from the hero. It slides back afterwards. */
  private readonly aside: Point = { x: 0, y: 0 };
  private cutting = true;

  /** Has the next frame jump to the hero. */
  cut(): void {
    this.cutting = true;
  }

  /** Has the view slide after a hero who was moved this far at once. */
  catchUp({ x, y }: Point): void {
    this.behind.x -= x;
    this.behind.y -= y;
    this.level += y;
    this.footing += y;
  }

  action(subject: CameraTarget | null, camera: Camera, engine: Engine, elapsedMs: number): Vector {
    if (!subject) return camera.getFocus().clone();
    const { drawWidth: width, drawHeight: height, pixelRatio } = engine;
    const at = drawnPositionOf(subject.hero, subject.blend);
    const snap = (value: number): number => Math.round(value * pixelRatio) / pixelRatio;
    if (this.cutting) {
      this.ahead.x = this.ahead.y = this.behind.x = this.behind.y = this.aside.x = this.aside.y = 0;
      this.level = this.footing = at.y;
      this.cutting = false;
    }
    if (!subject.steady) this.lookAhead(subject, width, height, elapsedMs);
    if (subject.side) this.followHeight(subject.hero, at.y, height, elapsedMs);
    this.behind.x = ease(this.behind.x, 0, elapsedMs, 90);
    this.behind.y = ease(this.behind.y, 0, elapsedMs, 90);

    // The hero and the look-ahead are rounded apart, so that he holds still on screen while the room scrolls.
    const x = snap(at.x) + snap(this.ahead.x);
    const y = subject.side ? snap(this.level - height * 0.1) : snap(at.y) + snap(this.ahead.y);
    // The middle of a view of odd size lies between two pixels.
    const middle = vec(x + snap(this.behind.x) - (width % 2) / 2, y + snap(this.behind.y) - (height % 2) / 2);
    const { heldAt, focus = middle } = subject;
    this.aside.x = heldAt ? heldAt.x + width / 2 - middle.x : ease(this.aside.x, focus.x - middle.x, elapsedMs, 300);
    this.aside.y = heldAt ? heldAt.y + height / 2 - middle.y : ease(this.aside.y, focus.y - middle.y, elapsedMs, 300);
    return middle.add(vec(snap(this.aside.x), snap(this.aside.y)));
  }

  private lookAhead({ hero, side }: CameraTarget, width: number, height: number, elapsedMs: number): void {
    if (!side) {
      this.ahead.x = ease(this.ahead.x, hero.faceX * height * 0.07, elapsedMs, 400);
      this.ahead.y = ease(this.ahead.y, hero.faceY * height * 0.07, elapsedMs, 400);
    } else if (Math.abs(hero.vx) > 20) {
      this.ahead.x = ease(this.ahead.x, Math.sign(hero.vx) * width * 0.08, elapsedMs, 600);
    }
  }

  private followHeight(hero: Thing, y: number, height: number, elapsedMs: number): void {
    this.footing = hero.grounded ? y : clamp(this.footing, y, y + height * 0.22);
    const eased = ease(this.level, this.footing, elapsedMs, 170);
    this.level = clamp(eased, y - height * 0.14, y + height * 0.36);
  }
}
