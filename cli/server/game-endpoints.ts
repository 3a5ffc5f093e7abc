/** The requests that are about one game. */
import { type IncomingMessage, type ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { readValue } from '../../engine/content/edit-json-text.ts';
import { realPathInside, readLimited, versionOf } from '../files/read-inside-folder.ts';
import { readGameFiles, refuseNewerFormat } from '../read-game-folder.ts';
import { type BundlePath } from '../command-outcome-and-errors.ts';
import { unloadedFiles } from '../find-misplaced-files.ts';
import { storedFile } from './encode-game-file.ts';
import { gameIdOf } from './list-and-add-games.ts';
import { HttpError } from './http-error.ts';
import { MEDIA_TYPES, queryOf, readBody, sendJson } from './read-request-and-respond.ts';
import { listCopies, storeCopy } from './store-recovery-copies.ts';
import { isReopened } from './reopen-port-for-recovery.ts';
import { parseChanges, saveChanges } from './save-changes.ts';
import { isMissing, watchGame, type GameWatcher } from './watch-game.ts';

/** A game that a page has opened. */
export interface Served {
  root: string;
  bundlePath: BundlePath;
  watcher: GameWatcher;
  listeners: Set<ServerResponse>;
  /** The version of game.json that the editor last saved. */
  savedSettings?: string | null;
}

type Route = (served: Served, request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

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
  sendJson(response, 200, { id: gameIdOf(root), name: basename(root), files });
};

const saveFiles: Route = async (served, request, response) => {
  const changes = parseChanges(await readBody(request));
  refuseMissing(served.root);
  // A checkout can bring a newer format while the editor is open. One typed in the editor must stay undoable.
  const settings = readLimited(realPathInside(served.root, 'game.json'));
  if (versionOf(settings) !== served.savedSettings) refuseNewerFormat(settings);
  const result = saveChanges(served.root, changes);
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
  sendJson(response, 200, { copies: listCopies(gameIdOf(root)) });

const storeRecovery: Route = async ({ root }, request, response) => {
  storeCopy(gameIdOf(root), readValue(await readBody(request)), isReopened(request.socket.localPort));
  response.writeHead(204).end();
};

export const ROUTES = new Map([
  ['GET /api/files', listFiles],
  ['POST /api/save', saveFiles],
  ['GET /api/events', streamEvents],
  ['GET /api/unloaded', listUnloaded],
  ['GET /api/export', downloadExport],
  ['GET /api/recovery', listRecovery],
  ['POST /api/recovery', storeRecovery],
]);

export function serve(root: string, bundlePath: BundlePath): Served {
  refuseNewerFormat(readLimited(realPathInside(root, 'game.json')));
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
