/**
 * Keeps one whole version of the site for offline use. A new version waits until every tab of the site has closed, or
 * until the only one asks for it, so no page ever gets files of two versions.
 */
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import type { OfflineFiles } from '../../engine/site/site-index.ts';

declare const self: {
  /** `roomwright site` puts this before the script. */
  offlineFiles: OfflineFiles;
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
};

const { version, files } = self.offlineFiles;

// Other files are checked by their hashes. Some hosts add to a page, so it is only searched for its version.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname.endsWith('/index.html');
      return response.ok && (!isPage || (await response.clone().text()).includes(version)) ? response : null;
    },
  },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/^/] });
clientsClaim();

/** Answers whether the update goes ahead. */
async function updateIfAlone(answer: MessagePort): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => new URL('.', url).href === self.registration.scope).length <= 1;
  answer.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener('message', ({ ports }) => void updateIfAlone(ports[0]));
