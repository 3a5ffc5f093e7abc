import { isGamePath } from '../../engine/content/classify-file-paths.ts';
import { LIMITS } from '../../schemas/kinds.ts';
import {
  realPathInside,
  OutsideError,
  readAsSpelled,
  readLimited,
  TooLargeError,
  versionOf,
} from '../files/read-inside-folder.ts';
import { ChangedError, transact, WriteError, type Rewrite } from '../files/transaction.ts';
import { ReadOnlyError } from '../files/file-operations.ts';
import { causeOf, codeOf, CommandRefusal } from '../command-outcome-and-errors.ts';
import { fileState } from './encode-game-file.ts';
import { HttpError } from './http-error.ts';
import type { FileChange, ClashResponse, SaveRequest, SaveResponse } from './protocol.ts';

function isChange(value: unknown): value is FileChange {
  if (typeof value !== 'object' || value === null) return false;
  const { path, base64, version } = value as Partial<Record<keyof FileChange, unknown>>;
  return typeof path === 'string' && [base64, version].every((field) => field === null || typeof field === 'string');
}

/** The changes in a request's body. */
export function parseChanges(body: string): FileChange[] {
  let changes: unknown;
  try {
    changes = (JSON.parse(body) as Record<keyof SaveRequest, unknown>).changes;
  } catch {
    throw new HttpError(400, 'A save must be a JSON object.');
  }
  if (!Array.isArray(changes) || !changes.every(isChange))
    throw new HttpError(400, 'A save must be { changes: [{ path, base64, version }] }.');
  if (changes.length > LIMITS.files) throw new HttpError(413, `The limit is ${LIMITS.files} files.`);
  for (const { path } of changes)
    if (!isGamePath(path)) throw new HttpError(403, `${JSON.stringify(path)} is not a place for a game's file.`);
  return changes;
}

function statusOf(error: unknown): number {
  if (error instanceof OutsideError || error instanceof ReadOnlyError) return 403;
  if (error instanceof TooLargeError) return 413;
  return codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT' ? 507 : 500;
}

function failure(what: string, error: unknown): HttpError {
  return new HttpError(statusOf(error), `${what} can't be saved: ${causeOf(error)}.`);
}

/** `deleted` has the paths that the same save deletes, in lower case. */
function plan(root: string, { path, base64 }: FileChange, deleted: ReadonlySet<string>): Rewrite & { target: string } {
  const after = base64 === null ? null : Buffer.from(base64, 'base64');
  // Node skips whatever is not base64, which would save part of a file.
  if (after && after.toString('base64') !== base64) throw new HttpError(400, `The bytes of ${path} are not base64.`);
  try {
    if (after && after.length > LIMITS.fileBytes) throw new TooLargeError();
    const target = realPathInside(root, path);
    return {
      path,
      target,
      before: deleted.has(path.toLowerCase()) ? readAsSpelled(root, path) : readLimited(target),
      after,
    };
  } catch (error) {
    throw failure(path, error);
  }
}

function planAll(root: string, changes: FileChange[]): (Rewrite & { seen: string | null })[] {
  const deleted = new Set(changes.filter(({ base64 }) => base64 === null).map(({ path }) => path.toLowerCase()));
  const planned = changes.map((change) => ({ ...plan(root, change, deleted), seen: change.version }));
  if (new Set(planned.map(({ target }) => target)).size < planned.length)
    throw new HttpError(400, 'A save may name each file only once.');
  return planned;
}

/** Makes all of the changes or none. It is synchronous, which is what keeps saves in order. */
export function saveChanges(root: string, changes: FileChange[]): SaveResponse | ClashResponse {
  let answer: SaveResponse | ClashResponse = { versions: {} };
  try {
    transact(root, () => {
      const planned = planAll(root, changes);
      // A file that already holds the new bytes is no clash, so a save whose answer was lost can be sent again.
      const clashes = planned.filter(
        ({ before, after, seen }) => ![seen, versionOf(after)].includes(versionOf(before)),
      );
      answer =
        clashes.length > 0
          ? { clashes: clashes.map(({ path, before }) => fileState(path, before)) }
          : { versions: Object.fromEntries(planned.map(({ path, after }) => [path, versionOf(after)])) };
      return clashes.length > 0 ? [] : planned;
    });
    return answer;
  } catch (error) {
    if (error instanceof HttpError || error instanceof CommandRefusal) throw error;
    if (!(error instanceof WriteError)) throw failure('The edit', error);
    if (!(error.cause instanceof ChangedError)) throw failure(error.path, error.cause);
    return { clashes: [fileState(error.path, readAsSpelled(root, error.path))] };
  }
}
