/** Excalibur Graphics that draw in the batch. */
import { Animation, AnimationStrategy, Graphic, Vector, type ExcaliburGraphicsContext } from 'excalibur';
import type { Picture } from '../picture/pixel-buffer.ts';
import type { Painter } from './painter.ts';

const UNSCALED = Vector.One;

/** A picture, with its point (originX, originY) on its Actor's position. */
export class PictureGraphic extends Graphic {
  readonly picture: Picture;
  readonly originX: number;
  readonly originY: number;
  private readonly painter: Painter;
  /** The batch ignores an Actor's rotation, so each picture turns itself by its Actor's angle. */
  private readonly turned: { angle: number };

  constructor(painter: Painter, picture: Picture, originX: number, originY: number, turned: { angle: number }) {
    super();
    this.width = picture.width;
    this.height = picture.height;
    this.painter = painter;
    this.picture = picture;
    this.originX = originX;
    this.originY = originY;
    this.turned = turned;
  }

  clone(): PictureGraphic {
    return new PictureGraphic(this.painter, this.picture, this.originX, this.originY, this.turned);
  }

  /** It has no rotation or scale of its own, so it need not save and restore the context. */
  override draw(context: ExcaliburGraphicsContext, x: number, y: number): void {
    this._drawImage(context, x, y);
  }

  protected _drawImage(context: ExcaliburGraphicsContext, x: number, y: number): void {
    this.painter.tint(context.opacity, context.tint);
    this.painter.turn(this.picture, x, y, this.originX, this.originY, this.turned.angle);
  }
}

/** An Animation that can be set to any moment, as it must be after a rewind or a step. */
export class SeekingAnimation extends Animation {
  private readonly lengthMs: number;
  private atMs = NaN;

  /** A frame with no graphic shows nothing. */
  constructor(frames: { graphic?: PictureGraphic; duration: number }[], loops: boolean) {
    super({ frames, strategy: loops ? AnimationStrategy.Loop : AnimationStrategy.Freeze });
    this.lengthMs = frames.reduce((sum, { duration }) => sum + duration, 0);
  }

  get shown(): PictureGraphic | undefined {
    return this.currentFrame?.graphic as PictureGraphic | undefined;
  }

  /** Excalibur keeps an Animation's scale behind a Proxy, and reading it took a tenth of a crowded frame. */
  override get scale(): Vector {
    return UNSCALED;
  }

  override set scale(_scale: Vector) {}

  /** Its Actor is what moves and mirrors it, so it need not save and restore the context. */
  override draw(context: ExcaliburGraphicsContext, x: number, y: number): void {
    this._drawImage(context, x, y);
  }

  /** Call when it comes back into use, since Excalibur advances only what it draws. */
  forgetTime(): void {
    this.atMs = NaN;
  }

  /** Has it be `ms` from its start once Excalibur has advanced it by `elapsedMs`. */
  keepTime(ms: number, elapsedMs: number): void {
    const inStep = Math.abs(this.atMs + elapsedMs - ms) < 1e-6;
    this.atMs = ms;
    if (inStep) return this.play();
    let left = Math.max(0, this.strategy === AnimationStrategy.Loop ? ms % this.lengthMs : ms);
    let index = 0;
    const lengthOf = (at: number): number => this.frames[at].duration ?? this.frameDuration;
    while (index < this.frames.length - 1 && left >= lengthOf(index)) left -= lengthOf(index++);
    this.reset();
    this.goToFrame(index, lengthOf(index) - left);
    this.pause();
  }
}

/** The many pictures of one depth that are too numerous to be Actors, such as tiles and shots. */
export class BatchGraphic extends Graphic {
  private readonly drawAll: () => void;

  constructor(drawAll: () => void) {
    super();
    this.drawAll = drawAll;
  }

  clone(): BatchGraphic {
    return new BatchGraphic(this.drawAll);
  }

  /** It has no rotation or scale of its own, so it need not save and restore the context. */
  override draw(): void {
    this._drawImage();
  }

  protected _drawImage(): void {
    this.drawAll();
  }
}
