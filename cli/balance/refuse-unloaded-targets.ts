import { isCopy } from '../../engine/content/classify-file-paths.ts';
import { fileProblem } from '../../engine/content/problem.ts';
import { CommandRefusal } from '../command-outcome-and-errors.ts';
import { unloadedFiles } from '../find-misplaced-files.ts';

/** A target that the loader passes over would never be missed. */
export function refuseUnreadTargets(root: string): void {
  const unread = unloadedFiles(root, 'targets').filter((file) => !isCopy(file));
  if (unread.length === 0) return;
  throw new CommandRefusal(
    'Some targets would not be checked.',
    unread.map((file) =>
      fileProblem(file, 'this file is not loaded. Put it directly in targets/, named like "a.json".'),
    ),
  );
}
