/** Draws the things of a room: actors, remains and items lying about. */
import type { ActorDef, EffectDef } from '../game/game.ts';
import { working } from '../sim/carry.ts';
import { actorOf } from '../sim/things.ts';
import type { Point, Thing } from '../sim/world.ts';
import { hasAnimation, pictureAt, placeholder } from './animation.ts';
import type { FalseWalls } from './false-walls.ts';
import { partsOf, type Part } from './figure.ts';
import { inSight, placeOf, type Frame } from './frame.ts';
import { drawHeldWeapon, weaponInHand } from './held-weapon.ts';
import type { Reactions, Recent } from './reactions.ts';
import { ellipse, outline, silhouette } from './shapes.ts';
import { WARNING, windUpOf } from './warnings.ts';

/** A thing that is in sight, ready to draw. */
export interface Member {
  thing: Thing;
  actor: ActorDef;
  at: Point;
  effects: EffectDef[];
  parts: Part[];
  recent: Recent;
  opacity: number;
  level: ActorDef['drawn'];
}

const FLASH_MS = 90;
const VANISH_MS = 200;
const SIGHT_MARGIN = 96;
const CHARGE = '#ffd166';

function isCharging(thing: Thing): boolean {
  return thing.alive && thing.uses.size > 0 && [...thing.uses.values()].some((use) => use.chargingSince >= 0);
}

function itemParts({ game, time }: Frame, thing: Thing, item: string): Part[] {
  const picture = pictureAt(game, game.effects.get(item)?.sprite, 'idle', time) ?? placeholder(game, item);
  const bob = Math.sin(time / 280 + thing.id) * 1.5;
  return [{ picture, originX: picture.width >> 1, originY: picture.height - thing.height / 2 + 3 + bob }];
}

function opacityOf({ world, time, comfort }: Frame, thing: Thing, effects: EffectDef[], recent: Recent): number {
  const opacity = effects.reduce((product, effect) => product * effect.opacity, 1);
  if (!thing.alive || thing.immuneUntil <= world.tick || time - recent.hurtAt < FLASH_MS) return opacity;
  return opacity * (!comfort.flashes ? 0.6 : Math.floor(time / 70) % 2 === 0 ? 0.35 : 1);
}

/** Those in sight, from back to front. */
export function castOf(frame: Frame, reactions: Reactions, falseWalls: FalseWalls): Member[] {
  const { game, world, time } = frame;
  const cast: Member[] = [];
  const [hero] = world.things;
  const add = (thing: Thing, fallen: boolean): void => {
    const at = thing.alive && !fallen ? placeOf(thing, frame.blend) : { x: thing.x, y: thing.y };
    if (!inSight(frame.sight, at.x, at.y, SIGHT_MARGIN + Math.max(thing.width, thing.height) / 2)) return;
    const actor = fallen ? game.actors.get(thing.is) : actorOf(game, thing);
    if (!actor) return;
    const recent = reactions.of(thing);
    if (Math.abs(thing.faceX) > 0.15) recent.facesLeft = thing.faceX < 0;
    const effects = thing.carried.length > 0 ? working(game, thing).map(({ effect }) => effect) : [];
    let opacity = opacityOf(frame, thing, effects, recent) * (thing === hero ? 1 : falseWalls.visibility(at));
    const remains = fallen && thing.doom !== null && hasAnimation(game, actor.sprite, 'dead');
    // What has no remains fades out, as does a flier's in side view, which would hang in the air.
    if (fallen && (!remains || (game.side && !thing.grounded))) opacity *= 1 - (time - recent.diedAt) / VANISH_MS;
    if (opacity <= 0) return;
    const parts =
      thing.item === null ? partsOf(frame, thing, actor, effects, recent) : itemParts(frame, thing, thing.item);
    cast.push({ thing, actor, at, effects, parts, recent, opacity, level: remains ? 'ground' : actor.drawn });
  };
  for (const thing of world.things) add(thing, false);
  for (const thing of world.fallen) if (thing !== hero) add(thing, true);
  const depth = ({ thing, actor, at }: Member): number => {
    if (!game.side) return at.y + thing.height / 2;
    return thing === hero ? 3 : actor.kind === 'enemies' ? 2 : actor.pickUp || thing.item !== null ? 1 : 0;
  };
  return cast.sort((a, b) => depth(a) - depth(b));
}

export function drawShadows({ game, pen }: Frame, cast: readonly Member[]): void {
  for (const { thing, actor, at, parts, level, opacity } of cast) {
    if (level !== 'upright' || !thing.alive || (game.side && (!thing.grounded || actor.kind === 'props'))) continue;
    const radius = Math.min(parts[0].picture.width / 2, thing.width / 2 + 2);
    pen.ink(0.3 * opacity, '#05030f');
    const y = at.y + thing.height / 2 + (game.side ? 0 : actor.flies ? 3 : -1);
    pen.centre(ellipse(radius, game.side ? 1 : Math.max(2, radius * 0.38)), at.x, y);
  }
}

function drawOutline({ pen }: Frame, { parts, recent }: Member, at: Point, opacity: number, colour: string): void {
  pen.ink(opacity, colour);
  for (const { picture, originX, originY } of parts)
    pen.stamp(outline(picture), at.x, at.y, originX + 1, originY + 1, recent.facesLeft);
}

function drawWash({ pen }: Frame, { parts, recent }: Member, at: Point, opacity: number, colour: string): void {
  pen.ink(opacity, colour);
  for (const { picture, originX, originY } of parts)
    pen.stamp(silhouette(picture), at.x, at.y, originX, originY, recent.facesLeft);
}

/** `marked` is the id of the draggable thing that the pointer is on. */
export function drawMember(frame: Frame, member: Member, marked: number): void {
  const { game, world, pen, time, comfort } = frame;
  const { thing, effects, parts, recent, opacity } = member;
  const at = { x: pen.snap(member.at.x), y: pen.snap(member.at.y) };
  const windUp = thing.alive && thing !== world.things[0] ? windUpOf(frame, thing) : undefined;
  const weapon = game.side || !thing.alive ? undefined : weaponInHand(thing, effects);
  const weaponBehind = thing.faceY < -0.3;

  if (thing.id === world.usable || thing.id === marked) drawOutline(frame, member, at, 1, '#ffffff');
  else if (windUp !== undefined) drawOutline(frame, member, at, 0.4 + windUp * 0.6, WARNING);
  else if (isCharging(thing)) drawOutline(frame, member, at, 0.75 + 0.25 * Math.sin(time / 120), CHARGE);
  else if (thing.item !== null) {
    const rarity = game.effects.get(thing.item)?.rarity ?? '';
    const colour = Object.hasOwn(game.settings.rarities, rarity) ? game.settings.rarities[rarity].colour : undefined;
    if (colour) drawOutline(frame, member, at, opacity * (0.6 + 0.3 * Math.sin(time / 250)), colour);
  }

  pen.ink(opacity, member.level === 'ground' && !thing.alive ? '#b4acc0' : undefined);
  if (weapon && weaponBehind) drawHeldWeapon(frame, thing, at, weapon, recent);
  for (const { picture, originX, originY } of parts) pen.stamp(picture, at.x, at.y, originX, originY, recent.facesLeft);
  if (weapon && !weaponBehind) drawHeldWeapon(frame, thing, at, weapon, recent);

  // A tint swells and fades, so that the art shows through it.
  const tinted = 0.2 + 0.14 * Math.sin(time / 160);
  const flash = !comfort.flashes ? 0.3 : member.actor.boss ? 0.55 : 1;
  if (thing.alive) for (const { tint } of effects) if (tint) drawWash(frame, member, at, tinted * opacity, tint);
  if (time - recent.flashedAt < FLASH_MS) drawWash(frame, member, at, flash * opacity, '#ffffff');
  else if (windUp !== undefined) drawWash(frame, member, at, 0.35 * windUp * windUp * opacity, WARNING);
}
