/** Answers for a moment on a port that the editor used earlier, so that the browser can hand over what it stored there. */
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { own } from '../../engine/content/json-paths.ts';
import { HttpError } from './http-error.ts';

const OPEN_MS = 15_000;

const reopened = new Map<number, Server>();

export function isReopened(port: number | undefined): boolean {
  return port !== undefined && reopened.has(port);
}

/** `framer` is the host of the page that asks, which alone may show that port in a frame. */
export async function reopenPort(request: unknown, framer: string, answer: RequestListener): Promise<void> {
  const port = own(request, 'port');
  if (typeof port !== 'number' || !Number.isInteger(port) || port < 1024 || port > 65_535)
    throw new HttpError(400, 'A port to reopen must be { port }, from 1024 to 65535.');
  if (reopened.has(port)) return;
  const server = createServer((incoming, response) => {
    response.setHeader('content-security-policy', `frame-ancestors http://${framer}`);
    answer(incoming, response);
  });
  await once(server.listen(port, '127.0.0.1').unref(), 'listening').catch(() => {
    throw new HttpError(423, `Another program is using port ${port}.`);
  });
  reopened.set(port, server);
  setTimeout(() => {
    reopened.delete(port);
    server.close().closeAllConnections();
  }, OPEN_MS).unref();
}
