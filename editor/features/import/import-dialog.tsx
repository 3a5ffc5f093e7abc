import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { ErrorBoundary } from '../../base/controls/error-boundary.tsx';
import { DroppedPicture } from './picture-to-sprite.tsx';
import { chosenFiles, type DroppedFiles } from './list-dropped-files.ts';
import { ImportReview } from './import-review.tsx';

interface Props {
  dropped: DroppedFiles;
  onAdd: (more: DroppedFiles) => void;
  onClose: () => void;
}

export function ImportDialog(props: Props): ReactNode {
  const [opener] = useState(document.activeElement);
  const [first, ...others] = props.dropped.values();
  const picture = others.length === 0 && /\.png$/i.test(first?.name ?? '') ? first : undefined;
  const choose = (webkitdirectory: boolean): void => {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, webkitdirectory });
    input.addEventListener('change', () => props.onAdd(chosenFiles(input.files ?? [])));
    input.click();
  };
  return (
    <Dialog.Root open onOpenChange={props.onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content
          className="import"
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <div className="bar">
            <Dialog.Title className="grow">{picture ? 'Make a sprite' : 'Import'}</Dialog.Title>
            <button className="button outline" onClick={() => choose(false)}>
              Add files…
            </button>
            <button className="button outline" onClick={() => choose(true)}>
              Add a folder…
            </button>
            <Dialog.Close className="button icon-only" aria-label="Close">
              <X size={15} />
            </Dialog.Close>
          </div>
          <ErrorBoundary name="import">
            {picture ? (
              <DroppedPicture file={picture} onClose={props.onClose} />
            ) : (
              <ImportReview dropped={props.dropped} onClose={props.onClose} />
            )}
          </ErrorBoundary>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
