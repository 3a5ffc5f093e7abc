/** Opens the editor on Spell Keeper. Arguments go to `roomwright edit`: `npm start -- --port 5000`. */
import { join } from 'node:path';
import { ROOT } from '../cli/bundles.js';
import { installPackages } from './install.js';

installPackages();
process.argv.splice(2, 0, 'edit', join(ROOT, 'content', 'spell-keeper'));
await import('../cli/bin.js');
