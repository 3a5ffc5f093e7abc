import type { Strike } from '../../schemas/blow.ts';
import type { WorldEvent } from '../sim/events.ts';
import type { Thing } from '../sim/world.ts';

/** What lately happened to a thing, as times of the view's clock. */
export interface Recent {
  hurtAt: number;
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

/** The view's memory of things. It goes when they do. */
export class Reactions {
  private readonly recent = new WeakMap<Thing, Recent>();

  of(thing: Thing): Recent {
    let recent = this.recent.get(thing);
    if (!recent) {
      recent = {
        hurtAt: -Infinity,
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
    if (event.type === 'damage') this.of(event.to).hurtAt = time;
    else if (event.type === 'death') this.of(event.to).diedAt = time;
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
