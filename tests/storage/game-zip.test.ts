import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readGameZip } from '../../engine/site/read-game-zip.ts';

const GAME = { 'game.json': '{}', 'enemies/niño.json': '{ }', '.github/check.yml': 'on', '.tools/side/game.json': '' };

function zipOf(texts: Record<string, string>) {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]))));
}

function renamed(rename: (path: string) => string) {
  return Object.fromEntries(Object.entries(GAME).map(([path, text]) => [rename(path), text]));
}

function textsIn(zip: Uint8Array) {
  return Object.fromEntries([...readGameZip(zip).files].map(([path, bytes]) => [path, String(Buffer.from(bytes))]));
}

/** With a name that is not marked as UTF-8, and has these bytes for its "ñ". */
function withRawName(bytes: string) {
  const placeholder = '@'.repeat(bytes.length);
  const zip = zipOf(renamed((path) => path.replace('ñ', placeholder))).toString('latin1');
  return Buffer.from(zip.replaceAll(`ni${placeholder}o`, `ni${bytes}o`), 'latin1');
}

test.each([
  ['at the top', zipOf(GAME)],
  ['in a folder of a folder', zipOf({ 'games/': '', 'games/cave/': '', ...renamed((path) => `games/cave/${path}`) })],
  ['with ./ before each name', zipOf(renamed((path) => `./${path}`))],
  ['with backslashes', zipOf({ 'cave\\': '', ...renamed((path) => `cave/${path}`.replaceAll('/', '\\')) })],
  [
    'beside what macOS adds',
    zipOf({
      ...renamed((path) => `cave/${path}`),
      '__MACOSX/game.json': '',
      'cave/._game.json': '',
      'cave/.DS_Store': '',
    }),
  ],
  ['with git and packages', zipOf({ ...GAME, '.git/HEAD': '', 'node_modules/a/game.json': '' })],
  ['with unmarked UTF-8 names', withRawName('\xC3\xB1')],
  ["with names in Windows' code page", withRawName('\xA4')],
])('a game that is zipped %s is the same game', (_, zip) => {
  expect(textsIn(zip)).toEqual(GAME);
});

test("the game's folder gives its name, and files outside it are counted", () => {
  const zip = zipOf({ 'README.md': '', 'cave/game.json': '{}', 'cave-old/notes.txt': '' });
  expect(readGameZip(zip)).toMatchObject({ folder: 'cave', outside: 2 });
});

function claimingGigabytes() {
  const zip = Buffer.from(zipSync({ 'game.json': [new Uint8Array(3e6), { level: 0 }] }));
  zip.writeUInt32LE(3e9, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['is no zip', strToU8('Not found'), 'not a zip'],
  ['is cut short', zipOf(GAME).subarray(0, 200), 'not a zip'],
  ['has no game', zipOf({ 'hall.tmx': '' }), 'no game.json'],
  ['is an export', zipOf({ 'index.html': '', 'licences.txt': '' }), 'export for players'],
  ['has two games', zipOf({ 'a/game.json': '', 'b/game.json': '' }), '2 games: a/, b/'],
  ['leads out of its folder', zipOf({ ...GAME, 'props/../../a.json': '' }), 'leads out'],
  ['names a drive', zipOf({ ...GAME, 'C:\\a.json': '' }), 'leads out'],
  ['has a file twice', zipOf({ ...GAME, 'enemies\\niño.json': '' }), 'twice'],
  ['unpacks to gigabytes', claimingGigabytes(), 'more than 512 MB'],
])('a zip that %s is refused with the cause', (_, zip, cause) => {
  expect(() => readGameZip(zip)).toThrow(cause);
});
