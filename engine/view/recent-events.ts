import type { Strike } from '../../schemas/basic-attack.ts';
import type { Thing, WorldEvent } from '../sim/index.ts';

/** What has recently happened to a thing, as times of the view's clock. */
export interface Recent {
  hurtAt: number;
  flashedAt: number;
  diedAt: number;
  facesLeft: boolean;
  /** Its last strike or shot. Slashes go there and back, so `backhand` alternates. */
  attackedAt: number;
  attackShape: Strike['shape'] | 'shot';
  attackAngle: number;
  spread: number;
  reach: number;
  backhand: boolean;
}

/** Under rapid fire a thing would stay white, hiding its wind-ups, or else strobe. */
const FLASH_EVERY_MS = 340;

/** What the view remembers about each thing, for as long as that thing exists. */
export class RecentEvents {
  private readonly recent = new WeakMap<Thing, Recent>();

  of(thing: Thing): Recent {
    let recent = this.recent.get(thing);
    if (!recent) {
      recent = {
        hurtAt: -Infinity,
        flashedAt: -Infinity,
        diedAt: -Infinity,
        facesLeft: thing.faceX < 0,
        attackedAt: -Infinity,
        attackShape: 'shot',
        attackAngle: 0,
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
      recent.attackedAt = time;
      recent.attackShape = event.shape;
      recent.attackAngle = Math.atan2(event.along.y, event.along.x);
      recent.spread = event.shape === 'circle' ? 2 * Math.PI : (event.spreadDeg * Math.PI) / 180;
      recent.reach = event.reach;
      recent.backhand = !recent.backhand;
    } else if (event.type === 'volley' && event.from.id === hero.id && this.of(hero).attackedAt !== time)
      Object.assign(this.of(hero), { attackedAt: time, attackShape: 'shot' });
  }
}
