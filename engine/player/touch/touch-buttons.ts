import type { Picture } from '../../picture/pixel-buffer.ts';
import { timerOf, type World } from '../../sim/index.ts';
import type { Presentation } from '../apply-player-options.ts';
import type { Gauge } from '../hud/gauges.ts';
import { countdown, READY, timingDisplay, timingOfUse, type Timing } from '../hud/ability-timing.ts';
import { make, pixels } from '../make-elements.ts';
import type { Circle } from './button-layout.ts';
import { pictureOf } from './control-pictures.ts';
import type { UsefulControl } from './useful-controls.ts';

/** With no picture, it shows its label. */
export function roundButton(label: string, picture: Picture | undefined, { x, y, radius }: Circle): HTMLElement {
  const element = make('div', 'touch-button', picture ? pixels(picture) : make('span', 'touch-label', label));
  Object.assign(element, { role: 'button', ariaLabel: label });
  const size = `${2 * radius}px`;
  Object.assign(element.style, { left: `${x - radius}px`, top: `${y - radius}px`, width: size, height: size });
  return element;
}

/** The world keeps only when a slot is ready again, so this notes when each wait began. */
function slotTiming(slot: string): (world: World) => Timing {
  let [from, until] = [0, 0];
  return (world) => {
    const readyAt = world.things[0].timers.get(timerOf('slot', slot)) ?? 0;
    if (readyAt !== until) [from, until] = [world.tick, readyAt];
    if (world.tick >= until) return READY;
    const timing = countdown('cooling', world, from, until);
    return until - from > 60 ? timing : { state: timing.state, share: timing.share };
  };
}

/** A control's button, with its item's picture and its cooldown. */
export function controlButton(look: Presentation, useful: UsefulControl, place: Circle): Gauge {
  const { game, words } = look;
  const { control, slot, ability } = useful;
  const element = roundButton(words.term(control, game.controls.get(control)), pictureOf(game, useful), place);
  const show = timingDisplay(element, element);
  const ofSlot = slot === undefined ? undefined : slotTiming(slot);
  element.dataset.control = control;
  return {
    element,
    update: (world) =>
      show(ability ? timingOfUse(look, world, ability.name, ability.use, ability.vars) : (ofSlot?.(world) ?? READY)),
  };
}
