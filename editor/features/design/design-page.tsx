import './design.css';
import { useEffect, type ReactNode } from 'react';
import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import { lengthProblem } from '../../../engine/design/parse-markdown.ts';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { ErrorNote, useFirstError } from '../../base/controls/error-note.tsx';
import { lazyComponent } from '../../base/controls/lazy-component.tsx';
import { showSubject } from '../../base/navigation/page-address.ts';
import { subjectOf } from '../../base/store/definition-ids-and-names.ts';
import { isUndecodable } from '../../base/store/document-bytes.ts';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { BuiltSoFar, ChecklistView } from './checklist-view.tsx';
import { DocumentView } from './document-view.tsx';
import { GiveDocument } from './give-document.tsx';
import { MarkdownTextView } from './markdown-text-view.tsx';
import { OffersBar } from './offers-bar.tsx';
import { DocumentContext, useParsedDocument } from './parsed-document.ts';

const ClashView = lazyComponent(() => import('../json-view/save-clash-view.tsx'));
const UndecodableView = lazyComponent(() => import('../json-view/choose-encoding-view.tsx'));

/** By what follows `#/design/` in the address. */
const VIEWS = { '': 'Document', checklist: 'Checklist', text: 'Edit text' };

export default function DesignPage(): ReactNode {
  const text = useEditor((state) => state.texts.get(DESIGN_FILE));
  const clashes = useEditor((state) => state.clashes.has(DESIGN_FILE));
  const view = useEditor(({ route: { id } }) => (id && Object.hasOwn(VIEWS, id) ? id : ''));
  if (clashes) return <ClashView file={DESIGN_FILE} />;
  if (text === undefined) return <GiveDocument />;
  if (isUndecodable(text)) return <UndecodableView file={DESIGN_FILE} />;
  const tooLong = lengthProblem(text);
  if (view !== 'text' && !tooLong) return <Parsed text={text} view={view} />;
  return (
    <>
      <Header view={view}>
        <span className="muted grow clipped">{DESIGN_FILE}, in Markdown</span>
      </Header>
      {view === 'text' ? (
        <MarkdownTextView text={text} />
      ) : (
        <EmptyState title="The document is too long to show">It {tooLong}.</EmptyState>
      )}
    </>
  );
}

function Header({ view, children }: { view: string; children: ReactNode }): ReactNode {
  return (
    <header className="bar">
      <h1>Design</h1>
      {children}
      <nav className="tabs" aria-label="Views">
        {Object.entries(VIEWS).map(([id, title]) => (
          <a key={id} href={id ? `#/design/${id}` : '#/design'} aria-current={id === view}>
            {title}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Parsed({ text, view }: { text: string; view: string }): ReactNode {
  const parsed = useParsedDocument(text);
  const error = useFirstError();
  const first = parsed.links.find(({ to }) => to.is !== 'nowhere')?.link.file;
  useEffect(() => {
    const { subject } = editor.store.getState();
    const wanted = subjectOf(first ?? '');
    if (wanted && (!subject || subject.kind === 'rooms')) showSubject(wanted);
  }, [first]);
  return (
    <DocumentContext value={parsed}>
      <Header view={view}>
        <BuiltSoFar />
      </Header>
      {error && <ErrorNote error={error}>What the numbers imply is not shown while</ErrorNote>}
      <OffersBar />
      {view === 'checklist' ? <ChecklistView /> : <DocumentView />}
    </DocumentContext>
  );
}
