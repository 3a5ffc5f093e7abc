import type { ReactNode } from 'react';
import type { Mapping } from '../../schemas/imported.ts';
import { Empty } from '../controls/empty.tsx';
import type { Dropped } from './dropped.ts';
import type { Contents, FileOrder } from './import.worker.ts';
import { MapGuess } from './map-guess.tsx';
import { SheetPreview } from './sheet-preview.tsx';
import type { ImportWorker } from './use-import-worker.ts';

interface Props {
  worker: ImportWorker | undefined;
  dropped: Dropped;
  order: FileOrder;
  /** Undefined while the file is being read. */
  contents: Contents | undefined;
  /** The sprite that a sprite sheet would become. */
  sprite: string | undefined;
  onCorrect: (corrections: Mapping) => void;
}

/** Shows one dropped file: a map with the guess at it, or a sprite sheet. */
export function FilePreview({ contents, sprite, ...props }: Props): ReactNode {
  if (!contents) return <Empty title="Reading…" />;
  if ('sheet' in contents) return <SheetPreview sheet={contents.sheet} id={sprite} />;
  return 'levels' in contents ? (
    <MapGuess {...props} levels={contents.levels} />
  ) : (
    <Empty title="This file can't be imported" />
  );
}
