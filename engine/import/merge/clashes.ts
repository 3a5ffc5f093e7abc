/** A clash is one part of a room that the designer and the map have changed in different ways. */
import { fileProblem, type Problem } from '../../content/problem.ts';

export const CLASH_SIDES = ['room', 'map'] as const;
export type ClashSide = (typeof CLASH_SIDES)[number];

export interface ImportClash {
  /** The game's file that holds it. */
  file: string;
  /** Such as `the terrain at [3, 4]`. No two clashes of a file have the same. */
  what: string;
  inRoom: string;
  inMap: string;
  /** Absent until the designer has chosen. */
  kept?: ClashSide;
}

export interface ClashChoices {
  /** By `clashKey`. */
  each?: ReadonlyMap<string, ClashSide>;
  /** For the others. */
  rest?: ClashSide;
}

/** Records a clash, and gives the side to go on with. */
export type Decide = (what: string, inRoom: string, inMap: string) => ClashSide;

export function clashKey({ file, what }: Pick<ImportClash, 'file' | 'what'>): string {
  return `${file}: ${what}`;
}

export function hasOpenClash(clashes: readonly ImportClash[]): boolean {
  return clashes.some(({ kept }) => !kept);
}

/** Adds the clashes of one file to `clashes`. One with no choice goes on with the room, to find the others. */
export function decider(file: string, choices: ClashChoices, clashes: ImportClash[]): Decide {
  const counts = new Map<string, number>();
  return (called, inRoom, inMap) => {
    const count = (counts.get(called) ?? 0) + 1;
    counts.set(called, count);
    const what = count === 1 ? called : `${called} (${count})`;
    const kept = choices.each?.get(clashKey({ file, what })) ?? choices.rest;
    clashes.push({ file, what, inRoom, inMap, ...(kept && { kept }) });
    return kept ?? 'room';
  };
}

export function clashProblem({ file, what, inRoom, inMap, kept }: ImportClash): Problem {
  const message = `${what} is ${inRoom} in the room, and ${inMap} in the map.`;
  return kept ? fileProblem(file, `${message} The ${kept}'s is kept.`, 'warning') : fileProblem(file, message);
}
