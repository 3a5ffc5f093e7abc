import type { ReactNode } from 'react';
import type { Mapping } from '../../../schemas/import-metadata.ts';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import type { DroppedFiles } from './list-dropped-files.ts';
import type { FileContents, FileToImport } from './import.worker.ts';
import { MapGuess } from './map-guess-panel.tsx';
import { SpriteSheetPreview } from './sprite-sheet-preview.tsx';
import type { ImportWorker } from './use-import-worker.ts';

interface Props {
  worker: ImportWorker | undefined;
  dropped: DroppedFiles;
  order: FileToImport;
  /** Undefined while the file is being read. */
  contents: FileContents | undefined;
  /** The sprite that a sprite sheet would become. */
  sprite: string | undefined;
  onCorrect: (corrections: Mapping) => void;
}

/** Shows one dropped file: a map with the guess at it, or a sprite sheet. */
export function FilePreview({ contents, sprite, ...props }: Props): ReactNode {
  if (!contents) return <EmptyState title="Reading…" />;
  if ('sheet' in contents) return <SpriteSheetPreview sheet={contents.sheet} id={sprite} />;
  return 'levels' in contents ? (
    <MapGuess {...props} levels={contents.levels} />
  ) : (
    <EmptyState title="This file can't be imported" />
  );
}
