import { createStore } from 'zustand/vanilla';
import type { Kind } from '../../../schemas/kinds.ts';

export interface GalleryRequest {
  kind: Kind;
  /** The part that is chosen at first. */
  part?: string;
  /** Takes an added definition of `kind`, which is then not opened. Its edits join the same step of undo. */
  onAdded?: (id: string) => void;
}

/** `cameFrom` gets the focus back. */
export const galleryRequest = createStore<{ request: GalleryRequest | null; cameFrom?: Element | null }>(() => ({
  request: null,
}));

export function openGallery(request: GalleryRequest): void {
  galleryRequest.setState({ request, cameFrom: document.activeElement });
}
