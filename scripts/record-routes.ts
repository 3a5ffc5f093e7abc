/** Records the winning playtests again from scripts/routes/<game>.ts: `npm run routes [game] [route…]`. */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

const FOLDER = 'scripts/routes';
const ENTRY = resolve(FOLDER, 'entry.js');

/** One bundle for a game and its routes. The search runs several times faster in it than module by module. */
async function bundle(game: string, names: string[]): Promise<string> {
  const entry = `
    import { routes } from ${JSON.stringify(`./${game}.ts`)};
    import { recordRoutes } from './plan.ts';
    process.exitCode = recordRoutes(${JSON.stringify(resolve('content', game))}, routes, ${JSON.stringify(names)});`;
  const built = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id: string): string | null => (id === ENTRY ? id : null),
        load: (id: string): string | null => (id === ENTRY ? entry : null),
      },
    ],
    ssr: { noExternal: true },
    resolve: { mainFields: ['module', 'main'] },
    build: { ssr: ENTRY, write: false, copyPublicDir: false },
  });
  if (!('output' in built)) throw new Error(`The routes of ${game} did not build into one file.`);
  return built.output[0].code;
}

const games = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.ts') && file !== 'plan.ts')
  .map((file) => file.slice(0, -'.ts'.length))
  .filter((game) => readdirSync('content').includes(game));
// Node is started with `-e`, so the arguments begin at 1.
const [chosen, ...names] = process.argv.slice(1);

if (process.argv.length > 1 && !games.includes(chosen)) {
  console.error(`"${chosen}" has no routes in ${FOLDER}. These games have: ${games.join(', ') || 'none'}.`);
  process.exitCode = 2;
} else {
  for (const game of process.argv.length > 1 ? [chosen] : games) {
    console.log(game);
    const input = await bundle(game, names);
    const { status } = spawnSync(process.execPath, ['--input-type=module'], {
      input,
      stdio: ['pipe', 'inherit', 'inherit'],
    });
    if (status !== 0) process.exitCode = status ?? 1;
  }
}
