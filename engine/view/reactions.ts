import type { Strike } from '../../schemas/blow.ts';
import type { WorldEvent } from '../sim/events.ts';
import type { Thing } from '../sim/world.ts';

/** What lately happened to a thing, as times of the view's clock. */
export interface Recent {
  hurtAt: number;
  flashedAt: number;
  diedAt: number;
  facesLeft: boolean;
  /** Its last strike or shot. Slashes go there and back, so `backhand` alternates. */
  swungAt: number;
  swing: Strike['shape'] | 'shot';
  swingAngle: number;
  spread: number;
  reach: number;
  backhand: boolean;
}

/** Under rapid fire a thing would stay white, hiding its wind-ups, or else strobe. */
const FLASH_EVERY_MS = 340;

/** The view's memory of things. It goes when they do. */
export class Reactions {
  private readonly recent = new WeakMap<Thing, Recent>();

  of(thing: Thing): Recent {
    let recent = this.recent.get(thing);
    if (!recent) {
      recent = {
        hurtAt: -Infinity,
        flashedAt: -Infinity,
        diedAt: -Infinity,
        facesLeft: thing.faceX < 0,
        swungAt: -Infinity,
        swing: 'shot',
        swingAngle: 0,
        spread: 0,
        reach: 0,
        backhand: false,
      };
      this.recent.set(thing, recent);
    }
    return recent;
  }

  hear(event: WorldEvent, hero: Thing, time: number): void {
    if (event.type === 'damage') {
      const recent = this.of(event.to);
      recent.hurtAt = time;
      if (time - recent.flashedAt >= FLASH_EVERY_MS) recent.flashedAt = time;
    } else if (event.type === 'death') this.of(event.to).diedAt = time;
    else if (event.type === 'strike') {
      const recent = this.of(event.from);
      recent.swungAt = time;
      recent.swing = event.shape;
      recent.swingAngle = Math.atan2(event.along.y, event.along.x);
      recent.spread = event.shape === 'circle' ? 2 * Math.PI : (event.spreadDeg * Math.PI) / 180;
      recent.reach = event.reach;
      recent.backhand = !recent.backhand;
    } else if (event.type === 'volley' && event.from.id === hero.id && this.of(hero).swungAt !== time)
      Object.assign(this.of(hero), { swungAt: time, swing: 'shot' });
  }
}
