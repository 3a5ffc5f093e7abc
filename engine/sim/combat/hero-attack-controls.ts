/** What the player's controls set off: the attacks of slots, uses, and switching weapons. */
import type { Attack, Use } from '../../../schemas/attack.ts';
import type { Game } from '../../game/game.ts';
import { carriedBy, isWorking } from '../query-carried-effects.ts';
import { playCue } from '../play-cues.ts';
import { give, switchItem } from '../give-and-lose-effects.ts';
import { isDown, steeringOf, wasPressed, type Input } from '../input.ts';
import { distanceToEdge } from '../physics/fit-and-overlap.ts';
import { canSee } from '../physics/line-of-sight.ts';
import { movesOf } from '../movers/hero-special-moves.ts';
import { runActions } from '../rules/run-actions.ts';
import { Scope } from '../rules/expression-scope.ts';
import { nearestOf, isFoeOf } from '../rules/resolve-targets.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { effectsOf } from '../caches/effect-index.ts';
import { timerOf } from '../caches/timer-key-strings.ts';
import { reachOfShots, USUAL_AIM, USUAL_LOB } from '../shots/fire-shots.ts';
import { terrainOf } from '../terrain-grid.ts';
import { actorOf, face, facingOf } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { AttackInstance, Point, Thing, UseState, World } from '../world.ts';
import { canPay, nextInstance, rateOf, startAttack, trackAim, type AttackOption } from './attack-timing.ts';
import { changed, mayAutomate, partOf } from './attack-modifiers.ts';
import { passesWalls, USUAL_RANGE } from './choose-enemy-attack.ts';

export function aimsAtPointer(game: Game): boolean {
  return (game.settings.aim ?? (game.side ? 'facing' : 'pointer')) === 'pointer';
}

/** Where the hero aims in this tick. */
interface Aim extends Point {
  vertical?: AttackOption['vertical'];
  /** Whether he gives only a direction. */
  byFacing?: boolean;
}

function aimOf(game: Game, hero: Thing, input: Input): Aim {
  if (input.aim && aimsAtPointer(game)) return input.aim;
  const tilt = Math.round(steeringOf(input).y);
  if (game.side && (tilt < 0 || (tilt > 0 && !hero.grounded)) && movesOf(game, hero).aimsUpAndDown)
    return { x: hero.x, y: hero.y + tilt * USUAL_AIM, vertical: tilt < 0 ? 'up' : 'down', byFacing: true };
  return { x: hero.x + hero.faceX * USUAL_AIM, y: hero.y + hero.faceY * USUAL_AIM, byFacing: true };
}

/** The point that one attack goes for. With only a direction to go by, a lob covers as many cells at any tile size. */
function pointFor(game: Game, world: World, hero: Thing, option: AttackOption, aim: Aim): Point {
  const share = (USUAL_LOB * game.settings.tileSize) / USUAL_AIM;
  const { shoot } = option.attack;
  if (!aim.byFacing || share === 1 || !shoot) return { x: aim.x, y: aim.y };
  const { changes } = partOf(nextInstance(game, world, hero, option).instance, 'shot');
  const flights = [game.projectiles.get(shoot.projectile)?.flight, ...(changes?.flights ?? [])];
  if (!flights.some((flight) => flight?.by === 'lob')) return { x: aim.x, y: aim.y };
  return { x: hero.x + (aim.x - hero.x) * share, y: hero.y + (aim.y - hero.y) * share };
}

export function obeyControls(game: Game, world: World, hero: Thing, input: Input): void {
  const { harmless, attacks, uses } = traitsOf(game, hero);
  const aim = aimOf(game, hero, input);
  const facing = aim.vertical && facingOf(hero);
  trackAim(hero, aim);
  obeySwitches(game, world, hero, input);
  if (!harmless) {
    if (input.held.length > 0 || effectsOf(game, hero).auto.length > 0 || mayAutomate(game, hero))
      obeySlots(game, world, hero, input, aim);
    // An attack of the hero's own is made by the control of the same name.
    for (const what of input.held)
      for (const option of attacks) if (option.what === what) attackAt(game, world, hero, option, aim, 'attack');
    for (const option of attacks) attackUnasked(game, world, hero, option, timerOf('own', option.what));
  }
  for (const [name, use] of uses) obeyUse(game, world, hero, input, aim, use, name, null);
  for (const { effect } of effectsOf(game, hero).uses) {
    if (!effect.use || !isWorking(hero, effect)) continue;
    obeyUse(game, world, hero, input, aim, effect.use, effect.id, effect.id);
    if (effect.kind === 'weapons' || effect.use.attack?.auto) useUnasked(game, world, hero, effect.use, effect.id);
  }
  // He goes on facing left or right as he attacks up or down.
  if (facing) face(hero, facing);
}

/** The engine's two controls switch the slot that was last attacked with, unless it has a control of its own for that. */
function obeySwitches(game: Game, world: World, hero: Thing, input: Input): void {
  if (input.held.every((control) => world.held.includes(control))) return;
  const { slots } = game.settings;
  for (const slot in slots) {
    const { switchedBy } = slots[slot];
    if (switchedBy === undefined && slot !== hero.lastSlot) continue;
    if (wasPressed(world, input, switchedBy ?? 'nextWeapon')) switchItem(game, world, hero, slot, 1);
    if (switchedBy === undefined && wasPressed(world, input, 'prevWeapon')) switchItem(game, world, hero, slot, -1);
  }
}

function obeySlots(game: Game, world: World, hero: Thing, input: Input, aim: Aim): void {
  for (const [slot, item] of hero.chosen) {
    const timer = timerOf('slot', slot);
    if (world.tick < (hero.timers.get(timer) ?? 0)) continue;
    const attack = game.effects.get(item)?.attack;
    if (!attack) continue;
    const control = game.settings.slots[slot]?.control;
    const option = { attack, what: item, item };
    if (control === undefined || !isDown(input, control)) attackUnasked(game, world, hero, option, timer);
    else if (attackAt(game, world, hero, option, aim, timer)) hero.lastSlot = slot;
  }
  for (const { effect } of effectsOf(game, hero).unslotted) {
    const { attack, id } = effect;
    if (attack) attackUnasked(game, world, hero, { attack, what: id, item: id }, timerOf('own', id));
  }
}

function attackAt(game: Game, world: World, hero: Thing, option: AttackOption, aim: Aim, timer: string): boolean {
  if (world.tick < (hero.timers.get(timer) ?? 0) || world.tick < (hero.timers.get(timerOf('own', option.what)) ?? 0))
    return false;
  return startAttack(
    game,
    world,
    hero,
    { attack: option.attack, what: option.what, item: option.item, charge: option.charge, vertical: aim.vertical },
    pointFor(game, world, hero, option, aim),
    timer,
  );
}

/** Unless the attack gives a range, it is as far as its strike or its shots reach. */
function autoRangeOf(scope: Scope, instance: AttackInstance, { range, strike, shoot }: Attack): number {
  if (range !== undefined) return changed(instance.changes, 'range', scope.number(range));
  const byStrike = strike && changed(partOf(instance, 'strike').changes, 'range', scope.number(strike.reach));
  const byShots = shoot && reachOfShots(scope, partOf(instance, 'shot').changes, shoot);
  return Math.max(byStrike ?? 0, byShots ?? 0) || changed(instance.changes, 'range', USUAL_RANGE);
}

/** Makes an `auto` attack at the nearest foe that is in range and in sight. */
function attackUnasked(game: Game, world: World, hero: Thing, option: AttackOption, timer: string): boolean {
  const { attack, item } = option;
  if ((!attack.auto && !mayAutomate(game, hero)) || world.tick < (hero.timers.get(timer) ?? 0)) return false;
  if (item === null && game.controls.has(option.what) && world.tick < (hero.timers.get('attack') ?? 0)) return false;
  const { instance, scope } = nextInstance(game, world, hero, option);
  const { changes } = instance;
  if (!attack.auto && !changes?.auto) return false;
  const range = autoRangeOf(scope, instance, attack);
  const terrain = terrainOf(game, world);
  const target = nearestOf(
    world,
    hero,
    (thing) =>
      isFoeOf(game, hero, thing) &&
      distanceToEdge(hero, thing) <= range &&
      (changes?.throughWalls === true || passesWalls(game, attack) || canSee(terrain, hero, thing)),
  );
  if (!target || !canPay(game, world, hero, option)) return false;
  const facing = facingOf(hero);
  const started = startAttack(game, world, hero, option, { x: target.x, y: target.y }, timer);
  face(hero, facing);
  return started;
}

/** A weapon whose attack is in its `use` fires by itself too, each time that it would be fully charged. */
function useUnasked(game: Game, world: World, hero: Thing, use: Use, item: string): void {
  const state = hero.uses.get(item);
  const timer = timerOf('own', item);
  if (!use.attack || (state && (state.chargingSince >= 0 || world.tick < state.readyAt))) return;
  if (!use.attack.auto && !mayAutomate(game, hero)) return;
  const option = { attack: use.attack, what: item, item, charge: 1 };
  const { scope, instance } = nextInstance(game, world, hero, option);
  if (!scope.holds(use.if) || !attackUnasked(game, world, hero, option, timer)) return;
  const waits = toTicks(scope.number(use.chargeMs) + scope.number(use.cooldownMs)) / rateOf(instance);
  hero.timers.set(timer, Math.max(hero.timers.get(timer) ?? 0, world.tick + waits));
}

function obeyUse(
  game: Game,
  world: World,
  hero: Thing,
  input: Input,
  aim: Aim,
  use: Use,
  what: string,
  item: string | null,
): void {
  const down = isDown(input, use.control);
  const state: UseState = hero.uses.get(what) ?? { chargingSince: -1, usedAt: 0, activeUntil: 0, readyAt: 0, inAir: 0 };
  if (hero.grounded || hero.motion.climbing) state.inAir = 0;
  else if (game.side && state.inAir >= (use.inAir ?? Infinity)) return;
  if (world.tick < state.readyAt || (!down && state.chargingSince < 0)) return;
  hero.uses.set(what, state);
  const event = { charge: 0 };
  const { vars } = game.effects.get(item ?? '') ?? actorOf(game, hero);
  const scope = new Scope(game, world, { self: hero, event, vars, memory: carriedBy(hero, item) ?? hero, item });
  const fullAfter = toTicks(scope.number(use.chargeMs));
  if (fullAfter > 0 && down) {
    if (state.chargingSince >= 0 || !scope.holds(use.if)) return;
    state.chargingSince = world.tick;
    playCue(world, use.chargeCue, hero);
    return;
  }
  if (fullAfter > 0) event.charge = Math.min(1, (world.tick - state.chargingSince) / fullAfter);
  state.chargingSince = -1;
  const cooldown = toTicks(scope.number(use.cooldownMs));
  // With neither a charge nor a cooldown, holding the control would use it on every tick.
  if ((fullAfter === 0 && cooldown === 0 && !wasPressed(world, input, use.control)) || !scope.holds(use.if)) return;
  const option = use.attack && { attack: use.attack, what, item, charge: event.charge, vertical: aim.vertical };
  const rate = option ? rateOf(nextInstance(game, world, hero, option).instance) : 1;
  if (option && !startAttack(game, world, hero, option, pointFor(game, world, hero, option, aim), null)) return;
  if (!hero.grounded) state.inAir += 1;
  const status =
    use.status === undefined
      ? undefined
      : give(game, world, hero, use.status, { durationMs: scope.maybe(use.durationMs), from: scope.credit });
  state.usedAt = world.tick;
  state.activeUntil = status && Number.isFinite(status.until) ? status.until : world.tick;
  state.readyAt = (use.cooldownFrom === 'end' ? state.activeUntil : world.tick) + cooldown / rate;
  playCue(world, use.cue, hero);
  runActions(scope, use.then);
}
