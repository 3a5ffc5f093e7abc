import type { ReactNode } from 'react';
import { EmptyState } from '../base/controls/empty-state.tsx';
import { Thumbnail } from '../base/controls/thumbnail.tsx';
import { FileActions } from '../features/refactor/file-action-buttons.tsx';
import { isUndecodable } from '../base/store/document-bytes.ts';
import { fileOf, nameOf } from '../base/store/definition-ids-and-names.ts';
import { useEditor } from '../base/store/editor-instance.ts';
import type { Subject } from '../base/store/editor-state.ts';
import { ErrorBoundary } from '../base/controls/error-boundary.tsx';
import { lazyComponent } from '../base/controls/lazy-component.tsx';
import { fitting, PAGES, VIEWS } from './pages-and-views.ts';
import { documentOf, hrefOf } from '../base/navigation/page-address.ts';

const ClashView = lazyComponent(() => import('../features/json-view/save-clash-view.tsx'));
const UndecodableView = lazyComponent(() => import('../features/json-view/choose-encoding-view.tsx'));

/** The middle of the window: the page or the document that the address names. */
export function Workspace(): ReactNode {
  const route = useEditor((state) => state.route);
  const opened = documentOf(route);
  if (opened) return <Document subject={opened} viewId={route.view} />;
  const page = PAGES.find(({ id }) => id === route.page);
  if (!page) return <EmptyState title="There is no such page">Pick a file on the left, or a page above.</EmptyState>;
  return <page.component />;
}

function Document({ subject, viewId }: { subject: Subject; viewId: string | null }): ReactNode {
  const file = fileOf(subject);
  const name = useEditor((state) => nameOf(state.game, subject));
  const exists = useEditor((state) => state.texts.has(file));
  const undecodable = useEditor(({ texts }) => isUndecodable(texts.get(file) ?? ''));
  const clashes = useEditor((state) => state.clashes.has(file));
  const views = fitting(VIEWS, subject.kind);
  const view = views.find(({ id }) => id === viewId) ?? views[0];
  if (!exists && !clashes)
    return (
      <EmptyState title={`There is no ${file}`}>
        It may have been deleted or renamed. Pick a file on the left.
      </EmptyState>
    );
  return (
    <>
      <header className="bar">
        <Thumbnail {...subject} size={20} />
        <h1>{name}</h1>
        <span className="muted clipped grow">{file}</span>
        <FileActions {...subject} />
        <nav className="tabs" aria-label="Views">
          {views.map(({ id, title }, index) => (
            <a key={id} href={hrefOf(subject, index > 0 ? id : undefined)} aria-current={id === view.id}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <ErrorBoundary name="view">
        {clashes ? (
          <ClashView key={file} file={file} />
        ) : undecodable ? (
          <UndecodableView key={file} file={file} />
        ) : (
          <view.component key={file} {...subject} file={file} />
        )}
      </ErrorBoundary>
    </>
  );
}
