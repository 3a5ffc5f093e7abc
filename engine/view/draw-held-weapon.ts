import type { EffectDef } from '../game/game.ts';
import { placeholder } from '../picture/placeholder-creature.ts';
import { clamp, type Thing } from '../sim/index.ts';
import { pictureAt } from './sprite-frames.ts';
import type { ViewFrame } from './frame-context.ts';
import type { Recent } from './recent-events-by-thing.ts';

const ATTACK_MS = 110;
const RECOVERY_MS = 130;
const ARM = 5;
const HAND_ABOVE_CENTRE = 2;

/** One that has no slot and works by itself is not in the hand. */
function isAimed({ slot, attack, use }: EffectDef): boolean {
  return slot !== undefined || use !== undefined || (attack !== undefined && !attack.auto);
}

/** The weapon that was last attacked with, or before any attack the first. */
export function weaponInHand(thing: Thing, effects: readonly EffectDef[]): EffectDef | undefined {
  const weapons = effects.filter((effect) => effect.kind === 'weapons' && isAimed(effect));
  return weapons.find((weapon) => weapon.slot === thing.lastSlot) ?? weapons[0];
}

/** Top-down: a weapon that points where its holder aims, and slashes, stabs or kicks back. The holder is at (0, 0). */
export function drawHeldWeapon(frame: ViewFrame, thing: Thing, weapon: EffectDef, recent: Recent): void {
  const { game, painter, time } = frame;
  const picture = pictureAt(game, weapon.sprite, 'idle', time) ?? placeholder(game, weapon.id, true);
  const age = time - recent.attackedAt;
  const progress = 1 - (1 - clamp(age / ATTACK_MS, 0, 1)) ** 3;
  const weight = 1 - clamp((age - ATTACK_MS) / RECOVERY_MS, 0, 1);
  let angle = Math.atan2(thing.faceY, thing.faceX);
  let arm = ARM;
  if (recent.attackShape === 'shot') arm -= 3 * (1 - progress);
  else if (recent.attackShape === 'thrust') arm += clamp(recent.reach - picture.width, 4, 14) * progress * weight;
  else {
    angle += (progress - 0.5) * recent.spread * (recent.backhand ? -1 : 1) * weight;
    arm += 2 * weight;
  }
  const [originX, originY] = game.sprites.get(weapon.sprite ?? '')?.origin ?? [2, picture.height / 2];
  const x = Math.cos(angle) * arm;
  const y = Math.sin(angle) * arm - HAND_ABOVE_CENTRE;
  painter.turn(picture, x, y, originX, originY, angle, recent.facesLeft);
}
