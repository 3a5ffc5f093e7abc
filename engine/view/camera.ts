import { BoundingBox, Camera, type Engine } from 'excalibur';
import type { World } from '../sim/index.ts';
import { FollowHero, type CameraTarget } from './camera-follow-strategy.ts';
import { inSight, type Sight } from './frame-context.ts';

interface Size {
  width: number;
  height: number;
}

/** How far a top-down view goes past a big room's edges, which brings its corners out from under the HUD. */
const OVERSCAN = 32;
/** A room that is only this many pixels too large still fits, as 17 rows of 16 do in a view of 270. */
const CROPPED = 4;
/** A hero who starts a tick farther than this from where he ended the last was teleported, in pixels. */
const TELEPORT = 12;
/** A side-view room that fills this share of the view's height stands on the bottom of the view. */
const LEAST_LEVEL_SHARE = 0.7;
const SHAKE_MS = 70;
const SHAKE_MS_PER_PIXEL = 20;

/** Where the view may go along one side of a room. A room that fits in it is centred. */
function limitsOf(room: number, view: number, past: number): [from: number, to: number] {
  const centred = Math.round((room - view) / 2);
  return room <= view + CROPPED ? [centred, centred + view] : [-past, room + past];
}

/** Excalibur's camera, following the hero within the bounds of the room. */
export class RoomCamera extends Camera {
  /** Without the shake, so that the pointer's place in the room never trembles. */
  readonly sight: Sight = { left: 0, top: 0, width: 0, height: 0 };
  private readonly following = new FollowHero();
  private readonly bounds = new BoundingBox(-Infinity, -Infinity, Infinity, Infinity);
  private last: { tick: number; x: number; y: number } | null = null;
  private shakeDistance = 0;
  private shakenMs = 0;

  constructor() {
    super();
    this.addStrategy(this.following);
    this.strategy.limitCameraBounds(this.bounds);
  }

  /** What is drawn, shake included. */
  get shakenSight(): Sight {
    return { ...this.sight, left: -this.transform.data[4], top: -this.transform.data[5] };
  }

  /** Call before each update. Sizes are in game pixels. */
  watch(subject: CameraTarget, room: Size, view: Size): void {
    const { bounds } = this;
    const past = subject.side ? 0 : OVERSCAN;
    this.following.target = subject;
    [bounds.left, bounds.right] = limitsOf(room.width, view.width, past);
    [bounds.top, bounds.bottom] = limitsOf(room.height, view.height, past);
    // On a tall screen, a level that was centred would have sky under its ground.
    if (subject.side && room.height < view.height && room.height >= view.height * LEAST_LEVEL_SHARE)
      [bounds.top, bounds.bottom] = [room.height - view.height, room.height];
  }

  /** Has the next update jump to its place. */
  cut(): void {
    this.last = null;
    this.following.cut();
    this.shake(0, 0, 0);
  }

  /** Call after each tick. It slides after a teleport within sight, and returns true for one beyond, which needs a cut. */
  losesHero({ tick, things: [hero] }: World): boolean {
    const { last } = this;
    this.last = { tick, x: hero.x, y: hero.y };
    if (last?.tick !== tick - 1) return false;
    const leap = { x: hero.lastX - last.x, y: hero.lastY - last.y };
    if (Math.hypot(leap.x, leap.y) < TELEPORT) return false;
    if (!inSight(this.sight, hero.x, hero.y, 0)) return true;
    this.following.catchUp(leap);
    return false;
  }

  /** Shakes, unless a stronger shake is under way. */
  jolt(distance: number): void {
    if (distance < this.shakeDistance) return;
    this.shakeDistance = distance;
    // Excalibur counts a shake's time from the start of the one that it replaces.
    this.shake(distance, distance, this.shakenMs + SHAKE_MS + distance * SHAKE_MS_PER_PIXEL);
  }

  override onPreUpdate(_engine: Engine, elapsedMs: number): void {
    // Excalibur picks a new offset in every frame, so a paused picture would tremble for ever.
    if (elapsedMs === 0) this.shake(0, 0, 0);
  }

  override onPostUpdate({ drawWidth: width, drawHeight: height }: Engine, elapsedMs: number): void {
    Object.assign(this.sight, { left: this.x - width / 2, top: this.y - height / 2, width, height });
    if (this._isShaking) this.shakenMs += elapsedMs;
    else this.shakenMs = this.shakeDistance = 0;
  }
}
