/** The package as users get it, installed outside the checkout. */
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test, type Page } from '@playwright/test';
import { scratchHome } from '../support/command.ts';
import { CHECKOUT, scratchFolder, writeFiles } from '../support/game-folder.ts';

const NPM = process.env.npm_execpath ?? join(dirname(process.execPath), '../lib/node_modules/npm/bin/npm-cli.js');
const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
const env = { ...process.env, ROOMWRIGHT_NO_BUILD: '' };

const node = async (cwd: string, ...args: string[]) =>
  (await promisify(execFile)(process.execPath, args, { cwd, env, maxBuffer: 1e8 })).stdout;
const git = (cwd: string, ...args: string[]) => execFileSync('git', args, { cwd, encoding: 'utf8' });

function commitAll(folder: string) {
  git(folder, 'init', '--quiet');
  git(folder, 'add', '.');
  git(folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '-m', 'Copy');
}

/** What a clone would hold if the checkout were committed now. */
function sources() {
  const folder = scratchFolder();
  const paths = git(CHECKOUT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const path of paths)
    if (path && existsSync(join(CHECKOUT, path))) cpSync(join(CHECKOUT, path), join(folder, path));
  return folder;
}

/** The arguments of `npm install` for each way to get the package. */
const ORIGINS = {
  async 'npm pack'() {
    const folder = sources();
    symlinkSync(join(CHECKOUT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    await node(folder, NPM, 'pack');
    unlinkSync(join(folder, 'node_modules'));
    return [join(folder, `roomwright-${version}.tgz`)];
  },
  async 'a git URL'() {
    const folder = sources();
    commitAll(folder);
    const [, flags] = /^npm install (.*) git\+file:/m.exec(readFileSync(join(CHECKOUT, 'docs', 'api.md'), 'utf8'))!;
    return [...flags.split(' '), `git+${pathToFileURL(folder).href}`];
  },
};

/** The programs that docs/api.md shows, by the file name in their first line. */
function examples() {
  const page = readFileSync(join(CHECKOUT, 'docs', 'api.md'), 'utf8');
  return Object.fromEntries([...page.matchAll(/```js\n\/\/ (\S+)\n(.*?)```/gs)].map(([, name, code]) => [name, code]));
}

async function tryCommands(project: string, page: Page) {
  const bin = join(project, 'node_modules', 'roomwright', 'cli', 'bin.js');
  const roomwright = async (...args: string[]) => JSON.parse(await node(project, bin, ...args, '--json'));
  await node(project, NPM, 'exec', '--no', '--', 'roomwright', 'new', 'my-game');
  expect((await roomwright('validate', 'my-game', '--strict')).problems).toEqual([]);
  expect((await roomwright('playtest', 'my-game')).playtests[0].passed).toBe(true);

  await roomwright('export', 'my-game', '--out', 'game.html');
  await page.goto(pathToFileURL(join(project, 'game.html')).href);
  await expect(page.getByRole('heading', { name: 'My Game' })).toBeVisible();

  await tryEditor(bin, join(project, 'my-game'), page);

  expect((await roomwright('site', '--out', 'site')).files).toEqual(
    expect.arrayContaining([
      'index.html',
      'service-worker.js',
      expect.stringMatching(/^assets\/spell-keeper-.*\.zip$/),
    ]),
  );
}

/** A clone of a new game reaches Roomwright with no install, no registry and no package in a folder above. */
async function tryClone(game: string, page: Page) {
  writeFiles(game, { '.gitignore': 'dist/\n*.zip\n' });
  commitAll(game);
  const clone = scratchFolder();
  git(clone, '-c', 'core.autocrlf=true', 'clone', '--quiet', game, '.');
  const npm = (...args: string[]) => node(clone, NPM, '--offline', '--cache', scratchFolder(), ...args);
  const workflow = readFileSync(join(clone, '.github', 'workflows', 'check.yml'), 'utf8');
  expect(workflow.match(/run: .*|\$\{\{/g)).toEqual(['run: npm test']);
  expect(await npm('test')).toMatch(/0 errors, 0 warnings[^]* passed, 0 failed/);
  expect(await npm('run', 'export')).toContain('Wrote game.html');
  expect(await npm('exec', '--', 'roomwright', '--version')).toBe(`${version}\n`);
  await tryEditor(join(clone, '.tools', 'roomwright', 'cli', 'bin.js'), clone, page);
}

async function tryEditor(bin: string, game: string, page: Page) {
  const server = spawn(process.execPath, [bin, 'edit', game, '--port', '0', '--no-open', '--json'], {
    env: { ...process.env, ...scratchHome() },
  });
  try {
    await page.goto(JSON.parse(String(await once(server.stdout, 'data'))).url);
    await expect(page.getByLabel('Room', { exact: true })).toBeVisible();
    await expect(page.getByLabel('Preview', { exact: true })).toHaveAttribute('data-screen');
    await page.goto('about:blank');
  } finally {
    server.kill();
  }
}

async function tryPrograms(project: string, page: Page) {
  writeFiles(project, {
    ...examples(),
    'index.html': '<div id="game" style="height: 270px"></div><script type="module" src="page.js"></script>',
    'tsconfig.json': {
      compilerOptions: { strict: true, allowJs: true, checkJs: true, noEmit: true, module: 'nodenext', types: [] },
      files: ['walk.js', 'page.js'],
    },
  });
  await node(project, join(CHECKOUT, 'node_modules', 'typescript', 'bin', 'tsc'));
  expect(await node(project, 'walk.js')).toMatch(/^running after 1000 ms, at [\d.]+,[\d.]+\n$/);
  const title = "console.log(require('roomwright/schemas/enemies.schema.json').type)";
  expect(await node(project, '--input-type=commonjs', '-e', title)).toBe('object\n');

  await node(project, join(CHECKOUT, 'node_modules', 'vite', 'bin', 'vite.js'), 'build');
  await page.route('http://localhost/**', (route) =>
    route.fulfill({ path: join(project, 'dist', new URL(route.request().url()).pathname) }),
  );
  await page.goto('http://localhost/index.html');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.locator('#game')).toHaveAttribute('data-screen', 'playing');
}

for (const [origin, make] of Object.entries(ORIGINS)) {
  test(`installed from ${origin}, it works with no other package`, async ({ page }) => {
    test.setTimeout(400_000);
    const project = scratchFolder();
    writeFiles(project, { 'package.json': { type: 'module' } });
    await node(project, NPM, 'install', '--no-audit', '--no-fund', '--prefer-offline', ...(await make()));
    expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['roomwright']);
    await tryCommands(project, page);
    await tryPrograms(project, page);
    if (origin === 'npm pack') await tryClone(join(project, 'my-game'), page);
  });
}
