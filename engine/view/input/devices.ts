import type { Control } from '../../../schemas/game.ts';
import type { Game } from '../../game/game.ts';
import { makeInput, type Input } from '../../sim/input.ts';
import type { Point, World } from '../../sim/world.ts';
import type { Sight } from '../frame.ts';
import type { Stage } from '../stage.ts';
import { Aim } from './aim.ts';
import { readPads, type PadButton, type PadState } from './pad.ts';
import { Switches } from './switches.ts';

export type Bindings = ReadonlyMap<string, Control>;

export const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight'];
const STICK_PRESS = 0.6;

/** Turns keys, mouse and gamepads into the simulation's Input. The player decides which presses reach it. */
export class Devices {
  readonly aim = new Aim();
  /** Whether a gamepad was touched more recently than the keys or the mouse. */
  usingPad = false;
  private readonly stage: Stage;
  private readonly switches = new Switches();
  private pad: PadState = { buttons: new Set(), leftStick: null, rightStick: null };
  private padPresses = new Set<PadButton>();
  /** Pad buttons that were down when a menu closed. They count again once they have been let go. */
  private stale = new Set<PadButton>();
  /** In the page's coordinates. The next tick aims where a button went down, though the mouse may have moved on. */
  private mouse: Point | null = null;
  private pressedAt: Point | null = null;
  /** The canvas in the page. It is measured as a frame begins, when that costs no layout. */
  private box: DOMRect | null = null;

  constructor(stage: Stage, signal: AbortSignal) {
    this.stage = stage;
    stage.engine.input.gamepads.pollingEnabled = true;
    const options = { signal, capture: true };
    window.addEventListener('mousemove', (event) => this.moveMouse(event), options);
    window.addEventListener('mouseup', (event) => this.switches.release(MOUSE_BUTTONS[event.button]), options);
    window.addEventListener('keyup', (event) => this.releaseKey(event), options);
    window.addEventListener('blur', () => this.clear(), { signal });
  }

  get hasPad(): boolean {
    return this.stage.engine.input.gamepads.getValidGamepads().length > 0;
  }

  pressKey(code: string): void {
    this.usingPad = false;
    this.switches.press(code);
  }

  pressMouse(event: MouseEvent): void {
    this.moveMouse(event);
    this.pressedAt = this.mouse;
    this.pressKey(MOUSE_BUTTONS[event.button]);
  }

  clear(): void {
    this.switches.clear();
    this.pressedAt = null;
    this.stale = new Set(this.pad.buttons);
  }

  /** Reads the gamepads, and returns what has just been pressed. For menus, the left stick presses directions too. */
  poll(): PadButton[] {
    this.box = this.stage.canvas.getBoundingClientRect();
    const pad = (this.pad = readPads(this.stage.engine.input.gamepads));
    if (pad.buttons.size > 0 || pad.leftStick || pad.rightStick) this.usingPad = true;
    for (const button of this.stale) if (!pad.buttons.has(button)) this.stale.delete(button);
    const before = this.padPresses;
    const { x, y } = pad.leftStick ?? { x: 0, y: 0 };
    this.padPresses = new Set(pad.buttons);
    if (Math.abs(x) > STICK_PRESS) this.padPresses.add(x < 0 ? 'left' : 'right');
    if (Math.abs(y) > STICK_PRESS) this.padPresses.add(y < 0 ? 'up' : 'down');
    return [...this.padPresses].filter((button) => !before.has(button));
  }

  sample(game: Game, world: World, bindings: Bindings, sight: Sight): Input {
    const down = this.switches.sample();
    const pushed = (button: PadButton): boolean => this.pad.buttons.has(button) && !this.stale.has(button);
    const held = [...bindings]
      .filter(([, { keys, pad }]) => keys.some((key) => down.has(key)) || pad.some(pushed))
      .map(([name]) => name);
    const aim = this.usingPad
      ? this.aim.byPad(game, world, sight, this.pad)
      : this.aim.byMouse(world, sight, this.onScreen(this.pressedAt ?? this.mouse));
    this.pressedAt = null;
    return makeInput(held, aim, this.pad.leftStick);
  }

  private onScreen(mouse: Point | null): Point | null {
    const { box } = this;
    if (!mouse || !box?.width) return null;
    const scale = this.stage.layout.width / box.width;
    return { x: (mouse.x - box.left) * scale, y: (mouse.y - box.top) * scale };
  }

  private moveMouse(event: MouseEvent): void {
    if (event.clientX !== this.mouse?.x || event.clientY !== this.mouse.y) this.usingPad = false;
    this.mouse = { x: event.clientX, y: event.clientY };
    // A button that was let go over another window sent no event.
    if (event.buttons === 0) for (const button of MOUSE_BUTTONS) this.switches.release(button);
  }

  private releaseKey(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that are let go while Command is down.
    if (event.key === 'Meta') this.clear();
    else this.switches.release(event.code);
  }
}
