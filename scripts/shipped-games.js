import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ROOT } from '../cli/bundles.js';

/** The folder of every game and starter, from the top of the checkout. */
export function shippedGames() {
  return readdirSync(join(ROOT, 'content'), { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === 'game.json')
    .map((path) => join('content', dirname(path)))
    .sort();
}
