import { Color, FadeInOut, type Engine } from 'excalibur';

/**
 * The fade as a room is entered. Excalibur's director would play it in real time and between Scenes, so it stays in
 * the one Scene and advances with it.
 */
export class RoomFade extends FadeInOut {
  private playing = false;

  constructor() {
    super({ duration: 180, direction: 'in', color: new Color(8, 6, 15, 0.8) });
    this.graphics.isVisible = false;
  }

  play(): void {
    this.reset();
    this.playing = true;
  }

  stop(): void {
    this.playing = false;
  }

  override onPreUpdate(engine: Engine, elapsedMs: number): void {
    if (this.playing) this.updateTransition(engine, elapsedMs);
    this.graphics.isVisible = this.playing &&= !this.isComplete;
    if (!this.playing) return;
    this.onUpdate(this.progress);
    // The cover has the size that the view had at the start.
    this.transform.scale.setTo(engine.drawWidth / this.screenCover.width, engine.drawHeight / this.screenCover.height);
  }
}
