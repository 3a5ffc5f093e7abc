import type { ReactNode } from 'react';
import { InspectorRow } from '../../base/controls/inspector-parts.tsx';
import { editor } from '../../base/store/editor-instance.ts';

interface FlagProps {
  file: string;
  field: string;
  help: string;
  /** What holds in play, whether or not the file says it. */
  holds: boolean;
}

/** A box for a flag whose usual value depends on other fields, and which a form would show as off while it is unwritten. */
export function UsualOrOwnFlag({ file, field, help, holds }: FlagProps): ReactNode {
  return (
    <InspectorRow label={field}>
      <input
        type="checkbox"
        aria-label={field}
        title={help}
        checked={holds}
        onChange={({ target }) => editor.set(`Set ${field}`, file, [[[field], target.checked]])}
      />
    </InspectorRow>
  );
}
