/** How far an ability is through its charge, its effect or its cooldown. */
import type { Use } from '../../../schemas/attack.ts';
import { carriedBy, Scope, toMs, type World } from '../../sim/index.ts';
import type { Presentation } from '../apply-player-options.ts';
import { make, onChange } from '../make-elements.ts';

export interface Timing {
  state: 'ready' | 'charging' | 'active' | 'cooling';
  /** How much is charged, or is left. */
  share: number;
  ticksLeft?: number;
}

export const READY: Timing = { state: 'ready', share: 0 };

export function countdown(state: Timing['state'], world: World, from: number, until: number): Timing {
  const ticksLeft = until - world.tick;
  return Number.isFinite(until)
    ? { state, share: ticksLeft / Math.max(1, until - from), ticksLeft }
    : { state, share: 1 };
}

export function timingOfUse(
  look: Presentation,
  world: World,
  key: string,
  use: Use,
  vars: Record<string, number>,
): Timing {
  const [hero] = world.things;
  const state = hero.uses.get(key);
  if (!state) return READY;
  if (state.chargingSince >= 0) {
    const chargeMs = new Scope(look.game, world, { self: hero, vars, memory: carriedBy(hero, key) ?? hero }).number(
      use.chargeMs,
    );
    return { state: 'charging', share: Math.min(1, toMs(world.tick - state.chargingSince) / Math.max(1, chargeMs)) };
  }
  if (world.tick < state.activeUntil) return countdown('active', world, state.usedAt, state.activeUntil);
  if (world.tick < state.readyAt)
    return countdown('cooling', world, Math.max(state.usedAt, state.activeUntil), state.readyAt);
  return READY;
}

/** Gives an element `data-state` and `--rw-share`, and puts the seconds of a cooldown in its frame. */
export function timingDisplay(element: HTMLElement, frame: HTMLElement): (timing: Timing) => void {
  const seconds = make('span', 'seconds');
  frame.append(seconds);
  const showState = onChange((state: string) => (element.dataset.state = state));
  const showShare = onChange((share: number) => element.style.setProperty('--rw-share', String(share)));
  const showSeconds = onChange((text: string) => (seconds.textContent = text));
  return ({ state, share, ticksLeft }) => {
    showState(state);
    showShare(Math.ceil(share * 20) / 20);
    showSeconds(state === 'cooling' && ticksLeft ? String(Math.ceil(toMs(ticksLeft) / 1000)) : '');
  };
}
