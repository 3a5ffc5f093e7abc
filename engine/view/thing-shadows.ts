import type { ActorDef, Game } from '../game/game.ts';
import type { Picture } from '../picture/pixel-buffer.ts';
import { isTurned, type Thing } from '../sim/index.ts';
import type { ViewFrame } from './frame-context.ts';
import { ellipse } from './pixel-shape-pictures.ts';
import type { ThingInSight } from './things-in-sight.ts';

export const SHADOW = '#05030f';
export const SHADOW_OPACITY = 0.3;

export function castsShadow(game: Game, { thing, actor, level }: ThingInSight): boolean {
  if (level !== 'upright' || !thing.alive) return false;
  return !game.side || (thing.grounded && actor.kind !== 'props' && !isTurned(game, thing));
}

export function shadowOf(game: Game, thing: Thing, picture: Picture): Picture {
  const radius = Math.min(picture.width / 2, thing.width / 2 + 2);
  return ellipse(radius, game.side ? 1 : Math.max(2, radius * 0.38));
}

/** How far below the bottom of a body its shadow's middle is. */
export function shadowDropOf(game: Game, actor: ActorDef): number {
  return game.side ? 0 : actor.flies ? 3 : -1;
}

export function drawShadow({ game, painter }: ViewFrame, member: ThingInSight, picture: Picture): void {
  if (!castsShadow(game, member)) return;
  const { thing, actor, at, opacity } = member;
  painter.setColour(SHADOW_OPACITY * opacity, SHADOW);
  painter.centre(shadowOf(game, thing, picture), at.x, at.y + thing.height / 2 + shadowDropOf(game, actor));
}
