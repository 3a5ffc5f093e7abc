import { LIMITS } from '../../schemas/kinds.ts';
import { locate, OutsideError, readLimited, TooLargeError } from '../game-folder.ts';
import { causeOf, codeOf } from '../outcome.ts';
import { fileState, isGamePath, readAsSpelled, versionOf } from './file-state.ts';
import { HttpError } from './http-error.ts';
import { rewriteTogether, type Rewrite } from './journal.ts';
import type { Change, ClashResponse, SaveRequest, SaveResponse } from './protocol.ts';

function isChange(value: unknown): value is Change {
  if (typeof value !== 'object' || value === null) return false;
  const { path, base64, version } = value as Partial<Record<keyof Change, unknown>>;
  return typeof path === 'string' && [base64, version].every((field) => field === null || typeof field === 'string');
}

/** The changes in a request's body. */
export function parseChanges(body: string): Change[] {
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

function failure(what: string, error: unknown): HttpError {
  const full = codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT';
  const status = error instanceof OutsideError ? 403 : error instanceof TooLargeError ? 413 : full ? 507 : 500;
  return new HttpError(status, `${what} can't be saved: ${causeOf(error)}.`);
}

/** `deleted` has the paths that the same save deletes, in lower case. */
function plan(root: string, { path, base64 }: Change, deleted: ReadonlySet<string>): Rewrite & { target: string } {
  const after = base64 === null ? null : Buffer.from(base64, 'base64');
  // Node skips whatever is not base64, which would save part of a file.
  if (after && after.toString('base64') !== base64) throw new HttpError(400, `The bytes of ${path} are not base64.`);
  try {
    if (after && after.length > LIMITS.fileBytes) throw new TooLargeError();
    const target = locate(root, path);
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

/** Makes all of the changes or none. It is synchronous, which is what keeps saves in order. */
export function save(root: string, changes: Change[]): SaveResponse | ClashResponse {
  const deleted = new Set(changes.filter(({ base64 }) => base64 === null).map(({ path }) => path.toLowerCase()));
  const planned = changes.map((change) => ({ ...plan(root, change, deleted), seen: change.version }));
  if (new Set(planned.map(({ target }) => target)).size < planned.length)
    throw new HttpError(400, 'A save may name each file only once.');
  // A file that already holds the new bytes is no clash, so a save whose answer was lost can be sent again.
  const rewrites = planned.filter(({ before, after }) => versionOf(before) !== versionOf(after));
  const clashes = rewrites.filter(({ before, seen }) => versionOf(before) !== seen);
  if (clashes.length > 0) return { clashes: clashes.map(({ path, before }) => fileState(path, before)) };
  try {
    rewriteTogether(root, rewrites);
  } catch (error) {
    throw failure(rewrites.length === 1 ? rewrites[0].path : 'The edit', error);
  }
  return { versions: Object.fromEntries(planned.map(({ path, after }) => [path, versionOf(after)])) };
}
