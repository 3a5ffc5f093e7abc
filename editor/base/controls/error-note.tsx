import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isError, type Problem } from '../../../engine/content/problem.ts';
import { hrefOf } from '../navigation/page-address.ts';
import { subjectOf } from '../store/definition-ids-and-names.ts';
import { useEditor } from '../store/editor-instance.ts';

/** The first error in some files, or in the whole game. */
export function useFirstError(files?: readonly string[]): Problem | undefined {
  return useEditor(({ problems }) => problems.find((found) => isError(found) && (files?.includes(found.file) ?? true)));
}

/** Says what an error holds up, and links to the file that has it. */
export function ErrorNote({ error, children }: { error: Problem; children: ReactNode }): ReactNode {
  const subject = subjectOf(error.file);
  return (
    <p className="error-note" role="status">
      <CircleAlert size={14} className="error" />
      <span>
        {children}{' '}
        <a className="link underlined" href={subject ? hrefOf(subject) : undefined}>
          {error.file}
        </a>{' '}
        has an error: {error.message}
      </span>
    </p>
  );
}
