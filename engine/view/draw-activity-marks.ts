/** What is drawn round a thing to show its activity, whatever its sprite. The thing is at (0, 0), and faces right. */
import type { ViewFrame } from './frame-context.ts';
import { canopy, star } from './pixel-shape-pictures.ts';
import type { ThingInSight } from './things-in-sight.ts';

const STAR = '#ffd35a';
const DUST = '#e8dcc8';
const BUBBLE = '#d8f4ff';
const CANOPY = '#f4f8ff';
const CORD = '#b4acc0';

/** `top` is how far above (0, 0) its picture reaches. */
export function drawActivityMarks(frame: ViewFrame, { thing, pose, opacity }: ThingInSight, top: number): void {
  const { painter, time } = frame;
  const rising = (colour: string, x: number, y: number, height: number): void => {
    for (let mote = 0; mote < 4; mote++) {
      const spent = (time / 520 + mote / 4) % 1;
      const size = spent < 0.55 ? 2 : 1;
      painter.setColour(opacity * (1.2 - spent), colour);
      painter.fill(x - ((mote * 3) % 4), y - spent * height, size, size);
    }
  };
  if (pose.activity === 'stunned') {
    for (let each = 0; each < 3; each++) {
      const angle = time / 170 + (each * 2 * Math.PI) / 3;
      painter.setColour(opacity * (0.8 + 0.3 * Math.sin(angle)), STAR);
      painter.centre(star, Math.cos(angle) * (thing.width / 2 + 1), Math.sin(angle) * 2 - top - 3);
    }
  } else if (pose.activity === 'wallSlide') rising(DUST, thing.width / 2 - 2, -top + 2, 12);
  else if (pose.activity === 'swim') rising(BUBBLE, thing.width / 2, -top, 12);
  else if (pose.activity === 'glide' && pose.standsIn) {
    const radius = Math.ceil(thing.width / 2) + 5;
    painter.setColour(opacity, CORD);
    for (let down = 0; down < 7; down++) {
      painter.fill(radius - 2 - down, down - top - 5, 1, 1);
      painter.fill(1 - radius + down, down - top - 5, 1, 1);
    }
    painter.setColour(opacity, CANOPY);
    painter.centre(canopy(radius), 0, -top - 5);
  }
}
