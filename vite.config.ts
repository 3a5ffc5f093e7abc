import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type Rolldown, type UserConfig } from 'vite';
import { trimExcalibur } from './scripts/trim-excalibur.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

const shared: UserConfig = { root, publicDir: false, envDir: false, logLevel: 'warn', clearScreen: false };
const quiet = { reportCompressedSize: false, chunkSizeWarningLimit: Infinity };
const licences = { license: { fileName: 'licences.json' } };

/** zzfx opens an audio context as it is imported, which is slow, and it is only ever asked for samples. */
const trimZzfx: Plugin = {
  name: 'trim-zzfx',
  transform: {
    filter: { id: /[\\/]ZzFX\.js$/ },
    handler: (code) => ({ code: code.replace('audioContext: new AudioContext,', ''), map: null }),
  },
};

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
  plugins: [trimExcalibur(), trimZzfx],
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
    plugins: [trimZzfx],
    build: {
      ...quiet,
      ...licences,
      lib: { entry: `api/${entry}.ts`, formats: ['es'], fileName: entry },
      rolldownOptions: { external: /^node:/, output: { codeSplitting: false } },
    },
  };
}

/** The scripts that the editor opens with. The browser compiles separate files at the same time. */
const FIRST_VIEW: Rolldown.CodeSplittingGroup[] = [
  { name: 'react', test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ },
  { name: 'excalibur', test: /node_modules[\\/]excalibur[\\/]/ },
  { name: 'engine', test: /[\\/](schemas|engine[\\/](?!bots|playtest)[\w-]+)[\\/]/, tags: ['$initial'] },
  { name: 'bots', test: /[\\/]engine[\\/](bots|playtest)[\\/]/, tags: ['$initial'] },
  // One file for all of the window, so that its styles stay in the order that they are imported in.
  { name: 'window', test: /[\\/]editor[\\/](base|features|app)[\\/](?!service-worker|main\.tsx)/, tags: ['$initial'] },
];

/**
 * Has V8 compile the first view's scripts as they arrive, on other threads, and not each function at its first call.
 * The comment must come before any code, and Vite puts some of its own before a banner.
 */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && ['react', 'excalibur', 'engine', 'window'].includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

async function editor(): Promise<UserConfig> {
  const { default: react } = await import('@vitejs/plugin-react');
  return {
    ...shared,
    root: `${root}editor`,
    plugins: [react(), trimExcalibur(), trimZzfx, compileAhead],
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
          codeSplitting: { groups: FIRST_VIEW },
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
