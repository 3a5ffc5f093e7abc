import type { ReactNode } from 'react';
import { Button } from '../../base/controls/button.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { fileOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import { whyOutdated } from '../../base/store/why-file-is-outdated.ts';
import type { Subject } from '../../base/store/editor-state.ts';

export function useWhyOutdated(file: string): string | undefined {
  return useEditor((state) => whyOutdated(state, file));
}

export function CannotShow(subject: Subject): ReactNode {
  const reason = useWhyOutdated(fileOf(subject));
  return (
    <EmptyState
      title={`${subject.id} cannot be shown yet`}
      action={<Button label="Open the JSON" look="outline" onClick={() => go(hrefOf(subject, 'json'))} />}
    >
      {reason}
    </EmptyState>
  );
}
