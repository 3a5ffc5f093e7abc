import { LIMITS } from '../../schemas/kinds.ts';
import { fileProblem, type Problem } from '../content/problem.ts';

const MB = 1024 * 1024;

/** Together these keep any import within a gigabyte of memory and a few seconds. */
export const IMPORT_LIMITS = {
  /** One file as it is stored, one image as pixels, and all of a map's layers once decompressed. */
  fileBytes: 64 * MB,
  /** All the files of one import, with images counted as pixels. */
  totalBytes: 256 * MB,
  /** All the files that one import makes. */
  writtenBytes: 32 * MB,
  /** The XML of one file, not counting its layers' data. */
  markupBytes: 16 * MB,
  markupParts: 600_000,
  /** Objects and lists in one JSON file. */
  jsonValues: 5_000_000,
  /** Values of any sort in one JSON file. */
  jsonItems: 17_000_000,
  /** Each takes three of a game's files. */
  levels: 5000,
  /** Layers, or objects, in one room. */
  layers: 1000,
  objects: LIMITS.liveThings,
  /** Different tiles in one room, and their pixels. */
  tiles: 65_536,
  tilePixels: 4096 * 4096,
  /** Cells and pixels visited in drawing all the rooms. */
  work: 400_000_000,
} as const;

/** A file that can't be imported, and why. */
export class ImportRefusal extends Error {
  readonly problem: Problem;

  constructor(file: string, message: string, line: number = 1, column: number = 1) {
    super(message);
    this.problem = { ...fileProblem(file, message), line, column, endLine: line, endColumn: column };
  }
}

export function tooLarge(file: string, what: string = 'this file is'): ImportRefusal {
  return new ImportRefusal(
    file,
    `${what} larger than the limit of ${IMPORT_LIMITS.fileBytes / MB} MB for an imported file.`,
  );
}

export function pastLimit(file: string, what: string, limit: number, unit: string): ImportRefusal {
  return new ImportRefusal(file, `${what} past the limit of ${limit.toLocaleString('en')} ${unit}.`);
}

/** Throws unless a grid of this size can be a room. */
export function checkRoomSize(file: string, what: string, width: number, height: number): void {
  if (Math.max(width, height) <= LIMITS.roomSide) return;
  const side = LIMITS.roomSide.toLocaleString('en');
  throw new ImportRefusal(
    file,
    `${what} is ${width} × ${height} tiles, past the limit of ${side} × ${side} for a room.`,
  );
}
