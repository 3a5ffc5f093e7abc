import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { roomwright } from '../support/command.ts';
import { CHECKOUT, gameFolder, scratchFolder, SMALL_GAME, snapshot, writeFiles } from '../support/game-folder.ts';

const settingsIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'game.json'), 'utf8'));

describe('new', () => {
  it('names every starter in its help', async () => {
    const listed = /Starters: (.*)/.exec((await roomwright(['new', '--help'])).stdout)?.[1].split(', ');
    expect(listed).toEqual(expect.arrayContaining(readdirSync(join(CHECKOUT, 'content', 'starters'))));
  });

  it.each(['top-down', 'side', 'swamp-hero'])(
    'makes a game from %s that is valid and passes its playtests',
    async (from) => {
      const folder = join(scratchFolder(), 'deep', 'misty-año');
      expect((await roomwright(['new', folder, '--from', from])).status).toBe(0);
      expect((await roomwright(['validate', folder, '--strict', '--json'])).json().problems).toEqual([]);
      const played = await roomwright(['playtest', folder, '--json']);
      expect([played.status, played.json().playtests.length > 0]).toEqual([0, true]);
      expect(settingsIn(folder).title).toBe('Misty Año');
      const files = snapshot(folder);
      const { 'json.schemas': schemas } = JSON.parse(files['.vscode/settings.json']);
      expect(Object.keys(files)).toEqual(
        expect.arrayContaining([
          'README.md',
          '.github/workflows/check.yml',
          ...schemas.map(({ url }: { url: string }) => url.slice(2)),
        ]),
      );
    },
  );

  it('gives two games of one name a storage key each, and leaves .git alone', async () => {
    const folders = [join(scratchFolder(), 'game'), join(scratchFolder(), 'game')];
    writeFiles(folders[0], { '.git/HEAD': 'ref' });
    for (const folder of folders) await roomwright(['new', folder, '--from', 'side']);
    expect(settingsIn(folders[0]).storageKey).not.toBe(settingsIn(folders[1]).storageKey);
    expect(snapshot(folders[0])['.git/HEAD']).toBe('ref');
  });

  it('refuses a folder with work in it and an unknown starter, and changes nothing', async () => {
    const [taken, empty] = [gameFolder(), join(scratchFolder(), 'empty')];
    mkdirSync(empty);
    const before = snapshot(taken);
    const [overWork, unknown] = [
      await roomwright(['new', taken]),
      await roomwright(['new', empty, '--from', '..', '--json']),
    ];
    expect([overWork.status, unknown.status]).toEqual([2, 2]);
    expect(overWork.stderr).toContain('Name a new or empty folder');
    expect(unknown.json().error).toMatch(/side, .*top-down, .*spell-keeper/);
    expect([snapshot(taken), snapshot(empty)]).toEqual([before, {}]);
  });
});

it('validate marks the line at fault on GitHub Actions', async () => {
  const folder = gameFolder({ ...SMALL_GAME, 'enemies/slime.json': '{\n  "stats": { "lfe": 1 }\n}\n' });
  const { stdout } = await roomwright(['validate', '.'], {
    cwd: folder,
    env: { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: join(folder, '..') },
  });
  expect(stdout).toMatch(/^::error file=game\/enemies\/slime.json,line=2,col=14::unknown stat "lfe"/m);
});

it("no page of the manual, and nothing that a new game says, asks the registry for Roomwright's name", async () => {
  const folder = join(scratchFolder(), 'game');
  const { stdout } = await roomwright(['new', folder]);
  const pages = readdirSync(join(CHECKOUT, 'docs')).filter((name) => name.endsWith('.md'));
  const paths = [
    ...['README.md', ...pages.map((name) => `docs/${name}`)].map((path) => join(CHECKOUT, path)),
    ...['README.md', 'package.json', '.github/workflows/check.yml'].map((path) => join(folder, path)),
  ];
  const texts = [stdout, ...paths.map((path) => readFileSync(path, 'utf8'))];
  expect(
    texts.flatMap((text) => text.match(/(npx|npm (i|install|exec)) (-\S* )*roomwright(?![-\w]).*/g) ?? []),
  ).toEqual([]);
});
