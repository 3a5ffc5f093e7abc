/** Draws the areas that a player is warned of: where a wound-up attack will land, and the reach of fields. */
import type { ForceField } from '../../schemas/force-field.ts';
import {
  attackScope,
  clamp,
  effectsOf,
  heading,
  shapeOf,
  thingById,
  traitsOf,
  workingEffects,
  type ActiveAttack,
  type Thing,
} from '../sim/index.ts';
import { inSight, drawnPositionOf, type ViewFrame } from './frame-context.ts';
import { ellipse, fan, lane } from './pixel-shape-pictures.ts';

export const WARNING = '#ff5040';
const FIELD = '#9fe8ff';

function isWindingUp({ world }: ViewFrame, active: ActiveAttack): boolean {
  return active.releasesLeft > 0 && active.instance.step === 0 && active.releasesAt >= world.tick;
}

/** How far through a wind-up a thing is, from 0 to 1. */
export function windUpOf(frame: ViewFrame, thing: Thing): number | undefined {
  const active = thing.activeAttacks.find((each) => isWindingUp(frame, each));
  if (!active || !thing.acting) return undefined;
  const { since } = thing.acting;
  return clamp((frame.world.tick - since) / Math.max(1, active.releasesAt - since), 0, 1);
}

function drawComingStrike(
  frame: ViewFrame,
  thing: Thing,
  { attack, along, instance }: ActiveAttack,
  progress: number,
): void {
  const { game, world, painter } = frame;
  const { strike, lunge } = attack;
  if (!strike) return;
  const { x, y } = drawnPositionOf(thing, frame.blend);
  const scope = attackScope(game, world, instance, thing, thingById(world, thing.target) ?? null);
  const { reach, spreadDeg, width } = shapeOf(scope, instance, strike);
  const angle = Math.atan2(along.y, along.x);
  const dash = lunge ? (lunge.speed * lunge.forMs) / 1000 : 0;
  const straight = strike.shape === 'thrust' || dash > 0;
  // The whole shape shows from the start, and fills from the attacker outwards as the attack nears.
  for (const share of [1, Math.ceil(progress * 6) / 6]) {
    painter.setColour(share === 1 ? 0.45 + progress * 0.4 : 0.6, WARNING);
    if (straight) {
      const picture = lane((reach + dash) * share, strike.shape === 'thrust' ? width : Math.max(thing.width, reach));
      painter.turn(picture, x, y, 0, picture.height / 2, angle);
    } else {
      const picture = fan(reach * share, strike.shape === 'circle' ? 360 : spreadDeg);
      painter.turn(picture, x, y, picture.width / 2, picture.height / 2, strike.shape === 'circle' ? 0 : angle);
    }
  }
}

function drawField(frame: ViewFrame, thing: Thing, { radius, pull, pulls, towardsDeg }: ForceField): void {
  const { world, painter, sight, blend, time } = frame;
  const { x, y } = drawnPositionOf(thing, blend);
  if (!inSight(sight, x, y, radius)) return;
  const [hero] = world.things;
  const holding = thing !== hero && pulls !== 'pickUps' && Math.hypot(hero.x - x, hero.y - y) < radius;
  // The hero's own field is always on screen, so it is faint.
  const strength = thing === hero ? 0.45 : 1;
  painter.setColour(holding ? 0.1 : 0.05, FIELD);
  if (thing !== hero) painter.centre(ellipse(radius, radius), x, y);
  const dots = Math.min(400, Math.round(radius / 4) * 4);
  painter.setColour(holding ? 0.9 : 0.6 * strength, FIELD);
  for (let i = 0; i < dots; i++) {
    const angle = (i / dots) * 2 * Math.PI + time / 9000;
    painter.fill(x + Math.cos(angle) * radius - 0.5, y + Math.sin(angle) * radius - 0.5, 1, 1);
  }
  // Dots drift the way that it pulls.
  for (let i = 0; i < 20; i++) {
    const along = (time / 1500 + i * 0.618) % 1;
    const distance = radius * (pull > 0 ? 1 - along * along : along);
    painter.setColour(Math.sin(along * Math.PI) * 0.8 * strength, FIELD);
    if (towardsDeg === undefined)
      painter.fill(x + Math.cos(i * 2.1) * distance, y + Math.sin(i * 2.1) * distance, 1, 1);
    else {
      const wind = heading(towardsDeg);
      const aside = radius * (i / 10 - 0.95);
      const ahead = Math.sqrt(radius * radius - aside * aside) * (2 * along - 1) * Math.sign(pull);
      const [left, top] = [x + wind.x * ahead - wind.y * aside, y + wind.y * ahead + wind.x * aside];
      painter.fill(left, top, 1 + 3 * Math.abs(wind.x), 1 + 3 * Math.abs(wind.y));
    }
  }
}

export function drawWindUps(frame: ViewFrame): void {
  for (const thing of frame.world.things) {
    const progress =
      thing.activeAttacks.length > 0 && thing !== frame.world.things[0] ? windUpOf(frame, thing) : undefined;
    if (progress === undefined) continue;
    for (const active of thing.activeAttacks)
      if (isWindingUp(frame, active)) drawComingStrike(frame, thing, active, progress);
  }
}

export function drawFields(frame: ViewFrame): void {
  const { game, world } = frame;
  for (const thing of world.things) {
    const { pulls, actor } = traitsOf(game, thing);
    if (pulls && actor.field) drawField(frame, thing, actor.field);
    if (thing.alive && effectsOf(game, thing).pulling.length > 0)
      for (const { effect } of workingEffects(game, thing)) if (effect.field) drawField(frame, thing, effect.field);
  }
}
