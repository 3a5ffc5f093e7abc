import { Check, CircleAlert, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { DESIGN_FILE } from '../../engine/content/classify-file-paths.ts';
import { subjectOf } from '../base/store/definition-ids-and-names.ts';
import { openGame } from '../base/game-storage/page-storage.ts';
import { editor, useEditor } from '../base/store/editor-instance.ts';
import type { EditorState } from '../base/store/editor-state.ts';
import { hrefOf } from '../base/navigation/page-address.ts';

function whyUnsaved({ clashes, halfTyped, saveError, strandedPort }: EditorState): string | null {
  const [clash] = clashes.keys();
  if (clash) return `${clash} also changed on disk`;
  if (saveError) return saveError;
  if (halfTyped.length > 0) return `${halfTyped[0]} is not valid JSON yet`;
  if (strandedPort === null) return null;
  return `This browser has unsaved edits from port ${strandedPort}. They are fetched once no other program uses that port.`;
}

/** Why the page can't say "Saved". A game folder that can't be reached counts, even if no edit is waiting. */
function useReason(): string | null {
  const refusal = useStore(openGame.access, (state) => state.refusal);
  return useEditor(whyUnsaved) ?? refusal;
}

export function SaveState(): ReactNode {
  const saving = useEditor((state) => state.unsaved.length > 0 || state.moreToRecover);
  const reason = useReason();
  return (
    <span className={reason ? 'save-state warning' : 'save-state'} role="status" title={reason ?? undefined}>
      {reason ? <CircleAlert size={14} /> : saving ? <LoaderCircle size={14} /> : <Check size={14} />}
      <span>{reason ? (saving ? 'Unsaved' : 'Disconnected') : saving ? 'Saving…' : 'Saved'}</span>
    </span>
  );
}

/** Why edits are not on disk, with a link or buttons to put that right. */
export function UnsavedReason(): ReactNode {
  const reason = useReason();
  const clash = useEditor((state) => [...state.clashes.keys()].at(0));
  const halfTyped = useEditor((state) => (state.saveError ? undefined : state.halfTyped.at(0)));
  const failed = useEditor((state) => state.saveError !== null);
  const recoverable = useEditor((state) => state.recoverable);
  const held = subjectOf(clash ?? halfTyped ?? '');
  return (
    <span className="unsaved-reason" role="status">
      {reason && (
        <a
          className="clipped"
          title={reason}
          href={held ? hrefOf(held, 'json') : clash === DESIGN_FILE ? '#/design' : undefined}
        >
          {reason}
          {!clash &&
            failed &&
            (recoverable
              ? ' Your edits are kept, and are saved as soon as they can be.'
              : ' Keep this page open: there is no room to keep your edits.')}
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
