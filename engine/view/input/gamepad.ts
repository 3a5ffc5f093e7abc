import { Axes, Buttons, type Gamepads } from 'excalibur';
import type { Control } from '../../../schemas/game.ts';
import type { Point } from '../../sim/index.ts';

export type PadButton = Control['pad'][number] | 'start';

const BUTTONS: readonly (readonly [PadButton, Buttons])[] = [
  ['a', Buttons.Face1],
  ['b', Buttons.Face2],
  ['x', Buttons.Face3],
  ['y', Buttons.Face4],
  ['leftBumper', Buttons.LeftBumper],
  ['rightBumper', Buttons.RightBumper],
  ['leftTrigger', Buttons.LeftTrigger],
  ['rightTrigger', Buttons.RightTrigger],
  ['select', Buttons.Select],
  ['start', Buttons.Start],
  ['up', Buttons.DpadUp],
  ['down', Buttons.DpadDown],
  ['left', Buttons.DpadLeft],
  ['right', Buttons.DpadRight],
];
const DEAD_ZONE = 0.25;

export interface PadState {
  buttons: Set<PadButton>;
  /** Null at rest. */
  leftStick: Point | null;
  rightStick: Point | null;
}

function stick(x: number, y: number): Point | null {
  const tilt = Math.hypot(x, y);
  if (!(tilt > DEAD_ZONE)) return null;
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (0.9 - DEAD_ZONE)) / tilt;
  return { x: x * scale, y: y * scale };
}

/** Every connected gamepad, as one. */
export function readPads(gamepads: Gamepads): PadState {
  const state: PadState = { buttons: new Set(), leftStick: null, rightStick: null };
  for (const pad of gamepads.getValidGamepads()) {
    for (const [name, button] of BUTTONS) if (pad.getButton(button) > 0.3) state.buttons.add(name);
    state.leftStick ??= stick(pad.getAxes(Axes.LeftStickX), pad.getAxes(Axes.LeftStickY));
    state.rightStick ??= stick(pad.getAxes(Axes.RightStickX), pad.getAxes(Axes.RightStickY));
  }
  return state;
}
