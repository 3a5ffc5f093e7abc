import { isError } from '../../../engine/content/problem.ts';
import type { EditorState } from './editor-state.ts';

/** Why `game` may hold an older version of a file. An edit made from that version would undo newer work. */
export function whyOutdated({ problems, outdated }: EditorState, file: string): string | undefined {
  const own = problems.find((problem) => problem.file === file && isError(problem));
  if (own) return own.message;
  return outdated.has(file) ? 'Something that it builds on has an error. See Problems below.' : undefined;
}
