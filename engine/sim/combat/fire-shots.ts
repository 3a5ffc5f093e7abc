/** Firing projectiles. */
import type { Shoot } from '../../../schemas/basic-attack.ts';
import type { Game } from '../../game/game.ts';
import { checkRoomFor } from '../limits.ts';
import { clamp, direction, rotate } from '../math.ts';
import { TOP_SPEED } from '../physics/bodies.ts';
import { meetsCell } from '../physics/fit-and-sight.ts';
import { stream, type Random } from '../random.ts';
import type { Scope } from '../rules/scope.ts';
import { startStats } from '../stats.ts';
import { SOLID, terrainOf } from '../terrain.ts';
import { bareThing, face } from '../things.ts';
import { toTicks } from '../ticks.ts';
import type { AttackInstance, Point, Shots, Thing, Volley, World } from '../world.ts';

export const SHOT_COLUMNS = ['id', 'volley', 'x', 'y', 'lastX', 'lastY', 'vx', 'vy', 'endsAt'] as const;

/** Pixels a second, for a projectile that gives no speed. */
const USUAL_SPEED = 160;
/** How far ahead converging shots meet when nothing is aimed at, in pixels. */
const USUAL_AIM = 96;
/** At full scatter, a shot's speed differs by up to this share. */
const SPEED_SCATTER = 0.3;

export function noShots(capacity: number = 0): Shots {
  const column = (): Float64Array => new Float64Array(capacity);
  return {
    count: 0,
    id: column(),
    volley: column(),
    x: column(),
    y: column(),
    lastX: column(),
    lastY: column(),
    vx: column(),
    vy: column(),
    endsAt: column(),
  };
}

/** Each column is named, since looking one up by a key would box every number. */
export function moveShot({ id, volley, x, y, lastX, lastY, vx, vy, endsAt }: Shots, from: number, to: number): void {
  id[to] = id[from];
  volley[to] = volley[from];
  x[to] = x[from];
  y[to] = y[from];
  lastX[to] = lastX[from];
  lastY[to] = lastY[from];
  vx[to] = vx[from];
  vy[to] = vy[from];
  endsAt[to] = endsAt[from];
}

function makeRoom(shots: Shots, count: number): void {
  if (shots.count + count <= shots.id.length) return;
  const grown = noShots(Math.max(64, 2 * (shots.count + count)));
  for (const column of SHOT_COLUMNS) {
    grown[column].set(shots[column]);
    shots[column] = grown[column];
  }
}

/** The angle of one of `count` shots in a fan. Scatter keeps each within its own share of the fan. */
function angleOf(at: number, count: number, spread: number, scatter: number, random: Random): number {
  const gap = count === 1 ? spread : spread / (spread >= 360 ? count : count - 1);
  const even = count === 1 ? 0 : spread >= 360 ? at * gap : at * gap - spread / 2;
  if (scatter === 0) return even;
  const angle = even + (random() - 0.5) * gap * scatter;
  return spread >= 360 ? angle : clamp(angle, -spread / 2, spread / 2);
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
  const projectile = game.projectiles.get(shoot.projectile);
  const count = Math.floor(scope.number(shoot.count));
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
  };
  world.volleys.set(key, volley);
  world.events.push({ type: 'volley', from: instance.from, what: shoot.projectile, firstId: key, count });

  const { shots } = world;
  const terrain = terrainOf(game, world);
  const random = stream(world, 'combat');
  const speed = clamp(scope.maybe(shoot.speed) ?? projectile.stats.speed ?? USUAL_SPEED, 0, TOP_SPEED);
  const [spread, turn, apart] = [
    clamp(scope.number(shoot.spreadDeg), 0, 360),
    scope.number(shoot.turnDeg),
    clamp(scope.number(shoot.apart), 0, 1e4),
  ];
  const meeting = aim ?? { x: attacker.x + along.x * USUAL_AIM, y: attacker.y + along.y * USUAL_AIM };
  makeRoom(shots, count);
  for (let made = 0; made < count; made++) {
    let aside = count > 1 ? (made / (count - 1) - 0.5) * apart : 0;
    const wall =
      aside === 0 ? -1 : meetsCell(terrain, attacker.x, attacker.y, -along.y * aside, along.x * aside, SOLID);
    if (wall >= 0) aside *= wall * 0.9;
    const start = { x: attacker.x - along.y * aside, y: attacker.y + along.x * aside };
    const way = rotate(
      shoot.aim === 'converge' ? direction(start, meeting, along) : along,
      turn + angleOf(made, count, spread, shoot.scatter, random),
    );
    const pace = shoot.scatter === 0 ? speed : speed * (1 + (2 * random() - 1) * SPEED_SCATTER * shoot.scatter);
    const at = shots.count++;
    shots.id[at] = world.nextId++;
    shots.volley[at] = key;
    shots.x[at] = shots.lastX[at] = start.x;
    shots.y[at] = shots.lastY[at] = start.y;
    shots.vx[at] = way.x * pace;
    shots.vy[at] = way.y * pace;
    shots.endsAt[at] = world.tick + toTicks(projectile.lastsMs);
    if (projectile.rulesOn.has('start'))
      world.queue.push({
        on: 'start',
        self: standIn(game, world, volley, at),
        other: attacker,
        causes: instance.causes,
      });
  }
}

/**
 * A shot is a row of numbers, so its rules run on a thing made for the moment, at its place and on its shooter's
 * side. All stand-ins have one id, so a projectile's rule doesn't fire again for the shots that it made.
 */
export function standIn(game: Game, world: World, volley: Volley, at: number): Thing {
  const { shots } = world;
  const actor = game.actors.get(volley.projectile);
  if (!actor) throw new Error(`A shot of "${volley.projectile}" outlived its definition.`);
  const thing = bareThing(actor, 0, { x: shots.x[at], y: shots.y[at] }, volley.born);
  thing.name = `${actor.id}#${shots.id[at]}`;
  thing.owner = volley.instance.from;
  thing.faction = volley.instance.from.faction;
  face(thing, direction({ x: 0, y: 0 }, { x: shots.vx[at], y: shots.vy[at] }));
  startStats(game, world, thing);
  return thing;
}
