/** The copy of this package that a new game carries: the command, the editor, the player, the library of parts and the starters. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOOL_FOLDER } from '../../engine/new-game/readme-and-config-files.ts';
import { license, name, type, version } from '../../package.json';
import { gameRoot, readGameFiles } from '../read-game-folder.ts';
import type { BundlePath } from '../command-outcome-and-errors.ts';
import { PACKAGE_ROOT } from './list-starters.ts';

const COPIED = [
  'LICENSE',
  'cli/bin.js',
  'cli/bundles.js',
  'dist/cli.js',
  'dist/editor.zip',
  'dist/player.zip',
  'dist/library.zip',
];
const WRITTEN = {
  'package.json': `${JSON.stringify({ name, version, license, type, private: true }, null, 2)}\n`,
  '.gitignore': '# These belong in the repository, whatever another .gitignore says.\n!*\n',
  '.gitattributes': '* binary linguist-vendored\n',
};

function starterFiles(): [string, Uint8Array][] {
  const folder = join(PACKAGE_ROOT, 'content', 'starters');
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: id }) =>
      [...readGameFiles(gameRoot(join(folder, id))).files].map(([path, bytes]): [string, Uint8Array] => [
        `content/starters/${id}/${path}`,
        bytes,
      ]),
    );
}

/** By their paths in the game's folder. */
export async function toolFiles(bundlePath: BundlePath): Promise<[string, Uint8Array][]> {
  // In a checkout, these may not have been built yet.
  await Promise.all([bundlePath('editor'), bundlePath('player'), bundlePath('library')]);
  return [
    ...COPIED.map((path) => [path, readFileSync(join(PACKAGE_ROOT, path))] as const),
    ...Object.entries(WRITTEN).map(([path, text]) => [path, Buffer.from(text)] as const),
    ...starterFiles(),
  ].map(([path, bytes]) => [`${TOOL_FOLDER}/${path}`, bytes]);
}
