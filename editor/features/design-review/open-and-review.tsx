import './review.css';
import { useEffect, useState, type ReactNode } from 'react';
import {
  DocumentRefusal,
  openDocument,
  textOfFile,
  type OpenDocument,
} from '../../../engine/design/read/open-document.ts';
import { messageOf } from '../../../engine/game/error-message.ts';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { Review, type ReviewSetting } from './review.tsx';

interface OpenAndReviewProps extends ReviewSetting {
  /** Pasted text, or a file. */
  source: string | File;
  onRefusal: (message: string) => void;
}

async function open(source: string | File): Promise<OpenDocument> {
  return openDocument(
    typeof source === 'string' ? source : await textOfFile(new Uint8Array(await source.arrayBuffer())),
  );
}

export default function OpenAndReview({ source, onRefusal, ...setting }: OpenAndReviewProps): ReactNode {
  const [opened, setOpened] = useState<OpenDocument>();
  useEffect(() => {
    const name = typeof source === 'string' ? 'This text' : source.name;
    open(source).then(setOpened, (error: unknown) =>
      onRefusal(error instanceof DocumentRefusal ? `${name} ${error.message}.` : messageOf(error)),
    );
  }, [source, onRefusal]);
  return opened ? <Review opened={opened} {...setting} /> : <EmptyState title="Reading the document…" />;
}
