/** Steering on terrain that slows the hero, carries him or lets him slide. */
import { heading, length, surfaceUnder, type Point } from '../sim/index.ts';
import type { Stride } from './dodge.ts';
import type { Perception } from './perception.ts';

/** On ice he steers from where he would come to rest, so that he brakes before a bend. */
export function allowForSliding({ game, terrain, hero }: Perception, stride: Stride): Stride {
  const slideMs = surfaceUnder(game, terrain, hero)?.slideMs;
  if (!slideMs || !(hero.stats.speed > 0)) return stride;
  const braking = (hero.stats.speed * 1000) / slideMs;
  const slideAt = (speed: number): number => (speed * Math.abs(speed)) / (2 * braking);
  const x = stride.along.x * stride.far - slideAt(hero.vx);
  const y = stride.along.y * stride.far - slideAt(hero.vy);
  const far = length(x, y);
  return far > 0 ? { along: { x: x / far, y: y / far }, far } : stride;
}

/** The tilt of the stick that comes nearest to what `move` would do on plain terrain. */
export function allowForSurface({ game, terrain, hero }: Perception, move: Point): Point {
  const surface = surfaceUnder(game, terrain, hero);
  const pace = surface?.speed ?? 1;
  if (!surface || pace * hero.stats.speed <= 0) return move;
  const drift = heading(surface.carries?.towardsDeg ?? 0);
  const share = (surface.carries?.speed ?? 0) / hero.stats.speed;
  const [x, y] = [(move.x - drift.x * share) / pace, (move.y - drift.y * share) / pace];
  const tilt = Math.max(1, length(x, y));
  return { x: x / tilt, y: y / tilt };
}
