import { fileProblem, type Problem } from '../content/problem.ts';

/** Together these keep reading a spreadsheet within a gigabyte of memory. */
export const SPREADSHEET_LIMITS = { bytes: 64 * 2 ** 20, cells: 2_000_000 } as const;

export const SPREADSHEET_TOO_LARGE = `this file is larger than the limit of ${SPREADSHEET_LIMITS.bytes / 2 ** 20} MB for an imported file.`;

/** Ends every message about bytes that are not text in the encoding that they were read in. */
export const ENCODING_ADVICE = 'Save the spreadsheet as "CSV UTF-8", or name the encoding that it is in.';

/** A spreadsheet that can't be read any further, and why. */
export class SpreadsheetRefusal extends Error {
  readonly problem: Problem;

  constructor(file: string, message: string, line: number = 1) {
    super(message);
    this.problem = { ...fileProblem(file, message), line, endLine: line };
  }
}
