/** Chooses a step that avoids threats and ends as near as it can to where the bot wants to be. */
import { entersBox, heading, length, TICKS_PER_SECOND, type Point } from '../sim/index.ts';
import { OPEN, TRAPPED, type WalkGrid } from './walk-grid.ts';
import type { Perception } from './perception.ts';
import { HORIZON, type Threat } from './predict-threats.ts';

/** A move of `far` pixels along a unit vector, after which he stands still. */
export interface Stride {
  along: Point;
  far: number;
}

export interface Dodge extends Stride {
  /** The ticks until he is hit even with this step, or Infinity if it is safe. */
  hitIn: number;
}

const WAYS = Array.from({ length: 12 }, (_, at) => heading(at * 30));
/** The lengths of the steps that he considers, as shares of how far he can walk in `HORIZON` ticks. */
const LENGTHS = [0.14, 0.3, 0.8];
/** Being hit scores as badly as ending this many pixels from where he wants to be. */
const HIT = 400;
const TRAP = 12;

/** The tick at which a stride first meets a threat, or -1. `pace` is in pixels a tick. */
function meets(threat: Threat, hero: Point, { along, far }: Stride, pace: number): number {
  const stops = far / pace;
  const { from, until, fan } = threat;
  if (fan) {
    for (let time = from; time <= until; time += 2) {
      const gone = Math.min(time + 1, stops) * pace;
      const x = hero.x + along.x * gone - threat.x - threat.vx * (time - from);
      const y = hero.y + along.y * gone - threat.y - threat.vy * (time - from);
      const away = length(x, y);
      if (away < threat.across && (away < 12 || x * fan.along.x + y * fan.along.y >= fan.cosine * away)) return time;
    }
    return -1;
  }
  const walks = Math.min(stops, until) - from;
  if (walks > 0) {
    const x = hero.x + along.x * pace * from - threat.x;
    const y = hero.y + along.y * pace * from - threat.y;
    const dx = (along.x * pace - threat.vx) * walks;
    const dy = (along.y * pace - threat.vy) * walks;
    const share = entersBox(x, y, dx, dy, threat.across, threat.down);
    // If he starts inside the threat's margin, a step that takes him out of it counts as safe.
    const leaves = share === 0 && from === 0 && x * dx + y * dy >= 0 && isOutside(threat, x + dx, y + dy);
    if (share >= 0 && !leaves) return from + share * walks;
  }
  const start = Math.max(from, stops);
  if (start >= until) return -1;
  const x = hero.x + along.x * far - threat.x - threat.vx * (start - from);
  const y = hero.y + along.y * far - threat.y - threat.vy * (start - from);
  const stands = until - start;
  const share = entersBox(x, y, -threat.vx * stands, -threat.vy * stands, threat.across, threat.down);
  return share < 0 ? -1 : start + share * stands;
}

function isOutside({ across, down }: Threat, x: number, y: number): boolean {
  return Math.abs(x) >= across || Math.abs(y) >= down;
}

/** `daring` runs from 0 to 1. The higher it is, the more willing he is to take a hit to get where he is going. */
export function dodge(
  view: Perception,
  grid: WalkGrid,
  threats: readonly Threat[],
  wish: Stride,
  daring: number,
): Dodge {
  const { hero } = view;
  const pace = Math.max(1e-3, hero.stats.speed / TICKS_PER_SECOND);
  const best: Dodge = { along: wish.along, far: wish.far, hitIn: Infinity };
  if (threats.length === 0) return best;
  const farthest = pace * HORIZON;
  const wanted = Math.min(wish.far, farthest);
  let least = Infinity;
  const stride = { along: wish.along, far: 0 };
  const weigh = (along: Point, far: number): void => {
    stride.along = along;
    stride.far = far;
    let cost = length(along.x * far - wish.along.x * wanted, along.y * far - wish.along.y * wanted);
    if (far !== wanted && grid.costAt(hero.x + along.x * far, hero.y + along.y * far) > OPEN) cost += TRAP;
    let hitIn = Infinity;
    for (let at = 0; at < threats.length && cost < least; at++) {
      const time = meets(threats[at], hero, stride, pace);
      if (time < 0) continue;
      cost += HIT * (1 - daring) * (1.2 - time / HORIZON);
      hitIn = Math.min(hitIn, time);
    }
    if (cost >= least) return;
    least = cost;
    best.along = along;
    best.far = far;
    best.hitIn = hitIn;
  };
  weigh(wish.along, wanted);
  if (best.hitIn === Infinity) return best;
  weigh(wish.along, 0);
  for (const share of LENGTHS) if (share * farthest < wanted) weigh(wish.along, share * farthest);
  for (const way of WAYS) {
    const clear = grid.clearDistance(hero, way.x, way.y, farthest * LENGTHS[LENGTHS.length - 1], TRAPPED);
    for (const share of LENGTHS) {
      if (clear > 0) weigh(way, Math.min(clear, share * farthest));
      if (clear <= share * farthest) break;
    }
  }
  return best;
}

const DASH_WAYS = Array.from({ length: 8 }, (_, at) => heading(at * 45));
/** A dash is taken to last this many ticks. */
const DASH_TICKS = 9;

/** The way to dash that meets no threat. A dash that `guards` may pass through one, and need only end clear. */
export function dashAway(
  { hero }: Perception,
  grid: WalkGrid,
  threats: readonly Threat[],
  far: number,
  guards: boolean,
): Point | undefined {
  let best: Point | undefined;
  let least = guards ? Infinity : 1;
  for (const along of DASH_WAYS) {
    const clear = grid.clearDistance(hero, along.x, along.y, far, TRAPPED);
    const overshoots = clear < far && grid.isHarmfulAt(hero.x + along.x * far, hero.y + along.y * far);
    if (clear < far / 2 || overshoots) continue;
    const times = threats.map((threat) => meets(threat, hero, { along, far: clear }, far / DASH_TICKS));
    const cost = times.filter((time) => time >= (guards ? DASH_TICKS : 0)).length + (1 - clear / far) / 2;
    if (cost < least) [best, least] = [along, cost];
  }
  return best;
}

/** The step that best gets him away from some enemies without cornering him. */
export function retreat({ hero }: Perception, grid: WalkGrid, enemies: readonly Point[], far: number): Stride {
  let best: Stride = { along: WAYS[0], far: 0 };
  let most = -Infinity;
  for (const along of WAYS) {
    const clear = grid.clearDistance(hero, along.x, along.y, 2.5 * far, OPEN);
    const gone = Math.min(far, clear);
    let nearest = Infinity;
    for (const enemy of enemies)
      nearest = Math.min(nearest, length(hero.x + along.x * gone - enemy.x, hero.y + along.y * gone - enemy.y));
    if (nearest + clear / 3 <= most) continue;
    most = nearest + clear / 3;
    best = { along, far: gone };
  }
  return best;
}
