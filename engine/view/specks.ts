import type { Cue } from '../../schemas/cue.ts';
import type { Frame } from './frame.ts';

interface Speck {
  x: number;
  y: number;
  vx: number;
  vy: number;
  fall: number;
  born: number;
  lasts: number;
  colour: string;
}

const MOST_SPECKS = 600;

/** The particles of cues: square pixels in the sprites' batch, whose place follows from their age alone. */
export class Specks {
  private live: Speck[] = [];

  burst(particles: NonNullable<Cue['particles']>, x: number, y: number, time: number): void {
    const { colours, count, speed, lastsMs, rises } = particles;
    for (let i = 0; i < count && this.live.length < MOST_SPECKS; i++) {
      const angle = Math.random() * 2 * Math.PI;
      const pace = speed * (0.5 + Math.random());
      this.live.push({
        x: x + Math.cos(angle) * 2,
        y: y + Math.sin(angle) * 2,
        vx: Math.cos(angle) * pace,
        vy: Math.sin(angle) * pace - (rises ? 0 : speed * 0.3),
        fall: rises ? -70 : 130,
        born: time,
        lasts: lastsMs * (0.6 + Math.random() * 0.6),
        colour: colours[i % colours.length] ?? '#ffffff',
      });
    }
  }

  clear(): void {
    this.live = [];
  }

  draw({ pen, time }: Frame): void {
    let kept = 0;
    for (const speck of this.live) {
      const spent = (time - speck.born) / speck.lasts;
      if (spent >= 1) continue;
      this.live[kept++] = speck;
      const seconds = (time - speck.born) / 1000;
      const travel = seconds * (1 - spent / 2);
      const size = spent < 0.55 ? 2 : 1;
      pen.ink(4 * (1 - spent), speck.colour);
      pen.fill(speck.x + speck.vx * travel, speck.y + speck.vy * travel + speck.fall * seconds * seconds, size, size);
    }
    this.live.length = kept;
  }
}
