/** The page's side of the service worker. */
import { create } from 'zustand';
import { SERVICE_WORKER } from '../../../engine/site/site-index.ts';
import { editor } from '../../base/store/editor-instance.ts';

/** Leaves the connection to the first room. */
const START_AFTER_MS = 1500;

export const useOffline = create<{
  status: 'unavailable' | 'fetching' | 'failed' | 'ready';
  /** A newer version of the site that is whole, and waiting. */
  update: ServiceWorker | null;
}>(() => ({ status: 'fetching', update: null }));

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
  const show = (): void => {
    const { active, installing, waiting } = registration;
    const coming = [installing, waiting].some((worker) => worker && worker.state !== 'redundant');
    useOffline.setState({
      status: active && active.state !== 'activating' ? 'ready' : active || coming ? 'fetching' : 'failed',
      update: active && waiting,
    });
  };
  const follow = (): void => {
    const { active, installing, waiting } = registration;
    for (const worker of [active, installing, waiting]) worker?.addEventListener('statechange', show);
    show();
  };
  registration.addEventListener('updatefound', follow);
  follow();
}

/** Registering again looks for a newer version, and starts afresh if the first try was cut short. */
async function fetchOrUpdate(): Promise<void> {
  try {
    if (useOffline.getState().status !== 'ready') await register();
    else await (await navigator.serviceWorker.getRegistration())?.update();
  } catch {
    if (useOffline.getState().status === 'ready') return;
    // Plain http and some private windows have no service workers.
    useOffline.setState({ status: 'serviceWorker' in navigator ? 'failed' : 'unavailable' });
  }
}

export function keepForOffline(): void {
  setTimeout(() => {
    void fetchOrUpdate();
    addEventListener('online', () => void fetchOrUpdate());
    document.addEventListener('visibilitychange', () => document.hidden || void fetchOrUpdate());
  }, START_AFTER_MS);
}

export async function updateNow(update: ServiceWorker): Promise<void> {
  await editor.flush();
  const { unsaved } = editor.store.getState();
  if (unsaved.length > 0) return editor.notify(`Not updated: ${unsaved.join(', ')} could not be saved.`);
  const { port1, port2 } = new MessageChannel();
  const reloadWhenActive = (): unknown => update.state === 'activated' && location.reload();
  update.addEventListener('statechange', reloadWhenActive);
  port1.onmessage = ({ data: goesAhead }) => {
    if (goesAhead) return;
    update.removeEventListener('statechange', reloadWhenActive);
    editor.notify('Close the other tabs of this site first, so that none is left with half of each version.');
  };
  update.postMessage('update', [port2]);
}
