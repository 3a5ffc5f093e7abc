import type { Path } from './json-paths.ts';

export type Severity = 'error' | 'warning';

/** Something wrong, at the place where it is written. Lines and columns count from 1, and the end is exclusive. */
export interface Problem {
  severity: Severity;
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  pointer: string;
  message: string;
}

/** A stretch of a text: from `start` up to, not including, `end`. */
export interface TextSpan {
  start: number;
  end: number;
}

/** A problem with one value of a definition. `locate` finds the file and the line on which that value is written. */
export interface ValueProblem {
  path: Path;
  message: string;
  /** An error unless given. */
  severity?: Severity;
  /** The part to point at, where it is not the whole value: its key, or some characters of a string. */
  part?: 'key' | TextSpan;
}

/** Thousands of like problems would fill the memory, and help nobody. */
const MOST_ALIKE = 200;

/** The first problems that a check finds in one file, and then one which says that there are more. */
export function firstFew(problems: Iterable<ValueProblem>): ValueProblem[] {
  const few: ValueProblem[] = [];
  for (const problem of problems) {
    if (few.length < MOST_ALIKE) few.push(problem);
    // An error must not be lost behind warnings, so the search goes on until one has been seen.
    else if (few.length === MOST_ALIKE || isError(problem))
      few[MOST_ALIKE] = {
        ...problem,
        message: `${problem.message} (This file has more than ${MOST_ALIKE} such problems, and the rest are not listed.)`,
      };
    if (few.length > MOST_ALIKE && isError(problem)) break;
  }
  return few;
}

export function isError({ severity }: { severity?: Severity }): boolean {
  return severity !== 'warning';
}

export function problemAt(file: string, text: string, span: TextSpan, message: string): Problem {
  const [line, column] = positionOf(text, span.start);
  const [endLine, endColumn] = positionOf(text, span.end);
  return { severity: 'error', file, line, column, endLine, endColumn, pointer: '', message };
}

/** A problem with a file as a whole, such as its name. */
export function fileProblem(file: string, message: string, severity: Severity = 'error'): Problem {
  return { ...problemAt(file, '', { start: 0, end: 0 }, message), severity };
}

/** A file's problems come together, so remembering one text's lines is enough. */
let indexed = { text: '', lineStarts: [0] };

export function positionOf(text: string, offset: number): [line: number, column: number] {
  if (indexed.text !== text) {
    indexed = { text, lineStarts: [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)] };
  }
  const { lineStarts } = indexed;
  let [low, high] = [0, lineStarts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (lineStarts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return [low + 1, offset - lineStarts[low] + 1];
}
