/** What is about to hurt, and where, as far as a bot has noticed. Times are ticks from now. */
import type { Strike } from '../../schemas/basic-attack.ts';
import {
  attackScope,
  cosDeg,
  length,
  meetsCell,
  SOLID,
  TICKS_PER_SECOND,
  toTicks,
  traitsOf,
  type ActiveAttack,
  type Point,
  type Scope,
  type Thing,
} from '../sim/index.ts';
import { isOnScreen, fixedRandom, type Perception } from './perception.ts';

/** How many ticks ahead he looks for threats. */
export const HORIZON = 36;
/** The gap that he tries to keep from a threat, in pixels. */
const MARGIN = 2.5;

/** A box that the hero's centre must keep out of between two times. It is at (x, y) at the first of them. */
export interface Threat {
  x: number;
  y: number;
  /** Pixels a tick. */
  vx: number;
  vy: number;
  across: number;
  down: number;
  from: number;
  until: number;
  /** For a strike, which is a disc of radius `across`: the way that it goes, and the cosine of half its fan. */
  fan: { along: Point; cosine: number } | null;
}

function standing(at: Point, across: number, down: number, from: number, until: number): Threat {
  return { x: at.x, y: at.y, vx: 0, vy: 0, across, down, from, until, fan: null };
}

/** Whether he has had time to react to something, and was looking. */
function notices(view: Perception, key: number, since: number): boolean {
  const { skill, world } = view;
  const late = skill.reactsAfter * (0.75 + fixedRandom(view, key, 0) / 2);
  return world.tick - since >= late && fixedRandom(view, key, 1) >= skill.overlooks;
}

function misjudged(view: Perception, key: number, threat: Threat): Threat {
  threat.x += (2 * fixedRandom(view, key, 2) - 1) * view.skill.misjudges;
  threat.y += (2 * fixedRandom(view, key, 3) - 1) * view.skill.misjudges;
  return threat;
}

function addShots(view: Perception, threats: Threat[]): void {
  const { game, world, hero, terrain } = view;
  const { shots } = world;
  const stride = (hero.stats.speed * HORIZON) / TICKS_PER_SECOND + hero.width;
  for (let at = 0; at < shots.count; at++) {
    const volley = world.volleys.get(shots.volley[at]);
    if (!volley || volley.instance.from.faction === hero.faction) continue;
    const body = game.projectiles.get(volley.projectile)?.body;
    const x = shots.x[at];
    const y = shots.y[at];
    const vx = shots.vx[at] / TICKS_PER_SECOND;
    const vy = shots.vy[at] / TICKS_PER_SECOND;
    const midway = length(x + (vx * HORIZON) / 2 - hero.x, y + (vy * HORIZON) / 2 - hero.y);
    if (!body || midway > stride + body.width + (length(vx, vy) * HORIZON) / 2) continue;
    if (!isOnScreen(view, x, y) || !notices(view, shots.id[at], volley.born - warningOf(volley.instance.definition)))
      continue;
    const wall = meetsCell(terrain, x, y, vx * HORIZON, vy * HORIZON, SOLID);
    const until = Math.min(shots.endsAt[at] - world.tick, wall < 0 ? HORIZON : wall * HORIZON);
    const across = (body.width + hero.width) / 2 + MARGIN;
    const down = (body.height + hero.height) / 2 + MARGIN;
    threats.push(misjudged(view, shots.id[at], { x, y, vx, vy, across, down, from: 0, until, fan: null }));
  }
}

/** He expects a shot that was wound up for, and so reacts to it this many ticks sooner. */
function warningOf(definition: object): number {
  return 'windUpMs' in definition && definition.windUpMs !== 0 ? 6 : 0;
}

function strikeOf(view: Perception, scope: Scope, at: Point, strike: Strike, along: Point, from: number): Threat {
  const reach = scope.number(strike.reach) + view.hero.width * 0.7 + MARGIN;
  const half = strike.shape === 'circle' ? 180 : strike.shape === 'thrust' ? 0 : scope.number(strike.spreadDeg) / 2;
  const threat = standing(at, reach, reach, from, from + 1);
  // The fan is widened for the hero's own width.
  threat.fan = { along, cosine: half >= 150 ? -2 : cosDeg(half + 30) };
  return threat;
}

function addAttack(view: Perception, thing: Thing, active: ActiveAttack, threats: Threat[]): void {
  const { game, world, hero } = view;
  const { attack, along } = active;
  const lunging = world.tick < active.lungesUntil;
  const from = lunging ? 0 : active.releasesAt - world.tick;
  const key = thing.id * 1021 + active.instance.count;
  const since = thing.acting?.animation === 'windUp' ? thing.acting.since : -Infinity;
  if (from > HORIZON || !notices(view, key, since)) return;
  const scope = attackScope(game, world, active.instance, thing, hero);
  if (attack.strike) {
    const threat = misjudged(view, key, strikeOf(view, scope, thing, attack.strike, along, from));
    if (attack.lunge) {
      threat.vx = (along.x * attack.lunge.speed) / TICKS_PER_SECOND;
      threat.vy = (along.y * attack.lunge.speed) / TICKS_PER_SECOND;
      threat.until = lunging ? active.lungesUntil - world.tick : from + toTicks(attack.lunge.forMs) + 1;
      threat.fan = { along, cosine: -2 };
    } else if (attack.tracks) threat.fan = { along, cosine: -2 };
    threats.push(threat);
  }
  // A shot from close by leaves no time to dodge, so he moves during the wind-up.
  if (attack.shoot) {
    const margin = thing.width / 2 + (hero.stats.speed * view.skill.reactsAfter) / TICKS_PER_SECOND;
    threats.push({ ...standing(thing, margin, margin, from, from + 1), fan: { along, cosine: -2 } });
  }
}

/** The ticks until a delayed signal next reaches a trap. A player would learn this from the trap's rhythm. */
function nextBeat({ world }: Perception, trap: Thing): number {
  let beat = Infinity;
  for (const signal of world.signals) if (signal.to === trap.id) beat = Math.min(beat, signal.at - world.tick);
  return beat;
}

function addHazard(view: Perception, thing: Thing, threats: Threat[]): void {
  const hazard = view.learned.hazardOf(view, thing);
  // A hazard that is off counts only while it shows a pose or a state, which is how a trap gives warning.
  if (!hazard || (!hazard.live && thing.pose === null && thing.state === null)) return;
  const beat = nextBeat(view, thing);
  const due = thing.state === null ? beat : thing.stateSince + hazard.delay - view.world.tick;
  const from = hazard.live ? 0 : Math.max(0, due - 2);
  // Harm that goes on all the while ends with the next signal. Any other may be what that signal brings.
  const until = hazard.live && hazard.atOnce && thing.pose !== null ? Math.min(HORIZON, beat + 1) : HORIZON;
  if (from <= HORIZON) threats.push(standing(thing, hazard.across + 1, hazard.down + 1, from, until));
}

export function threatsIn(view: Perception): Threat[] {
  const { game, hero } = view;
  const threats: Threat[] = [];
  const stride = (hero.stats.speed * HORIZON) / TICKS_PER_SECOND + 3 * hero.width;
  addShots(view, threats);
  for (const thing of view.things) {
    const isOwn = thing.faction === hero.faction;
    if (!isOwn) for (const active of thing.activeAttacks) addAttack(view, thing, active, threats);
    if (Math.abs(thing.x - hero.x) + Math.abs(thing.y - hero.y) > 1.5 * stride + thing.width) continue;
    addHazard(view, thing, threats);
    if (isOwn || !traitsOf(game, thing).hurtsOnContact || thing.idle) continue;
    const across = (thing.width + hero.width) / 2 + 2 * MARGIN;
    const down = (thing.height + hero.height) / 2 + 2 * MARGIN;
    const threat = misjudged(view, thing.id, standing(thing, across, down, 0, HORIZON / 2));
    threat.vx = thing.vx / TICKS_PER_SECOND;
    threat.vy = thing.vy / TICKS_PER_SECOND;
    threats.push(threat);
  }
  return threats;
}
