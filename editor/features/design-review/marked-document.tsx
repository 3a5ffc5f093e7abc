import { memo, type ReactNode } from 'react';
import { STATS } from '../../../engine/design/read/finding.ts';
import type { OpenDocument } from '../../../engine/design/read/open-document.ts';
import { MarkdownView, type Mark } from '../../base/controls/markdown-view.tsx';
import { keyOf, KIND_NAMES, STAT_NAMES, type Row } from './review-rows.ts';

interface MarkedDocumentProps {
  opened: OpenDocument;
  rows: readonly Row[];
  chosen: number | undefined;
  onChoose: (key: number) => void;
}

/** It is not drawn again while text is being selected, which would lose the selection. */
export const MarkedDocument = memo(function MarkedDocument({
  opened,
  rows,
  chosen,
  onChoose,
}: MarkedDocumentProps): ReactNode {
  const marks = rows.flatMap((row): Mark[] => {
    const shared = { 'data-kind': row.kind, 'data-chosen': keyOf(row) === chosen, onClick: () => onChoose(keyOf(row)) };
    const name = (words: ReactNode): ReactNode => (
      <mark {...shared} data-row={keyOf(row)} data-dropped={row.isDropped} title={KIND_NAMES[row.kind].one}>
        {words}
      </mark>
    );
    const numbers = STATS.flatMap((stat): Mark[] => {
      const render = (words: ReactNode): ReactNode => (
        <mark {...shared} data-stat={STAT_NAMES[stat]} title={`${row.name}: ${STAT_NAMES[stat]}`}>
          {words ?? '__'}
        </mark>
      );
      const found = row.numbers[stat];
      return found && !row.isDropped ? [{ ...found.span, render }] : [];
    });
    return [{ ...row.span, render: name }, ...numbers];
  });
  return <MarkdownView text={opened.text} tree={opened.tree} marks={marks} />;
});
