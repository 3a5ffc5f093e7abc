import type { WorldEvent } from '../sim/index.ts';
import { drawnPositionOf, type ViewFrame } from './frame-context.ts';
import { crescent, spike } from './pixel-shape-pictures.ts';

type Strike = Extract<WorldEvent, { type: 'strike' }>;

const TRAIL_MS = 170;
const STAGES = 4;

/** The streaks that strikes leave, in the shape that the simulation tested. */
export class Trails {
  private live: { strike: Strike; born: number; backhand: boolean }[] = [];

  add(strike: Strike, time: number, backhand: boolean): void {
    // A lunge strikes on every tick, and shows one trail at a time. Two weapons that strike together show one each.
    const isSame = ({ from, shape, reach }: Strike): boolean =>
      from === strike.from && shape === strike.shape && reach === strike.reach;
    if (this.live.some((trail) => isSame(trail.strike) && time - trail.born < TRAIL_MS / 2)) return;
    this.live.push({ strike: { ...strike, along: { ...strike.along } }, born: time, backhand });
  }

  clear(): void {
    this.live = [];
  }

  draw({ game, world, painter, blend, time }: ViewFrame): void {
    this.live = this.live.filter(({ born }) => time - born < TRAIL_MS);
    for (const { strike, born, backhand } of this.live) {
      const spent = (time - born) / TRAIL_MS;
      const { x, y } = drawnPositionOf(strike.from, blend);
      const angle = Math.atan2(strike.along.y, strike.along.x);
      const friendly = strike.from.faction === world.things[0].faction;
      painter.setColour(2.2 * (1 - spent), strike.colour ?? (friendly ? '#f4f8ff' : '#ffc9b0'));
      if (strike.shape === 'thrust') {
        const picture = spike(strike.reach * 0.8, strike.width * (spent < 0.5 ? 0.8 : 0.4));
        painter.turn(picture, x, y, picture.width - Math.min(strike.reach, 800), picture.height / 2, angle);
      } else {
        const spreadDeg = strike.shape === 'circle' ? 360 : strike.spreadDeg;
        const picture = crescent(strike.reach, spreadDeg, Math.floor(spent * STAGES));
        painter.turn(
          picture,
          x,
          y,
          picture.width / 2,
          picture.height / 2,
          angle,
          game.side ? (strike.along.x || strike.from.faceX) < 0 : backhand,
        );
      }
    }
  }
}
