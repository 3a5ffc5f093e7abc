/** What the player's controls set off: the attacks of slots, uses, and switching weapons. */
import type { Use } from '../../../schemas/attack.ts';
import type { Game } from '../../game/game.ts';
import { carriedBy, isWorking } from '../carried-effects.ts';
import { playCue } from '../events.ts';
import { give, switchWeapon } from '../give-effects.ts';
import { isDown, wasPressed, type Input } from '../input.ts';
import { runActions } from '../rules/actions.ts';
import { Scope } from '../rules/scope.ts';
import { actorOf } from '../things.ts';
import { timerOf } from '../speed/timer-keys.ts';
import { toTicks } from '../ticks.ts';
import { effectsOf } from '../speed/definition-cache.ts';
import type { Point, Thing, UseState, World } from '../world.ts';
import { startAttack, trackAim } from './active-attacks.ts';

/** How far ahead a hero who aims by facing is taken to aim, in pixels. */
const AHEAD = 96;

export function aimsAtPointer(game: Game): boolean {
  return (game.settings.aim ?? (game.side ? 'facing' : 'pointer')) === 'pointer';
}

export function obeyControls(game: Game, world: World, hero: Thing, input: Input): void {
  const actor = actorOf(game, hero);
  const aim = (aimsAtPointer(game) ? input.aim : null) ?? {
    x: hero.x + hero.faceX * AHEAD,
    y: hero.y + hero.faceY * AHEAD,
  };
  trackAim(hero, aim);
  if (wasPressed(world, input, 'nextWeapon')) switchWeapon(game, world, hero, 1);
  if (wasPressed(world, input, 'prevWeapon')) switchWeapon(game, world, hero, -1);
  if (input.held.length > 0) obeySlots(game, world, hero, input, aim);
  // An attack of the hero's own is made by the control of the same name.
  for (const what of input.held) {
    if (!Object.hasOwn(actor.attacks, what) || world.tick < (hero.timers.get('attack') ?? 0)) continue;
    startAttack(game, world, hero, { attack: actor.attacks[what], what, item: null }, aim, 'attack');
  }
  for (const name in actor.uses) obeyUse(game, world, hero, input, aim, actor.uses[name], name, null);
  for (const { effect } of effectsOf(game, hero).uses)
    if (effect.use && isWorking(hero, effect)) obeyUse(game, world, hero, input, aim, effect.use, effect.id, effect.id);
}

function obeySlots(game: Game, world: World, hero: Thing, input: Input, aim: Point): void {
  for (const [slot, item] of hero.chosen) {
    const timer = timerOf('slot', slot);
    if (world.tick < (hero.timers.get(timer) ?? 0)) continue;
    const control = game.settings.slots[slot]?.control;
    const attack = control !== undefined && isDown(input, control) ? game.effects.get(item)?.attack : undefined;
    if (attack && startAttack(game, world, hero, { attack, what: item, item }, aim, timer)) hero.lastSlot = slot;
  }
}

function obeyUse(
  game: Game,
  world: World,
  hero: Thing,
  input: Input,
  aim: Point,
  use: Use,
  what: string,
  item: string | null,
): void {
  const down = isDown(input, use.control);
  const state: UseState = hero.uses.get(what) ?? { chargingSince: -1, usedAt: 0, activeUntil: 0, readyAt: 0 };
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
  if (
    use.attack &&
    !startAttack(game, world, hero, { attack: use.attack, what, item, charge: event.charge }, aim, null)
  )
    return;
  const status =
    use.status === undefined
      ? undefined
      : give(game, world, hero, use.status, { durationMs: scope.maybe(use.durationMs), from: scope.credit });
  state.usedAt = world.tick;
  state.activeUntil = status && Number.isFinite(status.until) ? status.until : world.tick;
  state.readyAt = (use.cooldownFrom === 'end' ? state.activeUntil : world.tick) + cooldown;
  playCue(world, use.cue, hero);
  runActions(scope, use.then);
}
