import type { Scene } from 'excalibur';
import type { ThingInSight } from './things-in-sight.ts';
import type { ViewFrame } from './frame-context.ts';
import { ellipse } from './pixel-shape-pictures.ts';
import { ThingActor } from './thing-actor.ts';
import { Z } from './z-order.ts';

/** Keeps an Actor in the Scene for each thing in sight, and for no other. */
export class ThingActors {
  private readonly scene: Scene;
  /** By the thing's id. */
  private readonly actors = new Map<number, ThingActor>();

  constructor(scene: Scene) {
    this.scene = scene;
  }

  get(id: number): ThingActor | undefined {
    return this.actors.get(id);
  }

  /** `members` run from back to front. */
  show(frame: ViewFrame, members: readonly ThingInSight[]): void {
    members.forEach((member, index) => {
      let actor = this.actors.get(member.thing.id);
      if (!actor) {
        this.actors.set(member.thing.id, (actor = new ThingActor(frame, member)));
        this.scene.add(actor);
      }
      actor.show(frame, member, Z[member.level] + index / (index + 1));
    });
    if (this.actors.size !== members.length) this.keepOnly(frame);
  }

  clear(): void {
    this.keepOnly(null);
  }

  drawShadows({ game, painter }: ViewFrame): void {
    for (const { member, portrait } of this.actors.values()) {
      const { thing, actor, at, level, opacity } = member;
      if (level !== 'upright' || !thing.alive || (game.side && (!thing.grounded || actor.kind === 'props'))) continue;
      const radius = Math.min(portrait.picture.width / 2, thing.width / 2 + 2);
      painter.setColour(0.3 * opacity, '#05030f');
      const y = at.y + thing.height / 2 + (game.side ? 0 : actor.flies ? 3 : -1);
      painter.centre(ellipse(radius, game.side ? 1 : Math.max(2, radius * 0.38)), at.x, y);
    }
  }

  private keepOnly(frame: ViewFrame | null): void {
    for (const [id, actor] of this.actors) {
      if (actor.frame === frame) continue;
      this.scene.world.remove(actor, false);
      this.actors.delete(id);
    }
  }
}
