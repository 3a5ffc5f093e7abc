import type { Game } from '../../game/game.ts';
import { aimsAtPointer, type Point } from '../../sim/index.ts';
import type { TouchInput } from '../../view/input/devices-to-input.ts';
import type { Presentation } from '../apply-player-options.ts';
import type { Gauge } from '../hud/gauges.ts';
import { fillWith, make } from '../make-elements.ts';
import type { PlayerSession } from '../player-session.ts';
import { ROW_STEP, rowPlaces, thumbPlaces, type Circle } from './button-layout.ts';
import { PAUSE, pictureOf } from './control-pictures.ts';
import { buttonAt, Fingers, type Finger, type TouchScene } from './fingers.ts';
import { offsetOf, STICK_RADIUS } from './sticks-and-auto-aim.ts';
import { controlButton, roundButton } from './touch-buttons.ts';
import { firstButtons, hasThumbButton, screenControls, usefulControls, type UsefulControl } from './useful-controls.ts';

/** Stands for Pause among the controls of the top row. No control can have this name. */
const PAUSE_BUTTON = '(pause)';

function drawStick(stick: HTMLElement, finger: Finger | undefined): void {
  stick.classList.toggle('rw-held', finger !== undefined);
  const { x, y } = finger ? offsetOf(finger) : { x: 0, y: 0 };
  const share = Math.min(1, STICK_RADIUS / Math.hypot(x, y));
  stick.style.left = finger ? `${finger.origin.x}px` : '';
  stick.style.top = finger ? `${finger.origin.y}px` : '';
  stick.style.setProperty('--rw-knob', `${x * share}px ${y * share}px`);
}

/** The sticks and buttons over the game. */
export class TouchControls {
  readonly fingers = new Fingers();
  private readonly steering = make('div', 'stick steering');
  private readonly aiming = make('div', 'stick aiming');
  private readonly buttonLayer = make('div', '');
  readonly element = make('div', 'touch', this.steering, this.buttonLayer, this.aiming);
  /** Holds a second Pause, which lies over a panel. */
  readonly overPanels = make('div', 'over-panels');
  private readonly session: PlayerSession;
  /** A control keeps its place once it has had one, so that no button moves under a thumb. */
  private order: { game: Game; controls: string[] } | null = null;
  private shown: { look: Presentation; key: string } | null = null;
  private places = new Map<string, Circle>();
  private row = new Map<string, Circle>();
  private buttons = new Map<string, Gauge>();

  constructor(session: PlayerSession) {
    this.session = session;
    this.overPanels.addEventListener('pointerdown', () => session.panels.pause());
  }

  /** Returns the control of the top row that the finger is on, or else gives the finger its part in play. */
  press(id: number, at: Point): { opens: string } | 'pause' | undefined {
    const scene = this.scene();
    const control = buttonAt(this.row, at);
    if (control !== undefined && at.x >= scene.width / 3)
      return control === PAUSE_BUTTON ? 'pause' : { opens: control };
    this.fingers.press(id, at, scene);
    return undefined;
  }

  sample(): TouchInput {
    return this.fingers.sample(this.scene());
  }

  draw(): void {
    const { game, world } = this.scene();
    const { held, down } = this.fingers;
    for (const [control, button] of this.buttons) {
      button.update(world);
      button.element.classList.toggle('rw-held', held.includes(control));
    }
    const fingers = [...down.values()];
    const aims = ({ role, moved, control }: Finger): boolean =>
      moved && aimsAtPointer(game) && (role === 'aim' || (role === 'button' && control !== 'jump'));
    drawStick(
      this.steering,
      fingers.find(({ role }) => role === 'steer'),
    );
    drawStick(this.aiming, fingers.findLast(aims));
    this.element.style.visibility = world.outcome === 'running' && world.scenes.length === 0 ? '' : 'hidden';
  }

  private scene(): TouchScene {
    const { game, flow, view, shell } = this.session;
    const { world } = flow.run;
    const useful = usefulControls(game, world, view.sight);
    this.layOut([...useful.values()].filter(({ control }) => hasThumbButton(game, control)));
    const { picture, safeArea } = shell;
    return { game, world, sight: view.sight, width: safeArea.screenWidth, picture, useful, buttons: this.places };
  }

  private layOut(wanted: UsefulControl[]): void {
    const { game, look, flow, shell } = this.session;
    const area = shell.safeArea;
    const key = JSON.stringify([area, wanted.map(({ control, effect, does }) => [control, effect, does])]);
    if (look === this.shown?.look && key === this.shown.key) return;
    this.shown = { look, key };
    if (this.order?.game !== game) this.order = { game, controls: firstButtons(game, flow.run.world.things[0]) };
    const order = (this.order.controls = [
      ...new Set([...this.order.controls, ...wanted.map(({ control }) => control)]),
    ]);
    const places = thumbPlaces(area, order.length);
    const placeOf = (control: string): Circle => places[order.indexOf(control)];
    this.places = new Map(wanted.map(({ control }) => [control, placeOf(control)]));
    this.buttons = new Map(wanted.map((each) => [each.control, controlButton(look, each, placeOf(each.control))]));
    const row = [PAUSE_BUTTON, ...screenControls(game)];
    this.row = new Map(rowPlaces(area, row.length).map((place, at) => [row[at], place]));
    const small = [...this.row].map(([control, place]) =>
      control === PAUSE_BUTTON
        ? roundButton(look.words.word('pause'), PAUSE, place)
        : roundButton(
            look.words.term(control, game.controls.get(control)),
            pictureOf(game, { control, does: 'press' }),
            place,
          ),
    );
    for (const button of small) button.classList.add('rw-small');
    fillWith(this.overPanels, roundButton(look.words.word('pause'), PAUSE, rowPlaces(area, 1)[0]));
    this.overPanels.firstElementChild?.classList.add('rw-small');
    shell.box.style.setProperty('--rw-row-width', `${row.length * ROW_STEP + 4}px`);
    fillWith(this.buttonLayer, ...small, ...[...this.buttons.values()].map((button) => button.element));
  }
}
