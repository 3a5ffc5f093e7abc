import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { isStray } from '../../engine/content/classify-file-paths.ts';
import { fileProblem } from '../../engine/content/problem.ts';
import { gameRoot, readGameFiles, refuseNewerFormat } from '../read-game-folder.ts';
import {
  CallError,
  causeOf,
  codeOf,
  CommandRefusal,
  type BundlePath,
  type Outcome,
} from '../command-outcome-and-errors.ts';
import { warn } from '../printable.ts';
import { problemLine } from '../format-problems.ts';
import { gamesIn, type OpenedFolder } from '../server/list-and-add-games.ts';
import { openBrowser } from '../server/open-browser.ts';
import { secretFor, userKey } from '../server/access-secret.ts';
import { createEditorServer } from '../server/server.ts';

const LOOPBACK = '127.0.0.1';
/** Neighbours are tried before any free port, because the browser keeps the editor's settings by port. */
const DEFAULT_PORTS = [4870, 4871, 4872, 4873, 0];

async function listen(server: Server, ports: number[]): Promise<number> {
  const [port, ...others] = ports;
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length > 0) return listen(server, others);
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : causeOf(error);
    throw new CallError(`can't listen on port ${port}: ${cause}. Choose another, or --port 0 for any free one.`);
  }
}

/** Checks what an argument names. */
function open(folder: string, mayBeEmpty: boolean): OpenedFolder {
  const root = gameRoot(folder);
  const isGame = existsSync(join(root, 'game.json'));
  const isEmpty = (): boolean => readdirSync(root).every(isStray);
  if (!isGame && (gamesIn(root).length > 0 || (mayBeEmpty && isEmpty()))) return { root, holds: 'games' };
  const { files, problems } = readGameFiles(root);
  refuseNewerFormat(files.get('game.json'));
  if (!files.has('game.json'))
    throw new CommandRefusal(
      `"${folder}" is not a game that can be opened, nor a folder of games.`,
      problems.length > 0
        ? problems
        : [fileProblem('game.json', 'there is no game.json. Every game has one at the top of its folder.')],
    );
  for (const problem of problems) warn(problemLine(folder, problem));
  return { root, holds: 'a game' };
}

/** Resolves once the editor is being served. The server then keeps the process alive. */
export async function edit(
  folders: string[],
  options: { port?: number; open: boolean },
  bundlePath: BundlePath,
): Promise<Outcome> {
  const opened = folders.map((folder, index) => open(folder, index > 0));
  const key = userKey();
  const { server, close } = createEditorServer(opened, key, await bundlePath('editor'), bundlePath);
  const port = await listen(server, options.port === undefined ? DEFAULT_PORTS : [options.port]).catch(
    (error: unknown) => {
      close();
      throw error;
    },
  );
  // A save never yields to the event loop, so a signal that is handled finds none half done.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));

  const url = `http://${LOOPBACK}:${port}/${secretFor(key, port)}/`;
  if (options.open) openBrowser(url);
  return { ok: true, json: { url }, lines: [`Editing ${folders[0]} at ${url}`, 'Press Ctrl+C to stop.'] };
}
