import '../features/inspector/inspector.css';
import type { ReactNode } from 'react';
import { EmptyState } from '../base/controls/empty-state.tsx';
import { fitting, INSPECTORS } from './pages-and-views.ts';
import { fileOf } from '../base/store/definition-ids-and-names.ts';
import { useEditor } from '../base/store/editor-instance.ts';

export function Inspector(): ReactNode {
  const subject = useEditor(({ subject: shown, texts }) => (shown && texts.has(fileOf(shown)) ? shown : null));
  const Shown = subject && fitting(INSPECTORS, subject.kind)[0].component;
  return (
    <aside className="stack" aria-label="Inspector">
      {subject && Shown ? (
        <div key={fileOf(subject)} className="scrolls">
          <Shown {...subject} file={fileOf(subject)} />
        </div>
      ) : (
        <EmptyState title="Nothing is selected">Open a file, or pick a number.</EmptyState>
      )}
    </aside>
  );
}
