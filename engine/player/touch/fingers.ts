/** What each finger on the screen is doing, and the input that they make together. Places are in CSS pixels. */
import type { Game } from '../../game/game.ts';
import {
  actorOf,
  aimsAtPointer,
  clamp,
  distance,
  thingById,
  type Point,
  type Thing,
  type World,
} from '../../sim/index.ts';
import type { Sight } from '../../view/frame-context.ts';
import { ButtonBuffer } from '../../view/input/button-buffer.ts';
import type { TouchInput } from '../../view/input/devices-to-input.ts';
import { DIRECTIONS } from '../control-bindings.ts';
import type { Circle } from './button-layout.ts';
import { aimAlong, autoAim, directionsOf, offsetOf, STICK_RADIUS, tiltOf } from './sticks-and-auto-aim.ts';
import { draggablesInSight, type UsefulControl } from './useful-controls.ts';

/** What is under the fingers. */
export interface TouchScene {
  game: Game;
  world: World;
  sight: Sight;
  width: number;
  /** The top left of the room's picture, and the size of its pixels. */
  picture: Point & { scale: number };
  useful: ReadonlyMap<string, UsefulControl>;
  buttons: ReadonlyMap<string, Circle>;
}

export interface Finger {
  role: 'steer' | 'button' | 'aim' | 'drag';
  /** The middle of its stick, which it pulls along when it goes far. */
  origin: Point;
  at: Point;
  /** The control that it holds, or for an aiming finger, will hold. */
  control?: string;
  /** Whether it has left its origin, and so aims as a stick does. */
  moved: boolean;
  ticks: number;
  /** Whether it landed on what the hero can use, so that a tap uses that. */
  isOnUsable: boolean;
  /** What it drags, and where on the picture that was as it took hold. */
  grabs?: { id: number; from: Point | null };
}

/** How far from a button or a thing a finger still lands on it. A usable thing's reach takes in its prompt. */
const REACH = { button: 12, draggable: 30, usable: 40 };
const AIM_DEAD_ZONE = 14;
/** A finger that rests on the picture this long means the place under it, and not a stick. */
const RESTING_TICKS = 10;
/** The longest that a tap on a usable thing lasts. */
const TAP_TICKS = 24;
/** An attack that winds up or was charged still goes the way that its finger aimed. */
const LINGER_TICKS = 18;

export function buttonAt<Key>(buttons: ReadonlyMap<Key, Circle>, at: Point): Key | undefined {
  const gap = ([, circle]: [Key, Circle]): number => distance(circle, at) - circle.radius;
  return [...buttons].filter((button) => gap(button) <= REACH.button).sort((a, b) => gap(a) - gap(b))[0]?.[0];
}

function inRoom({ picture, sight }: TouchScene, at: Point): Point | null {
  const [x, y] = [(at.x - picture.x) / picture.scale, (at.y - picture.y) / picture.scale];
  return x < 0 || y < 0 || x > sight.width || y > sight.height ? null : { x: sight.left + x, y: sight.top + y };
}

function nearest(things: Thing[], to: Point): Thing | undefined {
  return things.sort((a, b) => distance(a, to) - distance(b, to))[0];
}

/** How far a place in the room is from a thing's edge, on the screen. */
function gapTo(thing: Thing, place: Point, { picture }: TouchScene): number {
  return (distance(thing, place) - Math.max(thing.width, thing.height) / 2) * picture.scale;
}

/** A finger that is nearer to something that can be hit is meant for that. */
function landsOnUsable(at: Point, scene: TouchScene): boolean {
  const { world } = scene;
  const [usable, place] = [thingById(world, world.usable), inRoom(scene, at)];
  if (!usable || !place || gapTo(usable, place, scene) > REACH.usable) return false;
  return nearest([usable, ...world.things.slice(1).filter(({ mortal }) => mortal)], place) === usable;
}

function isTapOnUsable({ role, isOnUsable, moved, ticks }: Finger): boolean {
  return isOnUsable && (role === 'aim' || role === 'steer') && !moved && ticks <= TAP_TICKS;
}

export class Fingers {
  readonly down = new Map<number, Finger>();
  private readonly presses = new ButtonBuffer();
  private lifted: Finger | null = null;
  private lastAttack: string | undefined;

  /** The controls that fingers are on. */
  get held(): string[] {
    return [...this.down.values()].flatMap(({ control }) => control ?? []);
  }

  press(id: number, at: Point, scene: TouchScene): void {
    this.lift(id);
    const isOnUsable = landsOnUsable(at, scene);
    const finger: Finger = { origin: at, at, moved: false, ticks: 0, isOnUsable, ...this.roleAt(at, scene) };
    this.down.set(id, finger);
    if (finger.role === 'aim' || finger.control === undefined) return;
    this.presses.press(finger.control);
    if (scene.useful.get(finger.control)?.does === 'attack') this.lastAttack = finger.control;
  }

  move(id: number, at: Point): void {
    const finger = this.down.get(id);
    if (!finger) return;
    finger.at = at;
    const away = distance(finger.origin, at);
    finger.moved ||= away > AIM_DEAD_ZONE;
    if (away <= STICK_RADIUS || finger.role === 'drag' || finger.role === 'button') return;
    const { x, y } = offsetOf(finger);
    finger.origin = { x: at.x - (x * STICK_RADIUS) / away, y: at.y - (y * STICK_RADIUS) / away };
  }

  lift(id: number): void {
    const finger = this.down.get(id);
    if (!finger) return;
    this.down.delete(id);
    const uses = isTapOnUsable(finger);
    const control = uses ? 'interact' : finger.control;
    if (finger.role === 'aim' || finger.role === 'button') this.lifted = { ...finger, ticks: 0 };
    if (control === undefined) return;
    if (uses || finger.role === 'aim') this.presses.press(control);
    if (!this.held.includes(control)) this.presses.release(control);
  }

  /** Lets go of everything but the stick, so that a thumb that stays down through a panel steers on after it. */
  clear(): void {
    for (const [id, { role }] of this.down) if (role !== 'steer') this.down.delete(id);
    this.presses.clear();
    this.lifted = null;
  }

  /** Call once a tick. */
  sample(scene: TouchScene): TouchInput {
    if (this.lifted && this.lifted.ticks++ > LINGER_TICKS) this.lifted = null;
    const fingers = [...this.down.values()];
    for (const finger of fingers) finger.ticks++;
    const active = fingers.filter(
      (finger) => finger.role !== 'aim' || finger.moved || (finger.ticks > RESTING_TICKS && !isTapOnUsable(finger)),
    );
    for (const { role, control } of active) if (role === 'aim' && control !== undefined) this.presses.press(control);
    const stick = active.find(({ role }) => role === 'steer');
    const dragging = active.find(({ role }) => role === 'drag');
    // A platformer's jumps are made for full speed, and a rule that asks about a direction needs it held.
    const isDigital = scene.game.side || DIRECTIONS.some((way) => scene.useful.has(way));
    const aims = [this.lifted, ...active].map((finger) => finger && this.aimOf(finger, scene));
    return {
      held: [...this.presses.sample(), ...(stick && isDigital ? directionsOf(offsetOf(stick), scene.game.side) : [])],
      move: stick && !isDigital ? tiltOf(offsetOf(stick)) : null,
      aim: aims.findLast(Boolean) ?? null,
      pointer: dragging ? this.pointerOf(dragging, scene) : null,
    };
  }

  private roleAt(at: Point, scene: TouchScene): Pick<Finger, 'role' | 'control' | 'grabs'> {
    const { game, world, sight, width, useful } = scene;
    const isFree = (wanted: Finger['role']): boolean => ![...this.down.values()].some(({ role }) => role === wanted);
    if (at.x < width / 3 && isFree('steer')) return { role: 'steer' };
    const draggables = isFree('drag') ? draggablesInSight(game, world, sight) : [];
    const dragControl = (thing: Thing): string | undefined => actorOf(game, thing).draggable?.control;
    const grab = (thing: Thing): ReturnType<Fingers['roleAt']> => ({
      role: 'drag',
      control: dragControl(thing),
      grabs: { id: thing.id, from: null },
    });
    const control = buttonAt(scene.buttons, at);
    if (control !== undefined) {
      const thing = nearest(
        draggables.filter((each) => dragControl(each) === control),
        world.things[0],
      );
      return thing && useful.get(control)?.does === 'drag' ? grab(thing) : { role: 'button', control };
    }
    const place = inRoom(scene, at);
    const near = place && nearest(draggables, place);
    if (near && gapTo(near, place, scene) < REACH.draggable) return grab(near);
    const attacks = [...useful.values()].filter(({ does }) => does === 'attack').map((each) => each.control);
    const canAim = aimsAtPointer(game) && attacks.length > 0;
    // With nothing to attack with, as when weapons fire themselves, either thumb may steer.
    const steers = at.x < width / 2 ? !(canAim && place) : !game.side && attacks.length === 0;
    if (steers && isFree('steer')) return { role: 'steer' };
    return {
      role: 'aim',
      control: canAim ? (attacks.find((each) => each === this.lastAttack) ?? attacks[0]) : undefined,
    };
  }

  private aimOf(finger: Finger, scene: TouchScene): Point | null {
    const { game, world, sight } = scene;
    const { role, control = '', moved } = finger;
    if (!aimsAtPointer(game) || role === 'steer' || role === 'drag' || control === 'jump') return null;
    if (moved && distance(finger.origin, finger.at) > AIM_DEAD_ZONE / 2)
      return aimAlong(world.things[0], offsetOf(finger));
    const place = role === 'aim' && !moved ? inRoom(scene, finger.at) : null;
    return place ?? (scene.useful.get(control)?.does === 'attack' ? autoAim(game, world, sight) : null);
  }

  /** The pointer starts on the thing itself, wherever the finger is, and then moves as the finger does. */
  private pointerOf(finger: Finger, { world, sight, picture }: TouchScene): Point | null {
    const { grabs } = finger;
    const thing = grabs && thingById(world, grabs.id);
    if (!thing) return null;
    if (!world.drag || !grabs.from) return (grabs.from = { x: thing.x - sight.left, y: thing.y - sight.top });
    const { x, y } = offsetOf(finger);
    return {
      x: clamp(grabs.from.x + x / picture.scale, 0, sight.width),
      y: clamp(grabs.from.y + y / picture.scale, 0, sight.height),
    };
  }
}
