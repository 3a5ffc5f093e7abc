/** Steering on terrain that slows the hero or carries him. */
import { heading, length, surfaceUnder, type Point } from '../sim/index.ts';
import type { Perception } from './perception.ts';

/** The tilt of the stick that comes nearest to what `move` would do on plain terrain. */
export function allowForSurface({ game, terrain, hero, log }: Perception, move: Point): Point {
  const surface = surfaceUnder(game, terrain, hero);
  if (surface?.slideMs) log.judge('(slippery terrain)', false);
  const pace = surface?.speed ?? 1;
  if (!surface || pace * hero.stats.speed <= 0) return move;
  const drift = heading(surface.carries?.towardsDeg ?? 0);
  const share = (surface.carries?.speed ?? 0) / hero.stats.speed;
  const [x, y] = [(move.x - drift.x * share) / pace, (move.y - drift.y * share) / pace];
  const tilt = Math.max(1, length(x, y));
  return { x: x / tilt, y: y / tilt };
}
