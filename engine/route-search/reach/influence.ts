/**
 * What a definition could do about where the hero gets to. It errs towards "anything", as what is built on it claims
 * that a place can't be reached. So an action that is not known here counts as one that could take him anywhere.
 */
import type { Action } from '../../../schemas/action.ts';
import { broughtBy, spawnsAndExitsOf, type Holder } from '../../content/checks/playable/list-spawns-and-exits.ts';
import type { ActorDef, EffectDef, Game } from '../../game/game.ts';
import { MOVEMENT_STATS } from '../abilities/kit.ts';
import { givesAMove } from '../abilities/measure-abilities.ts';

export type Power = 'launches' | 'teleports' | 'leaves' | 'harms' | 'saves' | 'gives' | 'anything';

export interface FoundPower {
  power: Power;
  /** The event of the rule that has it, "use" in a use's own actions, or null elsewhere. */
  on: string | null;
}

const POWERS: Partial<Record<Action['do'], Power | null>> = {
  ...{ push: 'launches', dash: 'launches', refill: 'launches', teleport: 'teleports' },
  ...{ goto: 'leaves', win: 'leaves', checkpoint: 'saves', damage: 'harms', kill: 'harms', lose: 'harms' },
  ...{ give: 'gives', spawn: 'gives', show: 'gives', offer: 'gives' },
  ...{ changeHit: null, blockHit: null, absorbHit: null, interrupt: null, heal: null, remove: null, take: null },
  ...{ sell: null, face: null, reflect: null, enter: null, attack: null, signal: null, cue: null, say: null },
  scene: null,
};
/** They matter only when they are aimed at the hero. */
const AIMED: readonly Action['do'][] = ['push', 'dash', 'refill', 'teleport', 'damage', 'kill', 'set', 'become'];

function powerOf(action: Action, on: string | null, isHis: boolean): Power | null {
  const to = 'to' in action ? action.to : 'self';
  const meansHim = isHis ? ['self', 'hero', 'owner', 'all', 'allies'].includes(to) : to !== 'self';
  if (AIMED.includes(action.do) && !meansHim) return null;
  if (action.do === 'set') return MOVEMENT_STATS.includes(action.stat ?? '') ? 'anything' : null;
  if (action.do === 'changeTerrain') return action.into === undefined ? null : 'anything';
  if (action.do === 'pose') return action.solid && to !== 'self' ? 'anything' : null;
  if (action.do === 'respawn') return on === 'dying' ? null : 'anything';
  const power = POWERS[action.do];
  return power === undefined ? 'anything' : power;
}

/** Visits every object inside a value, with the event of the rule that it is in. */
function walk(
  value: unknown,
  on: string | null,
  visit: (found: Record<string, unknown>, on: string | null) => void,
): void {
  if (typeof value !== 'object' || value === null) return;
  const fields = value as Record<string, unknown>;
  const within = typeof fields.on === 'string' ? fields.on : 'control' in fields && 'then' in fields ? 'use' : on;
  visit(fields, within);
  for (const key in fields) walk(fields[key], key === 'onHit' ? 'hit' : within, visit);
}

/** `isHis` is for the hero, what he carries and what he shoots, whose `other` is somebody else. */
export function powersOf(holder: Holder, isHis: boolean): FoundPower[] {
  const found: FoundPower[] = [];
  walk('terrain' in holder ? holder.rules : holder, null, (fields, on) => {
    const power = typeof fields.do === 'string' && powerOf(fields as Action, on, isHis);
    if (power) found.push({ power, on });
  });
  return found;
}

/** Whether any part of a definition, such as a state or an action, passes the test. */
export function hasPart(
  holder: Holder,
  test: (fields: Record<string, unknown>, on: string | null) => unknown,
): boolean {
  let has = false;
  walk(holder, null, (fields, on) => void (has ||= Boolean(test(fields, on))));
  return has;
}

export function wanders(actor: ActorDef): boolean {
  return hasPart(
    actor,
    ({ by, to, pushable, draggable, followsHero, do: does }) =>
      (pushable ?? draggable ?? followsHero) ||
      (typeof by === 'string' && by !== 'still' && by !== 'path') ||
      (to === 'self' && (does === 'push' || does === 'dash' || does === 'teleport' || does === 'become')),
  );
}

export function canBeStoodOn(actor: ActorDef): boolean {
  return hasPart(actor, ({ solid, platform }) => solid === true || platform === true);
}

/** All that these can bring into play, however indirectly, and themselves. */
export function familyOf(game: Game, holders: readonly Holder[], enemies: readonly ActorDef[]): Holder[] {
  const family = new Set(holders);
  for (const holder of family) for (const other of broughtBy(game, holder, enemies)) family.add(other);
  return [...family];
}

export function isActor(holder: Holder): holder is ActorDef {
  return 'phases' in holder;
}

export function isEffect(holder: Holder): holder is EffectDef {
  return 'modifiers' in holder;
}

/** Whether something that is brought into play, at a place that only play can tell, could change where he gets to. */
export function isUnforeseeable(holder: Holder): boolean {
  if (isEffect(holder)) return false;
  if (spawnsAndExitsOf(holder).exits.length > 0) return true;
  const isShot = isActor(holder) && holder.kind === 'projectiles';
  const acts = powersOf(holder, false).some(({ power }) => power !== 'harms' && power !== 'gives');
  if (isShot) return hasPart(holder, ({ to }) => to === 'hero' || to === 'owner') && acts;
  return acts || (isActor(holder) && (canBeStoodOn(holder) || holder.stompable || holder.field !== undefined));
}

export function shieldsFromHarm(holder: ActorDef | EffectDef): boolean {
  return holder.damageTaken !== undefined || ('immune' in holder && holder.immune);
}

/** Whether it could make him outrun a conveyor of a top-down game. */
export function quickens(holder: ActorDef | EffectDef): boolean {
  return (isEffect(holder) && 'speed' in holder.modifiers) || hasPart(holder, ({ lunge }) => lunge);
}

/** Whether carrying it could change where he gets to. */
export function mayHelp(game: Game, effect: EffectDef): boolean {
  return (
    (game.side ? givesAMove(game, effect.id) : quickens(effect)) ||
    shieldsFromHarm(effect) ||
    effect.field !== undefined ||
    MOVEMENT_STATS.some((stat) => isWorkedOut(effect, stat)) ||
    powersOf(effect, true).some(({ power }) => power !== 'harms' && power !== 'gives')
  );
}

/** Whether its change to a stat is an expression, so that no one trial shows all that it can be. */
export function isWorkedOut({ modifiers }: EffectDef, stat: string): boolean {
  return stat in modifiers && Object.values(modifiers[stat]).some((amount) => typeof amount === 'string');
}
