/** The actions that move a thing, turn it, or let it move again. */
import type { ActionOf } from '../../../schemas/action.ts';
import { interrupt } from '../combat/attack-timing.ts';
import { currentInput } from '../current-tick-input.ts';
import { gatherFollowers } from '../floors/place-hero.ts';
import { steeringOf } from '../input.ts';
import { angleOf, clamp, direction, heading } from '../deterministic-math.ts';
import { falls, teleport, TOP_SPEED } from '../physics/body-basics.ts';
import { push } from '../physics/knockback-and-launch.ts';
import { timerOf } from '../caches/timer-key-strings.ts';
import { actorOf, face, facingOf, heroOf } from '../thing-accessors.ts';
import { TICKS_PER_SECOND, toTicks } from '../ticks-and-ms.ts';
import type { Point, Thing } from '../world.ts';
import type { Scope } from './expression-scope.ts';
import { anchorOf, directionOf, placeFor } from './action-places-and-directions.ts';
import { downOf, inOwnFrame, inRoomFrame } from '../physics/gravity-direction.ts';
import { forgetRoster } from '../caches/roster.ts';

export function pushThing(scope: Scope, action: ActionOf<'push'>, target: Thing): void {
  const along = directionOf(scope, action, target);
  if (along !== null)
    push(
      scope.game,
      target,
      along ?? direction(scope.self, target, facingOf(scope.self)),
      scope.number(action.speed),
      action.firm,
    );
}

/** The nearest of eight directions to the way that the player steers, if he does. */
function steeredWay({ game, world }: Scope, thing: Thing): Point | undefined {
  const input = currentInput();
  if (!input || thing !== heroOf(world)) return undefined;
  const down = downOf(game, thing);
  const steered = inOwnFrame(down, steeringOf(input));
  // Down is no way to go from the ground.
  const { x, y } = inRoomFrame(down, game.side && thing.grounded && steered.y > 0 ? { x: steered.x, y: 0 } : steered);
  return x === 0 && y === 0 ? undefined : heading(Math.round(angleOf(x, y) / 45) * 45);
}

export function dash(scope: Scope, action: ActionOf<'dash'>, target: Thing): void {
  const { game, world } = scope;
  const given = directionOf(scope, action, target);
  if (given === null || target.idle) return;
  const down = downOf(game, target);
  const ahead = inRoomFrame(down, { x: Math.sign(inOwnFrame(down, facingOf(target)).x) || 1, y: 0 });
  const faced = falls(game, target) ? ahead : facingOf(target);
  const along = given ?? steeredWay(scope, target) ?? faced;
  const ticks = clamp(toTicks(scope.number(action.forMs)), 1, 1e6);
  const speed = clamp((scope.number(action.distance) * TICKS_PER_SECOND) / ticks, -TOP_SPEED, TOP_SPEED);
  const [dashX, dashY] = [along.x * speed, along.y * speed];
  Object.assign(target.motion, { dashX, dashY, dashTicks: ticks, rising: false, climbing: false });
  target.acting = { animation: action.animation, since: world.tick, until: world.tick + ticks };
  forgetRoster(world);
  if (action.immune) target.immuneUntil = Math.max(target.immuneUntil, world.tick + ticks + 1);
}

export function teleportThing(scope: Scope, action: ActionOf<'teleport'>, target: Thing): void {
  const anchor = anchorOf(scope, action.where, target);
  const place = anchor && placeFor(scope, action.where, anchor, target);
  if (!anchor || !place) return;
  teleport(target, place);
  Object.assign(target, { riding: 0, grounded: false, pushX: 0, pushY: 0 });
  if (target === heroOf(scope.world)) gatherFollowers(scope.game, scope.world);
  // Arriving at a thing is not touching it, or a teleporter would send him straight back.
  if (anchor === target) return;
  anchor.touching = [...anchor.touching.filter((id) => id !== target.id), target.id];
  target.touching = [...target.touching.filter((id) => id !== anchor.id), anchor.id];
}

export function turn(scope: Scope, action: ActionOf<'face'>, target: Thing): void {
  const given = directionOf(scope, action, target);
  const along = given ?? { x: 0 - target.faceX, y: 0 - target.faceY };
  if (given === null) return;
  const walks = falls(scope.game, target) && actorOf(scope.game, target).kind !== 'projectiles';
  face(target, walks ? { x: Math.sign(along.x), y: 0 } : along);
  // A mover that keeps a heading takes a new one from the way that it now faces.
  Object.assign(target.motion, { headingX: 0, headingY: 0, way: 1 });
}

export function interruptThing(scope: Scope, action: ActionOf<'interrupt'>, target: Thing): void {
  const ticks = toTicks(scope.number(action.forMs));
  interrupt(target);
  target.motion.dashTicks = Math.min(1, target.motion.dashTicks);
  if (ticks > 0) target.stunnedUntil = Math.max(target.stunnedUntil, scope.world.tick + 1 + ticks);
}

export function refill({ game, world }: Scope, action: ActionOf<'refill'>, target: Thing): void {
  const uses = [...target.uses].filter(([id]) => action.of === undefined || id === action.of);
  if (action.what === 'jumps') {
    // In the air the jump from the ground stays spent.
    Object.assign(target.motion, { jumps: Math.min(1, target.motion.jumps), flown: 0 });
    for (const [, use] of uses) use.inAir = 0;
    return;
  }
  for (const [, use] of uses) use.readyAt = Math.min(use.readyAt, world.tick);
  const names =
    action.of === undefined ? [...Object.keys(actorOf(game, target).attacks), ...target.chosen.values()] : [action.of];
  for (const name of names) target.timers.delete(timerOf('attack', name));
  for (const [slot, item] of target.chosen) if (names.includes(item)) target.timers.delete(timerOf('slot', slot));
}
