import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT } from '../support/game-folder.ts';

const inFolder = (folder: string) => readdirSync(join(CHECKOUT, folder)).map((name) => join(folder, name));
const PAGES = ['README.md', 'CHANGELOG.md', ...inFolder('docs').filter((path) => path.endsWith('.md'))];

function proseOf(page: string) {
  return readFileSync(join(CHECKOUT, page), 'utf8').replaceAll(/^ *```[^]*?^ *```/gm, '');
}

/** A page's headings, as GitHub turns them into anchors. */
function anchorsOf(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const LINKS = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every link and picture in the manual leads to a file, and to a heading that it has', () => {
  const broken = LINKS.filter(
    ({ target, anchor }) => !existsSync(join(CHECKOUT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page, and some page shows every picture', () => {
  const fromReadme = LINKS.filter(({ page }) => page === 'README.md').map(({ target }) => target);
  expect(PAGES.slice(1).filter((page) => !fromReadme.includes(page))).toEqual([]);
  const shown = LINKS.map(({ target }) => target);
  expect(inFolder(join('docs', 'pictures')).filter((picture) => !shown.includes(picture))).toEqual([]);
});

const SOURCE_FOLDERS = ['api', 'cli', 'editor', 'engine', 'schemas', 'scripts', 'tests'];
const IN_CHECKOUT = new RegExp(`(?<![\\w./-])(?:${[...SOURCE_FOLDERS, 'library'].join('|')})/[\\w./-]*[\\w/]`, 'g');

test('every source file and folder that the manual names exists, in commands too', () => {
  const named = PAGES.flatMap((page) => readFileSync(join(CHECKOUT, page), 'utf8').match(IN_CHECKOUT) ?? []);
  expect(named).toEqual(expect.arrayContaining(['engine/sim/rules/run-actions.ts', 'cli/bin.js']));
  expect(named.filter((path) => !existsSync(join(CHECKOUT, path)))).toEqual([]);
});

test('a source file that the manual names by the end of its path exists', () => {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(CHECKOUT, folder), { recursive: true, encoding: 'utf8' }).map((path) => join('/', folder, path)),
  );
  const named = PAGES.flatMap((page) => [...proseOf(page).matchAll(/`([\w./-]+\.(?:tsx?|js|css))`/g)]);
  expect(named.length).toBeGreaterThan(0);
  const missing = named.filter(([, end]) => !sources.some((path) => path.endsWith(join('/', end))));
  expect(missing.map(([, end]) => end)).toEqual([]);
});
