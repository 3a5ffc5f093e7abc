import type { Game } from '../../game/game.ts';
import { actorOf, type Point, type Thing, type World } from '../../sim/index.ts';
import { inSight, type Sight } from '../frame-context.ts';
import type { PadState } from './gamepad.ts';
import { DRAG_PACE, PointerDrag } from './pointer-drag-scroll.ts';

const STICK_AIM_DISTANCE = 72;

/** The pointer's place in the room, tick by tick. */
export class Aim {
  at: Point | null = null;
  /** The drag that a mouse or a finger is making. The camera follows it. */
  drag: PointerDrag | null = null;
  private onScreen: Point | null = null;
  private heading: Point = { x: 1, y: 0 };
  private picked = 0;

  /** `onScreen` is in game pixels from the top left of the view. */
  byMouse(game: Game, world: World, sight: Sight, onScreen: Point | null): Point | null {
    if (world.drag && this.at && this.onScreen && onScreen) {
      this.drag ??= new PointerDrag(this.at, this.onScreen);
      this.drag.moveTo(game, world, sight, onScreen);
    } else this.drag = null;
    this.at = this.drag?.at ?? (onScreen && { x: sight.left + onScreen.x, y: sight.top + onScreen.y });
    this.onScreen = onScreen;
    return this.at;
  }

  /** The right stick aims. With something draggable in sight it picks that instead, and moves it while it is held. */
  byPad(game: Game, world: World, sight: Sight, pad: PadState): Point {
    this.onScreen = this.drag = null;
    const dragged = world.drag && world.things.find((thing) => thing.id === world.drag?.id);
    if (world.drag && dragged && this.at) {
      // The pointer stays near the thing. If it ran on through a wall, the stick would have to bring it all the way back.
      const near = (value: number, held: number): number => Math.max(held - 16, Math.min(held + 16, value));
      return (this.at = {
        x: near(this.at.x + (pad.rightStick?.x ?? 0) * DRAG_PACE, dragged.x),
        y: near(this.at.y + (pad.rightStick?.y ?? 0) * DRAG_PACE, dragged.y),
      });
    }
    const draggable = this.pick(game, world, sight, pad.rightStick);
    if (draggable) return (this.at = { x: draggable.x, y: draggable.y });
    const [hero] = world.things;
    this.heading = pad.rightStick ?? pad.leftStick ?? this.heading;
    const scale = STICK_AIM_DISTANCE / Math.hypot(this.heading.x, this.heading.y);
    return (this.at = { x: hero.x + this.heading.x * scale, y: hero.y + this.heading.y * scale });
  }

  private pick(game: Game, world: World, sight: Sight, stick: Point | null): Thing | undefined {
    const [hero] = world.things;
    const choices = world.things.filter(
      (thing) => actorOf(game, thing).draggable && inSight(sight, thing.x, thing.y, 0),
    );
    const score = (thing: Thing): number => {
      if (stick) return thing.x * stick.x + thing.y * stick.y;
      return thing.id === this.picked ? 1 : -Math.hypot(thing.x - hero.x, thing.y - hero.y);
    };
    const best = choices.sort((a, b) => score(b) - score(a)).at(0);
    if (stick && best) this.picked = best.id;
    return best;
  }
}
