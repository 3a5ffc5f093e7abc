import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { trimExcalibur } from './scripts/trim-excalibur.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

const shared: UserConfig = { root, publicDir: false, envDir: false, logLevel: 'warn', clearScreen: false };
const quiet = { reportCompressedSize: false, chunkSizeWarningLimit: Infinity };
const licences = { license: { fileName: 'licences.json' } };

/** Its libraries are bundled in: one file starts several times faster than their thousand modules. */
const cli: UserConfig = {
  ...shared,
  ssr: { noExternal: true },
  build: {
    ...quiet,
    ...licences,
    ssr: 'cli/main.ts',
    target: 'node20',
    // Every start reads the whole file, so it has no comments, and V8 compiles only the modules that the command uses.
    rolldownOptions: {
      optimization: { pifeForModuleWrappers: false },
      output: { entryFileNames: 'cli.js', codeSplitting: false, comments: false },
    },
  },
};

/** One classic script, because a page opened from file:// can load no modules. */
const player: UserConfig = {
  ...shared,
  plugins: [trimExcalibur()],
  build: {
    ...quiet,
    ...licences,
    assetsInlineLimit: Infinity,
    modulePreload: false,
    rolldownOptions: { input: 'engine/player/standalone.ts', output: { format: 'iife', entryFileNames: 'player.js' } },
  },
};

/** One of the package's entries, as a module with its libraries inside. */
function api(entry: string): UserConfig {
  return {
    ...shared,
    build: {
      ...quiet,
      ...licences,
      lib: { entry: `api/${entry}.ts`, formats: ['es'], fileName: entry },
      rolldownOptions: { external: /^node:/, output: { codeSplitting: false } },
    },
  };
}

async function editor(): Promise<UserConfig> {
  const { default: react } = await import('@vitejs/plugin-react');
  return {
    ...shared,
    root: `${root}editor`,
    plugins: [react(), trimExcalibur()],
    worker: { format: 'es' },
    // It works from any path of any server.
    base: './',
    build: {
      ...quiet,
      ...licences,
      rolldownOptions: {
        input: { index: `${root}editor/index.html`, 'service-worker': `${root}editor/app/service-worker.ts` },
        output: {
          entryFileNames: ({ name }) => (name === 'index' ? 'assets/[name]-[hash].js' : '[name].js'),
          // The browser parses separate files at the same time, and a site's update leaves these in its cache.
          codeSplitting: {
            groups: [
              { name: 'react', test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ },
              { name: 'excalibur', test: /node_modules[\\/]excalibur[\\/]/ },
            ],
          },
        },
      },
    },
  };
}

/** The mode names the bundle. `scripts/build.js` builds them. */
export default defineConfig(({ mode }) => {
  if (mode.startsWith('api-')) return api(mode.slice('api-'.length));
  return mode === 'cli' ? cli : mode === 'player' ? player : editor();
});
