import type { ReactNode } from 'react';
import { Thumbnail } from './thumbnail.tsx';
import { hrefOf } from '../navigation/page-address.ts';
import { nameOf } from '../store/definition-ids-and-names.ts';
import { useEditor } from '../store/editor-instance.ts';
import type { Subject } from '../store/editor-state.ts';

export function InspectorHead({ subject, children }: { subject: Subject; children: ReactNode }): ReactNode {
  const name = useEditor((state) => nameOf(state.game, subject));
  return (
    <header className="inspector-head">
      <Thumbnail {...subject} size={36} width={subject.kind === 'rooms' ? 60 : 36} />
      <div className="grow">
        <h2>
          <a href={hrefOf(subject)}>{name}</a>
        </h2>
        <p className="muted">{children}</p>
      </div>
    </header>
  );
}

export function InspectorSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="inspector-section">
      <h3 className="caption">{title}</h3>
      {children}
    </section>
  );
}

export function InspectorRow({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="inspector-row">
      <span className="muted clipped" title={label}>
        {label}
      </span>
      <div>{children}</div>
    </div>
  );
}
