import type { Problem } from '../content/problem.ts';

/** Why nothing can be added, in words for the designer. */
export class AddRefusal extends Error {
  /** What has to change: what was asked for, the game that is added to, or the one that is copied from. */
  readonly blames: 'call' | 'game' | 'source';
  /** In the files of whichever is blamed. */
  readonly problems: Problem[];

  constructor(message: string, blames: AddRefusal['blames'], problems: Problem[] = []) {
    super(message);
    this.blames = blames;
    this.problems = problems;
  }
}
