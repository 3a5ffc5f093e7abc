/** What the functions and facts of expressions mean, for completion and the reference. */
import type { ThingFact } from '../game/parse-expression.ts';
import { QUESTIONS } from '../game/expression-questions.ts';

export const FUNCTION_HELP: Readonly<Record<string, { example: string; help: string }>> = {
  has: {
    example: "has(other, 'undead')",
    help: 'Whether a thing has a tag, an id, an item or a status; of event, whether the hit has a tag',
  },
  ...QUESTIONS,
  min: { example: 'min(3, self.life)', help: 'The least of some numbers' },
  max: { example: 'max(1, event.amount)', help: 'The most of some numbers' },
  clamp: { example: 'clamp(self.life, 1, 5)', help: 'A number, kept between a least and a most' },
  abs: { example: 'abs(self.velocityX)', help: 'A number without its sign' },
  floor: { example: 'floor(2.7)', help: 'A number rounded down' },
  ceil: { example: 'ceil(2.2)', help: 'A number rounded up' },
  round: { example: 'round(2.7)', help: 'The nearest whole number' },
  sqrt: { example: 'sqrt(16)', help: 'The square root' },
  lerp: { example: 'lerp(2, 10, 0.5)', help: 'A share of the way from one number to another' },
};

export const FACT_HELP: Readonly<Record<ThingFact, string>> = {
  alive: 'Whether it is there, and living',
  grounded: 'Whether it stands on the ground',
  column: 'Its column, in cells',
  row: 'Its row, in cells',
  phase: 'How many phases it has entered',
  state: 'The name of its state',
  stateMs: 'How long it has been in its state',
  ageMs: 'How long ago it appeared',
  facingDeg: 'The way that it faces: 0 is right and 90 down',
  velocity: 'How fast it is going, in px/s',
  velocityX: 'How fast it is going to the right, in px/s',
  velocityY: 'How fast it is going down, in px/s',
  attacking: 'Whether it is making an attack',
  dashing: 'Whether it is dashing',
  crouching: 'Whether it is crouching',
  climbing: 'Whether it is on a ladder',
  onWall: 'Whether it is against a wall',
  pushable: 'Whether the hero can push it',
  isHero: 'Whether it is the hero',
};
