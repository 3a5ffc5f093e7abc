/**
 * Finds the built bundles. In a checkout it first rebuilds one whose sources have changed; a packed install has no
 * sources, and uses what it shipped with. This is plain JavaScript because it runs before anything is built.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const BUILD_SCRIPT = join(ROOT, 'scripts', 'build.js');
const SHARED = ['package.json', 'package-lock.json', 'vite.config.ts', 'scripts/build.js', 'schemas'];
const CORE = [...SHARED, 'engine/game', 'engine/sim', 'engine/picture'];
const WITHOUT_DOM = (existsSync(BUILD_SCRIPT) ? readdirSync(join(ROOT, 'engine')) : [])
  .filter((folder) => folder !== 'view' && folder !== 'player')
  .map((folder) => `engine/${folder}`);
const API = [...SHARED, 'engine', 'cli', 'api'];

/** Each bundle is one file, so that replacing it is one rename, however many commands are running. */
export const BUNDLES = {
  cli: { file: 'cli.js', sources: [...SHARED, ...WITHOUT_DOM, 'cli', 'LICENSE'] },
  player: { file: 'player.zip', sources: [...CORE, 'engine/view', 'engine/player', 'scripts/trim-excalibur.ts'] },
  editor: { file: 'editor.zip', sources: [...SHARED, 'engine', 'editor', 'scripts/trim-excalibur.ts'] },
  library: { file: 'library.zip', sources: ['scripts/build.js', 'library'] },
  'api-index': { file: 'index.js', sources: API },
  'api-node': { file: 'node.js', sources: API },
  'api-player': { file: 'player.js', sources: API },
};

/**
 * It goes by ctime, which a copy can't backdate, and which a folder gains when a file leaves it.
 * @param {string} path
 * @param {number} timeMs
 * @returns {boolean}
 */
function changedSince(path, timeMs) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  if (stats.ctimeMs >= timeMs) return true;
  return stats.isDirectory() && readdirSync(path).some((name) => changedSince(join(path, name), timeMs));
}

/**
 * @param {keyof typeof BUNDLES} name
 * @returns {Promise<string>}
 */
export async function bundlePath(name) {
  const { file, sources } = BUNDLES[name];
  const path = join(ROOT, 'dist', file);
  if (process.env.ROOMWRIGHT_NO_BUILD || !existsSync(BUILD_SCRIPT)) return path;
  const built = statSync(path, { throwIfNoEntry: false });
  if (built && !sources.some((source) => changedSince(join(ROOT, source), built.mtimeMs))) return path;

  if (!existsSync(join(ROOT, 'node_modules', 'vite'))) throw new Error(`run "npm ci" in ${ROOT} first.`);
  // A process of its own gives the bundler's memory back, and keeps its output off standard output.
  const [code] = await once(spawn(process.execPath, [BUILD_SCRIPT, name], { stdio: ['ignore', 2, 2] }), 'exit');
  if (code !== 0) throw new Error(`the ${name} bundle could not be built from this checkout's source.`);
  return path;
}
