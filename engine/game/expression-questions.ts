/** The functions of expressions that ask about the world. `engine/sim/rules/expression-answers.ts` answers them. */

/** A thing is written bare, a number is any expression, and the rest are names in single quotes. */
export type Argument = 'thing' | 'number' | 'tag' | 'control' | 'variable' | 'effect';

export interface Question {
  takes: readonly Argument[];
  /** How many of those it needs, if the last ones may be left out. */
  needs?: number;
  gives: 'number' | 'boolean';
  example: string;
  help: string;
}

const questions = {
  random: {
    takes: ['number', 'number'],
    needs: 0,
    gives: 'number',
    example: 'random(2, 5)',
    help: 'A seeded random number between two others; with one, from 0 to it; with none, from 0 to 1',
  },
  chance: { takes: ['number'], gives: 'boolean', example: 'chance(0.25)', help: 'True for this share of the times' },
  distance: {
    takes: ['thing', 'thing'],
    gives: 'number',
    example: 'distance(self, hero)',
    help: 'Pixels from centre to centre, or Infinity if one is not there',
  },
  direction: {
    takes: ['thing', 'thing'],
    gives: 'number',
    example: 'direction(self, hero)',
    help: 'The way from the first to the second, in degrees: 0 is right and 90 down',
  },
  faces: {
    takes: ['thing', 'thing'],
    gives: 'boolean',
    example: 'faces(hero, self)',
    help: 'Whether the second is in front of the first',
  },
  sees: {
    takes: ['thing', 'thing'],
    gives: 'boolean',
    example: 'sees(self, hero)',
    help: 'Whether no wall is between them',
  },
  touches: {
    takes: ['thing', 'thing'],
    gives: 'boolean',
    example: 'touches(self, hero)',
    help: 'Whether their bodies overlap or are pressed together',
  },
  standsOn: {
    takes: ['thing', 'thing'],
    gives: 'boolean',
    example: 'standsOn(hero, self)',
    help: 'Whether the first stands on the second, in a side view',
  },
  count: {
    takes: ['tag', 'number'],
    needs: 1,
    gives: 'number',
    example: "count('slime', 64)",
    help: 'How many living things in the room have a tag or id; with a distance, only those so near to self',
  },
  stacks: {
    takes: ['thing', 'effect'],
    gives: 'number',
    example: "stacks(hero, 'key')",
    help: 'How many of an item or a status a thing has',
  },
  variable: {
    takes: ['thing', 'variable'],
    gives: 'number',
    example: "variable(link, 'open')",
    help: "One of another thing's variables",
  },
  solidAt: {
    takes: ['number', 'number'],
    gives: 'boolean',
    example: 'solidAt(12, 4)',
    help: 'Whether the cell at a column and a row is solid, as a wall or a shut door is',
  },
  held: { takes: ['control'], gives: 'boolean', example: "held('jump')", help: 'Whether a control is down' },
  timeMs: { takes: [], gives: 'number', example: 'timeMs()', help: 'The time since the run began' },
  floorMs: { takes: [], gives: 'number', example: 'floorMs()', help: 'The time since the hero came to this floor' },
  sin: { takes: ['number'], gives: 'number', example: 'sin(90)', help: 'The sine of an angle in degrees' },
  cos: { takes: ['number'], gives: 'number', example: 'cos(90)', help: 'The cosine of an angle in degrees' },
} satisfies Record<string, Question>;

export type QuestionName = keyof typeof questions;
export const QUESTIONS: Readonly<Record<QuestionName, Question>> = questions;

export function isQuestion(name: string): name is QuestionName {
  return Object.hasOwn(QUESTIONS, name);
}
