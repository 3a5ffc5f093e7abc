import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Empty } from '../controls/empty.tsx';
import { go, hrefOf } from '../shell/route.ts';
import { fileOf } from '../store/definitions.ts';
import { useEditor } from '../store/editor.ts';
import { whyOutdated } from '../store/outdated.ts';
import type { Subject } from '../store/state.ts';

export function useWhyOutdated(file: string): string | undefined {
  return useEditor((state) => whyOutdated(state, file));
}

export function Unsound(subject: Subject): ReactNode {
  const reason = useWhyOutdated(fileOf(subject));
  return (
    <Empty
      title={`${subject.id} cannot be shown yet`}
      action={<Button label="Open the JSON" look="outline" onClick={() => go(hrefOf(subject, 'json'))} />}
    >
      {reason}
    </Empty>
  );
}
