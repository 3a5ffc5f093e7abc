import type { Control } from '../../../schemas/game.ts';
import type { Game } from '../../game/game.ts';
import { makeInput, type Input, type Point, type World } from '../../sim/index.ts';
import type { Sight } from '../frame-context.ts';
import type { EngineHost } from '../excalibur-host.ts';
import { Aim } from './pointer-aim.ts';
import { Mouse } from './mouse.ts';
import { connectedPads, PadReader, type PadButton, type PadState } from './gamepad.ts';
import { releaseLostModifiers } from './release-lost-modifiers.ts';
import { ButtonBuffer } from './button-buffer.ts';

export type Bindings = ReadonlyMap<string, Control>;

/** Which presses are meant for the game, rather than for a menu, the editor or the browser. */
export interface PressFilter {
  key(event: KeyboardEvent): boolean;
  pointer(event: PointerEvent): boolean;
  /** Whether a pointer is left to the touch controls. */
  finger(event: PointerEvent): boolean;
}

/** The mouse counts as `keys`. */
export type DeviceKind = 'keys' | 'pad' | 'touch';

/** What the fingers on a touch screen ask for in one tick. */
export interface TouchInput {
  held: readonly string[];
  move: Point | null;
  /** In the room. */
  aim: Point | null;
  /** Where a dragging finger holds the pointer, in game pixels from the top left of the view. */
  pointer: Point | null;
}

const STICK_PRESS = 0.6;

/** Turns Excalibur's keyboard, pointers and gamepads into the simulation's Input. */
export class Devices {
  readonly aim = new Aim();
  /** What the player used last, or else is likely to use. */
  last: DeviceKind = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  private readonly stage: EngineHost;
  private readonly switches = new ButtonBuffer();
  private readonly pads = new PadReader();
  private pad: PadState = { buttons: new Set(), leftStick: null, rightStick: null };
  private hadPad = false;
  private padPresses = new Set<PadButton>();
  /** Pad buttons that were down when a menu closed. They count again once they have been let go. */
  private stale = new Set<PadButton>();
  readonly mouse: Mouse;

  constructor(stage: EngineHost, filter: PressFilter, signal: AbortSignal) {
    const { keyboard, gamepads } = stage.engine.input;
    this.stage = stage;
    this.mouse = new Mouse(stage, this.switches, filter, signal);
    gamepads.pollingEnabled = true;
    keyboard.on('press', ({ key, originalEvent }) => {
      if (originalEvent && filter.key(originalEvent)) this.switches.press(key);
    });
    keyboard.on('release', ({ key }) => this.switches.release(key));
    releaseLostModifiers(keyboard, signal);
    // Excalibur forgets its keys on a blur, but sends no release for them.
    window.addEventListener('blur', () => this.clear(), { signal });
    signal.addEventListener('abort', () => keyboard.events.clear());
  }

  /** Asking the browser for its gamepads is slow, and of no use to a preview without the focus. */
  set readsPads(reads: boolean) {
    this.stage.engine.input.gamepads.pollingEnabled = reads;
  }

  get hasPad(): boolean {
    return this.stage.engine.input.gamepads.getValidGamepads().length > 0;
  }

  clear(): void {
    this.mouse.clear();
    this.switches.clear();
    this.stage.engine.input.keyboard.clear();
    this.stale = new Set(this.pad.buttons);
  }

  /** Reads the mouse and the gamepads, and returns the pad's new presses. For menus, the left stick presses directions too. */
  poll(): PadButton[] {
    if (this.mouse.poll()) this.last = 'keys';
    const connected = connectedPads(this.stage.engine.input.gamepads);
    if (connected.length === 0 && !this.hadPad) return [];
    this.hadPad = connected.length > 0;
    const pad = (this.pad = this.pads.read(connected));
    if (pad.buttons.size > 0 || pad.leftStick || pad.rightStick) this.last = 'pad';
    for (const button of this.stale) if (!pad.buttons.has(button)) this.stale.delete(button);
    const before = this.padPresses;
    const { x, y } = pad.leftStick ?? { x: 0, y: 0 };
    this.padPresses = new Set(pad.buttons);
    if (Math.abs(x) > STICK_PRESS) this.padPresses.add(x < 0 ? 'left' : 'right');
    if (Math.abs(y) > STICK_PRESS) this.padPresses.add(y < 0 ? 'up' : 'down');
    return [...this.padPresses].filter((button) => !before.has(button));
  }

  sample(game: Game, world: World, bindings: Bindings, sight: Sight, touch: TouchInput | null): Input {
    const down = this.switches.sample();
    const pushed = (button: PadButton): boolean => this.pad.buttons.has(button) && !this.stale.has(button);
    const isIdle = down.size === 0 && this.pad.buttons.size === 0;
    const held = (isIdle ? [] : [...bindings])
      .filter(([, { keys, pad }]) => keys.some((key) => down.has(key)) || pad.some(pushed))
      .map(([name]) => name);
    if (touch) {
      const aim = this.aim.byMouse(game, world, sight, touch.pointer) ?? touch.aim;
      return makeInput([...held, ...touch.held], aim, touch.move ?? this.pad.leftStick);
    }
    const aim =
      this.last === 'pad'
        ? this.aim.byPad(game, world, sight, this.pad)
        : this.aim.byMouse(game, world, sight, this.mouse.sample());
    return makeInput(held, aim, this.pad.leftStick);
  }
}
