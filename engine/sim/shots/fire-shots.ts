/** Firing projectiles. */
import type { Shoot } from '../../../schemas/basic-attack.ts';
import type { ProjectileDef } from '../../game/game.ts';
import { changed } from '../combat/attack-modifiers.ts';
import { hasRulesOn } from '../combat/land-hit.ts';
import { checkRoomFor } from '../runaway-rule-limits.ts';
import { clamp, direction, distance, rotate } from '../deterministic-math.ts';
import { TOP_SPEED } from '../physics/body-basics.ts';
import { meetsCell } from '../physics/line-of-sight.ts';
import { stream, type Random } from '../random.ts';
import type { Scope } from '../rules/expression-scope.ts';
import { SOLID, terrainOf } from '../terrain-grid.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks-and-ms.ts';
import type { AttackChanges, AttackInstance, Point, Thing, Volley } from '../world.ts';
import { makeRoom } from './shot-typed-arrays.ts';
import { shotThing } from './shot-as-thing.ts';
import { shotTraitsOf } from './derived-shot-traits.ts';

/** Pixels a second, for a projectile that gives no speed. */
const USUAL_SPEED = 160;
/** When nothing is aimed at, shots meet so many pixels ahead, and lobbed ones come down so many cells ahead. */
export const USUAL_AIM = 96;
export const USUAL_LOB = 6;
/** At full scatter, a shot's speed differs by up to this share. */
const SPEED_SCATTER = 0.3;
/** The angle between shots that a modifier has added to an attack with no fan. */
const ADDED_GAP_DEG = 8;

/** The angle of one of `count` shots in a fan. Scatter keeps each within its own share of the fan. */
function angleInFan(at: number, count: number, spread: number, scatter: number, random: Random): number {
  const gap = count === 1 ? spread : spread / (spread >= 360 ? count : count - 1);
  const even = count === 1 ? 0 : spread >= 360 ? at * gap : at * gap - spread / 2;
  if (scatter === 0) return even;
  const angle = even + (random() - 0.5) * gap * scatter;
  return spread >= 360 ? angle : clamp(angle, -spread / 2, spread / 2);
}

function speedOf(scope: Scope, changes: AttackChanges | null, shoot: Shoot, projectile: ProjectileDef): number {
  const ownSpeed = scope.maybe(shoot.speed) ?? projectile.stats.speed ?? USUAL_SPEED;
  return clamp(changed(changes, 'speed', ownSpeed), 0, TOP_SPEED);
}

/** How far from the attacker shots get in the open, in pixels. Undefined for those that stay where they are fired. */
export function reachOfShots(scope: Scope, changes: AttackChanges | null, shoot: Shoot): number | undefined {
  const projectile = scope.game.projectiles.get(shoot.projectile);
  if (!projectile) return undefined;
  const speed = speedOf(scope, changes, shoot, projectile);
  const seconds = projectile.lastsMs / 1000;
  let reach = changed(changes, 'range', speed * seconds);
  for (const flight of [projectile.flight, ...(changes?.flights ?? [])]) {
    if (flight?.by === 'boomerang') reach = Math.min(reach, (speed * flight.outMs) / 1000);
    else if (flight?.by === 'orbit') reach = Math.min(reach, flight.radius);
    else if (flight?.by === 'curve') {
      const moving = flight.acceleration < 0 ? Math.min(seconds, speed / -flight.acceleration) : seconds;
      reach += (flight.acceleration * moving * moving) / 2 - speed * (seconds - moving);
    }
  }
  return reach > 0 ? reach : undefined;
}

export function fireVolley(
  scope: Scope,
  attacker: Thing,
  instance: AttackInstance,
  shoot: Shoot,
  along: Point,
  aim: Point | null,
): void {
  const { game, world } = scope;
  const { changes } = instance;
  const projectile = game.projectiles.get(shoot.projectile);
  const ownCount = Math.floor(scope.number(shoot.count));
  const count = ownCount < 1 ? 0 : Math.floor(changed(changes, 'count', ownCount));
  if (!projectile || count < 1) return;
  checkRoomFor(world, count, shoot.projectile, instance.causes);
  const written = shoot.damage ?? instance.definition.damage;
  const damage = typeof written === 'string' && /\bother\b/.test(written) ? written : scope.number(written);
  const key = world.nextId;
  const volley: Volley = {
    projectile: shoot.projectile,
    instance,
    damage,
    born: world.tick,
    flying: count,
    pierced: new Map(),
    states: null,
  };
  world.volleys.set(key, volley);
  world.events.push({ type: 'volley', from: instance.from, what: shoot.projectile, firstId: key, count });

  const { shots } = world;
  const terrain = terrainOf(game, world);
  const random = stream(world, 'combat');
  const speed = speedOf(scope, changes, shoot, projectile);
  const fan = changed(changes, 'spreadDeg', scope.number(shoot.spreadDeg));
  const turn = scope.number(shoot.turnDeg);
  const apart = clamp(scope.number(shoot.apart), 0, 1e4);
  const spread = clamp(fan === 0 && apart === 0 && count > ownCount ? ADDED_GAP_DEG * (count - 1) : fan, 0, 360);
  const isLobbed = shotTraitsOf(game, volley)?.lob !== undefined;
  const ahead = isLobbed ? USUAL_LOB * terrain.tileSize : USUAL_AIM;
  const meeting = aim ?? { x: attacker.x + along.x * ahead, y: attacker.y + along.y * ahead };
  const ownTicks = toTicks(projectile.lastsMs);
  const range = (ownTicks * speed) / TICKS_PER_SECOND;
  const ticks = range > 0 && changes?.numbers.range ? (ownTicks * changed(changes, 'range', range)) / range : ownTicks;
  const hearsStart = hasRulesOn(game, instance, volley, 'start');
  makeRoom(shots, count);
  for (let made = 0; made < count; made++) {
    let aside = count > 1 ? (made / (count - 1) - 0.5) * apart : 0;
    const wall =
      aside === 0 ? -1 : meetsCell(terrain, attacker.x, attacker.y, -along.y * aside, along.x * aside, SOLID);
    if (wall >= 0) aside *= wall * 0.9;
    const start = { x: attacker.x - along.y * aside, y: attacker.y + along.x * aside };
    const way = rotate(
      shoot.aim === 'converge' ? direction(start, meeting, along) : along,
      turn + angleInFan(made, count, spread, shoot.scatter, random),
    );
    const pace = shoot.scatter === 0 ? speed : speed * (1 + (2 * random() - 1) * SPEED_SCATTER * shoot.scatter);
    const lands = isLobbed && speed > 0 ? 1 + (distance(start, meeting) * TICKS_PER_SECOND) / speed : Infinity;
    const at = shots.count++;
    shots.id[at] = world.nextId++;
    shots.volley[at] = key;
    shots.x[at] = shots.lastX[at] = start.x;
    shots.y[at] = shots.lastY[at] = start.y;
    shots.vx[at] = way.x * pace;
    shots.vy[at] = way.y * pace;
    shots.endsAt[at] = world.tick + Math.min(Math.round(ticks), Math.floor(lands));
    if (hearsStart)
      world.queue.push({
        on: 'start',
        self: shotThing(game, world, volley, at),
        other: attacker,
        causes: instance.causes,
      });
  }
}
