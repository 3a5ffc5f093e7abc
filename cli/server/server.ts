import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { type BundlePath } from '../command-outcome-and-errors.ts';
import { readBundle } from '../read-bundle.ts';
import { ROUTES, serve, type Served } from './game-endpoints.ts';
import { addGame, gameIdOf, listGames, gameRootsOf, type OpenedFolder } from './list-and-add-games.ts';
import { HttpError } from './http-error.ts';
import { MEDIA_TYPES, queryOf, readBody, sendError, sendJson } from './read-request-and-respond.ts';
import { reopenPort } from './reopen-port-for-recovery.ts';
import { refuseOtherSites } from './refuse-other-sites.ts';
import { isSecret, secretFor } from './access-secret.ts';
import { SOURCE_ROUTES } from './part-source-endpoints.ts';

const HEADERS = new Map([
  ['cache-control', 'no-store'],
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['content-security-policy', "frame-ancestors 'self'"],
]);

interface Site {
  opened: readonly OpenedFolder[];
  /** What the secret in the address is made from. */
  key: string;
  bundlePath: BundlePath;
  /** Read on first use and then kept, so that a rebuild never pulls a file from under an open page. */
  pageFiles(): ReadonlyMap<string, Uint8Array>;
  /** Without an id, the first game. */
  game(id: string | null): Served;
}

async function answerApi(site: Site, path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const route = ROUTES.get(`${request.method} ${path}`);
  if (route) return route(site.game(queryOf(request).get('game')), request, response);
  const source = request.method === 'GET' ? SOURCE_ROUTES.get(path) : undefined;
  if (source) return sendJson(response, 200, await source(queryOf(request).get('id') ?? '', site));
  if (path === '/api/games' && request.method === 'GET') return sendJson(response, 200, listGames(site.opened));
  if (path === '/api/games' && request.method === 'POST')
    return sendJson(response, 200, await addGame(site.opened, await readBody(request), site.bundlePath));
  if (path === '/api/reopen-port' && request.method === 'POST') {
    await reopenPort(readValue(await readBody(request)), request.headers.host!, listenerFor(site));
    return void response.writeHead(204).end();
  }
  throw new HttpError(404, `There is nothing to ${request.method} at ${path}.`);
}

/** The page and its scripts are the same for everyone, so only `/<secret>/api/…` needs the secret. */
async function answer(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [path] = (request.url ?? '/').split('?');
  const isPage = /^\/(\w+\/?)?$/.test(path);
  refuseOtherSites(request, isPage);
  const [, given = '', apiPath] = /^(?:\/([^/]*))?(\/api\/.*)$/.exec(path) ?? [];
  if (apiPath) {
    if (!isSecret(given, secretFor(site.key, request.socket.localPort!)))
      throw new HttpError(
        403,
        'This address lacks the right secret. Open the whole address that "roomwright edit" printed in its terminal.',
      );
    return answerApi(site, apiPath, request, response);
  }
  // The page asks for its scripts from wherever it is, which may be under the secret.
  const name = isPage ? 'index.html' : path.replace(/^\/(\w+\/(?=assets\/))?/, '');
  const file = request.method === 'GET' || request.method === 'HEAD' ? site.pageFiles().get(name) : undefined;
  if (!file) throw new HttpError(404, `There is nothing to ${request.method} at ${path}.`);
  // Their names change with their bytes. A browser keeps the compiled code of only those scripts that it may cache.
  if (name.startsWith('assets/')) response.setHeader('cache-control', 'max-age=31536000, immutable');
  response.writeHead(200, { 'content-type': MEDIA_TYPES.get(extname(name)) ?? 'application/octet-stream' }).end(file);
}

function listenerFor(site: Site): RequestListener {
  return (request, response) => {
    for (const [name, value] of HEADERS) if (!response.hasHeader(name)) response.setHeader(name, value);
    answer(site, request, response).catch((error: unknown) => sendError(response, error));
  };
}

/** The editor's server, watching the first game but not yet listening. It takes up the others as they are asked for. */
export function createEditorServer(
  opened: readonly OpenedFolder[],
  key: string,
  editorBundle: string,
  bundlePath: BundlePath,
): { server: Server; close: () => void } {
  const games = new Map<string, Served>();
  const [firstRoot] = gameRootsOf(opened);
  let pageFiles: ReadonlyMap<string, Uint8Array> | undefined;
  const site: Site = {
    opened,
    key,
    bundlePath,
    pageFiles: () => (pageFiles ??= readBundle(editorBundle)),
    game(asked) {
      const id = asked ?? gameIdOf(firstRoot);
      const known = games.get(id);
      if (known) return known;
      const root = gameRootsOf(opened).find((found) => gameIdOf(found) === id);
      if (!root) throw new HttpError(404, "The editor's server was not started on this game's folder.");
      const served = serve(root, bundlePath);
      games.set(id, served);
      return served;
    },
  };
  const { watcher } = site.game(null);
  const server = createServer(listenerFor(site));
  const close = (): void => {
    watcher.close();
    server.close();
  };
  return { server, close };
}
