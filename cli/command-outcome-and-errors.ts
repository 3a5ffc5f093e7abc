import type { Problem } from '../engine/content/load.ts';
import { messageOf } from '../engine/game/error-message.ts';

/** Gives the path of a built bundle, building it first if need be. */
export type BundlePath = (name: 'player' | 'editor' | 'library') => Promise<string>;

/** What a command has to say: `json` with --json, and otherwise `lines`. */
export interface Outcome {
  ok: boolean;
  json: object;
  /** Each is printed as exactly one line, with anything unsafe in it replaced. */
  lines: string[];
  /** From `annotationOf`. They are the only lines that may start a workflow command. */
  annotations?: string[];
}

/** The call is wrong, rather than the content. */
export class CallError extends Error {}

/** The content has a problem, so the command can't do its job. */
export class CommandRefusal extends Error {
  readonly problems: Problem[];

  constructor(message: string, problems: Problem[] = [], options?: ErrorOptions) {
    super(message, options);
    this.problems = problems;
  }
}

const SYSTEM_ERRORS = new Map([
  ['EACCES', 'permission denied'],
  ['EPERM', 'permission denied'],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk is full'],
  ['EBUSY', 'another program has it open'],
  ['ENOENT', 'no such file or folder'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'a file is where a folder should be'],
  ['EEXIST', 'a file is in the way'],
  ['ELOOP', 'its links go round in a circle'],
  ['ENAMETOOLONG', 'the name is too long'],
]);

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why something failed, in words and with no stack. */
export function causeOf(error: unknown): string {
  return SYSTEM_ERRORS.get(codeOf(error)) ?? messageOf(error);
}
