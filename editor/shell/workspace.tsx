import type { ReactNode } from 'react';
import { Empty } from '../controls/empty.tsx';
import { Thumbnail } from '../controls/thumbnail.tsx';
import { FileActions } from '../refactor/file-actions.tsx';
import { isUndecodable } from '../store/assets.ts';
import { fileOf, nameOf } from '../store/definitions.ts';
import { useEditor } from '../store/editor.ts';
import type { Subject } from '../store/state.ts';
import { Boundary } from './boundary.tsx';
import { onDemand } from './on-demand.tsx';
import { fitting, PAGES, VIEWS } from './registry.ts';
import { documentOf, hrefOf } from './route.ts';

const ClashView = onDemand(() => import('../text/clash-view.tsx'));
const UndecodableView = onDemand(() => import('../text/undecodable-view.tsx'));

/** The middle of the window: the page or the document that the address names. */
export function Workspace(): ReactNode {
  const route = useEditor((state) => state.route);
  const opened = documentOf(route);
  if (opened) return <Document subject={opened} viewId={route.view} />;
  const page = PAGES.find(({ id }) => id === route.page);
  if (!page) return <Empty title="There is no such page">Pick a file on the left, or a page above.</Empty>;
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
    return <Empty title={`There is no ${file}`}>It may have been deleted or renamed. Pick a file on the left.</Empty>;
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
      <Boundary name="view">
        {clashes ? (
          <ClashView key={file} file={file} />
        ) : undecodable ? (
          <UndecodableView key={file} file={file} />
        ) : (
          <view.component key={file} {...subject} file={file} />
        )}
      </Boundary>
    </>
  );
}
