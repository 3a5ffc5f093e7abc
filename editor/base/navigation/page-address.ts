import { KINDS } from '../../../schemas/kinds.ts';
import { firstRoom } from '../store/choose-opening-room.ts';
import { editor } from '../store/editor-instance.ts';
import type { PageAddress, Subject } from '../store/editor-state.ts';

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function parseRoute(hash: string): PageAddress {
  const [page = '', id, view] = hash.replace(/^#\/?/, '').split('/').map(decoded);
  return page === 'game' ? { page, id: 'game', view: id || null } : { page, id: id || null, view: view || null };
}

/** The document that a route opens, if it opens one. */
export function documentOf({ page, id }: PageAddress): Subject | null {
  const kind = page === 'game' ? page : KINDS.find((known) => known === page);
  return kind && id ? { kind, id } : null;
}

export function hrefOf({ kind, id }: Subject, view?: string): string {
  return (kind === 'game' ? '#/game' : `#/${kind}/${encodeURIComponent(id)}`) + (view ? `/${view}` : '');
}

export function go(href: string): void {
  location.hash = href;
  readAddress();
}

/** Points the preview and the inspector at a definition, without leaving the page. */
export function showSubject(subject: Subject): void {
  const shown = editor.store.getState().subject;
  if (shown?.kind !== subject.kind || shown.id !== subject.id) editor.store.setState({ subject });
}

function readAddress(): void {
  if (!parseRoute(location.hash).page) {
    const { game } = editor.store.getState();
    const id = game && firstRoom(game);
    history.replaceState(null, '', id ? hrefOf({ kind: 'rooms', id }) : '#/game');
  }
  const route = parseRoute(location.hash);
  const opened = documentOf(route);
  if (opened) showSubject(opened);
  editor.store.setState({ route });
}

export function followAddress(): void {
  addEventListener('hashchange', readAddress);
  readAddress();
}
