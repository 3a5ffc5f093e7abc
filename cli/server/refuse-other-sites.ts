import type { IncomingMessage } from 'node:http';
import { HttpError } from './http-error.ts';

/** Any port, so that a forwarded one works. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Any page in the designer's browser can send requests to loopback. Only the editor's own are answered. */
export function refuseOtherSites({ headers }: IncomingMessage, isPage: boolean): void {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = headers;
  // A name that has been pointed at loopback is same-origin to the browser, and only Host gives it away.
  if (!LOOPBACK_HOST.test(host)) throw new HttpError(403, 'The editor answers only to 127.0.0.1 and localhost.');
  const foreignOrigin = origin !== undefined && origin !== `http://${host}`;
  // Images and scripts are fetched with no Origin. A link to the editor's page may be followed from anywhere.
  const foreignSite = site !== 'same-origin' && site !== 'none' && !isPage;
  if (foreignOrigin || foreignSite) throw new HttpError(403, "The editor does not answer other sites' requests.");
}
