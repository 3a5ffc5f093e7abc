/** The requests for files that parts can be copied from. They are read when asked for, and never written or watched. */
import { gameRoot, readGameFiles } from '../read-game-folder.ts';
import { listStarters } from '../new/list-starters.ts';
import type { BundlePath } from '../command-outcome-and-errors.ts';
import { readBundle } from '../read-bundle.ts';
import { gameIdOf, gameRootsOf, type OpenedFolder } from './list-and-add-games.ts';
import { HttpError } from './http-error.ts';
import type { SourceResponse } from './protocol.ts';

type Route = (
  id: string,
  site: { opened: readonly OpenedFolder[]; bundlePath: BundlePath },
) => SourceResponse | Promise<SourceResponse>;

function responseOf(files: ReadonlyMap<string, Uint8Array>): SourceResponse {
  return { files: [...files].map(([path, bytes]) => ({ path, base64: Buffer.from(bytes).toString('base64') })) };
}

const library: Route = async (_id, { bundlePath }) => responseOf(readBundle(await bundlePath('library')));

const shippedGame: Route = (id) => {
  const folder = listStarters().get(id);
  if (!folder) throw new HttpError(404, `No game called "${id}" ships with this copy of Roomwright.`);
  return responseOf(readGameFiles(gameRoot(folder)).files);
};

const otherGame: Route = (id, { opened }) => {
  const root = gameRootsOf(opened).find((found) => gameIdOf(found) === id);
  if (!root) throw new HttpError(404, "The editor's server was not started on this game's folder.");
  return responseOf(readGameFiles(root).files);
};

export const SOURCE_ROUTES = new Map([
  ['/api/library', library],
  ['/api/shipped', shippedGame],
  ['/api/other-game', otherGame],
]);
