import { Actor, GraphicsGroup, Vector, type ExcaliburGraphicsContext } from 'excalibur';
import type { Picture } from '../picture/pixel-buffer.ts';
import { animationOf, framePicture, frameTimes } from '../picture/sprite-frame-pictures.ts';
import { downOf, isTurned, type Point } from '../sim/index.ts';
import { drawActivityMarks } from './draw-activity-marks.ts';
import { placeholder } from '../picture/placeholder-creature.ts';
import { hasAnimation } from './sprite-frames.ts';
import type { ThingInSight } from './things-in-sight.ts';
import type { ViewFrame } from './frame-context.ts';
import { PictureGraphic, SeekingAnimation } from './batched-graphics.ts';
import { drawHeldWeapon, weaponInHand } from './draw-held-weapon.ts';
import { colourOf } from './painter.ts';
import { outline, silhouette } from './pixel-shape-pictures.ts';
import { drawnYOf, drawOutlineOf, drawTintsOf, originOf, REMAINS, warningOf, type Figure } from './thing-figure.ts';

const TRAIL = '#bfe9ff';
const HOSTILE_TRAIL = '#ffc9b0';
/** A dash leaves so many afterimages, so many ticks apart. */
const [AFTERIMAGES, AFTERIMAGE_TICKS] = [4, 2];

/** A sprite's animation for a thing. */
function animate(actor: ThingActor, spriteId: string, standIn?: Picture): SeekingAnimation {
  const { game, painter } = actor.frame;
  const { pose } = actor.member;
  const sprite = game.sprites.get(spriteId);
  const animation = sprite && animationOf(sprite, pose.name);
  const graphicOf = (picture = standIn): PictureGraphic | undefined => {
    if (!picture) return undefined;
    const [x, y] = originOf(actor.member, sprite, picture);
    return new PictureGraphic(painter, picture, x, y, actor);
  };
  if (!animation?.frames.length) return new SeekingAnimation([{ graphic: graphicOf(), duration: 1000 }], false);
  const frames = frameTimes(animation).map((duration, index) => ({
    graphic: graphicOf(framePicture(game, spriteId, animation.frames[index])),
    duration,
  }));
  return new SeekingAnimation(frames, animation.loops);
}

/** The Actor that shows a thing: its animation, with an outline behind it and a weapon and a flash in front. */
export class ThingActor extends Actor implements Figure {
  frame: ViewFrame;
  member: ThingInSight;
  windUp: number | undefined;
  /** How far its pictures are turned forwards, in radians. */
  angle = 0;
  /** The thing's own sprite, and then its layers from back to front. */
  private parts: SeekingAnimation[] = [];
  private pose: ThingInSight['pose'];
  private layers: string[] = [];
  /** By the animation's name. */
  private readonly made = new Map<string, SeekingAnimation[]>();

  constructor(frame: ViewFrame, member: ThingInSight) {
    super({ name: member.thing.is });
    // The Actor's own anchor and offset are Proxies, which are slow to read.
    this.graphics.anchor = Vector.Zero;
    this.graphics.offset = Vector.Zero;
    this.frame = frame;
    this.member = member;
    this.pose = member.pose;
    this.graphics.onPreDraw = (context) => this.drawBehind(context);
    this.graphics.onPostDraw = (context) => this.drawInFront(context);
  }

  /** The frame of its own sprite that shows. */
  get portrait(): PictureGraphic {
    return this.parts[0].shown as PictureGraphic;
  }

  get top(): Point {
    return { x: this.pos.x, y: this.pos.y - this.portrait.originY };
  }

  /** The simulation has done all that there is to update. */
  override update(): void {}

  /** Takes on the look of a thing in this frame. */
  show(frame: ViewFrame, member: ThingInSight, z: number): void {
    const { thing, at, pose, recent } = member;
    const before = this.pose;
    const alike = before.sprite === pose.sprite && before.id === pose.id && before.height === pose.height;
    const outdated = frame.game !== this.frame.game || !alike || before.layers !== pose.layers;
    if (outdated) this.made.clear();
    this.frame = frame;
    this.member = member;
    this.pose = pose;
    this.windUp = warningOf(frame, thing);
    if (outdated || before.name !== pose.name || this.parts.length === 0) this.useAnimation();
    this.parts[0].keepTime(pose.ms, frame.elapsedMs);
    for (let index = 0; index < this.layers.length; index++) {
      // A layer without this animation, such as an aura, keeps to its own loop.
      const ms = hasAnimation(frame.game, this.layers[index], pose.name) ? pose.ms : frame.time;
      this.parts[index + 1].keepTime(ms, frame.elapsedMs);
    }

    const { transform, graphics } = this;
    transform.pos.setTo(frame.painter.snap(at.x), frame.painter.snap(drawnYOf(frame, member)));
    transform.scale.x = recent.facesLeft ? -pose.bend.across : pose.bend.across;
    transform.scale.y = pose.bend.down;
    this.angle = pose.bend.angle;
    if (isTurned(frame.game, thing)) this.putFeetTowards(downOf(frame.game, thing));
    if (transform.z !== z) transform.z = z;
    graphics.opacity = member.opacity;
  }

  /** Flips the upright picture onto a ceiling, or turns it onto a wall. */
  private putFeetTowards(down: Point): void {
    const { painter } = this.frame;
    const { thing, at, pose } = this.member;
    const { pos, scale } = this.transform;
    const [across, tall] = [scale.x, scale.y];
    const sunk = ((down.x === 0 ? thing.height : thing.width) - pose.height * tall) / 2;
    pos.setTo(painter.snap(at.x + down.x * sunk), painter.snap(at.y + down.y * sunk));
    scale.x = down.x === 0 ? across : -down.x * tall;
    scale.y = down.x === 0 ? -tall : across;
    if (down.x !== 0) this.angle += Math.PI / 2;
  }

  private useAnimation(): void {
    const { frame } = this;
    const { thing, pose } = this.member;
    this.layers = pose.layers === '' ? [] : pose.layers.split('\n');
    const parts = this.made.get(pose.name) ?? [
      animate(this, pose.sprite, placeholder(frame.game, pose.id, thing.item !== null)),
      ...this.layers.map((sprite) => animate(this, sprite)),
    ];
    this.made.set(pose.name, (this.parts = parts));
    for (const part of parts) part.forgetTime();
    this.graphics.use(parts.length === 1 ? parts[0] : new GraphicsGroup({ members: parts, useAnchor: false }));
  }

  private drawBehind(context: ExcaliburGraphicsContext): void {
    const { thing, level, pose } = this.member;
    if (pose.activity === 'dash') this.drawAfterimages();
    drawOutlineOf(this);
    if (thing.faceY < -0.3) this.drawWeapon(context);
    if (level === 'ground' && !thing.alive) context.tint = colourOf(REMAINS);
  }

  private drawInFront(context: ExcaliburGraphicsContext): void {
    const { thing, pose } = this.member;
    if (thing.faceY >= -0.3) this.drawWeapon(context);
    drawTintsOf(this);
    if (pose.activity) drawActivityMarks(this.frame, this.member, this.portrait.originY);
  }

  private drawAfterimages(): void {
    const { world } = this.frame;
    const { thing, opacity } = this.member;
    const { scale } = this.transform;
    const colour = thing.faction === world.things[0].faction ? TRAIL : HOSTILE_TRAIL;
    const dashed = world.tick - (thing.acting?.since ?? world.tick);
    for (let image = AFTERIMAGES; image > 0; image--) {
      const ticks = image * AFTERIMAGE_TICKS;
      const [x, y] = [((thing.lastX - thing.x) * ticks) / scale.x, ((thing.lastY - thing.y) * ticks) / scale.y];
      if (ticks <= dashed) this.drawSilhouette(0.55 * opacity * (1 - image / (AFTERIMAGES + 1)), colour, x, y);
    }
  }

  private drawWeapon(context: ExcaliburGraphicsContext): void {
    const { frame } = this;
    const { thing, effects, recent, opacity } = this.member;
    const weapon = frame.game.side || !thing.alive || effects.length === 0 ? undefined : weaponInHand(thing, effects);
    if (!weapon) return;
    context.save();
    // It points where its holder aims, so it is not mirrored with him.
    context.scale(1 / this.transform.scale.x, 1 / this.transform.scale.y);
    frame.painter.setColour(opacity);
    drawHeldWeapon(frame, thing, weapon, recent);
    context.restore();
  }

  drawOutline(opacity: number, colour: string): void {
    const { painter } = this.frame;
    painter.setColour(opacity, colour);
    for (const { shown } of this.parts)
      if (shown) painter.turn(outline(shown.picture), 0, 0, shown.originX + 1, shown.originY + 1, this.angle);
  }

  drawSilhouette(opacity: number, colour: string, x = 0, y = 0): void {
    const { painter } = this.frame;
    painter.setColour(opacity, colour);
    for (const { shown } of this.parts)
      if (shown) painter.turn(silhouette(shown.picture), x, y, shown.originX, shown.originY, this.angle);
  }
}
