/** How a thing is placed and highlighted, whether it has an Actor or is one of a crowd. */
import type { Sprite } from '../../schemas/sprite.ts';
import type { Picture } from '../picture/pixel-buffer.ts';
import type { Thing } from '../sim/index.ts';
import { WARNING, windUpOf } from './draw-wind-ups-and-force-fields.ts';
import type { ViewFrame } from './frame-context.ts';
import { FLASH_MS, type ThingInSight } from './things-in-sight.ts';

const CHARGE = '#ffd166';
export const REMAINS = '#b4acc0';
/** How far an item floats over the ground. */
const ITEM_LIFT = 3;

export interface Figure {
  frame: ViewFrame;
  member: ThingInSight;
  windUp: number | undefined;
  drawOutline(opacity: number, colour: string): void;
  drawSilhouette(opacity: number, colour: string): void;
}

/** The point of a picture that goes on the thing. Without an origin, a sprite stands on the bottom of the body. */
export function originOf(
  { thing, pose }: Pick<ThingInSight, 'thing' | 'pose'>,
  sprite: Sprite | undefined,
  picture: Picture,
): readonly number[] {
  const standing = picture.height - pose.height / 2;
  if (thing.item !== null) return [picture.width >> 1, standing + ITEM_LIFT];
  return sprite?.origin ?? [Math.round(picture.width / 2), standing];
}

/** An item bobs. Whether a thing crouches or is squashed, its feet stay where they are. */
export function drawnYOf({ time }: ViewFrame, { thing, at, pose }: ThingInSight): number {
  const bob = thing.item === null ? 0 : Math.sin(time / 280 + thing.id) * 1.5;
  return at.y + (thing.height - pose.height * pose.bend.down) / 2 - bob;
}

/** How far through a wind-up a thing is, if the player is to be warned of it. */
export function warningOf(frame: ViewFrame, thing: Thing): number | undefined {
  return thing.acting && thing.alive && thing !== frame.world.things[0] ? windUpOf(frame, thing) : undefined;
}

function isCharging(thing: Thing): boolean {
  return thing.alive && thing.uses.size > 0 && [...thing.uses.values()].some((use) => use.chargingSince >= 0);
}

export function drawOutlineOf(figure: Figure): void {
  const { game, world, time, marked } = figure.frame;
  const { thing, opacity } = figure.member;
  if (thing.id === world.usable || thing.id === marked) figure.drawOutline(1, '#ffffff');
  else if (figure.windUp !== undefined) figure.drawOutline(0.4 + figure.windUp * 0.6, WARNING);
  else if (thing === world.things[0] && isCharging(thing))
    figure.drawOutline(0.75 + 0.25 * Math.sin(time / 120), CHARGE);
  else if (thing.item !== null) {
    const rarity = game.effects.get(thing.item)?.rarity ?? '';
    const colour = Object.hasOwn(game.settings.rarities, rarity) ? game.settings.rarities[rarity].colour : undefined;
    if (colour) figure.drawOutline(opacity * (0.6 + 0.3 * Math.sin(time / 250)), colour);
  }
}

/** The opacity of the white that covers a thing which has just been hurt, or 0. */
export function flashOf({ time, comfort }: ViewFrame, { actor, recent, opacity }: ThingInSight): number {
  return time - recent.flashedAt < FLASH_MS ? (!comfort.flashes ? 0.3 : actor.boss ? 0.55 : 1) * opacity : 0;
}

export function drawTintsOf(figure: Figure): void {
  const { windUp } = figure;
  const { time } = figure.frame;
  const { thing, actor, effects, opacity } = figure.member;
  if (actor.tint && thing.alive) figure.drawSilhouette((0.4 + 0.08 * Math.sin(time / 160)) * opacity, actor.tint);
  // A tint swells and fades, so that the art shows through it.
  if (thing.alive && effects.length > 0)
    for (const { tint } of effects)
      if (tint) figure.drawSilhouette((0.2 + 0.14 * Math.sin(time / 160)) * opacity, tint);
  const flash = flashOf(figure.frame, figure.member);
  if (flash > 0) figure.drawSilhouette(flash, '#ffffff');
  else if (windUp !== undefined) figure.drawSilhouette(0.35 * windUp * windUp * opacity, WARNING);
}
