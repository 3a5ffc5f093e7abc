import type { Animation, Sprite } from '../../schemas/sprite.ts';
import type { Game } from '../game/game.ts';
import type { Picture } from '../picture/pixel-buffer.ts';
import { placeholder } from '../picture/placeholder-creature.ts';
import { animationOf, frameAt, framePicture } from '../picture/sprite-frame-pictures.ts';
import { weaponInHand } from './draw-held-weapon.ts';
import type { ViewFrame } from './frame-context.ts';
import { outline, silhouette } from './pixel-shape-pictures.ts';
import { drawnYOf, drawOutlineOf, drawTintsOf, originOf, REMAINS, warningOf, type Figure } from './thing-figure.ts';
import type { ThingInSight } from './things-in-sight.ts';
import { isTurned } from '../sim/index.ts';

/** Whether a thing is one upright picture, and so can be drawn without an Actor. */
export function isPlain({ game, world }: ViewFrame, { thing, pose, effects }: ThingInSight): boolean {
  if (pose.activity !== undefined || pose.layers !== '' || thing === world.things[0] || thing.id === world.usable)
    return false;
  return game.side ? !isTurned(game, thing) : effects.length === 0 || !weaponInHand(thing, effects);
}

/** One of a crowd, drawn straight into the batch. It looks as its Actor would, at a tenth of the cost. */
export class CrowdFigure implements Figure {
  frame: ViewFrame;
  readonly member: ThingInSight;
  windUp: number | undefined = undefined;
  picture!: Picture;
  private originX = 0.5;
  private originY = 0.5;
  private x = 0.5;
  private y = 0.5;
  /** What the picture was last chosen from, since most frames change none of it. */
  private game: Game | undefined = undefined;
  private pose: ThingInSight['pose'];
  private sprite: Sprite | undefined = undefined;
  private animation: Animation | undefined = undefined;
  private frameName: string | undefined = undefined;

  constructor(frame: ViewFrame, member: ThingInSight) {
    this.frame = frame;
    this.member = member;
    this.pose = member.pose;
  }

  /** Takes on the look of its thing in this frame. */
  show(frame: ViewFrame): void {
    const { game, painter } = frame;
    const { member, pose: before } = this;
    const { pose } = member;
    const isSameSprite = before.sprite === pose.sprite && before.id === pose.id && before.height === pose.height;
    const alike = this.game === game && isSameSprite && before.name === pose.name;
    if (!alike) {
      this.game = game;
      this.pose = pose;
      this.sprite = game.sprites.get(pose.sprite);
      this.animation = this.sprite && animationOf(this.sprite, pose.name);
    }
    const name = this.animation?.frames.length ? frameAt(this.animation, pose.ms) : undefined;
    if (!alike || name !== this.frameName) this.usePicture(game, name);
    this.frame = frame;
    this.windUp = warningOf(frame, member.thing);
    this.x = painter.snap(member.at.x);
    this.y = painter.snap(drawnYOf(frame, member));
  }

  draw(): void {
    const { thing, level, opacity } = this.member;
    drawOutlineOf(this);
    this.frame.painter.setColour(opacity, level === 'ground' && !thing.alive ? REMAINS : undefined);
    this.put(this.picture, 0);
    drawTintsOf(this);
  }

  drawOutline(opacity: number, colour: string): void {
    this.frame.painter.setColour(opacity, colour);
    this.put(outline(this.picture), 1);
  }

  drawSilhouette(opacity: number, colour: string): void {
    this.frame.painter.setColour(opacity, colour);
    this.put(silhouette(this.picture), 0);
  }

  private usePicture(game: Game, name: string | undefined): void {
    const { thing, pose } = this.member;
    const drawn = name === undefined ? undefined : framePicture(game, pose.sprite, name);
    this.frameName = name;
    this.picture = drawn ?? placeholder(game, pose.id, thing.item !== null);
    [this.originX, this.originY] = originOf(this.member, this.sprite, this.picture);
  }

  /** `border` is how many pixels larger than its own the picture is on each side. */
  private put(picture: Picture, border: number): void {
    const { painter } = this.frame;
    const way = this.member.recent.facesLeft ? -1 : 1;
    const left = this.x + painter.snap(-this.originX - border) * way;
    painter.patch(painter.textures.patchOf(picture), left, this.y - this.originY - border, picture.width * way);
  }
}
