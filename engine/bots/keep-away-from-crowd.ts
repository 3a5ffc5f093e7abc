/** Where to go when his weapons fire by themselves: away from the crowd, near enough to hit it, and towards pick-ups. */
import { distance, heading, length, TICKS_PER_SECOND, type Point, type Thing } from '../sim/index.ts';
import type { Perception } from './perception.ts';
import { OPEN, type WalkGrid } from './walk-grid.ts';

const WAYS = Array.from({ length: 16 }, (_, at) => heading(at * 22.5));
/** He judges each way by where he and the enemies will be after this many ticks. */
const AHEAD = 22;
/** An enemy counts as a danger within this many pixels of his body, and as part of a crowd within so many. */
const DANGER = 22;
const CROWD = 90;
/** He likes to have this many pixels of free way before him. */
const ROOMY = 72;

interface Foreseen extends Point {
  /** The distance between centres at which it touches him. */
  touches: number;
}

function dangerAt(enemies: readonly Foreseen[], x: number, y: number): number {
  let danger = 0;
  for (const enemy of enemies) {
    const gap = length(enemy.x - x, enemy.y - y) - enemy.touches;
    if (gap < CROWD) danger += (1 - gap / CROWD) * 0.12;
    if (gap < DANGER) danger += 4 * (1 - gap / DANGER) * (1 - gap / DANGER);
  }
  return danger;
}

/** `prizes` are the things that he wants, each with how much. `reach` is that of his shortest weapon. */
export function wayThroughCrowd(
  { hero }: Perception,
  grid: WalkGrid,
  enemies: readonly Thing[],
  prizes: readonly (readonly [Thing, number])[],
  reach: number,
): Point {
  const seconds = AHEAD / TICKS_PER_SECOND;
  const stride = hero.stats.speed * seconds;
  const near = enemies
    .filter((enemy) => distance(hero, enemy) < CROWD + 3 * stride)
    .map(({ x, y, vx, vy, width }) => ({
      x: x + vx * seconds,
      y: y + vy * seconds,
      touches: (width + hero.width) / 2,
    }));
  let goal: Point = enemies.reduce((a, b) => (distance(hero, b) < distance(hero, a) ? b : a));
  let [keeps, most] = [reach * 0.8, 0];
  for (const [prize, worth] of prizes) {
    if (worth / (distance(hero, prize) + 20) <= most) continue;
    const appeal = worth / (distance(hero, prize) + 20) / (1 + dangerAt(near, prize.x, prize.y) / 2);
    if (appeal > most) [goal, keeps, most] = [prize, 0, appeal];
  }
  const offGoal = (x: number, y: number): number => Math.max(0, length(goal.x - x, goal.y - y) - keeps);
  let best: Point = hero;
  let least = dangerAt(near, hero.x, hero.y) + 0.2;
  for (const way of WAYS) {
    const clear = grid.clearDistance(hero, way.x, way.y, ROOMY, OPEN);
    const far = Math.min(stride, clear);
    if (far < stride / 4) continue;
    const [x, y] = [hero.x + way.x * far, hero.y + way.y * far];
    const danger = dangerAt(near, x, y);
    const nearer = (offGoal(hero.x, hero.y) - offGoal(x, y)) / stride;
    const onward = (way.x * hero.vx + way.y * hero.vy) / Math.max(1, hero.stats.speed);
    const cost = danger + (1 - clear / ROOMY) * Math.min(1.5, danger) - nearer - 0.15 * onward;
    if (cost < least) [best, least] = [{ x, y }, cost];
  }
  return best;
}
