import { GraphicsSystem, Scene, type Engine, type ExcaliburGraphicsContext } from 'excalibur';
import { RoomCamera } from './camera.ts';

/** The one Scene. It runs on the game's time, so that a pause or slow motion holds all that is in it. */
export class RoomScene extends Scene {
  override camera = new RoomCamera();
  /** The game's time in the coming frame. */
  elapsedMs = 0;

  constructor() {
    super();
    // The simulation moves things and tests their collisions, and only things in sight have Actors.
    for (const system of [...this.world.systemManager.systems])
      if (!(system instanceof GraphicsSystem)) this.world.remove(system);
  }

  override onActivate(): void {
    // The Engine's devices are the ones that are read, and each set asks the browser for the gamepads in every frame.
    this.input.setEnabled(false);
  }

  override update(engine: Engine): void {
    super.update(engine, this.elapsedMs);
  }

  override draw(context: ExcaliburGraphicsContext): void {
    super.draw(context, this.elapsedMs);
  }
}
