import type { Nodes } from 'mdast';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { DESIGN_FILE } from '../../../engine/content/classify-file-paths.ts';
import { positionOf, type TextSpan } from '../../../engine/content/problem.ts';
import { taskOf } from '../../../engine/design/list-sections.ts';
import { spanOf } from '../../../engine/design/markdown-offsets.ts';
import { MarkdownView, selectedSpan } from '../../base/controls/markdown-view.tsx';
import { editor, useEditor } from '../../base/store/editor-instance.ts';
import { TaskBox } from './checklist-view.tsx';
import { LinkNotes } from './link-notes.tsx';
import { LinkSelectionBar } from './link-selection-bar.tsx';
import { LinkedWords } from './linked-words.tsx';
import { inDocument, linksWithin, useDocument, type Outline } from './parsed-document.ts';

/** The document as it reads, with its links as controls. */
export function DocumentView(): ReactNode {
  const parsed = useDocument();
  const { outline, text, links } = parsed;
  const article = useRef<HTMLElement>(null);
  const [selected, setSelected] = useState<{ span?: TextSpan; outline: Outline }>();
  useEffect(() => {
    // The selection is kept while the focus is in the list of what to link it to.
    const onSelect = (): void => {
      if (article.current?.contains(getSelection()?.anchorNode ?? null))
        setSelected({ span: selectedSpan(article.current, outline.text), outline });
    };
    document.addEventListener('selectionchange', onSelect);
    return () => document.removeEventListener('selectionchange', onSelect);
  }, [outline]);

  const reveal = useEditor((state) => (state.reveal?.file === DESIGN_FILE ? state.reveal : null));
  useEffect(() => {
    if (!reveal) return;
    const index = links.findIndex(
      ({ link }) => positionOf(text, link.start).join() === `${reveal.line},${reveal.column}`,
    );
    article.current?.querySelector(`[data-link="${index}"]`)?.scrollIntoView({ block: 'center' });
    editor.store.setState({ reveal: null });
  }, [reveal, links, text]);

  const span = selected?.outline === outline ? selected.span : undefined;
  return (
    <>
      <div className="scrolls" role="region" aria-label="Design document" tabIndex={0}>
        <article ref={article} className="design-document">
          <Words outline={outline} />
        </article>
      </div>
      {span && <LinkSelectionBar text={text} span={inDocument(parsed, span)} />}
    </>
  );
}

const Words = memo(function Words({ outline }: { outline: Outline }): ReactNode {
  const indexAt = new Map(outline.links.map(({ start }, index) => [start, index]));
  function replace(node: Nodes, children: ReactNode): ReactNode {
    const index = node.type === 'link' ? indexAt.get(spanOf(node).start) : undefined;
    if (index !== undefined) return <LinkedWords index={index}>{children}</LinkedWords>;
    const task = node.type === 'listItem' && taskOf(node, outline.text);
    if (!task) return undefined;
    return (
      <li className="design-task">
        <TaskBox task={task} />
        {children}
      </li>
    );
  }
  function below(node: Nodes): ReactNode {
    const indices = linksWithin(outline, spanOf(node));
    return indices.length > 0 && <LinkNotes indices={indices} />;
  }
  return <MarkdownView text={outline.text} tree={outline.tree} replace={replace} below={below} />;
});
