import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { basename, extname } from 'node:path';
import { readValue } from '../../engine/content/edit.ts';
import { locate, readLimited, versionOf } from '../files/read.ts';
import { readGameFiles, refuseNewerFormat } from '../game-folder.ts';
import { causeOf, Refusal, type BundlePath } from '../outcome.ts';
import { readBundle } from '../read-bundle.ts';
import { unloadedFiles } from '../unloaded-files.ts';
import { storedFile } from './file-state.ts';
import { addGame, idOf, listGames, rootsOf, type Opened } from './games.ts';
import { HttpError } from './http-error.ts';
import type {
  ClashResponse,
  ErrorResponse,
  FilesResponse,
  GamesResponse,
  GameSummary,
  RecoveryResponse,
  SaveResponse,
  UnloadedResponse,
} from './protocol.ts';
import { listCopies, storeCopy } from './recovery.ts';
import { isReopened, reopenPort } from './reopen-port.ts';
import { refuseOtherSites } from './same-site.ts';
import { parseChanges, save } from './save.ts';
import { isSecret, secretFor } from './secret.ts';
import { isMissing, watchGame, type GameWatcher } from './watch.ts';

const MOST_BODY_BYTES = 256 * 1024 * 1024;

const HEADERS = new Map([
  ['cache-control', 'no-store'],
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['content-security-policy', "frame-ancestors 'self'"],
]);

const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.zip', 'application/zip'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.ttf', 'font/ttf'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
]);

interface Site {
  opened: readonly Opened[];
  /** What the secret in the address is made from. */
  key: string;
  bundlePath: BundlePath;
  /** Read on first use and then kept, so that a rebuild never pulls a file from under an open page. */
  pageFiles(): ReadonlyMap<string, Uint8Array>;
  /** Without an id, the first game. */
  game(id: string | null): Served;
}

/** A game that a page has opened. */
interface Served {
  root: string;
  bundlePath: BundlePath;
  watcher: GameWatcher;
  listeners: Set<ServerResponse>;
  /** The version of game.json that the editor last saved. */
  savedSettings?: string | null;
}

type Route = (served: Served, request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

function sendJson(
  response: ServerResponse,
  status: number,
  body:
    | FilesResponse
    | UnloadedResponse
    | SaveResponse
    | ClashResponse
    | GamesResponse
    | GameSummary
    | RecoveryResponse
    | ErrorResponse,
): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function queryOf(request: IncomingMessage): URLSearchParams {
  return new URLSearchParams(request.url?.split('?')[1]);
}

async function readBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MOST_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MOST_BODY_BYTES) throw new HttpError(413, `The limit is ${MOST_BODY_BYTES / 1024 / 1024} MB a save.`);
  return Buffer.concat(chunks).toString();
}

function refuseMissing(root: string): void {
  if (isMissing(root))
    throw new HttpError(
      503,
      `The game is not at ${root}: that folder or its game.json has gone. Put it back to carry on.`,
    );
}

const listFiles: Route = ({ root, watcher }, _request, response) => {
  const files = [...readGameFiles(root).files].map(([path, bytes]) => storedFile(path, bytes));
  refuseMissing(root);
  watcher.told(new Map(files.map(({ path, version }) => [path, version])), true);
  sendJson(response, 200, { id: idOf(root), name: basename(root), files });
};

const saveFiles: Route = async (served, request, response) => {
  const changes = parseChanges(await readBody(request));
  refuseMissing(served.root);
  // A checkout can bring a newer format while the editor is open. One typed in the editor must stay undoable.
  const settings = readLimited(locate(served.root, 'game.json'));
  if (versionOf(settings) !== served.savedSettings) refuseNewerFormat(settings);
  const result = save(served.root, changes);
  if ('clashes' in result) {
    served.watcher.told(new Map(result.clashes.map(({ path, version }) => [path, version])));
    return sendJson(response, 409, result);
  }
  if ('game.json' in result.versions) served.savedSettings = result.versions['game.json'];
  sendJson(response, 200, result);
  served.watcher.told(new Map(Object.entries(result.versions)));
};

const streamEvents: Route = ({ root, listeners }, _request, response) => {
  refuseMissing(root);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 500\n\n');
  listeners.add(response);
  response.on('close', () => listeners.delete(response));
};

const downloadExport: Route = async ({ root, bundlePath }, request, response) => {
  const extension = queryOf(request).get('as') === 'zip' ? '.zip' : '.html';
  const bytes = await (await import('../commands/export.ts')).exportBytes(root, extension, bundlePath);
  const name = basename(root).replaceAll(/[^\p{L}\p{N} ._-]/gu, '_') + extension;
  const disposition = `attachment; filename="${name.replaceAll(/[^ -~]/g, '_')}"; filename*=UTF-8''${encodeURIComponent(name)}`;
  response
    .writeHead(200, { 'content-type': MEDIA_TYPES.get(extension), 'content-disposition': disposition })
    .end(bytes);
};

const listUnloaded: Route = ({ root }, _request, response) =>
  sendJson(response, 200, { playtests: unloadedFiles(root, 'playtests'), targets: unloadedFiles(root, 'targets') });

const listRecovery: Route = ({ root }, _request, response) =>
  sendJson(response, 200, { copies: listCopies(idOf(root)) });

const storeRecovery: Route = async ({ root }, request, response) => {
  storeCopy(idOf(root), readValue(await readBody(request)), isReopened(request.socket.localPort));
  response.writeHead(204).end();
};

const ROUTES = new Map([
  ['GET /api/files', listFiles],
  ['POST /api/save', saveFiles],
  ['GET /api/events', streamEvents],
  ['GET /api/unloaded', listUnloaded],
  ['GET /api/export', downloadExport],
  ['GET /api/recovery', listRecovery],
  ['POST /api/recovery', storeRecovery],
]);

async function answerApi(site: Site, path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const route = ROUTES.get(`${request.method} ${path}`);
  if (route) return route(site.game(queryOf(request).get('game')), request, response);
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
  const name = isPage ? 'index.html' : path.slice(1);
  const file = request.method === 'GET' || request.method === 'HEAD' ? site.pageFiles().get(name) : undefined;
  if (!file) throw new HttpError(404, `There is nothing to ${request.method} at ${path}.`);
  response.writeHead(200, { 'content-type': MEDIA_TYPES.get(extname(name)) ?? 'application/octet-stream' }).end(file);
}

function sendError(response: ServerResponse, error: unknown): void {
  if (response.headersSent) response.end();
  else if (error instanceof Refusal) sendJson(response, 422, { error: error.message, problems: error.problems });
  else sendJson(response, error instanceof HttpError ? error.status : 500, { error: causeOf(error) });
}

function listenerFor(site: Site): RequestListener {
  return (request, response) => {
    for (const [name, value] of HEADERS) if (!response.hasHeader(name)) response.setHeader(name, value);
    answer(site, request, response).catch((error: unknown) => sendError(response, error));
  };
}

function serve(root: string, bundlePath: BundlePath): Served {
  refuseNewerFormat(readLimited(locate(root, 'game.json')));
  const listeners = new Set<ServerResponse>();
  const watcher = watchGame(root, {
    changed(states) {
      for (const listener of listeners)
        for (const state of states) listener.write(`data: ${JSON.stringify(state)}\n\n`);
    },
    // Each page then connects again, is refused with the reason, and keeps trying.
    missing() {
      for (const listener of listeners) listener.end();
      listeners.clear();
    },
  });
  return { root, bundlePath, watcher, listeners };
}

/** The editor's server, watching the first game but not yet listening. It takes up the others as they are asked for. */
export function createEditorServer(
  opened: readonly Opened[],
  key: string,
  editorBundle: string,
  bundlePath: BundlePath,
): { server: Server; close: () => void } {
  const games = new Map<string, Served>();
  const [firstRoot] = rootsOf(opened);
  let pageFiles: ReadonlyMap<string, Uint8Array> | undefined;
  const site: Site = {
    opened,
    key,
    bundlePath,
    pageFiles: () => (pageFiles ??= readBundle(editorBundle)),
    game(asked) {
      const id = asked ?? idOf(firstRoot);
      const known = games.get(id);
      if (known) return known;
      const root = rootsOf(opened).find((found) => idOf(found) === id);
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
