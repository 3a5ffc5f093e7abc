import type { Gamepads } from 'excalibur';
import type { Control } from '../../../schemas/game.ts';
import type { Point } from '../../sim/index.ts';

export type PadButton = Control['pad'][number] | 'start';

export interface PadState {
  buttons: Set<PadButton>;
  /** Null at rest. */
  leftStick: Point | null;
  rightStick: Point | null;
}

interface Reading {
  id: string;
  index: number;
  mapping: string;
  axes: readonly number[];
  buttons: readonly { value: number }[];
}

/** Where a pad has what. The left stick is always on the first two axes. */
interface PadLayout {
  buttons: readonly (PadButton | null)[];
  rightStick?: number[];
  /** Each with the value that it rests at. */
  triggers: { axis: number; rest: number }[];
  /** A D-pad is buttons, two axes, or one that goes round the eight directions. */
  dPadAxes?: number[];
  hatAxis?: number;
}

const FACE = ['a', 'b', 'x', 'y', 'leftBumper', 'rightBumper'] as const;
const TRIGGERS = ['leftTrigger', 'rightTrigger'] as const;
const STANDARD: PadLayout = {
  buttons: [...FACE, ...TRIGGERS, 'select', 'start', null, null, 'up', 'down', 'left', 'right'],
  rightStick: [2, 3],
  triggers: [],
};
const DEAD_ZONE = 0.25;

/**
 * The layout of a pad that the browser does not know, from how it first reads. A trigger rests at one end of its axis,
 * and a hat beyond the end. On Linux, triggers are axes 2 and 5, and read 0 until they are first pulled.
 */
function guessLayout({ axes, buttons }: Reading): PadLayout {
  const others = [...axes.keys()].slice(2);
  const hatAxis = others.find((axis) => Math.abs(axes[axis]) > 1.1);
  const atAnEnd = others.filter((axis) => axis !== hatAxis && Math.abs(axes[axis]) > 0.8);
  const isLinux = [6, 8].includes(axes.length) && atAnEnd.every((axis) => axis === 2 || axis >= 5);
  const triggers = (isLinux ? [2, 5] : atAnEnd).map((axis) => ({ axis, rest: isLinux ? -1 : Math.sign(axes[axis]) }));
  const free = others.filter((axis) => axis !== hatAxis && !triggers.some((trigger) => trigger.axis === axis));
  const hasTriggerButtons = triggers.length === 0 || buttons.length > 11;
  return {
    buttons: hasTriggerButtons
      ? STANDARD.buttons.slice(0, buttons.length < 16 ? 10 : 16)
      : [...FACE, 'select', 'start'],
    // A pad with a hat has gaps among its axes, and its right stick on Z and the turn about Z.
    rightStick: hatAxis !== undefined && free.includes(2) && free.includes(5) ? [2, 5] : free.slice(0, 2),
    triggers: triggers.slice(0, 2),
    dPadAxes: axes.length === 8 ? [6, 7] : undefined,
    hatAxis,
  };
}

function stickOn(axes: readonly number[], pair: number[] = []): Point | null {
  const [x, y] = [axes[pair[0]], axes[pair[1]]];
  const tilt = Math.hypot(x, y);
  if (!(tilt > DEAD_ZONE)) return null;
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (0.9 - DEAD_ZONE)) / tilt;
  return { x: x * scale, y: y * scale };
}

/** A hat reads -1 for up, and goes clockwise to 1 for up and left. */
function hatOn(axes: readonly number[], axis: number | undefined): Point | null {
  if (axis === undefined || Math.abs(axes[axis]) > 1.1) return null;
  const angle = (Math.round((axes[axis] + 1) * 3.5) * Math.PI) / 4;
  return { x: Math.sin(angle), y: -Math.cos(angle) };
}

function buttonsOf({ axes, buttons }: Reading, layout: PadLayout): PadButton[] {
  const { x, y } = stickOn(axes, layout.dPadAxes) ?? hatOn(axes, layout.hatAxis) ?? { x: 0, y: 0 };
  const down: (PadButton | null | false)[] = [
    ...layout.buttons.filter((_, index) => buttons[index]?.value > 0.3),
    ...layout.triggers.map(({ axis, rest }, side) => Math.abs(axes[axis] - rest) > 1.2 && TRIGGERS[side]),
    Math.abs(x) > 0.5 && (x < 0 ? 'left' : 'right'),
    Math.abs(y) > 0.5 && (y < 0 ? 'up' : 'down'),
  ];
  return down.filter((button) => typeof button === 'string');
}

export function connectedPads(gamepads: Gamepads): Reading[] {
  return gamepads.getValidGamepads().flatMap((pad) => pad.navigatorGamepad ?? []);
}

/** Reads every gamepad, as one. */
export class PadReader {
  private readonly guessed = new Map<string, PadLayout>();

  read(pads: readonly Reading[]): PadState {
    const state: PadState = { buttons: new Set(), leftStick: null, rightStick: null };
    for (const pad of pads) {
      const layout = this.layoutOf(pad);
      for (const button of buttonsOf(pad, layout)) state.buttons.add(button);
      state.leftStick ??= stickOn(pad.axes, [0, 1]);
      state.rightStick ??= stickOn(pad.axes, layout.rightStick);
    }
    return state;
  }

  private layoutOf(pad: Reading): PadLayout {
    if (pad.mapping === 'standard') return STANDARD;
    const key = `${pad.index} ${pad.id}`;
    const layout = this.guessed.get(key) ?? guessLayout(pad);
    this.guessed.set(key, layout);
    return layout;
  }
}
