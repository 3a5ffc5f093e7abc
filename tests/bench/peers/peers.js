import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { npmCi } from '../../../scripts/install-packages.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));

/** The path of Phaser's minified library, which is installed on first use. */
export function phaserLibrary() {
  const path = join(HERE, 'node_modules', 'phaser', 'dist', 'phaser.min.js');
  if (!existsSync(path)) npmCi(HERE);
  return path;
}
