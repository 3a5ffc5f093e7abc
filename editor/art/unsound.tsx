import type { ReactNode } from 'react';
import { isError } from '../../engine/content/problem.ts';
import { Button } from '../controls/button.tsx';
import { Empty } from '../controls/empty.tsx';
import { go, hrefOf } from '../shell/route.ts';
import { fileOf } from '../store/definitions.ts';
import { useEditor } from '../store/editor.ts';
import type { Subject } from '../store/state.ts';

/** The first error in a file. What is drawn is then an older version, and editing that would undo newer work. */
export function useFault(file: string): string | undefined {
  return useEditor(({ problems }) => problems.find((problem) => problem.file === file && isError(problem))?.message);
}

export function Unsound(subject: Subject): ReactNode {
  const fault = useFault(fileOf(subject));
  return (
    <Empty
      title={`${subject.id} cannot be shown yet`}
      action={<Button label="Open the JSON" look="outline" onClick={() => go(hrefOf(subject, 'json'))} />}
    >
      {fault ?? 'Something that it builds on has an error. See Problems below.'}
    </Empty>
  );
}
