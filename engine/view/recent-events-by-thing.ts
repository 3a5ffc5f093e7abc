import type { Strike } from '../../schemas/basic-attack.ts';
import type { Thing, World, WorldEvent } from '../sim/index.ts';

/** What has recently happened to a thing, as times of the view's clock. */
export interface Recent {
  hurtAt: number;
  flashedAt: number;
  diedAt: number;
  facesLeft: boolean;
  /** The pose that it was last seen in, and since when. Undefined until it is seen. */
  pose: string | null | undefined;
  posedAt: number;
  /** Its last strike or shot. Slashes go there and back, so `backhand` alternates. */
  attackedAt: number;
  attackShape: Strike['shape'] | 'shot';
  attackAngle: number;
  /** What is added to the name of an animation for the hero's attack straight up or down. */
  attackWay: '' | 'Up' | 'Down';
  spread: number;
  reach: number;
  backhand: boolean;
}

/** Under rapid fire a thing would stay white, hiding its wind-ups, or else strobe. */
const FLASH_EVERY_MS = 340;

/** An attack with no wind-up is released in the tick that it starts in, and leaves only its strike or its shots. */
function wayOfAttack({ things: [hero], events, volleys }: World): Recent['attackWay'] {
  const strike = events.find((event) => event.type === 'strike' && event.from === hero);
  const volley = events.find((event) => event.type === 'volley' && event.from.id === hero.id);
  const made = volley?.type === 'volley' ? volleys.get(volley.firstId) : hero.activeAttacks.at(-1);
  const tags = made?.instance.changes?.tags ?? [];
  // A hero who aims in every direction turns with his aim, and one who attacks up or down does not.
  const along = strike?.type === 'strike' && strike.along.x === 0 && hero.faceY === 0 ? strike.along.y : 0;
  return along < 0 || tags.includes('up') ? 'Up' : along > 0 || tags.includes('down') ? 'Down' : '';
}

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
        pose: undefined,
        posedAt: -Infinity,
        attackedAt: -Infinity,
        attackShape: 'shot',
        attackAngle: 0,
        attackWay: '',
        spread: 0,
        reach: 0,
        backhand: false,
      };
      this.recent.set(thing, recent);
    }
    return recent;
  }

  hear(event: WorldEvent, world: World, time: number): void {
    const [hero] = world.things;
    if (event.type === 'attack' && event.from === hero) this.of(hero).attackWay = wayOfAttack(world);
    else if (event.type === 'damage') {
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
