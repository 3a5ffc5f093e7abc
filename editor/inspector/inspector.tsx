import './inspector.css';
import type { ReactNode } from 'react';
import { Empty } from '../controls/empty.tsx';
import { fitting, INSPECTORS } from '../shell/registry.ts';
import { fileOf } from '../store/definitions.ts';
import { useEditor } from '../store/editor.ts';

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
        <Empty title="Nothing is selected">Open a file, or pick a number.</Empty>
      )}
    </aside>
  );
}
