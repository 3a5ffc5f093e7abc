import type { FlightOf } from '../../schemas/shot-flight.ts';
import { shotTraitsOf, TICKS_PER_SECOND, type ShotTraits, type Volley } from '../sim/index.ts';
import type { ViewFrame } from './frame-context.ts';
import { ellipse, fan } from './pixel-shape-pictures.ts';
import { FRIENDLY } from './draw-shots.ts';
import { WARNING } from './draw-wind-ups-and-force-fields.ts';

/** Draws what lobbed shots put on the ground. */
export function drawLobMarks(frame: ViewFrame): void {
  const { game, world } = frame;
  for (const [key, volley] of world.volleys) {
    const traits = shotTraitsOf(game, volley);
    if (!traits?.lob) continue;
    const isFriendly = volley.instance.from.faction === world.things[0].faction;
    for (let at = 0; at < world.shots.count; at++)
      if (world.shots.volley[at] === key) drawUnderLob(frame, volley, traits, traits.lob, isFriendly, at);
  }
}

/** Its shadow, and a mark where it will land, which fills as it comes down. */
function drawUnderLob(
  { game, world, painter, blend }: ViewFrame,
  { born }: Volley,
  { size, halfWidth }: ShotTraits,
  { radius }: FlightOf<'lob'>,
  isFriendly: boolean,
  at: number,
): void {
  const { x, y, lastX, lastY, vx, vy, endsAt } = world.shots;
  const seconds = Math.max(0, endsAt[at] - world.tick) / TICKS_PER_SECOND;
  const progress = (world.tick - born) / Math.max(1, endsAt[at] - born);
  for (const share of [1, Math.ceil(progress * 6) / 6]) {
    painter.setColour((isFriendly ? 0.5 : 1) * (0.45 + progress * 0.3), isFriendly ? FRIENDLY : WARNING);
    painter.centre(fan(radius * size * share, 360), x[at] + vx[at] * seconds, y[at] + vy[at] * seconds);
  }
  // In a side view there is only air under it.
  if (game.side) return;
  painter.setColour(0.4, '#05030f');
  const shadow = ellipse(halfWidth + 1, halfWidth / 2 + 0.5);
  painter.centre(shadow, lastX[at] + (x[at] - lastX[at]) * blend, lastY[at] + (y[at] - lastY[at]) * blend + 2);
}
