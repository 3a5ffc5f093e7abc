/** A PNG that was dropped by itself becomes a sprite, and the picture of the definition that is open. */
import '../art/art.css';
import { useEffect, useState, type ReactNode } from 'react';
import { schemaOf, siteAt } from '../../../engine/content/walk-schema.ts';
import { readPng, type Png } from '../art/add-asset.ts';
import { Slicer } from '../art/sprite/sprite-sheet-slicer.tsx';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { documentOf } from '../../base/navigation/page-address.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { Subject } from '../../base/store/editor-state.ts';

/** A tileset's sprite is its tiles, which its own page takes. */
function openWearer(): Subject | undefined {
  const open = documentOf(editor.store.getState().route);
  const hasSprite = open && open.kind !== 'tilesets' && siteAt(schemaOf(open.kind), {}, ['sprite']);
  return hasSprite ? open : undefined;
}

export function DroppedPicture({ file, onClose }: { file: File; onClose: () => void }): ReactNode {
  const [wearer] = useState(openWearer);
  const [png, setPng] = useState<Png>();
  useEffect(() => void readPng(file).then((read) => (read ? setPng(read) : onClose())), [file]);
  return png ? <Slicer key={png.name} sheet={png} wearer={wearer} onDone={onClose} /> : <EmptyState title="Reading…" />;
}
