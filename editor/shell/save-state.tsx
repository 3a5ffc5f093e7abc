import { Check, CircleAlert, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { subjectOf } from '../store/definitions.ts';
import { diskAccess } from '../store/disk.ts';
import { editor, useEditor } from '../store/editor.ts';
import type { EditorState } from '../store/state.ts';
import { hrefOf } from './route.ts';

function whyUnsaved({ clashes, halfTyped, saveError }: EditorState): string | null {
  const [clash] = clashes.keys();
  if (clash) return `${clash} also changed on disk`;
  return saveError ?? (halfTyped.length > 0 ? `${halfTyped[0]} is not valid JSON yet` : null);
}

/** What to warn of. With no way to the game's folder, that is so even when every edit was saved. */
function useReason(): string | null {
  const refusal = useStore(diskAccess, (state) => state.refusal);
  return useEditor(whyUnsaved) ?? refusal;
}

export function SaveState(): ReactNode {
  const saving = useEditor((state) => state.unsaved.length > 0);
  const reason = useReason();
  return (
    <span className={reason ? 'save-state warning' : 'save-state'} role="status" title={reason ?? undefined}>
      {reason ? <CircleAlert size={14} /> : saving ? <LoaderCircle size={14} /> : <Check size={14} />}
      <span>{reason ? (saving ? 'Unsaved' : 'Disconnected') : saving ? 'Saving…' : 'Saved'}</span>
    </span>
  );
}

/** Why edits are not on disk, and the way out. */
export function UnsavedReason(): ReactNode {
  const reason = useReason();
  const clash = useEditor((state) => [...state.clashes.keys()].at(0));
  const halfTyped = useEditor((state) => (state.saveError ? undefined : state.halfTyped.at(0)));
  const held = subjectOf(clash ?? halfTyped ?? '');
  return (
    <span className="unsaved-reason" role="status">
      {reason && (
        <a className="clipped" href={held ? hrefOf(held, 'json') : undefined}>
          {reason}
          {!clash && !halfTyped && ' Your edits are kept, and are saved as soon as they can be.'}
        </a>
      )}
      {clash && !held && (
        <>
          <button onClick={() => editor.resolveClash(clash, 'mine')}>Keep mine</button>
          <button onClick={() => editor.resolveClash(clash, 'theirs')}>Take the disk's</button>
        </>
      )}
    </span>
  );
}
