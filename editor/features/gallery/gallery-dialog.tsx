import './gallery.css';
import { Dialog } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Kind } from '../../../schemas/kinds.ts';
import { ErrorBoundary } from '../../base/controls/error-boundary.tsx';
import { lazyComponent } from '../../base/controls/lazy-component.tsx';
import { galleryRequest, openGallery } from '../../base/navigation/open-gallery.ts';
import { showDialog } from '../refactor/definition-commands.ts';

const Gallery = lazyComponent(() => import('./gallery.tsx'));

/** What "+" does. Playtests and targets are about one game, so there are none to borrow. */
export function addDefinition(kind: Kind): void {
  if (kind === 'playtests' || kind === 'targets') showDialog({ about: 'create', kind });
  else openGallery({ kind });
}

/** The gallery's frame. What is in it is fetched when it first opens. */
export function GalleryDialog(): ReactNode {
  const request = useStore(galleryRequest, (state) => state.request);
  const next = useRef<() => void>(undefined);

  function close(then?: () => void): void {
    next.current = then;
    galleryRequest.setState({ request: null });
  }

  /** What was chosen runs once the focus and the preview's player are back, since it may need either. */
  function afterClosing(event: Event): void {
    event.preventDefault();
    const { cameFrom } = galleryRequest.getState();
    if (cameFrom instanceof HTMLElement) cameFrom.focus({ preventScroll: true });
    next.current?.();
  }

  return (
    <Dialog.Root open={request !== null} onOpenChange={() => close()}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content className="popup gallery" aria-describedby={undefined} onCloseAutoFocus={afterClosing}>
          <Dialog.Title className="unseen">Gallery</Dialog.Title>
          <ErrorBoundary name="gallery">{request && <Gallery request={request} onClose={close} />}</ErrorBoundary>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
